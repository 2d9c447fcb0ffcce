<?xml version="1.0"?>
<opencv_storage>
<cascade type_id="opencv-cascade-classifier">
<stageType>BOOST</stageType>
<featureType>HAAR</featureType>
<height>20</height>
<width>20</width>
<stageParams>
<maxDepth>1</maxDepth>
<maxWeakCount>17</maxWeakCount>
</stageParams>
<featureParams>
<maxCatCount>0</maxCatCount>
</featureParams>
<stageNum>13</stageNum>
<stages>
<_>
<maxWeakCount>4</maxWeakCount>
<stageThreshold>-2.04765</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 0 4.58754897e-02</internalNodes>
<leafValues>-9.05910909e-01 8.86357307e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 1 9.62731987e-03</internalNodes>
<leafValues>-8.95458758e-01 6.95144534e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 2 -1.78499371e-02</internalNodes>
<leafValues>5.39396286e-01 -9.15978909e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 3 -9.22670215e-03</internalNodes>
<leafValues>4.88756478e-01 -9.20804739e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>5</maxWeakCount>
<stageThreshold>-1.3475449</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 4 -4.78250682e-02</internalNodes>
<leafValues>7.72990942e-01 -8.44805777e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 5 9.45394486e-03</internalNodes>
<leafValues>-9.36939776e-01 6.54545009e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 6 1.12374127e-02</internalNodes>
<leafValues>-7.26004124e-01 6.73372030e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 7 4.72111255e-03</internalNodes>
<leafValues>-8.36111307e-01 5.30165911e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 8 -1.34611130e-02</internalNodes>
<leafValues>6.30138814e-01 -6.56070948e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>7</maxWeakCount>
<stageThreshold>-1.6420578</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 9 -4.33811694e-02</internalNodes>
<leafValues>6.16645098e-01 -8.07967901e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 10 2.28913128e-03</internalNodes>
<leafValues>-9.04852867e-01 4.88288224e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 11 -2.07027495e-02</internalNodes>
<leafValues>7.97820508e-01 -5.98512709e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 12 -2.22152174e-02</internalNodes>
<leafValues>4.65534478e-01 -8.28848541e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 13 -1.53070018e-02</internalNodes>
<leafValues>7.04923034e-01 -4.59131807e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 14 -1.10751092e-02</internalNodes>
<leafValues>3.45567197e-01 -8.98504436e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 15 -2.51141191e-03</internalNodes>
<leafValues>2.68393189e-01 -9.45407093e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>10</maxWeakCount>
<stageThreshold>-1.515756</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 16 -7.17756003e-02</internalNodes>
<leafValues>5.88373244e-01 -7.56311595e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 17 -1.97799727e-02</internalNodes>
<leafValues>7.55993903e-01 -5.54167569e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 18 -5.19070774e-02</internalNodes>
<leafValues>4.61503923e-01 -7.45451033e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 19 -1.36380792e-02</internalNodes>
<leafValues>5.47155559e-01 -5.81826627e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 20 -3.19699049e-02</internalNodes>
<leafValues>6.18532777e-01 -5.22712290e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 21 -1.51423812e-02</internalNodes>
<leafValues>6.62508428e-01 -4.23049927e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 22 -9.50521231e-03</internalNodes>
<leafValues>2.81875908e-01 -9.21370268e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 23 -1.20027065e-02</internalNodes>
<leafValues>-8.47833514e-01 2.63320327e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 24 1.23371929e-03</internalNodes>
<leafValues>-9.35395300e-01 2.05996111e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 25 1.27702206e-03</internalNodes>
<leafValues>-9.17685568e-01 1.87688529e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>9</maxWeakCount>
<stageThreshold>-2.0566278</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 26 2.36095563e-02</internalNodes>
<leafValues>-7.15261877e-01 5.30672431e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 27 2.85027996e-02</internalNodes>
<leafValues>-6.90735519e-01 4.88813341e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 28 -2.04993784e-02</internalNodes>
<leafValues>5.44923186e-01 -5.47339201e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 29 -6.24761730e-03</internalNodes>
<leafValues>3.43309879e-01 -8.38549078e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 30 -6.62235916e-03</internalNodes>
<leafValues>3.86969090e-01 -6.58140063e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 31 1.65596977e-03</internalNodes>
<leafValues>-9.70400333e-01 2.39249542e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 32 -3.26535106e-03</internalNodes>
<leafValues>-9.49377120e-01 1.77585945e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 33 8.86899419e-04</internalNodes>
<leafValues>-7.73653984e-01 2.77492851e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 34 -1.70881897e-02</internalNodes>
<leafValues>4.05592859e-01 -5.57779193e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>12</maxWeakCount>
<stageThreshold>-1.5202826</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 35 -3.04482654e-02</internalNodes>
<leafValues>5.74773073e-01 -6.41813576e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 36 -3.56502831e-03</internalNodes>
<leafValues>4.21036988e-01 -7.08676577e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 37 -9.07262862e-02</internalNodes>
<leafValues>5.38391352e-01 -4.99273062e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 38 -1.97818875e-02</internalNodes>
<leafValues>3.63919050e-01 -7.21200049e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 39 -4.16098535e-02</internalNodes>
<leafValues>6.72697008e-01 -4.17580277e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 40 -2.03998759e-04</internalNodes>
<leafValues>2.80832201e-01 -8.47726285e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 41 -1.66057348e-02</internalNodes>
<leafValues>5.70062697e-01 -3.86817962e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 42 -8.05944949e-03</internalNodes>
<leafValues>2.62840062e-01 -8.25827599e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 43 -1.30668283e-04</internalNodes>
<leafValues>-7.93271065e-01 2.34089673e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 44 -1.06960982e-02</internalNodes>
<leafValues>2.36719236e-01 -8.17459226e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 45 -3.38871777e-02</internalNodes>
<leafValues>7.00464010e-01 -3.15194219e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 46 -1.30427256e-03</internalNodes>
<leafValues>2.78526276e-01 -8.38653147e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>11</maxWeakCount>
<stageThreshold>-1.2961055</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 47 3.74788046e-02</internalNodes>
<leafValues>-7.28215218e-01 4.23338890e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 48 1.16515383e-02</internalNodes>
<leafValues>-5.77198505e-01 4.79017168e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 49 -3.33575904e-02</internalNodes>
<leafValues>3.19075376e-01 -7.85437942e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 50 7.36376643e-03</internalNodes>
<leafValues>-8.66862178e-01 2.50191808e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 51 -2.32391208e-02</internalNodes>
<leafValues>6.49593532e-01 -4.21550065e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 52 -3.99771333e-03</internalNodes>
<leafValues>2.55793482e-01 -9.47524667e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 53 -2.50750780e-02</internalNodes>
<leafValues>7.24575818e-01 -3.52198511e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 54 -2.27035880e-02</internalNodes>
<leafValues>2.94171780e-01 -7.67049134e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 55 3.69481742e-04</internalNodes>
<leafValues>-8.72334421e-01 1.89479411e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 56 -1.32534280e-03</internalNodes>
<leafValues>1.77998975e-01 -8.73278081e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 57 1.89877003e-02</internalNodes>
<leafValues>-4.04661238e-01 4.89841461e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>14</maxWeakCount>
<stageThreshold>-1.5300586</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 58 -5.16670793e-02</internalNodes>
<leafValues>4.14466411e-01 -7.65071630e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 59 1.86826587e-02</internalNodes>
<leafValues>-6.48558855e-01 3.63454044e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 60 3.54475528e-03</internalNodes>
<leafValues>-8.59359562e-01 2.39767924e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 61 3.70617956e-03</internalNodes>
<leafValues>-5.85265934e-01 3.21855575e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 62 5.51296026e-03</internalNodes>
<leafValues>-8.61765802e-01 2.16200307e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 63 -3.65414284e-03</internalNodes>
<leafValues>4.81529623e-01 -4.04533327e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 64 -8.21627676e-04</internalNodes>
<leafValues>2.25134298e-01 -8.10357094e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 65 -8.88586938e-02</internalNodes>
<leafValues>4.29111481e-01 -4.45702225e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 66 -4.41567227e-03</internalNodes>
<leafValues>-8.93486142e-01 2.05725193e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 67 -2.17504837e-02</internalNodes>
<leafValues>6.57660604e-01 -2.84926564e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 68 1.28377974e-03</internalNodes>
<leafValues>-9.17214930e-01 2.17860833e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 69 -1.33615136e-02</internalNodes>
<leafValues>1.80029005e-01 -8.32416117e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 70 2.76495144e-03</internalNodes>
<leafValues>-5.26612997e-01 3.62763286e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 71 -2.00520456e-03</internalNodes>
<leafValues>2.09136128e-01 -7.26291537e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>14</maxWeakCount>
<stageThreshold>-1.6737376</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 72 -1.22729205e-02</internalNodes>
<leafValues>4.63634759e-01 -5.60755312e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 73 -1.90974101e-02</internalNodes>
<leafValues>2.57046580e-01 -8.67435575e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 74 -9.62618738e-03</internalNodes>
<leafValues>2.65200049e-01 -7.32835531e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 75 -5.49920276e-03</internalNodes>
<leafValues>2.72855014e-01 -6.50119066e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 76 -2.22089291e-02</internalNodes>
<leafValues>5.12174070e-01 -3.77193958e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 77 -1.94376856e-02</internalNodes>
<leafValues>5.17018855e-01 -4.20015633e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 78 -2.96977162e-03</internalNodes>
<leafValues>2.43937716e-01 -8.57713342e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 79 2.42888927e-06</internalNodes>
<leafValues>2.06686094e-01 -8.06458294e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 80 -1.80100240e-02</internalNodes>
<leafValues>7.01262236e-01 -2.87133455e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 81 1.41351223e-02</internalNodes>
<leafValues>2.36845121e-01 -7.97400296e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 82 1.92359090e-03</internalNodes>
<leafValues>-7.37731874e-01 2.04886302e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 83 4.23850119e-03</internalNodes>
<leafValues>-9.22174215e-01 1.78232670e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 84 -3.51296902e-01</internalNodes>
<leafValues>8.63816440e-01 -2.09135234e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 85 -3.32960486e-02</internalNodes>
<leafValues>2.45771348e-01 -7.19856858e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>17</maxWeakCount>
<stageThreshold>-1.4878069</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 86 -6.53094798e-02</internalNodes>
<leafValues>3.53249490e-01 -6.84828937e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 87 -3.81233618e-02</internalNodes>
<leafValues>6.16917074e-01 -3.97370219e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 88 -1.94162801e-02</internalNodes>
<leafValues>3.31397146e-01 -5.68834543e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 89 7.38796219e-03</internalNodes>
<leafValues>-5.74200511e-01 2.96653539e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 90 -6.25090301e-03</internalNodes>
<leafValues>2.03532189e-01 -7.89067864e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 91 1.43946186e-02</internalNodes>
<leafValues>1.80246159e-01 -8.04911435e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 92 -1.21771395e-02</internalNodes>
<leafValues>5.10514021e-01 -3.21171820e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 93 -1.12096220e-03</internalNodes>
<leafValues>2.10399315e-01 -7.35482752e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 94 -3.82445753e-03</internalNodes>
<leafValues>2.19701067e-01 -6.61057651e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 95 -3.64641845e-03</internalNodes>
<leafValues>-9.66988325e-01 1.24040440e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 96 -4.01440859e-02</internalNodes>
<leafValues>1.38061896e-01 -8.39635730e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 97 4.26921062e-04</internalNodes>
<leafValues>-5.60370028e-01 2.44451433e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 98 -1.54229254e-02</internalNodes>
<leafValues>1.36395484e-01 -8.71002913e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 99 -1.76400989e-02</internalNodes>
<leafValues>-6.93473577e-01 1.64231226e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 100 -9.58390534e-04</internalNodes>
<leafValues>-7.34632373e-01 1.74020261e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 101 -1.08036399e-02</internalNodes>
<leafValues>-7.44441390e-01 1.44972771e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 102 -9.28416848e-04</internalNodes>
<leafValues>1.19667865e-01 -9.50729728e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>15</maxWeakCount>
<stageThreshold>-1.5174731</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 103 -1.93759203e-02</internalNodes>
<leafValues>4.83521074e-01 -4.96536762e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 104 2.28021592e-02</internalNodes>
<leafValues>-4.55818176e-01 4.61423844e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 105 -6.54748082e-03</internalNodes>
<leafValues>-8.16377521e-01 2.40876213e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 106 6.60208613e-03</internalNodes>
<leafValues>-7.09498823e-01 2.65411884e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 107 -1.08772680e-01</internalNodes>
<leafValues>4.41267788e-01 -4.25085813e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 108 -1.11272931e-03</internalNodes>
<leafValues>2.22841829e-01 -7.81715095e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 109 2.59911641e-03</internalNodes>
<leafValues>1.45492762e-01 -9.19593751e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 110 -7.36529380e-03</internalNodes>
<leafValues>5.35317898e-01 -3.26963812e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 111 6.78367913e-02</internalNodes>
<leafValues>1.90747485e-01 -7.94820726e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 112 1.51228905e-03</internalNodes>
<leafValues>2.13533014e-01 -6.53591573e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 113 -1.54759921e-02</internalNodes>
<leafValues>-9.21420991e-01 1.30232140e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 114 -3.32562923e-02</internalNodes>
<leafValues>5.96700907e-01 -2.50708282e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 115 1.01282746e-02</internalNodes>
<leafValues>-3.16737890e-01 5.01248240e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 116 -3.35012749e-03</internalNodes>
<leafValues>-8.41716349e-01 1.88214079e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 117 9.60810110e-04</internalNodes>
<leafValues>-5.92039466e-01 1.98025301e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>17</maxWeakCount>
<stageThreshold>-1.4462023</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 118 2.27814615e-02</internalNodes>
<leafValues>-4.53292340e-01 4.40621346e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 119 -4.61863503e-02</internalNodes>
<leafValues>7.87621558e-01 -2.58914500e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 120 -2.49235332e-02</internalNodes>
<leafValues>3.53919894e-01 -6.25712156e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 121 -3.93717214e-02</internalNodes>
<leafValues>3.87899727e-01 -4.88616198e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 122 -1.30440667e-03</internalNodes>
<leafValues>2.19433516e-01 -7.19307423e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 123 -6.38827682e-03</internalNodes>
<leafValues>3.38802814e-01 -4.72457707e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 124 7.63954781e-03</internalNodes>
<leafValues>-6.24963403e-01 3.02460194e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 125 1.88803673e-03</internalNodes>
<leafValues>1.92919314e-01 -7.45759368e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 126 1.14944912e-02</internalNodes>
<leafValues>1.45963803e-01 -9.07699764e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 127 2.63016298e-03</internalNodes>
<leafValues>-4.42606091e-01 3.66078109e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 128 1.14513710e-02</internalNodes>
<leafValues>-8.54725361e-01 1.77090794e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 129 -7.99409300e-03</internalNodes>
<leafValues>4.56896812e-01 -3.37332100e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 130 -1.68956183e-02</internalNodes>
<leafValues>7.08510339e-01 -2.17914566e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 131 -8.15089792e-04</internalNodes>
<leafValues>-8.39774609e-01 2.01592669e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 132 -5.86817525e-02</internalNodes>
<leafValues>-9.34067845e-01 1.30686164e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 133 -4.17473912e-03</internalNodes>
<leafValues>1.50390446e-01 -7.54107118e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 134 1.01507828e-02</internalNodes>
<leafValues>-3.39414775e-01 4.98940319e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>11</maxWeakCount>
<stageThreshold>-1.2246809</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 135 3.72563750e-02</internalNodes>
<leafValues>-3.73053670e-01 6.80336356e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 136 -9.29529220e-03</internalNodes>
<leafValues>6.58774734e-01 -3.81761670e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 137 1.31124109e-02</internalNodes>
<leafValues>-8.82351935e-01 3.19912344e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 138 6.01248816e-03</internalNodes>
<leafValues>-5.39100528e-01 5.02220035e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 139 1.46867242e-03</internalNodes>
<leafValues>-6.45461679e-01 3.69276077e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 140 2.50429511e-02</internalNodes>
<leafValues>-5.57896495e-01 4.73653764e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 141 -9.13679451e-02</internalNodes>
<leafValues>7.87934303e-01 -3.34055185e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 142 1.15768425e-02</internalNodes>
<leafValues>2.94088721e-01 -9.51193929e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 143 1.01556163e-03</internalNodes>
<leafValues>2.94513851e-01 -7.05035865e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 144 1.19460002e-03</internalNodes>
<leafValues>-7.24805593e-01 3.25089723e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 145 -1.10704675e-02</internalNodes>
<leafValues>5.29254556e-01 -4.61521089e-01</leafValues>
</_>
</weakClassifiers>
</_>
</stages>
<features>
<_>
<rects>
<_>6 2 6 10 -1.0</_>
<_>6 2 3 5 2.0</_>
<_>9 7 3 5 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 6 4 9 -1.0</_>
<_>10 6 2 9 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 11 8 8 -1.0</_>
<_>6 11 4 4 2.0</_>
<_>10 15 4 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 5 12 2 -1.0</_>
<_>9 5 4 2 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 10 6 10 -1.0</_>
<_>6 10 3 5 2.0</_>
<_>9 15 3 5 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 6 3 6 -1.0</_>
<_>9 8 3 2 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>15 2 2 8 -1.0</_>
<_>15 4 2 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 12 2 6 -1.0</_>
<_>9 14 2 2 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 0 9 4 -1.0</_>
<_>6 1 9 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>15 3 4 6 -1.0</_>
<_>13 5 4 2 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>5 3 4 1 -1.0</_>
<_>6 4 2 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>9 16 5 4 -1.0</_>
<_>9 17 5 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 8 15 8 -1.0</_>
<_>4 10 15 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 0 4 4 -1.0</_>
<_>10 1 4 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 4 12 3 -1.0</_>
<_>8 4 4 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 11 6 4 -1.0</_>
<_>13 11 3 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 8 3 6 -1.0</_>
<_>9 11 1 2 9.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>8 1 8 3 -1.0</_>
<_>8 2 8 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 4 7 10 -1.0</_>
<_>2 9 7 5 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 16 6 4 -1.0</_>
<_>10 17 6 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 4 6 6 -1.0</_>
<_>10 4 3 3 2.0</_>
<_>13 7 3 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>16 13 4 3 -1.0</_>
<_>17 14 2 3 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>5 1 12 8 -1.0</_>
<_>9 1 4 8 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>16 1 1 9 -1.0</_>
<_>13 4 1 3 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>6 7 7 4 -1.0</_>
<_>6 8 7 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 6 9 1 -1.0</_>
<_>11 9 3 1 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>1 15 16 2 -1.0</_>
<_>5 15 8 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>13 1 5 6 -1.0</_>
<_>13 4 5 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 16 15 3 -1.0</_>
<_>2 17 15 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 6 12 1 -1.0</_>
<_>8 6 6 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 6 2 12 -1.0</_>
<_>7 6 1 12 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 13 12 2 -1.0</_>
<_>3 14 12 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 4 8 2 -1.0</_>
<_>8 4 4 1 2.0</_>
<_>11 9 4 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>9 7 1 4 -1.0</_>
<_>9 8 1 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 0 11 4 -1.0</_>
<_>1 1 11 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 5 8 4 -1.0</_>
<_>9 5 4 2 2.0</_>
<_>13 7 4 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 13 2 6 -1.0</_>
<_>8 13 1 3 2.0</_>
<_>9 16 1 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 1 15 3 -1.0</_>
<_>10 2 5 1 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 6 6 6 -1.0</_>
<_>1 9 6 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 16 10 4 -1.0</_>
<_>8 17 10 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 10 1 4 -1.0</_>
<_>9 11 1 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 0 9 3 -1.0</_>
<_>9 1 9 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>14 4 3 10 -1.0</_>
<_>14 9 3 5 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 5 4 10 -1.0</_>
<_>10 10 4 5 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 3 6 3 -1.0</_>
<_>8 6 2 1 9.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>6 1 9 4 -1.0</_>
<_>6 2 9 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 8 6 1 -1.0</_>
<_>12 8 3 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 10 3 9 -1.0</_>
<_>11 13 1 3 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 2 5 4 -1.0</_>
<_>7 3 5 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 6 16 8 -1.0</_>
<_>1 10 16 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 1 5 18 -1.0</_>
<_>10 7 5 6 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 9 4 9 -1.0</_>
<_>2 9 2 9 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 4 13 12 -1.0</_>
<_>5 7 13 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>16 8 3 11 -1.0</_>
<_>17 8 1 11 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 2 9 5 -1.0</_>
<_>9 2 3 5 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 12 8 4 -1.0</_>
<_>2 12 4 2 2.0</_>
<_>6 14 4 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 13 6 1 -1.0</_>
<_>13 13 3 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 18 12 2 -1.0</_>
<_>2 19 12 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 8 6 12 -1.0</_>
<_>6 8 3 6 2.0</_>
<_>9 14 3 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 3 6 6 -1.0</_>
<_>0 5 6 2 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 7 8 4 -1.0</_>
<_>6 8 8 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>15 2 2 2 -1.0</_>
<_>14 3 2 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>9 2 4 16 -1.0</_>
<_>10 2 2 16 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 16 1 3 -1.0</_>
<_>12 17 1 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 8 4 5 -1.0</_>
<_>10 9 2 5 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>5 0 15 3 -1.0</_>
<_>10 1 5 1 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>13 9 3 4 -1.0</_>
<_>13 11 3 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 1 9 2 -1.0</_>
<_>9 2 9 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 13 7 2 -1.0</_>
<_>5 14 7 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 5 6 8 -1.0</_>
<_>11 5 3 4 2.0</_>
<_>14 9 3 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 8 3 3 -1.0</_>
<_>5 8 1 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 17 12 3 -1.0</_>
<_>10 17 4 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 4 5 4 -1.0</_>
<_>8 5 5 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 5 6 6 -1.0</_>
<_>2 8 6 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 1 12 2 -1.0</_>
<_>10 1 6 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 12 4 4 -1.0</_>
<_>7 12 2 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 17 11 3 -1.0</_>
<_>5 18 11 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 16 6 3 -1.0</_>
<_>8 17 6 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 10 16 4 -1.0</_>
<_>1 11 16 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 10 6 1 -1.0</_>
<_>15 13 3 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>16 10 3 5 -1.0</_>
<_>17 10 1 5 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 1 10 19 -1.0</_>
<_>9 1 5 19 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 2 6 5 -1.0</_>
<_>14 5 3 5 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>5 1 5 12 -1.0</_>
<_>5 4 5 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 0 20 18 -1.0</_>
<_>5 0 10 18 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 4 17 14 -1.0</_>
<_>3 11 17 7 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 12 14 8 -1.0</_>
<_>2 12 7 4 2.0</_>
<_>9 16 7 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 0 7 4 -1.0</_>
<_>10 1 7 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 5 4 11 -1.0</_>
<_>7 5 2 11 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 3 6 4 -1.0</_>
<_>11 3 3 2 2.0</_>
<_>14 5 3 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 13 6 6 -1.0</_>
<_>13 13 3 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 10 4 6 -1.0</_>
<_>12 10 2 3 2.0</_>
<_>11 15 2 3 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>1 2 3 8 -1.0</_>
<_>2 2 1 8 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 11 9 4 -1.0</_>
<_>7 12 9 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>13 5 5 8 -1.0</_>
<_>13 7 5 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 9 9 6 -1.0</_>
<_>10 11 3 2 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 5 15 12 -1.0</_>
<_>1 9 15 4 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 18 1 2 -1.0</_>
<_>11 19 1 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 4 12 4 -1.0</_>
<_>8 4 4 4 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>15 1 2 9 -1.0</_>
<_>12 4 2 3 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>6 6 9 4 -1.0</_>
<_>6 8 9 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 11 8 3 -1.0</_>
<_>7 12 8 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 10 3 4 -1.0</_>
<_>8 11 3 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 1 11 3 -1.0</_>
<_>3 2 11 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 0 6 4 -1.0</_>
<_>5 0 2 4 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 2 3 4 -1.0</_>
<_>9 3 3 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>10 2 3 17 -1.0</_>
<_>11 2 1 17 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 16 15 3 -1.0</_>
<_>10 17 5 1 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 4 12 14 -1.0</_>
<_>7 4 6 7 2.0</_>
<_>13 11 6 7 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 0 4 6 -1.0</_>
<_>10 0 2 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 14 3 3 -1.0</_>
<_>2 14 1 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 2 8 12 -1.0</_>
<_>6 6 8 4 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>16 2 2 10 -1.0</_>
<_>16 2 1 5 2.0</_>
<_>12 8 1 5 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>5 5 3 8 -1.0</_>
<_>5 7 3 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 9 4 10 -1.0</_>
<_>3 9 2 10 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 12 6 3 -1.0</_>
<_>3 12 3 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 9 4 4 -1.0</_>
<_>12 10 4 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 7 3 3 -1.0</_>
<_>8 8 3 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 14 10 4 -1.0</_>
<_>6 15 10 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 15 8 4 -1.0</_>
<_>8 16 8 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 0 8 4 -1.0</_>
<_>9 0 4 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 5 16 2 -1.0</_>
<_>6 5 8 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 11 6 2 -1.0</_>
<_>8 12 6 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>9 1 3 3 -1.0</_>
<_>9 2 3 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 3 1 8 -1.0</_>
<_>11 7 1 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 7 7 8 -1.0</_>
<_>12 9 7 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>14 2 1 6 -1.0</_>
<_>11 5 1 3 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>4 16 4 2 -1.0</_>
<_>5 16 2 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 1 5 12 -1.0</_>
<_>4 4 5 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>13 0 4 3 -1.0</_>
<_>13 1 4 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 1 7 2 -1.0</_>
<_>8 2 7 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 5 3 5 -1.0</_>
<_>10 5 1 5 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 1 3 9 -1.0</_>
<_>9 4 1 3 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 4 4 8 -1.0</_>
<_>8 8 4 4 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>17 8 2 10 -1.0</_>
<_>18 8 1 10 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 10 8 2 -1.0</_>
<_>5 12 4 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>8 0 4 2 -1.0</_>
<_>8 1 4 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 2 7 6 -1.0</_>
<_>8 5 7 3 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>6 14 10 2 -1.0</_>
<_>6 15 10 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>14 2 2 1 -1.0</_>
<_>15 3 1 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>8 7 7 12 -1.0</_>
<_>8 10 7 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 11 6 9 -1.0</_>
<_>3 14 2 3 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>15 3 2 8 -1.0</_>
<_>15 3 1 4 2.0</_>
<_>12 8 1 4 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>11 11 2 4 -1.0</_>
<_>11 12 2 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 16 15 1 -1.0</_>
<_>6 16 5 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 0 9 3 -1.0</_>
<_>6 1 9 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
</features>
</cascade>
</opencv_storage>

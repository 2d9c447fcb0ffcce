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
<stageNum>12</stageNum>
<stages>
<_>
<maxWeakCount>5</maxWeakCount>
<stageThreshold>-1.3285689</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 0 -4.28912491e-02</internalNodes>
<leafValues>8.47235858e-01 -9.55156446e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 1 -1.25310794e-02</internalNodes>
<leafValues>8.17924321e-01 -7.52912462e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 2 -1.61701590e-02</internalNodes>
<leafValues>6.63969636e-01 -7.93951094e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 3 2.20842957e-02</internalNodes>
<leafValues>-8.91660154e-01 5.11389494e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 4 -1.00879595e-02</internalNodes>
<leafValues>6.62161589e-01 -6.23961627e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>7</maxWeakCount>
<stageThreshold>-1.6705111</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 5 7.89884180e-02</internalNodes>
<leafValues>-7.67417490e-01 7.59777009e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 6 3.57555300e-02</internalNodes>
<leafValues>-8.59073579e-01 6.09358847e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 7 1.15427822e-02</internalNodes>
<leafValues>-7.95671046e-01 4.91491139e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 8 -2.52380669e-02</internalNodes>
<leafValues>7.02759981e-01 -5.56609213e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 9 1.12096220e-03</internalNodes>
<leafValues>-6.60673976e-01 4.77494925e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 10 6.18860126e-04</internalNodes>
<leafValues>-7.20734298e-01 3.96782458e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 11 -8.28815997e-03</internalNodes>
<leafValues>-8.77965868e-01 3.12882483e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>10</maxWeakCount>
<stageThreshold>-2.0190048</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 12 1.63655505e-02</internalNodes>
<leafValues>-7.85440445e-01 6.51152253e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 13 -1.97695866e-02</internalNodes>
<leafValues>5.80684721e-01 -7.28675306e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 14 2.67741829e-03</internalNodes>
<leafValues>-7.75049746e-01 5.02049208e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 15 -2.99816877e-02</internalNodes>
<leafValues>7.69391418e-01 -4.97330427e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 16 1.91524476e-02</internalNodes>
<leafValues>-7.57145643e-01 4.63559091e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 17 5.32672554e-03</internalNodes>
<leafValues>-8.44431281e-01 3.39085042e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 18 -4.06035595e-03</internalNodes>
<leafValues>6.69938624e-01 -4.70942289e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 19 -2.79172510e-03</internalNodes>
<leafValues>3.55388790e-01 -8.06786776e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 20 3.32478881e-02</internalNodes>
<leafValues>-3.73750687e-01 7.83340871e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 21 6.82085752e-04</internalNodes>
<leafValues>-6.84689641e-01 3.97856891e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>9</maxWeakCount>
<stageThreshold>-1.503581</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 22 5.35763949e-02</internalNodes>
<leafValues>-7.55969882e-01 5.54925263e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 23 6.31544441e-02</internalNodes>
<leafValues>-7.08656132e-01 5.84697902e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 24 -1.32208839e-02</internalNodes>
<leafValues>6.43992543e-01 -5.14377475e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 25 -5.15693799e-04</internalNodes>
<leafValues>4.06857580e-01 -8.37084711e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 26 6.30485564e-02</internalNodes>
<leafValues>-5.06159008e-01 5.98147988e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 27 -1.85378492e-02</internalNodes>
<leafValues>6.22808695e-01 -4.56642717e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 28 -1.09458566e-02</internalNodes>
<leafValues>3.28854203e-01 -9.24303889e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 29 -4.61798161e-04</internalNodes>
<leafValues>3.71731788e-01 -6.51233256e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 30 -5.27457893e-03</internalNodes>
<leafValues>4.70515937e-01 -5.28699338e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>12</maxWeakCount>
<stageThreshold>-1.540879</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 31 1.08516172e-01</internalNodes>
<leafValues>-7.40291059e-01 4.86989230e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 32 -1.55223757e-02</internalNodes>
<leafValues>4.07491654e-01 -7.55596101e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 33 -2.10602582e-02</internalNodes>
<leafValues>6.13272309e-01 -5.20903051e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 34 2.29531154e-03</internalNodes>
<leafValues>-7.68359423e-01 3.83725286e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 35 -5.90475649e-03</internalNodes>
<leafValues>3.22074920e-01 -7.68501580e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 36 -2.22627074e-03</internalNodes>
<leafValues>2.87978053e-01 -7.15791583e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 37 2.42292881e-05</internalNodes>
<leafValues>-7.88944483e-01 2.87190676e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 38 -7.57023692e-03</internalNodes>
<leafValues>4.11612183e-01 -5.26005983e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 39 1.95382535e-03</internalNodes>
<leafValues>-8.11587334e-01 2.55887806e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 40 -5.29116392e-03</internalNodes>
<leafValues>-9.20616806e-01 1.96694747e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 41 -2.80498415e-02</internalNodes>
<leafValues>-8.74106526e-01 1.58462763e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 42 -2.72952020e-04</internalNodes>
<leafValues>-7.20562041e-01 2.81975925e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>11</maxWeakCount>
<stageThreshold>-1.3527085</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 43 5.28454483e-02</internalNodes>
<leafValues>-7.39003718e-01 4.36074674e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 44 -2.67445520e-02</internalNodes>
<leafValues>6.43724084e-01 -5.07173598e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 45 1.76246949e-02</internalNodes>
<leafValues>-5.86648345e-01 5.15405118e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 46 -1.11490190e-02</internalNodes>
<leafValues>3.27467054e-01 -7.33882487e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 47 4.10858989e-02</internalNodes>
<leafValues>-7.52685606e-01 3.03152144e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 48 1.54240429e-03</internalNodes>
<leafValues>-7.25751042e-01 3.00750554e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 49 -3.18515301e-02</internalNodes>
<leafValues>-8.05975616e-01 2.38763541e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 50 -1.72611400e-02</internalNodes>
<leafValues>6.43002629e-01 -3.83462042e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 51 1.82566047e-02</internalNodes>
<leafValues>2.59189516e-01 -8.49942327e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 52 -1.98279694e-03</internalNodes>
<leafValues>3.68433446e-01 -5.39554238e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 53 -9.06328857e-03</internalNodes>
<leafValues>-9.15802479e-01 1.91647276e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>14</maxWeakCount>
<stageThreshold>-1.8332539</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 54 4.56695408e-02</internalNodes>
<leafValues>-8.65678430e-01 3.89773905e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 55 2.14861669e-02</internalNodes>
<leafValues>-6.86114192e-01 4.20283258e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 56 -2.46252418e-02</internalNodes>
<leafValues>6.03839397e-01 -4.71020818e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 57 8.31047446e-02</internalNodes>
<leafValues>-4.90320534e-01 4.78087068e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 58 -1.97061151e-03</internalNodes>
<leafValues>3.42273057e-01 -6.14961743e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 59 3.05005163e-03</internalNodes>
<leafValues>2.29875982e-01 -8.94218266e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 60 -1.49566978e-02</internalNodes>
<leafValues>5.37690103e-01 -3.64726901e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 61 -1.17460191e-02</internalNodes>
<leafValues>2.50022739e-01 -8.59309316e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 62 5.34217060e-03</internalNodes>
<leafValues>-7.09163070e-01 2.14817300e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 63 -1.80692300e-02</internalNodes>
<leafValues>5.97464502e-01 -3.02566022e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 64 -4.84757125e-04</internalNodes>
<leafValues>2.16929451e-01 -9.38863397e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 65 -2.09778398e-02</internalNodes>
<leafValues>5.65509200e-01 -3.13890040e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 66 -1.47843286e-02</internalNodes>
<leafValues>-8.38218689e-01 2.11677611e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 67 8.05933774e-03</internalNodes>
<leafValues>1.95566967e-01 -7.49772847e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>15</maxWeakCount>
<stageThreshold>-1.5950474</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 68 1.00459993e-01</internalNodes>
<leafValues>-6.33004606e-01 4.58902687e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 69 -1.77865773e-02</internalNodes>
<leafValues>6.34064257e-01 -4.48354572e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 70 4.57569398e-03</internalNodes>
<leafValues>-5.33817351e-01 3.94642681e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 71 -3.39526311e-03</internalNodes>
<leafValues>3.08885157e-01 -6.25485599e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 72 3.36997584e-03</internalNodes>
<leafValues>2.01831907e-01 -8.88689399e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 73 8.07061791e-04</internalNodes>
<leafValues>1.55394167e-01 -8.65509748e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 74 7.50597566e-03</internalNodes>
<leafValues>-8.58650744e-01 1.70823634e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 75 6.13190234e-04</internalNodes>
<leafValues>-5.78486919e-01 2.81817347e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 76 -1.70487165e-02</internalNodes>
<leafValues>5.91013789e-01 -2.82574117e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 77 4.86516580e-03</internalNodes>
<leafValues>-5.71591496e-01 2.84406424e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 78 -2.73482054e-02</internalNodes>
<leafValues>6.22168481e-01 -2.82730788e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 79 -4.74872142e-02</internalNodes>
<leafValues>4.78746742e-01 -3.49672586e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 80 3.14233750e-02</internalNodes>
<leafValues>2.16465935e-01 -8.09186518e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 81 -4.72280383e-02</internalNodes>
<leafValues>-8.28443766e-01 1.70784712e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 82 -3.79671454e-02</internalNodes>
<leafValues>-8.24128866e-01 1.56681746e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>15</maxWeakCount>
<stageThreshold>-1.7563249</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 83 1.68992430e-02</internalNodes>
<leafValues>-6.18874729e-01 4.31819737e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 84 1.08329132e-02</internalNodes>
<leafValues>-8.39781165e-01 3.02251101e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 85 6.48139417e-02</internalNodes>
<leafValues>-4.10731643e-01 6.37005389e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 86 -1.86275467e-02</internalNodes>
<leafValues>5.30357420e-01 -3.26863587e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 87 -7.21614808e-03</internalNodes>
<leafValues>3.12354684e-01 -5.73626935e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 88 -9.31769609e-05</internalNodes>
<leafValues>2.04719976e-01 -7.63160586e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 89 -2.49011442e-04</internalNodes>
<leafValues>1.97581261e-01 -7.34834731e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 90 -3.16837430e-03</internalNodes>
<leafValues>1.52014270e-01 -8.83083940e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 91 -1.07890591e-02</internalNodes>
<leafValues>5.36057770e-01 -3.31586301e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 92 -1.28952004e-02</internalNodes>
<leafValues>5.11374116e-01 -3.11833620e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 93 -3.73156369e-02</internalNodes>
<leafValues>-6.97831094e-01 2.40318000e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 94 1.59683079e-02</internalNodes>
<leafValues>1.59143806e-01 -8.71528387e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 95 5.62487170e-04</internalNodes>
<leafValues>-8.20010006e-01 1.42693177e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 96 -6.24580495e-03</internalNodes>
<leafValues>-7.07763314e-01 1.64938360e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 97 -3.57052311e-03</internalNodes>
<leafValues>-9.42698538e-01 1.26333669e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>16</maxWeakCount>
<stageThreshold>-1.6677958</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 98 -3.48792747e-02</internalNodes>
<leafValues>3.88506204e-01 -6.84780419e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 99 2.22808868e-03</internalNodes>
<leafValues>-8.03149045e-01 2.39422932e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 100 5.97706437e-02</internalNodes>
<leafValues>-7.27266788e-01 2.62583613e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 101 2.94616073e-02</internalNodes>
<leafValues>-7.29779780e-01 2.20067665e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 102 2.31618807e-03</internalNodes>
<leafValues>-6.94318891e-01 2.31311426e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 103 -2.25741416e-02</internalNodes>
<leafValues>6.75974905e-01 -2.59036243e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 104 -7.52538443e-04</internalNodes>
<leafValues>1.95448235e-01 -9.27570045e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 105 -2.74061933e-02</internalNodes>
<leafValues>4.65382159e-01 -3.36047500e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 106 2.64189392e-03</internalNodes>
<leafValues>-8.92153859e-01 1.71279162e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 107 -2.92351432e-02</internalNodes>
<leafValues>4.39194590e-01 -3.41271132e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 108 2.88371556e-03</internalNodes>
<leafValues>2.04646230e-01 -7.90609241e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 109 3.24545652e-02</internalNodes>
<leafValues>1.14563368e-01 -9.63245690e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 110 -3.15031558e-02</internalNodes>
<leafValues>6.94615424e-01 -2.38162443e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 111 -3.10807675e-03</internalNodes>
<leafValues>1.73368841e-01 -8.84749651e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 112 -3.05778533e-03</internalNodes>
<leafValues>-6.04341149e-01 2.21089587e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 113 6.19204901e-03</internalNodes>
<leafValues>1.42483801e-01 -8.93518507e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>17</maxWeakCount>
<stageThreshold>-1.4180298</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 114 -1.15197636e-02</internalNodes>
<leafValues>6.04637384e-01 -4.02029365e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 115 3.30997705e-02</internalNodes>
<leafValues>-7.41610587e-01 3.44479829e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 116 5.79106808e-03</internalNodes>
<leafValues>2.18753323e-01 -8.20201159e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 117 -5.82245439e-02</internalNodes>
<leafValues>6.67554259e-01 -3.43605608e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 118 2.98961625e-03</internalNodes>
<leafValues>-6.30034149e-01 2.99490988e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 119 -2.18547881e-03</internalNodes>
<leafValues>2.25818053e-01 -7.70227134e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 120 -1.04643479e-02</internalNodes>
<leafValues>4.71457481e-01 -3.99499089e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 121 -6.46405667e-03</internalNodes>
<leafValues>-9.14755404e-01 1.91900432e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 122 5.09627908e-02</internalNodes>
<leafValues>-6.44961715e-01 2.05003098e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 123 -3.81257385e-04</internalNodes>
<leafValues>2.89544523e-01 -5.18394232e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 124 3.30998003e-03</internalNodes>
<leafValues>1.60829455e-01 -9.14448142e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 125 6.18925691e-03</internalNodes>
<leafValues>-6.83627009e-01 1.78956270e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 126 -2.39834040e-02</internalNodes>
<leafValues>5.23187041e-01 -2.90737092e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 127 1.28634796e-02</internalNodes>
<leafValues>-7.62075007e-01 2.07225755e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 128 -1.09643608e-01</internalNodes>
<leafValues>-8.26545835e-01 1.65252715e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 129 -2.02155299e-03</internalNodes>
<leafValues>-8.40235054e-01 1.28305256e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 130 -1.24571770e-02</internalNodes>
<leafValues>4.25778538e-01 -3.42972755e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>17</maxWeakCount>
<stageThreshold>-1.4076495</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 131 3.90094146e-03</internalNodes>
<leafValues>-6.75231397e-01 3.74081403e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 132 4.01889347e-03</internalNodes>
<leafValues>-6.52596235e-01 3.30540955e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 133 2.29062513e-02</internalNodes>
<leafValues>-5.85847795e-01 4.17888343e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 134 5.83892874e-03</internalNodes>
<leafValues>2.43439198e-01 -8.35717618e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 135 5.84100038e-02</internalNodes>
<leafValues>-5.12395620e-01 4.17309701e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 136 -1.33801587e-02</internalNodes>
<leafValues>-9.07418966e-01 2.02501953e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 137 -2.11103931e-02</internalNodes>
<leafValues>4.84020531e-01 -4.07634258e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 138 3.22510302e-03</internalNodes>
<leafValues>2.06683233e-01 -8.77459943e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 139 -8.75654072e-03</internalNodes>
<leafValues>2.91026235e-01 -6.70743465e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 140 1.46135688e-04</internalNodes>
<leafValues>2.66739994e-01 -6.20450735e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 141 9.49846581e-04</internalNodes>
<leafValues>-8.94217432e-01 2.06260145e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 142 1.26893967e-02</internalNodes>
<leafValues>1.89688653e-01 -7.07977772e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 143 -1.12465881e-02</internalNodes>
<leafValues>6.74052000e-01 -2.48413742e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 144 -1.37636065e-02</internalNodes>
<leafValues>-6.33988738e-01 2.56011605e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 145 -1.95380449e-02</internalNodes>
<leafValues>6.09528899e-01 -2.63781756e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 146 -3.93455550e-02</internalNodes>
<leafValues>7.48438835e-01 -2.04970717e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 147 3.43721919e-03</internalNodes>
<leafValues>3.13035399e-01 -5.69422901e-01</leafValues>
</_>
</weakClassifiers>
</_>
</stages>
<features>
<_>
<rects>
<_>6 6 8 8 -1.0</_>
<_>6 6 4 4 2.0</_>
<_>10 10 4 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 14 6 4 -1.0</_>
<_>9 14 3 2 2.0</_>
<_>12 16 3 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 0 6 8 -1.0</_>
<_>4 0 3 4 2.0</_>
<_>7 4 3 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 10 9 7 -1.0</_>
<_>6 10 3 7 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>17 0 2 4 -1.0</_>
<_>16 1 2 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>10 8 4 8 -1.0</_>
<_>8 10 4 4 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>11 1 3 12 -1.0</_>
<_>11 5 3 4 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 2 3 6 -1.0</_>
<_>5 4 1 2 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 16 13 4 -1.0</_>
<_>4 17 13 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 8 6 2 -1.0</_>
<_>10 8 3 1 2.0</_>
<_>13 9 3 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 15 4 2 -1.0</_>
<_>7 15 2 1 2.0</_>
<_>9 16 2 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 6 8 2 -1.0</_>
<_>12 10 4 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>4 2 12 1 -1.0</_>
<_>8 2 4 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>14 13 3 6 -1.0</_>
<_>14 16 3 3 2.0</_>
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
<_>2 0 13 4 -1.0</_>
<_>2 1 13 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 11 8 8 -1.0</_>
<_>4 11 4 4 2.0</_>
<_>8 15 4 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 4 6 2 -1.0</_>
<_>13 6 2 2 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>6 16 1 4 -1.0</_>
<_>6 17 1 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 7 4 4 -1.0</_>
<_>7 7 2 2 2.0</_>
<_>9 9 2 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 7 6 5 -1.0</_>
<_>14 7 2 5 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 6 10 2 -1.0</_>
<_>3 6 5 1 2.0</_>
<_>8 7 5 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 5 9 5 -1.0</_>
<_>12 5 3 5 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 1 7 9 -1.0</_>
<_>1 4 7 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 16 5 4 -1.0</_>
<_>11 17 5 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 11 2 2 -1.0</_>
<_>11 11 1 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 9 6 9 -1.0</_>
<_>5 9 3 9 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 2 12 1 -1.0</_>
<_>12 2 4 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 3 3 12 -1.0</_>
<_>10 9 3 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 4 1 3 -1.0</_>
<_>9 5 1 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 15 1 4 -1.0</_>
<_>7 16 1 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>7 3 12 7 -1.0</_>
<_>11 3 4 7 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 16 8 3 -1.0</_>
<_>12 16 4 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 1 14 3 -1.0</_>
<_>2 2 14 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 13 6 1 -1.0</_>
<_>14 13 3 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 11 4 3 -1.0</_>
<_>10 13 2 3 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>6 5 4 7 -1.0</_>
<_>7 5 2 7 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 11 5 4 -1.0</_>
<_>12 13 5 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 17 9 1 -1.0</_>
<_>3 17 3 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 0 3 16 -1.0</_>
<_>3 4 3 8 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 6 6 3 -1.0</_>
<_>11 8 2 3 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>4 6 12 10 -1.0</_>
<_>4 11 12 5 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 6 6 4 -1.0</_>
<_>7 7 6 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>14 0 4 6 -1.0</_>
<_>12 2 4 2 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>13 0 3 6 -1.0</_>
<_>14 1 1 6 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>5 14 6 4 -1.0</_>
<_>5 14 3 2 2.0</_>
<_>8 16 3 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 5 8 3 -1.0</_>
<_>7 6 8 1 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>2 1 13 9 -1.0</_>
<_>2 4 13 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>13 13 2 4 -1.0</_>
<_>13 14 2 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 1 11 18 -1.0</_>
<_>4 7 11 6 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 8 4 6 -1.0</_>
<_>2 8 2 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 2 3 15 -1.0</_>
<_>10 7 1 5 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 3 4 2 -1.0</_>
<_>6 3 2 1 2.0</_>
<_>8 4 2 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 3 9 5 -1.0</_>
<_>12 6 3 5 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>9 0 8 16 -1.0</_>
<_>9 0 4 8 2.0</_>
<_>13 8 4 8 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 1 4 4 -1.0</_>
<_>8 2 2 4 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>6 16 13 3 -1.0</_>
<_>6 17 13 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 10 12 6 -1.0</_>
<_>4 10 6 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 17 6 3 -1.0</_>
<_>6 17 2 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 8 6 4 -1.0</_>
<_>8 8 2 4 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 17 8 3 -1.0</_>
<_>10 18 8 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 5 11 9 -1.0</_>
<_>2 8 11 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 13 6 6 -1.0</_>
<_>7 13 3 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>16 6 3 8 -1.0</_>
<_>17 6 1 8 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 11 2 5 -1.0</_>
<_>10 11 1 5 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 0 10 3 -1.0</_>
<_>5 1 10 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 3 9 6 -1.0</_>
<_>8 6 9 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 4 10 4 -1.0</_>
<_>5 6 10 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 10 14 9 -1.0</_>
<_>5 13 14 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 1 7 3 -1.0</_>
<_>2 2 7 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 12 14 2 -1.0</_>
<_>5 12 7 1 2.0</_>
<_>12 13 7 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 4 8 2 -1.0</_>
<_>2 4 4 1 2.0</_>
<_>6 5 4 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 11 5 3 -1.0</_>
<_>2 12 5 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 0 4 14 -1.0</_>
<_>6 0 2 7 2.0</_>
<_>8 7 2 7 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 1 6 3 -1.0</_>
<_>13 4 3 3 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>9 6 3 1 -1.0</_>
<_>10 7 1 1 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>1 10 3 7 -1.0</_>
<_>2 10 1 7 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 17 12 1 -1.0</_>
<_>8 17 6 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 9 4 8 -1.0</_>
<_>3 9 2 8 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>13 6 6 9 -1.0</_>
<_>16 6 3 9 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 2 14 3 -1.0</_>
<_>12 9 7 3 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>6 0 8 19 -1.0</_>
<_>10 0 4 19 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 0 16 12 -1.0</_>
<_>2 0 8 6 2.0</_>
<_>10 6 8 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 1 8 2 -1.0</_>
<_>8 1 4 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 8 6 2 -1.0</_>
<_>9 10 2 2 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>2 7 6 10 -1.0</_>
<_>4 7 2 10 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 0 5 4 -1.0</_>
<_>11 1 5 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 14 4 2 -1.0</_>
<_>14 16 2 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>10 7 4 8 -1.0</_>
<_>11 7 2 8 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 6 2 4 -1.0</_>
<_>5 7 2 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 7 9 4 -1.0</_>
<_>9 9 9 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 17 6 3 -1.0</_>
<_>2 18 6 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 16 7 3 -1.0</_>
<_>6 17 7 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>13 3 6 16 -1.0</_>
<_>13 11 6 8 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 10 4 4 -1.0</_>
<_>10 11 4 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>9 9 1 4 -1.0</_>
<_>9 11 1 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 5 1 4 -1.0</_>
<_>8 7 1 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>13 4 4 4 -1.0</_>
<_>13 5 4 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 12 6 8 -1.0</_>
<_>10 12 3 4 2.0</_>
<_>13 16 3 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 6 12 2 -1.0</_>
<_>2 6 6 1 2.0</_>
<_>8 7 6 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 12 15 7 -1.0</_>
<_>6 12 5 7 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 1 12 3 -1.0</_>
<_>8 1 4 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 12 12 2 -1.0</_>
<_>6 12 6 1 2.0</_>
<_>12 13 6 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>16 3 3 7 -1.0</_>
<_>17 3 1 7 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 12 7 6 -1.0</_>
<_>4 15 7 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 0 9 4 -1.0</_>
<_>7 1 9 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 4 4 4 -1.0</_>
<_>11 4 2 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 13 3 4 -1.0</_>
<_>4 14 3 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>4 9 1 6 -1.0</_>
<_>4 11 1 2 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 1 3 18 -1.0</_>
<_>9 7 1 6 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 8 4 7 -1.0</_>
<_>1 8 2 7 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 7 4 5 -1.0</_>
<_>14 9 2 5 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>8 8 3 4 -1.0</_>
<_>9 8 1 4 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 8 2 2 -1.0</_>
<_>9 9 1 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>12 1 4 3 -1.0</_>
<_>12 2 4 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 0 13 8 -1.0</_>
<_>1 4 13 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 11 6 1 -1.0</_>
<_>9 13 2 1 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>13 14 5 6 -1.0</_>
<_>13 16 5 2 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 3 6 2 -1.0</_>
<_>12 3 3 1 2.0</_>
<_>14 7 3 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>6 5 4 8 -1.0</_>
<_>7 5 2 8 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 17 5 3 -1.0</_>
<_>11 18 5 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 8 3 2 -1.0</_>
<_>9 9 1 2 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>3 11 12 8 -1.0</_>
<_>7 11 4 8 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 7 3 4 -1.0</_>
<_>2 8 3 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 3 2 16 -1.0</_>
<_>10 7 2 8 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 10 10 9 -1.0</_>
<_>2 13 10 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 3 3 14 -1.0</_>
<_>2 3 1 14 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 4 4 6 -1.0</_>
<_>12 6 2 6 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>2 5 16 14 -1.0</_>
<_>2 5 8 7 2.0</_>
<_>10 12 8 7 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 10 3 4 -1.0</_>
<_>4 11 3 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 0 7 3 -1.0</_>
<_>6 1 7 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>15 12 5 4 -1.0</_>
<_>15 13 5 2 2.0</_>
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
<_>3 1 12 4 -1.0</_>
<_>6 1 6 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 11 5 4 -1.0</_>
<_>3 12 5 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 3 6 12 -1.0</_>
<_>4 3 3 12 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 6 4 4 -1.0</_>
<_>9 7 2 4 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>0 0 8 4 -1.0</_>
<_>0 1 8 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 9 17 3 -1.0</_>
<_>2 10 17 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 12 4 8 -1.0</_>
<_>10 12 2 4 2.0</_>
<_>12 16 2 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 6 6 2 -1.0</_>
<_>9 6 3 1 2.0</_>
<_>12 7 3 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 8 1 8 -1.0</_>
<_>7 10 1 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 0 3 18 -1.0</_>
<_>10 6 1 6 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 2 6 3 -1.0</_>
<_>1 3 6 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 1 12 16 -1.0</_>
<_>7 9 12 8 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>15 4 3 7 -1.0</_>
<_>16 4 1 7 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>16 4 4 7 -1.0</_>
<_>17 4 2 7 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 9 1 6 -1.0</_>
<_>5 11 1 2 3.0</_>
</rects>
<tilted>0</tilted>
</_>
</features>
</cascade>
</opencv_storage>

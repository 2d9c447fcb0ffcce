<?xml version="1.0"?>
<opencv_storage>
<cascade type_id="opencv-cascade-classifier">
<stageType>BOOST</stageType>
<featureType>HAAR</featureType>
<height>20</height>
<width>20</width>
<stageParams>
<maxDepth>1</maxDepth>
<maxWeakCount>19</maxWeakCount>
</stageParams>
<featureParams>
<maxCatCount>0</maxCatCount>
</featureParams>
<stageNum>13</stageNum>
<stages>
<_>
<maxWeakCount>5</maxWeakCount>
<stageThreshold>-1.1836348</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 0 1.83642693e-02</internalNodes>
<leafValues>-9.46985602e-01 8.61389160e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 1 1.22396350e-02</internalNodes>
<leafValues>-8.74074161e-01 8.00544679e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 2 -2.49153823e-02</internalNodes>
<leafValues>7.09560513e-01 -8.46509457e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 3 -9.58415493e-03</internalNodes>
<leafValues>7.05429196e-01 -7.15480804e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 4 -1.87698677e-02</internalNodes>
<leafValues>6.43445313e-01 -7.11924672e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>5</maxWeakCount>
<stageThreshold>-1.9650531</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 5 -1.19864121e-02</internalNodes>
<leafValues>8.18337798e-01 -7.42661178e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 6 -1.26706809e-02</internalNodes>
<leafValues>6.82148695e-01 -8.55693519e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 7 1.40212923e-02</internalNodes>
<leafValues>-8.10684800e-01 6.40023053e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 8 -7.30916858e-03</internalNodes>
<leafValues>7.89668202e-01 -6.10610366e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 9 -1.24571696e-02</internalNodes>
<leafValues>8.12237084e-01 -4.83145416e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>7</maxWeakCount>
<stageThreshold>-1.6199484</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 10 8.35860521e-03</internalNodes>
<leafValues>-8.13702703e-01 6.09458804e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 11 8.69275630e-02</internalNodes>
<leafValues>-7.01575518e-01 6.36765301e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 12 2.32748501e-03</internalNodes>
<leafValues>-8.25160623e-01 5.07841587e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 13 -7.40109384e-03</internalNodes>
<leafValues>3.71346980e-01 -9.51743543e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 14 -2.46559829e-02</internalNodes>
<leafValues>7.11791396e-01 -5.32225549e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 15 -2.60379910e-03</internalNodes>
<leafValues>4.20293123e-01 -7.90033877e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 16 1.97266862e-02</internalNodes>
<leafValues>-6.64138436e-01 4.61175859e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>7</maxWeakCount>
<stageThreshold>-1.4555507</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 17 3.24414968e-02</internalNodes>
<leafValues>-7.60865986e-01 6.06679738e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 18 1.36403739e-02</internalNodes>
<leafValues>-7.73922861e-01 5.12781918e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 19 3.83743197e-02</internalNodes>
<leafValues>-6.15327716e-01 6.71610057e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 20 -1.27238259e-02</internalNodes>
<leafValues>6.27574980e-01 -5.84715426e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 21 -7.40449876e-03</internalNodes>
<leafValues>5.66748857e-01 -6.07548475e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 22 -8.52421671e-03</internalNodes>
<leafValues>3.32902819e-01 -9.29603934e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 23 1.39470696e-02</internalNodes>
<leafValues>-7.25162804e-01 3.41736555e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>8</maxWeakCount>
<stageThreshold>-1.3159065</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 24 6.19475543e-03</internalNodes>
<leafValues>-8.65205407e-01 4.62788850e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 25 -2.03768909e-02</internalNodes>
<leafValues>6.37537003e-01 -5.92956305e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 26 1.04402333e-01</internalNodes>
<leafValues>-7.22602427e-01 5.15627742e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 27 -1.44420415e-02</internalNodes>
<leafValues>4.21218336e-01 -8.76974285e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 28 -4.41591442e-03</internalNodes>
<leafValues>3.42115909e-01 -7.50332832e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 29 1.02237239e-02</internalNodes>
<leafValues>-7.59674191e-01 3.17399204e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 30 2.71329284e-03</internalNodes>
<leafValues>-8.31992626e-01 2.79720545e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 31 8.60324502e-03</internalNodes>
<leafValues>-4.27797079e-01 6.02671981e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>10</maxWeakCount>
<stageThreshold>-1.6724484</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 32 5.16086444e-03</internalNodes>
<leafValues>-8.86532903e-01 4.41606849e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 33 1.04898274e-01</internalNodes>
<leafValues>-7.22817004e-01 4.32811171e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 34 8.07921588e-03</internalNodes>
<leafValues>-7.10810721e-01 4.56890345e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 35 1.12951659e-02</internalNodes>
<leafValues>-8.52007747e-01 3.00741076e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 36 -1.18805654e-03</internalNodes>
<leafValues>4.09285098e-01 -6.51630759e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 37 -1.79883242e-02</internalNodes>
<leafValues>3.29720408e-01 -8.66107285e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 38 -6.20619208e-02</internalNodes>
<leafValues>7.37560570e-01 -3.27244133e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 39 -2.91508064e-03</internalNodes>
<leafValues>2.48566806e-01 -9.72556770e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 40 -6.64266944e-03</internalNodes>
<leafValues>5.20370245e-01 -4.22106862e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 41 -9.06258225e-02</internalNodes>
<leafValues>-8.87969375e-01 2.24409208e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>13</maxWeakCount>
<stageThreshold>-1.9801011</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 42 9.64399278e-02</internalNodes>
<leafValues>-7.45427787e-01 4.80568111e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 43 7.14150667e-02</internalNodes>
<leafValues>-6.04804218e-01 5.17253757e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 44 3.47489938e-02</internalNodes>
<leafValues>-5.85122466e-01 4.58476096e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 45 3.64506431e-03</internalNodes>
<leafValues>-7.16919243e-01 3.38189811e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 46 -6.76361099e-03</internalNodes>
<leafValues>4.43484247e-01 -4.78012055e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 47 -1.63163431e-03</internalNodes>
<leafValues>3.77072901e-01 -6.06572509e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 48 4.31461632e-03</internalNodes>
<leafValues>-8.30978870e-01 2.41051272e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 49 3.77827585e-02</internalNodes>
<leafValues>2.15977907e-01 -8.20500314e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 50 -1.30654201e-02</internalNodes>
<leafValues>-9.15778339e-01 1.88119426e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 51 2.64627114e-03</internalNodes>
<leafValues>-6.80557191e-01 2.25931868e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 52 1.03225112e-02</internalNodes>
<leafValues>1.46613464e-01 -9.57236171e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 53 4.79962230e-02</internalNodes>
<leafValues>-2.64275610e-01 7.48335958e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 54 -1.87921077e-02</internalNodes>
<leafValues>6.99877143e-01 -2.87592143e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>14</maxWeakCount>
<stageThreshold>-1.5588785</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 55 -1.71447285e-02</internalNodes>
<leafValues>4.82869685e-01 -6.25189602e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 56 -3.02136242e-02</internalNodes>
<leafValues>6.15749538e-01 -4.31907207e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 57 -3.97077426e-02</internalNodes>
<leafValues>6.57044947e-01 -3.45496684e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 58 -1.06482953e-03</internalNodes>
<leafValues>3.25379968e-01 -7.70363510e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 59 -1.35483593e-03</internalNodes>
<leafValues>2.93820858e-01 -7.25246668e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 60 -3.87099385e-03</internalNodes>
<leafValues>2.38181904e-01 -8.36861134e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 61 -1.84775889e-02</internalNodes>
<leafValues>1.40742719e-01 -9.46523368e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 62 -1.09291077e-03</internalNodes>
<leafValues>1.77693188e-01 -7.81115770e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 63 -5.84785640e-03</internalNodes>
<leafValues>-7.25265741e-01 1.95962280e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 64 -2.11718678e-02</internalNodes>
<leafValues>-8.52231205e-01 1.55228004e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 65 1.35687143e-02</internalNodes>
<leafValues>1.98108763e-01 -7.44622648e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 66 8.81487504e-03</internalNodes>
<leafValues>-2.71788687e-01 6.29430830e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 67 -2.51208991e-03</internalNodes>
<leafValues>2.37428561e-01 -7.58106053e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 68 2.94320285e-04</internalNodes>
<leafValues>-7.31190681e-01 2.11142972e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>15</maxWeakCount>
<stageThreshold>-1.3038099</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 69 7.03872293e-02</internalNodes>
<leafValues>-5.53287864e-01 5.48628330e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 70 -2.23833472e-02</internalNodes>
<leafValues>7.40200222e-01 -3.62799317e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 71 -1.66254789e-02</internalNodes>
<leafValues>3.25971305e-01 -7.45695710e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 72 -2.74503976e-02</internalNodes>
<leafValues>5.68377614e-01 -4.23985779e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 73 -4.66275215e-03</internalNodes>
<leafValues>2.74065524e-01 -7.14814067e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 74 -5.86232170e-03</internalNodes>
<leafValues>1.82459682e-01 -8.63013148e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 75 2.10444182e-02</internalNodes>
<leafValues>1.63222626e-01 -8.64317179e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 76 -2.09051594e-02</internalNodes>
<leafValues>6.78858519e-01 -2.95976609e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 77 -5.14515489e-03</internalNodes>
<leafValues>-8.74684453e-01 1.98328972e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 78 7.99516588e-03</internalNodes>
<leafValues>-7.90730655e-01 1.56119272e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 79 -4.05386835e-03</internalNodes>
<leafValues>-8.88985932e-01 1.40726045e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 80 -1.68797225e-02</internalNodes>
<leafValues>-7.92790592e-01 1.85497358e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 81 -5.96172884e-02</internalNodes>
<leafValues>6.62921786e-01 -2.68842846e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 82 -5.01295626e-02</internalNodes>
<leafValues>8.16367567e-01 -2.07669482e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 83 -2.86088884e-03</internalNodes>
<leafValues>2.68172711e-01 -6.76714897e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>16</maxWeakCount>
<stageThreshold>-1.6194994</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 84 2.64485031e-02</internalNodes>
<leafValues>-7.34219432e-01 3.55106205e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 85 1.24501705e-01</internalNodes>
<leafValues>-5.60236454e-01 4.40500349e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 86 -2.08998099e-02</internalNodes>
<leafValues>5.20189047e-01 -4.71307814e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 87 2.59237438e-02</internalNodes>
<leafValues>-5.68915009e-01 3.86021256e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 88 -2.13175416e-02</internalNodes>
<leafValues>2.95152485e-01 -6.20718837e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 89 -1.02356076e-04</internalNodes>
<leafValues>2.29758784e-01 -6.83980584e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 90 -7.25878403e-04</internalNodes>
<leafValues>2.36696273e-01 -6.10768020e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 91 1.16014928e-02</internalNodes>
<leafValues>1.77982286e-01 -7.62539983e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 92 -8.85912776e-03</internalNodes>
<leafValues>1.68203518e-01 -8.15163791e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 93 -1.70011073e-04</internalNodes>
<leafValues>-7.79565096e-01 1.64580151e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 94 -3.71514410e-02</internalNodes>
<leafValues>3.70029181e-01 -4.01071608e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 95 -1.48777217e-02</internalNodes>
<leafValues>-8.85480165e-01 1.71103075e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 96 -1.22769549e-03</internalNodes>
<leafValues>-7.65088737e-01 1.68118685e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 97 1.84389502e-02</internalNodes>
<leafValues>1.42621651e-01 -8.56726706e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 98 -1.15440711e-02</internalNodes>
<leafValues>5.03580511e-01 -2.78681993e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 99 -3.82833928e-02</internalNodes>
<leafValues>6.52289391e-01 -2.14413524e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>19</maxWeakCount>
<stageThreshold>-1.769047</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 100 3.90133858e-02</internalNodes>
<leafValues>-4.78970140e-01 5.14269054e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 101 1.97769254e-02</internalNodes>
<leafValues>-4.79209691e-01 4.57033634e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 102 2.56140903e-03</internalNodes>
<leafValues>-6.33895636e-01 3.56452078e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 103 3.67217325e-03</internalNodes>
<leafValues>-4.87773061e-01 4.21665430e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 104 -2.24946626e-03</internalNodes>
<leafValues>4.25166965e-01 -4.08755243e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 105 -2.52875686e-02</internalNodes>
<leafValues>-8.45653236e-01 2.03494221e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 106 -2.72297189e-02</internalNodes>
<leafValues>5.97937524e-01 -3.11451793e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 107 -1.46449506e-02</internalNodes>
<leafValues>2.94713348e-01 -5.77201962e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 108 -6.48510829e-03</internalNodes>
<leafValues>-6.88296914e-01 2.09519550e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 109 4.93440777e-03</internalNodes>
<leafValues>-7.52767742e-01 2.05108345e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 110 1.00685358e-02</internalNodes>
<leafValues>1.94405571e-01 -7.44973779e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 111 6.26847148e-03</internalNodes>
<leafValues>1.48322016e-01 -8.17474186e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 112 -4.89266217e-03</internalNodes>
<leafValues>1.97823942e-01 -6.19027793e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 113 2.27773413e-02</internalNodes>
<leafValues>1.27458781e-01 -9.37013686e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 114 -6.06536306e-03</internalNodes>
<leafValues>4.03832197e-01 -3.51987094e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 115 1.39240324e-02</internalNodes>
<leafValues>-1.74624965e-01 8.19000661e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 116 4.36375663e-03</internalNodes>
<leafValues>-4.75480318e-01 3.09672326e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 117 8.93859193e-04</internalNodes>
<leafValues>-8.04499924e-01 1.71953425e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 118 -1.60932355e-03</internalNodes>
<leafValues>3.29812139e-01 -4.07141984e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>18</maxWeakCount>
<stageThreshold>-1.6700809</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 119 1.34088174e-02</internalNodes>
<leafValues>-7.90540814e-01 2.95270175e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 120 1.48379505e-02</internalNodes>
<leafValues>-5.41966438e-01 3.88538897e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 121 -4.57927398e-03</internalNodes>
<leafValues>4.41757411e-01 -5.29394805e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 122 2.16195285e-02</internalNodes>
<leafValues>-3.74283642e-01 5.13976276e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 123 -2.67413445e-03</internalNodes>
<leafValues>4.14489150e-01 -4.98126775e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 124 -1.52818486e-03</internalNodes>
<leafValues>3.24570537e-01 -5.49285233e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 125 1.25869103e-02</internalNodes>
<leafValues>-6.26538336e-01 3.16856802e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 126 4.92220372e-03</internalNodes>
<leafValues>-2.38494307e-01 7.56225109e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 127 -6.82128966e-03</internalNodes>
<leafValues>5.02314925e-01 -3.57976675e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 128 -1.65301375e-04</internalNodes>
<leafValues>2.51670986e-01 -8.13466609e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 129 1.92124695e-02</internalNodes>
<leafValues>1.58927277e-01 -8.75693083e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 130 5.29816374e-03</internalNodes>
<leafValues>1.66312918e-01 -7.51688719e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 131 3.25863063e-03</internalNodes>
<leafValues>1.92251727e-01 -8.70302737e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 132 2.13687837e-01</internalNodes>
<leafValues>1.17206842e-01 -8.27164412e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 133 -5.54791838e-03</internalNodes>
<leafValues>1.96314439e-01 -7.51266539e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 134 -2.85863876e-04</internalNodes>
<leafValues>-6.36544049e-01 1.97000697e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 135 2.63772346e-03</internalNodes>
<leafValues>2.57976562e-01 -6.07441723e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 136 -3.86244655e-02</internalNodes>
<leafValues>-6.13380253e-01 2.04716250e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>11</maxWeakCount>
<stageThreshold>-1.1259328</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 137 7.63525814e-03</internalNodes>
<leafValues>-5.18222749e-01 6.91649199e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 138 -6.63564540e-04</internalNodes>
<leafValues>5.16107082e-01 -5.67874193e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 139 2.65422761e-02</internalNodes>
<leafValues>-3.99577498e-01 7.11329460e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 140 2.61944719e-03</internalNodes>
<leafValues>-8.70273173e-01 3.38608354e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 141 9.22497921e-03</internalNodes>
<leafValues>2.10955366e-01 -9.67920423e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 142 4.21447977e-02</internalNodes>
<leafValues>-6.29802108e-01 3.91577214e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 143 9.23484564e-04</internalNodes>
<leafValues>2.40546420e-01 -8.68762910e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 144 -2.47005373e-03</internalNodes>
<leafValues>-8.73472512e-01 2.53062814e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 145 4.22002375e-03</internalNodes>
<leafValues>2.11469948e-01 -8.30767751e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 146 -2.15743296e-03</internalNodes>
<leafValues>7.11967468e-01 -3.76827270e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 147 -3.00673395e-03</internalNodes>
<leafValues>2.99330264e-01 -7.76919842e-01</leafValues>
</_>
</weakClassifiers>
</_>
</stages>
<features>
<_>
<rects>
<_>8 10 8 4 -1.0</_>
<_>8 10 4 2 2.0</_>
<_>12 12 4 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 1 1 9 -1.0</_>
<_>6 4 1 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 13 6 6 -1.0</_>
<_>12 16 6 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>13 4 2 4 -1.0</_>
<_>12 5 2 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>8 4 4 7 -1.0</_>
<_>9 5 2 7 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>10 6 4 4 -1.0</_>
<_>10 6 2 2 2.0</_>
<_>12 8 2 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 13 4 6 -1.0</_>
<_>8 13 2 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 12 9 4 -1.0</_>
<_>6 14 9 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 0 2 4 -1.0</_>
<_>7 1 2 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 16 6 3 -1.0</_>
<_>9 17 6 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 1 4 1 -1.0</_>
<_>12 3 2 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>12 10 6 9 -1.0</_>
<_>12 13 6 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 10 4 2 -1.0</_>
<_>9 10 2 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 6 3 8 -1.0</_>
<_>4 8 3 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 0 6 4 -1.0</_>
<_>5 1 6 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 6 6 1 -1.0</_>
<_>7 6 3 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 13 9 2 -1.0</_>
<_>5 13 3 2 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 10 10 4 -1.0</_>
<_>8 10 5 2 2.0</_>
<_>13 12 5 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 12 3 6 -1.0</_>
<_>11 14 3 2 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 0 6 8 -1.0</_>
<_>13 0 2 8 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 0 4 4 -1.0</_>
<_>7 1 4 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 8 4 4 -1.0</_>
<_>6 8 2 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 4 8 4 -1.0</_>
<_>8 4 4 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 0 2 8 -1.0</_>
<_>4 4 2 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 6 4 7 -1.0</_>
<_>9 6 2 7 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 16 9 3 -1.0</_>
<_>7 17 9 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 1 13 9 -1.0</_>
<_>1 4 13 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 13 9 2 -1.0</_>
<_>9 13 3 2 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 5 6 4 -1.0</_>
<_>6 6 6 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 1 10 2 -1.0</_>
<_>11 1 5 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 11 3 4 -1.0</_>
<_>5 13 3 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 18 5 2 -1.0</_>
<_>11 19 5 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 8 5 4 -1.0</_>
<_>8 9 5 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 8 13 12 -1.0</_>
<_>6 12 13 4 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>13 8 2 10 -1.0</_>
<_>13 8 1 5 2.0</_>
<_>9 14 1 5 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>11 7 5 4 -1.0</_>
<_>10 8 5 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>9 4 2 2 -1.0</_>
<_>9 5 2 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 4 13 8 -1.0</_>
<_>1 8 13 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 11 6 6 -1.0</_>
<_>2 11 2 6 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 10 2 4 -1.0</_>
<_>9 12 2 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 17 3 3 -1.0</_>
<_>10 18 3 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>14 0 6 9 -1.0</_>
<_>13 5 2 3 9.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>11 8 7 12 -1.0</_>
<_>11 12 7 4 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 13 12 6 -1.0</_>
<_>5 13 4 6 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 1 2 9 -1.0</_>
<_>5 4 2 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>16 3 1 4 -1.0</_>
<_>15 4 1 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>10 16 2 4 -1.0</_>
<_>10 17 2 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 0 1 2 -1.0</_>
<_>11 1 1 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>9 5 2 12 -1.0</_>
<_>9 8 2 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 7 12 7 -1.0</_>
<_>9 7 4 7 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 8 6 2 -1.0</_>
<_>10 11 3 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>4 4 6 2 -1.0</_>
<_>6 4 2 2 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 8 6 9 -1.0</_>
<_>5 11 6 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 9 4 8 -1.0</_>
<_>3 9 2 8 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 9 3 9 -1.0</_>
<_>3 9 1 9 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 3 8 2 -1.0</_>
<_>15 3 4 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 16 6 4 -1.0</_>
<_>9 17 6 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 0 7 4 -1.0</_>
<_>4 1 7 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>13 8 4 4 -1.0</_>
<_>13 9 4 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 6 2 3 -1.0</_>
<_>7 6 1 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 11 8 2 -1.0</_>
<_>4 11 4 1 2.0</_>
<_>8 12 4 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 4 9 12 -1.0</_>
<_>5 7 9 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 1 14 12 -1.0</_>
<_>4 1 7 6 2.0</_>
<_>11 7 7 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 4 9 16 -1.0</_>
<_>8 8 9 8 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 6 8 9 -1.0</_>
<_>11 6 4 9 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 5 10 2 -1.0</_>
<_>12 10 5 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>13 17 6 2 -1.0</_>
<_>13 18 6 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 5 13 2 -1.0</_>
<_>6 6 13 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 14 6 4 -1.0</_>
<_>12 14 2 4 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 1 7 6 -1.0</_>
<_>2 4 7 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>16 2 3 9 -1.0</_>
<_>17 2 1 9 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 8 8 4 -1.0</_>
<_>12 8 4 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 16 9 3 -1.0</_>
<_>7 17 9 1 3.0</_>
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
<_>3 6 4 4 -1.0</_>
<_>3 8 4 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 4 6 6 -1.0</_>
<_>10 4 3 3 2.0</_>
<_>10 10 3 3 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>15 1 3 7 -1.0</_>
<_>16 1 1 7 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 4 2 3 -1.0</_>
<_>8 5 2 1 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>14 8 4 6 -1.0</_>
<_>16 10 2 6 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>9 1 2 16 -1.0</_>
<_>9 5 2 8 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 6 7 10 -1.0</_>
<_>6 11 7 5 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>15 5 4 10 -1.0</_>
<_>17 5 2 10 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 1 6 7 -1.0</_>
<_>14 1 2 7 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 11 10 4 -1.0</_>
<_>3 12 10 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 0 14 4 -1.0</_>
<_>11 0 7 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 8 9 3 -1.0</_>
<_>6 12 3 1 9.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>5 1 9 3 -1.0</_>
<_>5 2 9 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 4 8 14 -1.0</_>
<_>11 4 4 7 2.0</_>
<_>15 11 4 7 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 13 14 6 -1.0</_>
<_>2 13 7 3 2.0</_>
<_>9 16 7 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 6 3 13 -1.0</_>
<_>12 6 1 13 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 5 1 3 -1.0</_>
<_>9 6 1 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 4 4 12 -1.0</_>
<_>10 4 2 12 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 1 12 14 -1.0</_>
<_>7 1 4 14 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>13 9 3 4 -1.0</_>
<_>12 10 3 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>4 16 14 4 -1.0</_>
<_>4 17 14 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 0 8 3 -1.0</_>
<_>9 2 4 3 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>2 11 7 2 -1.0</_>
<_>2 12 7 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>14 1 5 6 -1.0</_>
<_>14 3 5 2 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 9 3 5 -1.0</_>
<_>2 9 1 5 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 8 4 12 -1.0</_>
<_>3 8 2 12 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 1 6 5 -1.0</_>
<_>13 1 2 5 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 16 6 3 -1.0</_>
<_>5 16 2 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>15 12 3 4 -1.0</_>
<_>15 13 3 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 14 3 2 -1.0</_>
<_>9 15 3 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 1 1 3 -1.0</_>
<_>4 2 1 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>15 2 3 12 -1.0</_>
<_>12 7 1 4 9.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>3 0 8 3 -1.0</_>
<_>3 1 8 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 6 16 8 -1.0</_>
<_>1 8 16 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 4 10 1 -1.0</_>
<_>11 9 5 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>8 3 4 4 -1.0</_>
<_>7 4 4 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>12 3 6 8 -1.0</_>
<_>10 5 6 4 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>0 9 17 2 -1.0</_>
<_>0 10 17 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 11 5 4 -1.0</_>
<_>9 12 5 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>1 13 5 6 -1.0</_>
<_>1 15 5 2 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 1 2 3 -1.0</_>
<_>9 2 2 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 1 6 2 -1.0</_>
<_>4 2 6 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 4 4 4 -1.0</_>
<_>2 5 4 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 8 5 2 -1.0</_>
<_>8 9 5 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 17 1 3 -1.0</_>
<_>11 18 1 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>14 5 5 12 -1.0</_>
<_>14 11 5 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 1 6 14 -1.0</_>
<_>1 1 3 7 2.0</_>
<_>4 8 3 7 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 4 5 2 -1.0</_>
<_>7 5 5 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 14 6 4 -1.0</_>
<_>7 15 6 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 14 3 4 -1.0</_>
<_>9 14 1 4 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 1 2 6 -1.0</_>
<_>9 1 1 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 1 4 4 -1.0</_>
<_>4 3 4 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>13 17 2 2 -1.0</_>
<_>13 18 2 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>13 17 4 3 -1.0</_>
<_>13 18 4 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 5 2 2 -1.0</_>
<_>11 6 2 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 3 4 14 -1.0</_>
<_>10 3 2 14 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 8 14 2 -1.0</_>
<_>3 9 14 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 6 15 4 -1.0</_>
<_>4 7 15 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 3 12 15 -1.0</_>
<_>8 8 4 5 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 7 3 4 -1.0</_>
<_>8 9 3 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>8 11 3 3 -1.0</_>
<_>9 12 1 3 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>7 12 3 1 -1.0</_>
<_>8 13 1 1 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>14 0 6 9 -1.0</_>
<_>13 5 2 3 9.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>12 1 4 3 -1.0</_>
<_>13 1 2 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 16 1 2 -1.0</_>
<_>9 17 1 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 5 4 12 -1.0</_>
<_>3 5 2 6 2.0</_>
<_>5 11 2 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 10 5 4 -1.0</_>
<_>3 12 5 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 6 6 2 -1.0</_>
<_>9 6 3 1 2.0</_>
<_>11 10 3 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>14 9 3 9 -1.0</_>
<_>15 12 1 3 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 6 6 3 -1.0</_>
<_>6 7 6 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 15 2 4 -1.0</_>
<_>12 15 1 2 2.0</_>
<_>13 17 1 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 4 3 16 -1.0</_>
<_>3 8 3 8 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 16 3 1 -1.0</_>
<_>2 16 1 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>13 6 1 8 -1.0</_>
<_>13 8 1 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
</features>
</cascade>
</opencv_storage>

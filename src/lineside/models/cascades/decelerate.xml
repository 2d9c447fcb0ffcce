<?xml version="1.0"?>
<opencv_storage>
<cascade type_id="opencv-cascade-classifier">
<stageType>BOOST</stageType>
<featureType>HAAR</featureType>
<height>20</height>
<width>20</width>
<stageParams>
<maxDepth>1</maxDepth>
<maxWeakCount>22</maxWeakCount>
</stageParams>
<featureParams>
<maxCatCount>0</maxCatCount>
</featureParams>
<stageNum>13</stageNum>
<stages>
<_>
<maxWeakCount>4</maxWeakCount>
<stageThreshold>-2.0405457</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 0 -6.96713030e-02</internalNodes>
<leafValues>9.12468076e-01 -9.39305723e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 1 5.33192158e-02</internalNodes>
<leafValues>-9.30846930e-01 7.06678331e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 2 4.73885834e-02</internalNodes>
<leafValues>-8.38994741e-01 6.92170203e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 3 -7.28952885e-03</internalNodes>
<leafValues>6.68701708e-01 -6.84405744e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>5</maxWeakCount>
<stageThreshold>-1.7575624</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 4 -7.83815533e-02</internalNodes>
<leafValues>8.65631104e-01 -9.13393319e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 5 7.81557895e-03</internalNodes>
<leafValues>-8.72229099e-01 6.40528440e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 6 2.18353420e-02</internalNodes>
<leafValues>-7.98392117e-01 5.14047086e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 7 -4.19918299e-02</internalNodes>
<leafValues>3.88163626e-01 -9.46737468e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 8 -2.16358751e-02</internalNodes>
<leafValues>4.38388526e-01 -8.50818157e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>6</maxWeakCount>
<stageThreshold>-1.5063918</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 9 -2.30797201e-01</internalNodes>
<leafValues>7.97918499e-01 -7.87845492e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 10 -1.91704780e-02</internalNodes>
<leafValues>6.36105359e-01 -7.81065226e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 11 5.04653901e-03</internalNodes>
<leafValues>-6.71655774e-01 6.23334169e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 12 -7.53095001e-03</internalNodes>
<leafValues>4.33811277e-01 -8.19635272e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 13 -3.84225994e-02</internalNodes>
<leafValues>7.82580674e-01 -4.79062974e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 14 4.10852581e-03</internalNodes>
<leafValues>-4.45493162e-01 7.79526472e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>8</maxWeakCount>
<stageThreshold>-1.7397588</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 15 1.53546199e-01</internalNodes>
<leafValues>-7.95008183e-01 6.71044409e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 16 1.13015231e-02</internalNodes>
<leafValues>-7.82602251e-01 6.18787289e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 17 -9.12468135e-03</internalNodes>
<leafValues>5.08134365e-01 -7.25030303e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 18 -9.11740959e-03</internalNodes>
<leafValues>7.48026431e-01 -4.71333832e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 19 -1.19486004e-02</internalNodes>
<leafValues>4.37994808e-01 -8.11535537e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 20 -6.03776574e-02</internalNodes>
<leafValues>7.71809459e-01 -4.26572949e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 21 -2.81293392e-02</internalNodes>
<leafValues>4.16546643e-01 -7.53267229e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 22 -7.44038448e-03</internalNodes>
<leafValues>5.77778637e-01 -5.69851279e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>11</maxWeakCount>
<stageThreshold>-1.8505121</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 23 -9.85884517e-02</internalNodes>
<leafValues>5.32017350e-01 -8.02474499e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 24 7.55529106e-03</internalNodes>
<leafValues>-7.36374557e-01 4.88902539e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 25 -7.68198818e-03</internalNodes>
<leafValues>5.04857540e-01 -6.87632680e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 26 -2.26042047e-03</internalNodes>
<leafValues>2.91230202e-01 -8.87370944e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 27 1.24232888e-01</internalNodes>
<leafValues>-5.31439364e-01 5.27177989e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 28 -1.30598247e-02</internalNodes>
<leafValues>5.66719294e-01 -5.22306561e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 29 -5.03093004e-03</internalNodes>
<leafValues>5.05466521e-01 -5.63000441e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 30 -1.63254440e-02</internalNodes>
<leafValues>-8.76742542e-01 2.64840871e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 31 4.71905619e-03</internalNodes>
<leafValues>-6.79902077e-01 3.16100389e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 32 -4.03818861e-03</internalNodes>
<leafValues>6.38162673e-01 -3.38430256e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 33 2.25126743e-04</internalNodes>
<leafValues>-7.27467537e-01 2.97584355e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>11</maxWeakCount>
<stageThreshold>-1.5976212</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 34 -4.53504026e-02</internalNodes>
<leafValues>4.85236198e-01 -7.90401518e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 35 2.09089890e-02</internalNodes>
<leafValues>-7.00452447e-01 4.62241173e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 36 -3.24470550e-02</internalNodes>
<leafValues>6.38985157e-01 -5.32241344e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 37 4.51749489e-02</internalNodes>
<leafValues>-8.98552358e-01 3.25450838e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 38 -4.88963127e-02</internalNodes>
<leafValues>6.85868740e-01 -4.09166873e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 39 4.30324301e-03</internalNodes>
<leafValues>-6.75316453e-01 3.71379405e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 40 -4.31222022e-02</internalNodes>
<leafValues>7.71350622e-01 -3.02907109e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 41 3.52549553e-03</internalNodes>
<leafValues>2.75213033e-01 -8.77212167e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 42 -7.55614787e-03</internalNodes>
<leafValues>3.95141751e-01 -4.96645987e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 43 2.38377154e-02</internalNodes>
<leafValues>-8.19011033e-01 2.83058494e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 44 -5.16472384e-03</internalNodes>
<leafValues>4.31968957e-01 -5.06004393e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>13</maxWeakCount>
<stageThreshold>-2.0953288</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 45 2.29066312e-02</internalNodes>
<leafValues>-8.02613914e-01 4.21258450e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 46 -2.12235376e-02</internalNodes>
<leafValues>6.51995778e-01 -4.95111465e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 47 -1.92613900e-03</internalNodes>
<leafValues>3.35258871e-01 -8.11824501e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 48 -1.84842125e-02</internalNodes>
<leafValues>7.02372789e-01 -3.73987585e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 49 -2.21448094e-02</internalNodes>
<leafValues>3.41911048e-01 -7.59836495e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 50 2.46577412e-02</internalNodes>
<leafValues>-8.41351926e-01 2.49785528e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 51 4.81478497e-03</internalNodes>
<leafValues>-5.46323001e-01 4.48826343e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 52 1.73503235e-02</internalNodes>
<leafValues>-3.00606012e-01 7.51841605e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 53 -3.59925926e-02</internalNodes>
<leafValues>4.73990768e-01 -4.51058447e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 54 5.45728207e-03</internalNodes>
<leafValues>-8.05614591e-01 2.88091242e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 55 -2.79493555e-02</internalNodes>
<leafValues>7.85607755e-01 -2.66262203e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 56 -1.35321766e-02</internalNodes>
<leafValues>-8.86611998e-01 2.43819624e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 57 6.95118681e-03</internalNodes>
<leafValues>-3.18132609e-01 6.50702596e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>15</maxWeakCount>
<stageThreshold>-1.875075</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 58 -1.12517387e-01</internalNodes>
<leafValues>4.44113851e-01 -7.28269637e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 59 5.85817248e-02</internalNodes>
<leafValues>-5.49215734e-01 5.02784014e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 60 2.06012875e-02</internalNodes>
<leafValues>-7.87264109e-01 3.07982236e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 61 -1.86264217e-02</internalNodes>
<leafValues>4.22460228e-01 -5.59952378e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 62 -1.88377276e-02</internalNodes>
<leafValues>4.22206759e-01 -5.62770903e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 63 -1.35131180e-03</internalNodes>
<leafValues>2.74575651e-01 -7.33379245e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 64 1.87869966e-02</internalNodes>
<leafValues>-7.69421399e-01 2.39604548e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 65 5.58781624e-03</internalNodes>
<leafValues>-7.76470184e-01 2.37035468e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 66 -3.86821181e-02</internalNodes>
<leafValues>7.37986147e-01 -2.57026523e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 67 5.16891479e-03</internalNodes>
<leafValues>-8.82497787e-01 2.13469446e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 68 5.80956787e-03</internalNodes>
<leafValues>-3.16371828e-01 5.51598489e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 69 5.84247708e-03</internalNodes>
<leafValues>1.86476424e-01 -8.41616094e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 70 8.02304596e-04</internalNodes>
<leafValues>-9.29668307e-01 1.53454512e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 71 -9.42272693e-03</internalNodes>
<leafValues>3.96584749e-01 -3.61744642e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 72 5.74593395e-02</internalNodes>
<leafValues>-3.11099410e-01 4.74647731e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>15</maxWeakCount>
<stageThreshold>-1.6404297</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 73 3.44136208e-02</internalNodes>
<leafValues>-8.29692900e-01 3.55950385e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 74 1.19099714e-01</internalNodes>
<leafValues>-7.01707065e-01 3.55351269e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 75 -1.01524256e-02</internalNodes>
<leafValues>5.18840849e-01 -4.28747445e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 76 1.65131465e-02</internalNodes>
<leafValues>-7.31030285e-01 2.73302764e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 77 -1.00378022e-02</internalNodes>
<leafValues>4.70826983e-01 -4.33351219e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 78 -1.24653690e-02</internalNodes>
<leafValues>7.22547174e-01 -2.67044604e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 79 6.82048872e-03</internalNodes>
<leafValues>-6.57084525e-01 2.77159214e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 80 5.08201122e-03</internalNodes>
<leafValues>1.74475878e-01 -8.83449078e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 81 -1.74470618e-02</internalNodes>
<leafValues>6.79308176e-01 -2.89439708e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 82 -2.42041424e-03</internalNodes>
<leafValues>2.37971038e-01 -8.23389530e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 83 -7.74831325e-03</internalNodes>
<leafValues>-7.22617984e-01 2.03121185e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 84 6.39747828e-03</internalNodes>
<leafValues>-6.31530821e-01 2.57442564e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 85 -1.26320422e-02</internalNodes>
<leafValues>-8.57481241e-01 1.52094603e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 86 7.13807717e-03</internalNodes>
<leafValues>-4.59912866e-01 3.21771741e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 87 -6.14082813e-03</internalNodes>
<leafValues>-8.90789747e-01 1.59494698e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>18</maxWeakCount>
<stageThreshold>-1.8545471</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 88 2.25986727e-03</internalNodes>
<leafValues>-5.98378956e-01 3.92950863e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 89 6.71485960e-02</internalNodes>
<leafValues>-6.05841577e-01 3.68866682e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 90 -2.11217552e-02</internalNodes>
<leafValues>6.01054370e-01 -3.42437923e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 91 -3.03727686e-02</internalNodes>
<leafValues>3.13988656e-01 -7.20866144e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 92 1.11326203e-03</internalNodes>
<leafValues>-8.28583241e-01 1.77107140e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 93 1.20698810e-02</internalNodes>
<leafValues>-7.99615443e-01 1.67993709e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 94 -2.63035297e-02</internalNodes>
<leafValues>4.56078380e-01 -3.91966373e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 95 -8.39943439e-03</internalNodes>
<leafValues>5.51796138e-01 -2.96703905e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 96 3.38292345e-02</internalNodes>
<leafValues>-7.36500442e-01 2.16837049e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 97 1.79290771e-02</internalNodes>
<leafValues>-5.83641469e-01 2.52436787e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 98 -1.71384774e-03</internalNodes>
<leafValues>5.41236222e-01 -2.78555274e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 99 4.90552187e-03</internalNodes>
<leafValues>1.72321752e-01 -8.56531858e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 100 5.12806326e-03</internalNodes>
<leafValues>-6.36276662e-01 1.81770861e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 101 -7.90442079e-02</internalNodes>
<leafValues>-7.25903153e-01 1.56815276e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 102 1.82296932e-02</internalNodes>
<leafValues>-2.07210541e-01 7.20316589e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 103 1.53124481e-02</internalNodes>
<leafValues>-1.91973507e-01 6.82684779e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 104 9.23946500e-04</internalNodes>
<leafValues>-7.39980161e-01 1.80821002e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 105 7.41925836e-03</internalNodes>
<leafValues>-7.10824072e-01 1.53286174e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>18</maxWeakCount>
<stageThreshold>-1.6232798</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 106 5.27671538e-03</internalNodes>
<leafValues>-5.41933656e-01 3.79102558e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 107 7.16562420e-02</internalNodes>
<leafValues>-6.76905751e-01 3.20647120e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 108 -2.43277289e-03</internalNodes>
<leafValues>5.79012156e-01 -3.64826798e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 109 1.25891808e-03</internalNodes>
<leafValues>-3.97474468e-01 4.40946370e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 110 1.17762163e-02</internalNodes>
<leafValues>-8.57946336e-01 1.99232161e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 111 -4.34967875e-03</internalNodes>
<leafValues>1.81075096e-01 -8.01464558e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 112 -7.77726248e-03</internalNodes>
<leafValues>2.14102998e-01 -6.85978055e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 113 7.49760121e-03</internalNodes>
<leafValues>-8.75474513e-01 1.74801096e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 114 -6.66524470e-03</internalNodes>
<leafValues>3.08138400e-01 -4.63721275e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 115 -6.70727342e-04</internalNodes>
<leafValues>3.80275130e-01 -3.68438780e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 116 8.38679075e-03</internalNodes>
<leafValues>1.75688908e-01 -7.63226271e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 117 -8.32964107e-03</internalNodes>
<leafValues>5.83680093e-01 -2.75700659e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 118 4.69343364e-03</internalNodes>
<leafValues>1.90469801e-01 -8.02370608e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 119 -1.43291652e-02</internalNodes>
<leafValues>5.92015862e-01 -2.59817958e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 120 -5.29851764e-04</internalNodes>
<leafValues>1.95801631e-01 -6.57886982e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 121 -2.09673345e-02</internalNodes>
<leafValues>4.34314400e-01 -2.99780488e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 122 1.20510906e-03</internalNodes>
<leafValues>1.94004551e-01 -6.52616978e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 123 -1.72813088e-02</internalNodes>
<leafValues>-7.89091587e-01 1.36396676e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>22</maxWeakCount>
<stageThreshold>-1.483161</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 124 9.94040072e-03</internalNodes>
<leafValues>-6.91711545e-01 3.33146751e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 125 -2.67703012e-02</internalNodes>
<leafValues>5.90183496e-01 -3.98332566e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 126 -4.59745601e-02</internalNodes>
<leafValues>3.64624947e-01 -5.76895297e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 127 -2.89007276e-03</internalNodes>
<leafValues>2.57202893e-01 -7.38187194e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 128 3.92953306e-03</internalNodes>
<leafValues>-7.66985118e-01 1.78575620e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 129 -5.33150285e-02</internalNodes>
<leafValues>4.37579691e-01 -3.51577729e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 130 -1.02404878e-02</internalNodes>
<leafValues>1.76594988e-01 -8.97390664e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 131 2.51464844e-02</internalNodes>
<leafValues>1.66831881e-01 -6.53680086e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 132 -2.73288041e-03</internalNodes>
<leafValues>1.80220649e-01 -6.64738655e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 133 -1.04053691e-02</internalNodes>
<leafValues>1.66505903e-01 -7.32541561e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 134 -2.89786384e-02</internalNodes>
<leafValues>-8.75659347e-01 1.42771274e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 135 8.40131938e-03</internalNodes>
<leafValues>-2.39597693e-01 5.90023875e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 136 -3.19803283e-02</internalNodes>
<leafValues>6.65232241e-01 -1.93532556e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 137 -1.44742727e-02</internalNodes>
<leafValues>2.74296075e-01 -5.18647671e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 138 -3.69319990e-02</internalNodes>
<leafValues>6.71797752e-01 -2.12781310e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 139 -3.94468904e-02</internalNodes>
<leafValues>-7.94903338e-01 1.70901582e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 140 1.92615315e-02</internalNodes>
<leafValues>1.27004638e-01 -7.71687448e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 141 -1.35770440e-02</internalNodes>
<leafValues>5.18762887e-01 -2.31879041e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 142 -3.18807922e-03</internalNodes>
<leafValues>1.67133749e-01 -6.98191106e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 143 5.29127382e-03</internalNodes>
<leafValues>1.21187173e-01 -8.12977493e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 144 6.27566874e-03</internalNodes>
<leafValues>1.17670231e-01 -8.42832863e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 145 2.32373402e-02</internalNodes>
<leafValues>-1.58202991e-01 8.21338415e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>17</maxWeakCount>
<stageThreshold>-1.0904958</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 146 4.20911163e-02</internalNodes>
<leafValues>-3.55551153e-01 6.06449425e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 147 2.47933269e-02</internalNodes>
<leafValues>-5.63188195e-01 4.29734379e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 148 -1.34769678e-02</internalNodes>
<leafValues>3.64555240e-01 -6.45539701e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 149 -1.03432797e-02</internalNodes>
<leafValues>5.44347882e-01 -3.30976188e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 150 -2.25283131e-02</internalNodes>
<leafValues>5.32894671e-01 -4.16175544e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 151 8.35198909e-03</internalNodes>
<leafValues>3.27054977e-01 -6.14660621e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 152 -1.23912171e-02</internalNodes>
<leafValues>4.39031690e-01 -4.40764964e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 153 -3.62036750e-03</internalNodes>
<leafValues>2.53766060e-01 -7.81381369e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 154 -9.81200188e-02</internalNodes>
<leafValues>7.30345190e-01 -3.00653726e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 155 8.80626403e-03</internalNodes>
<leafValues>-6.74989283e-01 2.90908635e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 156 3.49616408e-02</internalNodes>
<leafValues>2.22082704e-01 -7.96214759e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 157 -2.21230946e-02</internalNodes>
<leafValues>-8.50495875e-01 1.55395553e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 158 1.84265785e-02</internalNodes>
<leafValues>1.37979001e-01 -7.92236269e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 159 -1.33925676e-02</internalNodes>
<leafValues>-7.35660315e-01 2.01261103e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 160 1.05736740e-02</internalNodes>
<leafValues>-7.42146015e-01 1.89085886e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 161 7.58610666e-04</internalNodes>
<leafValues>-7.50531614e-01 1.73177302e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 162 2.54239142e-02</internalNodes>
<leafValues>1.71565771e-01 -7.71769583e-01</leafValues>
</_>
</weakClassifiers>
</_>
</stages>
<features>
<_>
<rects>
<_>3 7 11 6 -1.0</_>
<_>3 9 11 2 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 11 16 6 -1.0</_>
<_>3 13 16 2 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 2 7 8 -1.0</_>
<_>6 4 7 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 16 5 4 -1.0</_>
<_>12 17 5 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 6 7 8 -1.0</_>
<_>6 8 7 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 1 1 4 -1.0</_>
<_>9 3 1 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>4 14 12 5 -1.0</_>
<_>8 14 4 5 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>13 4 3 9 -1.0</_>
<_>10 7 3 3 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>4 14 12 4 -1.0</_>
<_>4 16 12 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 4 8 12 -1.0</_>
<_>6 8 8 4 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 0 8 6 -1.0</_>
<_>11 0 4 3 2.0</_>
<_>15 3 4 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 17 6 1 -1.0</_>
<_>8 17 3 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 8 5 4 -1.0</_>
<_>6 9 5 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 16 16 4 -1.0</_>
<_>0 17 16 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 2 4 2 -1.0</_>
<_>5 2 2 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 10 16 8 -1.0</_>
<_>1 12 16 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 2 1 8 -1.0</_>
<_>12 4 1 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 16 6 3 -1.0</_>
<_>12 16 3 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 0 4 3 -1.0</_>
<_>9 1 4 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 3 12 4 -1.0</_>
<_>12 3 6 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 4 6 10 -1.0</_>
<_>2 4 2 10 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 13 8 6 -1.0</_>
<_>7 16 8 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 1 4 3 -1.0</_>
<_>9 2 4 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 6 8 8 -1.0</_>
<_>7 8 8 4 2.0</_>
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
<_>6 1 4 3 -1.0</_>
<_>8 1 2 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 10 12 1 -1.0</_>
<_>7 10 6 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 3 20 5 -1.0</_>
<_>5 3 10 5 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 16 11 3 -1.0</_>
<_>4 17 11 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 0 7 2 -1.0</_>
<_>8 1 7 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 8 10 7 -1.0</_>
<_>11 8 5 7 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 12 6 4 -1.0</_>
<_>2 13 6 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 17 2 3 -1.0</_>
<_>3 18 2 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 2 17 18 -1.0</_>
<_>0 11 17 9 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 0 8 4 -1.0</_>
<_>3 2 8 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>6 16 8 4 -1.0</_>
<_>8 16 4 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 0 9 4 -1.0</_>
<_>8 1 9 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 10 15 4 -1.0</_>
<_>3 12 15 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>14 4 6 7 -1.0</_>
<_>16 4 2 7 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 13 6 4 -1.0</_>
<_>2 14 6 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 1 10 4 -1.0</_>
<_>7 2 10 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 2 4 12 -1.0</_>
<_>10 2 2 12 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 17 8 2 -1.0</_>
<_>12 17 4 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 4 19 6 -1.0</_>
<_>0 6 19 2 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 0 3 3 -1.0</_>
<_>9 1 3 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 5 18 1 -1.0</_>
<_>7 5 6 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 16 6 4 -1.0</_>
<_>12 17 6 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 1 8 10 -1.0</_>
<_>8 1 4 10 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>16 3 3 9 -1.0</_>
<_>17 3 1 9 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 8 12 4 -1.0</_>
<_>3 9 12 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 2 11 6 -1.0</_>
<_>5 4 11 2 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 16 4 4 -1.0</_>
<_>9 16 2 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>16 2 2 11 -1.0</_>
<_>17 2 1 11 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 12 4 4 -1.0</_>
<_>4 14 4 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>11 6 6 4 -1.0</_>
<_>11 6 3 2 2.0</_>
<_>14 8 3 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 3 3 9 -1.0</_>
<_>3 3 1 9 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 4 6 7 -1.0</_>
<_>9 4 2 7 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 7 4 3 -1.0</_>
<_>3 7 2 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 13 14 6 -1.0</_>
<_>3 16 14 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 1 9 6 -1.0</_>
<_>5 1 3 6 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 13 12 6 -1.0</_>
<_>7 13 6 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 1 13 3 -1.0</_>
<_>4 2 13 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>13 0 6 6 -1.0</_>
<_>13 0 3 3 2.0</_>
<_>16 3 3 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 9 10 1 -1.0</_>
<_>7 9 5 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 0 10 16 -1.0</_>
<_>6 0 5 8 2.0</_>
<_>11 8 5 8 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 4 17 16 -1.0</_>
<_>2 12 17 8 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 2 4 13 -1.0</_>
<_>1 2 2 13 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 11 3 6 -1.0</_>
<_>6 13 1 2 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 0 4 6 -1.0</_>
<_>1 0 2 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 7 9 7 -1.0</_>
<_>9 7 3 7 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>13 10 3 2 -1.0</_>
<_>12 11 3 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>12 16 4 3 -1.0</_>
<_>12 17 4 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 6 20 2 -1.0</_>
<_>5 6 10 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 15 12 5 -1.0</_>
<_>7 15 6 5 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 2 13 8 -1.0</_>
<_>3 4 13 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 16 4 3 -1.0</_>
<_>3 17 4 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 1 10 6 -1.0</_>
<_>4 1 5 3 2.0</_>
<_>9 4 5 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 17 7 3 -1.0</_>
<_>5 18 7 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 5 3 4 -1.0</_>
<_>2 5 1 4 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 6 15 1 -1.0</_>
<_>6 6 5 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 5 6 7 -1.0</_>
<_>8 5 2 7 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 2 2 11 -1.0</_>
<_>3 2 1 11 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 9 12 1 -1.0</_>
<_>7 9 6 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 1 1 16 -1.0</_>
<_>9 9 1 8 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 4 12 2 -1.0</_>
<_>9 4 6 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 5 6 12 -1.0</_>
<_>9 5 2 12 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 13 4 6 -1.0</_>
<_>6 13 2 3 2.0</_>
<_>8 16 2 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 4 5 6 -1.0</_>
<_>2 6 5 2 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>16 12 2 4 -1.0</_>
<_>16 13 2 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 1 12 6 -1.0</_>
<_>5 1 4 6 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>18 0 2 4 -1.0</_>
<_>17 1 2 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>2 0 6 16 -1.0</_>
<_>2 4 6 8 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 8 2 2 -1.0</_>
<_>9 8 1 1 2.0</_>
<_>9 10 1 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>4 13 8 7 -1.0</_>
<_>8 13 4 7 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 0 6 4 -1.0</_>
<_>7 1 6 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 17 3 3 -1.0</_>
<_>12 18 3 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 11 10 6 -1.0</_>
<_>1 13 10 2 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 0 8 16 -1.0</_>
<_>10 0 4 8 2.0</_>
<_>14 8 4 8 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 10 3 1 -1.0</_>
<_>2 10 1 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 10 9 4 -1.0</_>
<_>8 10 3 4 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 13 9 4 -1.0</_>
<_>11 14 9 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>16 1 4 10 -1.0</_>
<_>11 6 4 5 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>15 4 3 8 -1.0</_>
<_>16 4 1 8 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>16 3 4 6 -1.0</_>
<_>17 3 2 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 0 8 1 -1.0</_>
<_>13 4 4 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>7 13 6 6 -1.0</_>
<_>9 15 2 2 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 16 4 3 -1.0</_>
<_>9 16 2 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 1 7 6 -1.0</_>
<_>8 4 7 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>16 8 3 1 -1.0</_>
<_>17 8 1 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 2 3 1 -1.0</_>
<_>6 2 1 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>13 9 3 6 -1.0</_>
<_>13 12 3 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 9 12 6 -1.0</_>
<_>8 9 4 6 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 6 10 1 -1.0</_>
<_>14 6 5 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 9 6 3 -1.0</_>
<_>10 11 2 3 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>5 16 4 3 -1.0</_>
<_>5 17 4 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 9 3 6 -1.0</_>
<_>6 9 1 6 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 0 8 9 -1.0</_>
<_>11 0 4 9 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>15 8 3 4 -1.0</_>
<_>16 8 1 4 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 5 6 3 -1.0</_>
<_>9 5 2 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>17 6 3 9 -1.0</_>
<_>18 6 1 9 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 10 9 1 -1.0</_>
<_>10 10 3 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 0 11 3 -1.0</_>
<_>4 1 11 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 5 4 10 -1.0</_>
<_>7 5 2 10 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 5 4 14 -1.0</_>
<_>2 12 4 7 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 9 8 10 -1.0</_>
<_>8 9 4 10 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 1 8 3 -1.0</_>
<_>9 2 8 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 3 8 6 -1.0</_>
<_>15 3 4 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 1 4 8 -1.0</_>
<_>8 1 2 8 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 12 2 4 -1.0</_>
<_>7 13 2 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>11 16 9 3 -1.0</_>
<_>14 17 3 1 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 4 6 8 -1.0</_>
<_>3 4 3 4 2.0</_>
<_>6 8 3 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 12 3 6 -1.0</_>
<_>9 14 1 2 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 6 3 8 -1.0</_>
<_>2 8 3 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 9 12 3 -1.0</_>
<_>7 9 6 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 6 6 9 -1.0</_>
<_>8 6 3 9 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>15 5 3 5 -1.0</_>
<_>16 5 1 5 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>15 5 4 7 -1.0</_>
<_>16 5 2 7 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 0 10 9 -1.0</_>
<_>10 0 5 9 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>14 2 4 11 -1.0</_>
<_>15 2 2 11 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 7 9 7 -1.0</_>
<_>10 7 3 7 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 12 9 4 -1.0</_>
<_>9 12 3 4 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>16 11 4 7 -1.0</_>
<_>17 11 2 7 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>13 11 4 2 -1.0</_>
<_>13 11 2 1 2.0</_>
<_>14 14 2 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>2 6 3 4 -1.0</_>
<_>2 7 3 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 5 6 6 -1.0</_>
<_>10 5 2 6 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>15 5 4 7 -1.0</_>
<_>16 5 2 7 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 1 6 7 -1.0</_>
<_>4 1 2 7 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 5 16 2 -1.0</_>
<_>8 5 8 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 16 9 3 -1.0</_>
<_>12 16 3 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 0 4 3 -1.0</_>
<_>8 1 4 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 1 7 3 -1.0</_>
<_>9 2 7 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>14 0 4 10 -1.0</_>
<_>16 2 2 10 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>3 16 7 3 -1.0</_>
<_>3 17 7 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 8 5 4 -1.0</_>
<_>3 9 5 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 17 12 3 -1.0</_>
<_>12 18 4 1 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>14 3 5 4 -1.0</_>
<_>13 4 5 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>3 2 3 9 -1.0</_>
<_>3 5 3 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 4 9 4 -1.0</_>
<_>8 5 9 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>6 10 6 1 -1.0</_>
<_>8 12 2 1 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>6 3 12 15 -1.0</_>
<_>10 3 4 15 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 13 15 4 -1.0</_>
<_>3 14 15 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 2 5 4 -1.0</_>
<_>3 4 5 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 1 5 9 -1.0</_>
<_>0 4 5 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
</features>
</cascade>
</opencv_storage>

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
<maxWeakCount>5</maxWeakCount>
<stageThreshold>-2.300297</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 0 3.92811373e-03</internalNodes>
<leafValues>-8.47023070e-01 8.50198925e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 1 2.25478411e-02</internalNodes>
<leafValues>-8.08855057e-01 7.87969410e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 2 5.19161224e-02</internalNodes>
<leafValues>-8.19848478e-01 5.66872597e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 3 -6.31335378e-03</internalNodes>
<leafValues>6.93923414e-01 -6.25824213e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 4 -4.62841615e-03</internalNodes>
<leafValues>5.05671501e-01 -7.95470715e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>7</maxWeakCount>
<stageThreshold>-1.7162364</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 5 9.26690921e-03</internalNodes>
<leafValues>-8.30197930e-01 7.34582841e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 6 -2.33718455e-02</internalNodes>
<leafValues>7.74095416e-01 -6.28972530e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 7 -3.91048566e-03</internalNodes>
<leafValues>6.06262505e-01 -7.75400579e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 8 1.05556846e-02</internalNodes>
<leafValues>-6.43034458e-01 5.63205719e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 9 9.16415453e-03</internalNodes>
<leafValues>-9.14084375e-01 3.74229014e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 10 -1.53683126e-02</internalNodes>
<leafValues>4.91360992e-01 -6.07723534e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 11 -3.29139829e-03</internalNodes>
<leafValues>-9.50115144e-01 2.95879155e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>8</maxWeakCount>
<stageThreshold>-1.8990273</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 12 2.31047161e-02</internalNodes>
<leafValues>-7.00091422e-01 6.95214272e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 13 3.92432511e-03</internalNodes>
<leafValues>-7.35410094e-01 6.09766185e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 14 -1.42617077e-02</internalNodes>
<leafValues>6.73870981e-01 -6.11484110e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 15 1.52994394e-02</internalNodes>
<leafValues>-6.69355869e-01 5.57769775e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 16 9.81844664e-02</internalNodes>
<leafValues>-7.26771653e-01 4.64259893e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 17 -8.59968364e-03</internalNodes>
<leafValues>7.37377465e-01 -4.44580972e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 18 -1.52083486e-03</internalNodes>
<leafValues>4.49812680e-01 -7.30033457e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 19 7.63060525e-04</internalNodes>
<leafValues>-9.61290419e-01 2.53599018e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>9</maxWeakCount>
<stageThreshold>-2.1512637</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 20 -3.18857878e-02</internalNodes>
<leafValues>8.19030464e-01 -5.34066796e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 21 -6.92947209e-03</internalNodes>
<leafValues>5.73112905e-01 -7.46801734e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 22 1.63693130e-02</internalNodes>
<leafValues>-6.45471811e-01 5.27229607e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 23 -8.17421824e-04</internalNodes>
<leafValues>3.86514336e-01 -7.99142897e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 24 5.99235296e-04</internalNodes>
<leafValues>-8.66374969e-01 3.10392171e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 25 -6.50821328e-02</internalNodes>
<leafValues>7.44370222e-01 -4.31954473e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 26 -6.06500357e-03</internalNodes>
<leafValues>3.62466902e-01 -7.47856259e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 27 -2.74041221e-02</internalNodes>
<leafValues>7.33750939e-01 -3.85232985e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 28 2.11649016e-03</internalNodes>
<leafValues>-6.10156834e-01 4.24189538e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>11</maxWeakCount>
<stageThreshold>-2.0230134</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 29 -1.53703392e-02</internalNodes>
<leafValues>7.18164921e-01 -5.75721681e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 30 1.20867714e-02</internalNodes>
<leafValues>-8.07348132e-01 5.06625772e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 31 -9.40647721e-03</internalNodes>
<leafValues>3.94630253e-01 -7.97977865e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 32 1.87145174e-02</internalNodes>
<leafValues>-5.38818777e-01 5.58107972e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 33 2.06580572e-03</internalNodes>
<leafValues>-7.78619230e-01 3.14046085e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 34 1.28907859e-02</internalNodes>
<leafValues>-8.35398734e-01 2.73802280e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 35 -6.97407126e-03</internalNodes>
<leafValues>5.76359272e-01 -4.38842177e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 36 -9.13843513e-04</internalNodes>
<leafValues>-8.24474275e-01 2.98727959e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 37 -9.39343870e-03</internalNodes>
<leafValues>5.74420273e-01 -4.37494665e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 38 -1.38100982e-02</internalNodes>
<leafValues>2.74025202e-01 -9.11233664e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 39 -5.73288649e-03</internalNodes>
<leafValues>3.08935046e-01 -6.33942068e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>12</maxWeakCount>
<stageThreshold>-1.7339379</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 40 1.53007023e-02</internalNodes>
<leafValues>-7.09958315e-01 5.51903129e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 41 8.07145983e-03</internalNodes>
<leafValues>-6.36828184e-01 5.33565104e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 42 4.75012064e-02</internalNodes>
<leafValues>-7.64312387e-01 3.94375622e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 43 -5.02474606e-04</internalNodes>
<leafValues>3.61108959e-01 -7.20363021e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 44 -3.08489799e-03</internalNodes>
<leafValues>-8.77915025e-01 2.66961098e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 45 -5.59624285e-03</internalNodes>
<leafValues>4.37015682e-01 -5.41494370e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 46 1.26869828e-02</internalNodes>
<leafValues>-7.79913902e-01 2.85562098e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 47 -2.61868909e-03</internalNodes>
<leafValues>3.41885805e-01 -6.33093655e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 48 5.20925522e-02</internalNodes>
<leafValues>-4.35421735e-01 5.33981740e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 49 -1.11619234e-02</internalNodes>
<leafValues>2.27653652e-01 -9.23252821e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 50 -1.10758021e-02</internalNodes>
<leafValues>4.68975872e-01 -4.47633773e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 51 -1.51760131e-03</internalNodes>
<leafValues>3.24215233e-01 -6.21312797e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>12</maxWeakCount>
<stageThreshold>-1.6827695</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 52 1.31405532e-01</internalNodes>
<leafValues>-6.13049328e-01 5.78379333e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 53 5.83683327e-03</internalNodes>
<leafValues>-6.94203138e-01 4.11347985e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 54 7.49897957e-02</internalNodes>
<leafValues>-8.17148983e-01 3.30035985e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 55 1.27751306e-02</internalNodes>
<leafValues>-4.93774652e-01 5.51898420e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 56 -1.89919025e-02</internalNodes>
<leafValues>7.88932860e-01 -2.77563632e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 57 -8.98933411e-03</internalNodes>
<leafValues>3.02313089e-01 -8.18642914e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 58 -8.40795413e-03</internalNodes>
<leafValues>-9.16275799e-01 1.84838668e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 59 -1.94046199e-02</internalNodes>
<leafValues>4.22526658e-01 -4.56032038e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 60 -1.42554939e-03</internalNodes>
<leafValues>3.16612065e-01 -6.58990145e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 61 5.47149777e-03</internalNodes>
<leafValues>-8.46014380e-01 2.15669349e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 62 -4.49399650e-03</internalNodes>
<leafValues>1.97864875e-01 -7.98915684e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 63 -9.17958468e-03</internalNodes>
<leafValues>5.11722326e-01 -4.11349684e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>13</maxWeakCount>
<stageThreshold>-1.8307862</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 64 -1.95657201e-02</internalNodes>
<leafValues>6.52892292e-01 -4.99543428e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 65 -2.41769999e-02</internalNodes>
<leafValues>5.59126377e-01 -5.05891323e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 66 7.10879266e-03</internalNodes>
<leafValues>-4.93709356e-01 5.63903451e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 67 -9.90412757e-03</internalNodes>
<leafValues>5.56933165e-01 -4.30248290e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 68 -2.89018452e-03</internalNodes>
<leafValues>3.01763564e-01 -7.75687754e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 69 2.84345821e-04</internalNodes>
<leafValues>-6.48950994e-01 3.22135001e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 70 8.35202634e-04</internalNodes>
<leafValues>-6.36774659e-01 3.04341614e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 71 -2.54175439e-03</internalNodes>
<leafValues>2.36038849e-01 -7.74900734e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 72 -8.34226608e-04</internalNodes>
<leafValues>-8.08536828e-01 2.03864306e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 73 6.07170165e-03</internalNodes>
<leafValues>-4.76281404e-01 3.72676879e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 74 7.54439086e-03</internalNodes>
<leafValues>1.86749861e-01 -8.70986044e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 75 -2.84923315e-02</internalNodes>
<leafValues>6.54286146e-01 -2.81636387e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 76 -1.14366114e-02</internalNodes>
<leafValues>-7.48226285e-01 2.26751566e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>14</maxWeakCount>
<stageThreshold>-1.3997822</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 77 2.28778273e-03</internalNodes>
<leafValues>-7.77615964e-01 3.79389107e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 78 7.61899650e-02</internalNodes>
<leafValues>-8.65317404e-01 2.82375664e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 79 -6.98692538e-03</internalNodes>
<leafValues>4.31373358e-01 -5.69186628e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 80 1.80312395e-02</internalNodes>
<leafValues>-4.17909086e-01 5.27457833e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 81 6.84623420e-03</internalNodes>
<leafValues>-6.72149062e-01 2.95551986e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 82 3.01197767e-02</internalNodes>
<leafValues>1.93296060e-01 -7.97142267e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 83 6.81447983e-03</internalNodes>
<leafValues>1.52294338e-01 -9.22228217e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 84 -5.84379584e-03</internalNodes>
<leafValues>-8.19798648e-01 1.75533175e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 85 -4.48870659e-03</internalNodes>
<leafValues>2.20723942e-01 -7.01491654e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 86 -4.04063612e-02</internalNodes>
<leafValues>5.50624192e-01 -2.97500879e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 87 2.88498402e-03</internalNodes>
<leafValues>-7.93506503e-01 2.16164440e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 88 5.32756597e-02</internalNodes>
<leafValues>1.26499429e-01 -9.62821066e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 89 -9.54060107e-02</internalNodes>
<leafValues>5.76176405e-01 -2.99628168e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 90 -6.12918586e-02</internalNodes>
<leafValues>4.23365116e-01 -3.55641037e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>15</maxWeakCount>
<stageThreshold>-1.7206331</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 91 3.19054350e-03</internalNodes>
<leafValues>-6.92117989e-01 3.78935903e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 92 -3.50128114e-02</internalNodes>
<leafValues>2.95345604e-01 -7.80326307e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 93 -2.60571055e-02</internalNodes>
<leafValues>6.57493353e-01 -3.74683321e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 94 -2.41209567e-03</internalNodes>
<leafValues>2.69179493e-01 -7.63301134e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 95 -1.51817873e-03</internalNodes>
<leafValues>1.88129708e-01 -8.06210101e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 96 8.63113701e-02</internalNodes>
<leafValues>-3.95550460e-01 4.47957784e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 97 -1.48418248e-02</internalNodes>
<leafValues>-7.20144451e-01 2.29820788e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 98 -8.81592184e-03</internalNodes>
<leafValues>3.95365298e-01 -4.07257736e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 99 -4.14777920e-03</internalNodes>
<leafValues>4.19643134e-01 -4.08464998e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 100 1.96386129e-03</internalNodes>
<leafValues>2.00950831e-01 -8.41961443e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 101 -4.83189523e-03</internalNodes>
<leafValues>1.61002964e-01 -8.15669775e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 102 -1.23970211e-04</internalNodes>
<leafValues>1.85702533e-01 -6.98729634e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 103 3.37225944e-03</internalNodes>
<leafValues>1.64764687e-01 -8.31621349e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 104 -2.18984038e-02</internalNodes>
<leafValues>6.87079668e-01 -2.50617325e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 105 1.51819289e-02</internalNodes>
<leafValues>1.86666653e-01 -9.24452007e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>16</maxWeakCount>
<stageThreshold>-1.6058033</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 106 -3.53752077e-02</internalNodes>
<leafValues>6.38898313e-01 -3.99700344e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 107 3.93285975e-03</internalNodes>
<leafValues>-5.48523188e-01 4.40763891e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 108 6.77840784e-04</internalNodes>
<leafValues>-6.53897703e-01 3.13803941e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 109 -3.09243351e-02</internalNodes>
<leafValues>5.17348707e-01 -4.22136694e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 110 1.38135850e-02</internalNodes>
<leafValues>-7.75812924e-01 2.13285387e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 111 3.01749557e-02</internalNodes>
<leafValues>-5.77445507e-01 2.46414453e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 112 -1.26156807e-02</internalNodes>
<leafValues>3.82157475e-01 -4.18846458e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 113 -2.55859792e-02</internalNodes>
<leafValues>5.84755182e-01 -2.73771256e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 114 -2.29609013e-03</internalNodes>
<leafValues>1.89437568e-01 -8.51286411e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 115 -4.98295426e-02</internalNodes>
<leafValues>-8.80388498e-01 1.47440106e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 116 -2.98289657e-02</internalNodes>
<leafValues>1.60233811e-01 -8.38264167e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 117 -8.71806741e-02</internalNodes>
<leafValues>5.38168848e-01 -3.10112447e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 118 -1.80232823e-02</internalNodes>
<leafValues>-8.22787464e-01 1.94317669e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 119 -6.35954738e-03</internalNodes>
<leafValues>-7.64316082e-01 1.65386945e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 120 -8.30811262e-03</internalNodes>
<leafValues>-9.41301882e-01 1.29348159e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 121 -6.41243160e-03</internalNodes>
<leafValues>-6.87196374e-01 1.65641248e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>16</maxWeakCount>
<stageThreshold>-1.3693576</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 122 3.65179032e-03</internalNodes>
<leafValues>-4.96200293e-01 4.27538872e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 123 -2.05997303e-02</internalNodes>
<leafValues>4.67591226e-01 -4.45490897e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 124 -7.07406923e-03</internalNodes>
<leafValues>3.80801737e-01 -4.93166238e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 125 6.39048666e-02</internalNodes>
<leafValues>-6.48722112e-01 2.72488683e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 126 -1.38186663e-03</internalNodes>
<leafValues>3.67870092e-01 -4.85469997e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 127 -4.16534394e-03</internalNodes>
<leafValues>1.75244674e-01 -8.59366179e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 128 -3.70637923e-02</internalNodes>
<leafValues>7.73117959e-01 -2.22199768e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 129 -1.29684135e-02</internalNodes>
<leafValues>4.83948827e-01 -2.99756527e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 130 1.27864257e-02</internalNodes>
<leafValues>-3.10126543e-01 5.39618969e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 131 2.87295133e-03</internalNodes>
<leafValues>-8.32883954e-01 2.02968940e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 132 -8.82367417e-03</internalNodes>
<leafValues>-7.71995008e-01 1.77066654e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 133 2.40667164e-02</internalNodes>
<leafValues>-6.51407838e-01 2.44290009e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 134 -5.15520200e-03</internalNodes>
<leafValues>-9.19032574e-01 1.42734662e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 135 1.27527714e-02</internalNodes>
<leafValues>1.50634021e-01 -8.21414590e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 136 -3.74914780e-02</internalNodes>
<leafValues>-7.95324743e-01 1.41475037e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 137 -3.27370130e-03</internalNodes>
<leafValues>-8.45900595e-01 1.31206840e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>17</maxWeakCount>
<stageThreshold>-1.6120943</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 138 -2.08427384e-03</internalNodes>
<leafValues>4.00200874e-01 -6.53076589e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 139 2.37114578e-02</internalNodes>
<leafValues>-3.05207610e-01 7.39034951e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 140 9.48876143e-03</internalNodes>
<leafValues>2.54325956e-01 -8.44906211e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 141 4.26687486e-03</internalNodes>
<leafValues>-4.67313558e-01 4.50429469e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 142 7.84374028e-03</internalNodes>
<leafValues>-7.61185288e-01 2.86483526e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 143 8.02324712e-03</internalNodes>
<leafValues>1.98896274e-01 -8.62587154e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 144 -1.97781622e-02</internalNodes>
<leafValues>3.24633420e-01 -5.41260481e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 145 1.13652460e-02</internalNodes>
<leafValues>2.56693602e-01 -7.31303513e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 146 -3.41360644e-03</internalNodes>
<leafValues>-8.61530006e-01 1.99276522e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 147 -4.06582095e-03</internalNodes>
<leafValues>3.39467943e-01 -5.50514102e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 148 -2.63093263e-02</internalNodes>
<leafValues>-8.40506554e-01 2.47676328e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 149 -1.00119174e-01</internalNodes>
<leafValues>6.51320279e-01 -2.94722468e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 150 -4.73185442e-03</internalNodes>
<leafValues>-7.17231750e-01 2.83015817e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 151 -7.60744698e-03</internalNodes>
<leafValues>7.39372075e-01 -2.31854007e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 152 5.81014901e-04</internalNodes>
<leafValues>-6.33909106e-01 2.99300820e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 153 -1.17988102e-02</internalNodes>
<leafValues>-7.01547444e-01 2.05872655e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 154 5.26944548e-03</internalNodes>
<leafValues>1.99322015e-01 -7.32270896e-01</leafValues>
</_>
</weakClassifiers>
</_>
</stages>
<features>
<_>
<rects>
<_>5 7 6 2 -1.0</_>
<_>5 7 3 1 2.0</_>
<_>8 8 3 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 12 3 6 -1.0</_>
<_>10 14 1 2 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 1 14 9 -1.0</_>
<_>1 4 14 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 16 3 4 -1.0</_>
<_>8 17 3 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 6 10 1 -1.0</_>
<_>7 6 5 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 1 4 1 -1.0</_>
<_>13 3 2 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>4 16 7 4 -1.0</_>
<_>4 17 7 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 11 8 1 -1.0</_>
<_>8 11 4 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>13 1 6 2 -1.0</_>
<_>12 2 6 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>5 6 6 12 -1.0</_>
<_>5 6 3 6 2.0</_>
<_>8 12 3 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 0 4 12 -1.0</_>
<_>13 1 2 12 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>5 10 14 6 -1.0</_>
<_>5 13 14 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 1 1 8 -1.0</_>
<_>8 3 1 4 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>10 6 1 6 -1.0</_>
<_>10 8 1 2 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 16 9 3 -1.0</_>
<_>3 17 9 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>14 2 3 4 -1.0</_>
<_>13 3 3 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>2 2 16 18 -1.0</_>
<_>2 2 8 9 2.0</_>
<_>10 11 8 9 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 0 5 2 -1.0</_>
<_>8 1 5 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>13 12 3 5 -1.0</_>
<_>14 13 1 5 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>9 13 2 4 -1.0</_>
<_>9 14 2 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 8 8 3 -1.0</_>
<_>10 9 8 1 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>8 5 4 4 -1.0</_>
<_>8 6 4 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 17 8 2 -1.0</_>
<_>11 17 4 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 6 6 2 -1.0</_>
<_>11 7 6 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 2 6 8 -1.0</_>
<_>6 2 3 4 2.0</_>
<_>9 6 3 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>14 1 6 11 -1.0</_>
<_>16 1 2 11 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 4 6 1 -1.0</_>
<_>8 7 3 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>3 16 8 3 -1.0</_>
<_>3 17 8 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 12 6 2 -1.0</_>
<_>5 12 3 1 2.0</_>
<_>8 13 3 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 1 6 3 -1.0</_>
<_>9 2 6 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 9 14 4 -1.0</_>
<_>6 9 7 2 2.0</_>
<_>13 11 7 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 6 4 6 -1.0</_>
<_>3 8 4 2 3.0</_>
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
<_>14 3 1 3 -1.0</_>
<_>13 4 1 1 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>3 8 14 10 -1.0</_>
<_>3 8 7 5 2.0</_>
<_>10 13 7 5 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 0 3 3 -1.0</_>
<_>10 1 3 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 2 4 5 -1.0</_>
<_>14 4 2 5 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>5 17 4 3 -1.0</_>
<_>5 18 4 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 5 9 12 -1.0</_>
<_>9 9 3 4 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 2 6 6 -1.0</_>
<_>3 2 3 3 2.0</_>
<_>6 5 3 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>13 1 6 2 -1.0</_>
<_>12 2 6 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>10 11 3 3 -1.0</_>
<_>11 12 1 3 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>2 1 12 14 -1.0</_>
<_>2 1 6 7 2.0</_>
<_>8 8 6 7 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 12 8 3 -1.0</_>
<_>6 13 8 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 6 4 6 -1.0</_>
<_>8 9 4 3 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>11 16 7 3 -1.0</_>
<_>11 17 7 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 12 12 7 -1.0</_>
<_>12 12 6 7 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 4 8 2 -1.0</_>
<_>3 4 4 1 2.0</_>
<_>7 5 4 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 0 6 14 -1.0</_>
<_>4 0 3 14 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 4 14 12 -1.0</_>
<_>3 8 14 4 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 17 6 3 -1.0</_>
<_>8 18 6 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 0 6 3 -1.0</_>
<_>9 0 2 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 1 6 9 -1.0</_>
<_>13 4 2 3 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>13 13 1 4 -1.0</_>
<_>12 14 1 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>1 1 16 14 -1.0</_>
<_>1 1 8 7 2.0</_>
<_>9 8 8 7 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 8 3 4 -1.0</_>
<_>9 9 1 4 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>1 7 3 6 -1.0</_>
<_>2 7 1 6 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 5 12 6 -1.0</_>
<_>4 7 12 2 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 2 1 12 -1.0</_>
<_>10 6 1 4 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>16 8 4 8 -1.0</_>
<_>17 9 2 8 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>11 4 1 4 -1.0</_>
<_>11 6 1 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 13 10 5 -1.0</_>
<_>9 13 5 5 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 2 6 9 -1.0</_>
<_>9 2 2 9 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 16 2 4 -1.0</_>
<_>6 17 2 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>13 10 3 3 -1.0</_>
<_>12 11 3 1 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>3 1 13 3 -1.0</_>
<_>3 2 13 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 0 4 4 -1.0</_>
<_>5 0 2 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 15 2 3 -1.0</_>
<_>4 16 2 1 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>5 10 2 8 -1.0</_>
<_>5 14 2 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 6 2 2 -1.0</_>
<_>8 6 1 1 2.0</_>
<_>9 7 1 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 6 2 3 -1.0</_>
<_>13 6 1 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 8 1 8 -1.0</_>
<_>9 10 1 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 7 2 11 -1.0</_>
<_>9 7 1 11 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>16 7 1 12 -1.0</_>
<_>16 10 1 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 3 4 15 -1.0</_>
<_>9 3 2 15 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 0 8 3 -1.0</_>
<_>8 1 8 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 8 4 8 -1.0</_>
<_>5 12 4 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 12 4 3 -1.0</_>
<_>9 12 2 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 1 14 18 -1.0</_>
<_>4 1 7 9 2.0</_>
<_>11 10 7 9 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 7 6 2 -1.0</_>
<_>9 7 3 1 2.0</_>
<_>12 8 3 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 14 6 4 -1.0</_>
<_>5 15 6 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 2 7 4 -1.0</_>
<_>0 4 7 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 10 6 9 -1.0</_>
<_>9 10 3 9 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 4 9 12 -1.0</_>
<_>8 8 3 4 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 6 1 6 -1.0</_>
<_>10 8 1 2 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>2 11 7 8 -1.0</_>
<_>2 15 7 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 5 4 13 -1.0</_>
<_>2 5 2 13 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 4 6 12 -1.0</_>
<_>4 4 3 6 2.0</_>
<_>7 10 3 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 2 5 6 -1.0</_>
<_>7 4 5 2 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>13 2 6 17 -1.0</_>
<_>16 2 3 17 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 1 12 3 -1.0</_>
<_>11 2 4 1 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 8 6 1 -1.0</_>
<_>9 8 2 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 4 9 10 -1.0</_>
<_>1 9 9 5 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>15 12 5 3 -1.0</_>
<_>14 13 5 1 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>3 11 11 4 -1.0</_>
<_>3 12 11 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 5 10 2 -1.0</_>
<_>8 6 10 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 0 6 16 -1.0</_>
<_>4 0 3 16 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 8 6 9 -1.0</_>
<_>2 11 6 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>17 8 3 6 -1.0</_>
<_>18 9 1 6 3.0</_>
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
<_>8 5 2 6 -1.0</_>
<_>9 5 1 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 1 8 2 -1.0</_>
<_>9 1 4 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 8 1 4 -1.0</_>
<_>10 10 1 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>12 7 3 3 -1.0</_>
<_>13 8 1 3 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>16 7 4 6 -1.0</_>
<_>17 7 2 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 4 6 12 -1.0</_>
<_>8 4 3 6 2.0</_>
<_>11 10 3 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 0 6 4 -1.0</_>
<_>8 1 6 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>15 12 4 4 -1.0</_>
<_>15 13 4 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 10 2 3 -1.0</_>
<_>5 11 2 1 3.0</_>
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
<_>10 6 9 12 -1.0</_>
<_>10 12 9 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 0 9 8 -1.0</_>
<_>8 4 9 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 12 4 4 -1.0</_>
<_>13 13 2 4 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>1 7 3 10 -1.0</_>
<_>2 7 1 10 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 10 4 4 -1.0</_>
<_>8 11 4 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 6 10 9 -1.0</_>
<_>4 9 10 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 4 13 12 -1.0</_>
<_>2 8 13 4 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 0 8 6 -1.0</_>
<_>9 2 8 2 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 4 4 6 -1.0</_>
<_>7 7 4 3 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>7 7 8 5 -1.0</_>
<_>11 7 4 5 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 2 4 6 -1.0</_>
<_>7 4 4 2 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>9 0 3 9 -1.0</_>
<_>10 3 1 3 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 17 4 2 -1.0</_>
<_>13 17 2 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 16 8 3 -1.0</_>
<_>2 17 8 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 0 2 4 -1.0</_>
<_>9 1 2 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 6 18 14 -1.0</_>
<_>1 6 9 7 2.0</_>
<_>10 13 9 7 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 8 3 3 -1.0</_>
<_>12 9 3 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 5 8 2 -1.0</_>
<_>6 6 8 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 8 6 3 -1.0</_>
<_>11 9 6 1 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>5 17 5 3 -1.0</_>
<_>5 18 5 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 17 11 2 -1.0</_>
<_>1 18 11 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 2 4 11 -1.0</_>
<_>12 2 2 11 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 2 2 8 -1.0</_>
<_>9 6 2 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 2 16 10 -1.0</_>
<_>2 2 8 5 2.0</_>
<_>10 7 8 5 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>13 4 3 3 -1.0</_>
<_>14 5 1 3 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>5 0 6 20 -1.0</_>
<_>5 10 6 10 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>14 6 3 6 -1.0</_>
<_>13 9 1 2 9.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>16 5 2 4 -1.0</_>
<_>16 6 2 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 12 5 3 -1.0</_>
<_>4 13 5 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 0 3 6 -1.0</_>
<_>7 1 1 6 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>7 2 6 15 -1.0</_>
<_>9 7 2 5 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>17 11 1 3 -1.0</_>
<_>16 12 1 1 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>13 1 4 2 -1.0</_>
<_>12 2 4 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>6 1 3 15 -1.0</_>
<_>7 6 1 5 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 15 10 4 -1.0</_>
<_>0 15 5 2 2.0</_>
<_>5 17 5 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 6 8 1 -1.0</_>
<_>12 8 4 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>11 0 4 4 -1.0</_>
<_>12 0 2 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 1 2 3 -1.0</_>
<_>12 2 2 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 5 3 15 -1.0</_>
<_>6 10 3 5 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 5 3 15 -1.0</_>
<_>2 10 1 5 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 11 16 2 -1.0</_>
<_>1 11 8 1 2.0</_>
<_>9 12 8 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 11 4 1 -1.0</_>
<_>4 12 2 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>14 8 2 4 -1.0</_>
<_>15 9 1 4 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>6 0 6 6 -1.0</_>
<_>6 0 3 3 2.0</_>
<_>9 3 3 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 2 8 6 -1.0</_>
<_>3 2 4 3 2.0</_>
<_>7 5 4 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
</features>
</cascade>
</opencv_storage>

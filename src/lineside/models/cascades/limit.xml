<?xml version="1.0"?>
<opencv_storage>
<cascade type_id="opencv-cascade-classifier">
<stageType>BOOST</stageType>
<featureType>HAAR</featureType>
<height>20</height>
<width>20</width>
<stageParams>
<maxDepth>1</maxDepth>
<maxWeakCount>49</maxWeakCount>
</stageParams>
<featureParams>
<maxCatCount>0</maxCatCount>
</featureParams>
<stageNum>14</stageNum>
<stages>
<_>
<maxWeakCount>9</maxWeakCount>
<stageThreshold>-2.3151991</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 0 -1.72528699e-02</internalNodes>
<leafValues>8.21082771e-01 -5.86618543e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 1 -1.29765570e-02</internalNodes>
<leafValues>8.11776519e-01 -5.36999464e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 2 -1.64443403e-02</internalNodes>
<leafValues>8.16524863e-01 -3.97593915e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 3 -9.57004726e-03</internalNodes>
<leafValues>5.42155325e-01 -6.65294528e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 4 -3.99988145e-03</internalNodes>
<leafValues>7.30142951e-01 -4.05416638e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 5 5.44375926e-03</internalNodes>
<leafValues>-3.89988035e-01 5.85559785e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 6 -2.02624500e-03</internalNodes>
<leafValues>3.97150785e-01 -5.75730860e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 7 -1.25176311e-02</internalNodes>
<leafValues>6.18314326e-01 -3.34010094e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 8 2.27674842e-04</internalNodes>
<leafValues>-6.06444836e-01 3.18553865e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>14</maxWeakCount>
<stageThreshold>-1.5182629</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 9 1.94312334e-02</internalNodes>
<leafValues>-6.06072485e-01 6.61042809e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 10 -3.34715247e-02</internalNodes>
<leafValues>7.34287083e-01 -4.89598930e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 11 3.21009755e-03</internalNodes>
<leafValues>-5.06628394e-01 5.47591865e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 12 1.35647953e-02</internalNodes>
<leafValues>2.86044806e-01 -8.57645690e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 13 2.08610296e-03</internalNodes>
<leafValues>-7.70762622e-01 3.39449376e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 14 1.99282765e-02</internalNodes>
<leafValues>-3.62526864e-01 6.04604781e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 15 -2.76732631e-03</internalNodes>
<leafValues>6.67856157e-01 -2.91016400e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 16 6.94611669e-03</internalNodes>
<leafValues>2.25043356e-01 -8.94999325e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 17 6.75759315e-02</internalNodes>
<leafValues>1.49706051e-01 -8.53495002e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 18 -2.68062577e-02</internalNodes>
<leafValues>6.10651493e-01 -2.73688972e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 19 -1.18559524e-02</internalNodes>
<leafValues>6.16550386e-01 -2.84055382e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 20 -5.84946573e-02</internalNodes>
<leafValues>-8.61101031e-01 1.72228634e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 21 1.05704218e-02</internalNodes>
<leafValues>-3.28901082e-01 4.63865846e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 22 -1.76462531e-02</internalNodes>
<leafValues>6.50374115e-01 -2.15325132e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>15</maxWeakCount>
<stageThreshold>-1.8034929</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 23 7.39084184e-03</internalNodes>
<leafValues>-4.97979611e-01 6.33041084e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 24 -6.83959574e-03</internalNodes>
<leafValues>5.66872418e-01 -5.08768380e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 25 -2.34108269e-02</internalNodes>
<leafValues>6.17223561e-01 -3.87495756e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 26 -7.55035132e-03</internalNodes>
<leafValues>5.75095952e-01 -4.01781350e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 27 -3.08723003e-03</internalNodes>
<leafValues>5.47694683e-01 -3.31281692e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 28 4.77728993e-03</internalNodes>
<leafValues>-3.51674289e-01 5.24913132e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 29 6.87283278e-03</internalNodes>
<leafValues>-3.79336774e-01 4.56094444e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 30 4.92087007e-03</internalNodes>
<leafValues>-5.09680212e-01 3.77096623e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 31 1.13980919e-02</internalNodes>
<leafValues>-4.14008319e-01 3.40734541e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 32 -1.72423460e-02</internalNodes>
<leafValues>7.71096945e-01 -2.04924047e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 33 9.87452269e-03</internalNodes>
<leafValues>2.34631434e-01 -7.23071456e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 34 2.76962966e-02</internalNodes>
<leafValues>1.33412361e-01 -9.04260516e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 35 -5.84563017e-02</internalNodes>
<leafValues>-6.43173575e-01 1.57925457e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 36 -4.75820601e-02</internalNodes>
<leafValues>-8.27861130e-01 1.37029946e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 37 1.42564736e-02</internalNodes>
<leafValues>-2.73256093e-01 5.10557592e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>20</maxWeakCount>
<stageThreshold>-1.8503032</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 38 1.85452923e-02</internalNodes>
<leafValues>-4.54923630e-01 5.82799911e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 39 1.31091066e-02</internalNodes>
<leafValues>-3.73367995e-01 6.61810815e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 40 -8.83990526e-03</internalNodes>
<leafValues>4.34153616e-01 -4.51882064e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 41 -1.79388076e-02</internalNodes>
<leafValues>6.23158395e-01 -3.01445365e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 42 1.05556026e-02</internalNodes>
<leafValues>-3.43758553e-01 4.90972281e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 43 -7.62812793e-04</internalNodes>
<leafValues>-7.15116501e-01 2.32732728e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 44 -3.89844179e-03</internalNodes>
<leafValues>-7.38002598e-01 2.07660079e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 45 -2.01052576e-02</internalNodes>
<leafValues>4.78228301e-01 -3.07583183e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 46 -1.38211995e-02</internalNodes>
<leafValues>4.87681150e-01 -3.12813401e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 47 -9.07613337e-03</internalNodes>
<leafValues>4.09627408e-01 -3.29354942e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 48 -1.31269097e-02</internalNodes>
<leafValues>6.53480768e-01 -2.11761862e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 49 -1.07275993e-02</internalNodes>
<leafValues>4.92606997e-01 -2.52597302e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 50 -1.21047676e-01</internalNodes>
<leafValues>5.50361931e-01 -2.19370872e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 51 9.01062042e-04</internalNodes>
<leafValues>-4.28949922e-01 3.30484807e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 52 -3.14132497e-03</internalNodes>
<leafValues>-8.53609741e-01 1.36984959e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 53 -5.01457229e-03</internalNodes>
<leafValues>4.83610511e-01 -2.59742528e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 54 7.73858130e-02</internalNodes>
<leafValues>1.96281910e-01 -6.56229198e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 55 2.12544054e-02</internalNodes>
<leafValues>1.59861758e-01 -7.73930907e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 56 3.81345302e-03</internalNodes>
<leafValues>-4.92119014e-01 2.16761708e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 57 -4.54709232e-02</internalNodes>
<leafValues>-9.46982980e-01 1.11918449e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>21</maxWeakCount>
<stageThreshold>-1.6158252</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 58 1.73001289e-02</internalNodes>
<leafValues>-3.96643609e-01 5.71043611e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 59 -2.51074284e-02</internalNodes>
<leafValues>4.62879956e-01 -3.94458950e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 60 -2.74486095e-03</internalNodes>
<leafValues>3.29547226e-01 -4.91581678e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 61 -2.57590413e-02</internalNodes>
<leafValues>6.07199728e-01 -2.84180045e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 62 1.15730613e-03</internalNodes>
<leafValues>-8.04443002e-01 2.03284085e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 63 2.30648294e-02</internalNodes>
<leafValues>-2.36307874e-01 6.06691837e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 64 -4.37427685e-03</internalNodes>
<leafValues>4.12179828e-01 -2.90847689e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 65 -2.57683545e-03</internalNodes>
<leafValues>2.53216684e-01 -4.74743158e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 66 1.86088905e-02</internalNodes>
<leafValues>-2.24909157e-01 5.00909030e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 67 -2.07590759e-02</internalNodes>
<leafValues>4.15989339e-01 -2.57863343e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 68 -1.89939588e-02</internalNodes>
<leafValues>4.11235690e-01 -2.98824966e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 69 -8.19560140e-04</internalNodes>
<leafValues>3.10907632e-01 -3.55926007e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 70 1.27113312e-02</internalNodes>
<leafValues>1.77163690e-01 -6.39916003e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 71 -1.24877468e-02</internalNodes>
<leafValues>-5.85205615e-01 1.51994094e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 72 4.36905399e-03</internalNodes>
<leafValues>-3.55978668e-01 2.76514202e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 73 8.72211456e-02</internalNodes>
<leafValues>1.65463671e-01 -5.72676122e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 74 7.72105157e-02</internalNodes>
<leafValues>9.78273377e-02 -9.43682432e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 75 5.19650057e-04</internalNodes>
<leafValues>-4.75752234e-01 1.96468249e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 76 -9.21685621e-03</internalNodes>
<leafValues>3.62472951e-01 -2.78061718e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 77 4.94638830e-03</internalNodes>
<leafValues>1.17931880e-01 -8.33427310e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 78 -6.72037154e-03</internalNodes>
<leafValues>-8.82229805e-01 9.60366428e-02</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>26</maxWeakCount>
<stageThreshold>-1.6563278</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 79 -4.88554128e-03</internalNodes>
<leafValues>4.97426212e-01 -4.55620199e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 80 4.53172252e-04</internalNodes>
<leafValues>-4.21415657e-01 3.64430010e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 81 -3.67852300e-03</internalNodes>
<leafValues>3.21511149e-01 -3.86121124e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 82 -4.80448008e-02</internalNodes>
<leafValues>4.59288090e-01 -2.78135121e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 83 -8.13058764e-03</internalNodes>
<leafValues>4.31774616e-01 -2.67175764e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 84 1.24471262e-02</internalNodes>
<leafValues>-2.20102295e-01 6.05439723e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 85 -3.02313045e-02</internalNodes>
<leafValues>5.50874591e-01 -2.37318784e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 86 5.77664375e-03</internalNodes>
<leafValues>1.74312681e-01 -7.08841622e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 87 -2.48683244e-03</internalNodes>
<leafValues>-7.91583538e-01 1.14988752e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 88 -1.10932142e-02</internalNodes>
<leafValues>3.50584447e-01 -2.98729718e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 89 -8.95651057e-04</internalNodes>
<leafValues>2.67909229e-01 -3.86607796e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 90 -2.01641545e-02</internalNodes>
<leafValues>4.90393549e-01 -2.35421032e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 91 -5.37955016e-03</internalNodes>
<leafValues>3.48804981e-01 -2.85685927e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 92 2.42156014e-02</internalNodes>
<leafValues>-1.85749769e-01 5.69023669e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 93 -3.63371670e-02</internalNodes>
<leafValues>6.19769752e-01 -1.57250106e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 94 1.14186183e-02</internalNodes>
<leafValues>1.20729625e-01 -8.78661573e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 95 -9.69097018e-05</internalNodes>
<leafValues>1.95650369e-01 -5.13263881e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 96 -2.51739174e-02</internalNodes>
<leafValues>6.94112539e-01 -1.49453282e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 97 9.81080532e-03</internalNodes>
<leafValues>-1.68572024e-01 5.64626217e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 98 1.98506415e-02</internalNodes>
<leafValues>1.63918510e-01 -6.00720346e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 99 -3.89415026e-03</internalNodes>
<leafValues>-5.40491581e-01 1.35216132e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 100 -2.56826542e-03</internalNodes>
<leafValues>-8.37098420e-01 8.15530717e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 101 1.22128725e-01</internalNodes>
<leafValues>6.16685785e-02 -9.51888025e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 102 -1.19506523e-01</internalNodes>
<leafValues>-7.90221751e-01 7.27924556e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 103 -7.38973916e-03</internalNodes>
<leafValues>3.07826459e-01 -2.54355073e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 104 -5.64233661e-02</internalNodes>
<leafValues>-7.30734766e-01 1.19865745e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>25</maxWeakCount>
<stageThreshold>-1.4290006</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 105 -1.28455609e-02</internalNodes>
<leafValues>6.10224366e-01 -3.39920640e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 106 -1.07688457e-03</internalNodes>
<leafValues>3.08714926e-01 -5.05634725e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 107 9.08168033e-04</internalNodes>
<leafValues>-4.53671485e-01 2.58291721e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 108 -9.48929787e-03</internalNodes>
<leafValues>3.28493834e-01 -3.80946189e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 109 -7.79625401e-03</internalNodes>
<leafValues>4.28183615e-01 -2.61114806e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 110 6.71100616e-03</internalNodes>
<leafValues>1.64933562e-01 -6.57403171e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 111 4.03318256e-02</internalNodes>
<leafValues>-1.40608534e-01 7.82766879e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 112 -1.95449367e-02</internalNodes>
<leafValues>4.58956778e-01 -2.12718993e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 113 -1.19513236e-02</internalNodes>
<leafValues>6.17683768e-01 -1.65734619e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 114 2.35076621e-02</internalNodes>
<leafValues>-1.96109802e-01 4.91448671e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 115 2.66058743e-03</internalNodes>
<leafValues>1.30041957e-01 -8.83014262e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 116 -1.42722763e-03</internalNodes>
<leafValues>-7.15815485e-01 1.02240056e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 117 -3.90954688e-03</internalNodes>
<leafValues>3.40972781e-01 -2.73410022e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 118 -1.48069635e-02</internalNodes>
<leafValues>4.73575056e-01 -2.08358780e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 119 4.36497629e-02</internalNodes>
<leafValues>1.44578502e-01 -6.66001797e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 120 1.18800215e-02</internalNodes>
<leafValues>-2.60523349e-01 4.01599199e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 121 -5.18771410e-02</internalNodes>
<leafValues>-6.14024639e-01 1.57405704e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 122 4.67516780e-02</internalNodes>
<leafValues>1.05317719e-01 -7.70680249e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 123 -3.96269560e-02</internalNodes>
<leafValues>5.41797042e-01 -1.76257223e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 124 5.48084974e-02</internalNodes>
<leafValues>1.28467709e-01 -6.91695452e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 125 -9.87194479e-02</internalNodes>
<leafValues>-7.66924739e-01 8.87792930e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 126 -5.20162284e-03</internalNodes>
<leafValues>-8.39299977e-01 7.89213404e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 127 8.36151838e-03</internalNodes>
<leafValues>-2.05277950e-01 4.07211155e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 128 2.48217732e-02</internalNodes>
<leafValues>-1.67300314e-01 5.30805588e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 129 3.61045077e-03</internalNodes>
<leafValues>9.96420309e-02 -8.80941451e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>32</maxWeakCount>
<stageThreshold>-1.38384</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 130 -1.85561180e-03</internalNodes>
<leafValues>4.51385289e-01 -3.77002239e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 131 -1.25616193e-02</internalNodes>
<leafValues>3.98999184e-01 -3.53909045e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 132 1.79138519e-02</internalNodes>
<leafValues>-2.47058421e-01 4.96993631e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 133 5.49269468e-03</internalNodes>
<leafValues>-3.47580403e-01 3.25669497e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 134 6.52039647e-02</internalNodes>
<leafValues>-2.57186681e-01 4.32727844e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 135 2.26944685e-04</internalNodes>
<leafValues>-3.56483191e-01 2.66467899e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 136 -4.38787788e-03</internalNodes>
<leafValues>-8.49488437e-01 1.06541820e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 137 5.64560890e-02</internalNodes>
<leafValues>1.03589110e-01 -7.43509769e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 138 -2.43680775e-02</internalNodes>
<leafValues>3.55276048e-01 -2.74936974e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 139 -1.52896903e-03</internalNodes>
<leafValues>3.20370644e-01 -2.96358794e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 140 5.73274791e-02</internalNodes>
<leafValues>9.83786732e-02 -8.58275592e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 141 -1.60408616e-02</internalNodes>
<leafValues>5.64726412e-01 -1.55792952e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 142 -3.84656899e-03</internalNodes>
<leafValues>3.79612386e-01 -2.21794114e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 143 -8.60840082e-05</internalNodes>
<leafValues>1.57609716e-01 -5.72372079e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 144 -1.27356410e-01</internalNodes>
<leafValues>-7.50040293e-01 8.82364661e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 145 1.04707927e-02</internalNodes>
<leafValues>-1.73946053e-01 4.53542054e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 146 5.51146865e-02</internalNodes>
<leafValues>1.43901139e-01 -5.41089237e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 147 -2.78057903e-03</internalNodes>
<leafValues>-8.02713335e-01 8.13003853e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 148 -2.35687196e-02</internalNodes>
<leafValues>-6.26137078e-01 1.12179659e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 149 -5.26423454e-02</internalNodes>
<leafValues>-7.64103651e-01 7.75570497e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 150 9.98977721e-02</internalNodes>
<leafValues>7.87537023e-02 -7.16543496e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 151 1.06218271e-03</internalNodes>
<leafValues>-2.52726406e-01 2.79015988e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 152 3.88361141e-03</internalNodes>
<leafValues>1.04207881e-01 -6.26580656e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 153 -2.07566917e-02</internalNodes>
<leafValues>3.35670471e-01 -1.99112386e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 154 1.33303255e-02</internalNodes>
<leafValues>-1.63146988e-01 5.07652402e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 155 -2.14005187e-02</internalNodes>
<leafValues>5.46401203e-01 -1.12066768e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 156 1.09916329e-02</internalNodes>
<leafValues>-1.45607501e-01 4.43979621e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 157 3.62960435e-03</internalNodes>
<leafValues>8.37890729e-02 -8.32312405e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 158 -2.10636109e-03</internalNodes>
<leafValues>-7.48704433e-01 6.72064647e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 159 -3.30170542e-02</internalNodes>
<leafValues>-5.86546779e-01 9.41843465e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 160 8.26499984e-03</internalNodes>
<leafValues>-2.23913968e-01 3.00883025e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 161 1.38897449e-03</internalNodes>
<leafValues>-3.43468726e-01 1.94170341e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>35</maxWeakCount>
<stageThreshold>-1.430391</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 162 2.30682269e-02</internalNodes>
<leafValues>-4.24148589e-01 3.62692714e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 163 3.04138474e-03</internalNodes>
<leafValues>-3.40387940e-01 3.81392092e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 164 1.94476992e-02</internalNodes>
<leafValues>-2.90105045e-01 3.55439782e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 165 1.22869909e-02</internalNodes>
<leafValues>1.43555075e-01 -6.79730892e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 166 1.17613822e-02</internalNodes>
<leafValues>1.11737818e-01 -7.11591363e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 167 -9.03712958e-03</internalNodes>
<leafValues>3.43422383e-01 -2.42423609e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 168 -9.81763601e-02</internalNodes>
<leafValues>-6.96130455e-01 1.25914946e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 169 2.54831016e-02</internalNodes>
<leafValues>1.32680386e-01 -6.44288778e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 170 -3.56878154e-03</internalNodes>
<leafValues>-8.86699498e-01 7.98765197e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 171 -1.86033547e-02</internalNodes>
<leafValues>3.21070969e-01 -2.53800720e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 172 3.67643498e-03</internalNodes>
<leafValues>9.79752094e-02 -8.07432055e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 173 -2.69682631e-02</internalNodes>
<leafValues>4.01379436e-01 -1.94483042e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 174 -3.63635570e-02</internalNodes>
<leafValues>-6.38292909e-01 1.19284421e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 175 -3.28650996e-02</internalNodes>
<leafValues>5.58522284e-01 -1.42874390e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 176 -1.50666535e-02</internalNodes>
<leafValues>3.41424763e-01 -2.34975204e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 177 -5.38748503e-03</internalNodes>
<leafValues>2.50118792e-01 -3.01189333e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 178 -4.08608094e-03</internalNodes>
<leafValues>-8.88103664e-01 7.15051517e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 179 -5.13094664e-03</internalNodes>
<leafValues>2.04753622e-01 -3.10663432e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 180 -4.90190461e-02</internalNodes>
<leafValues>5.17142355e-01 -1.32753506e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 181 2.58944929e-05</internalNodes>
<leafValues>-3.50082844e-01 2.04700127e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 182 7.93436170e-02</internalNodes>
<leafValues>8.86970907e-02 -7.28433132e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 183 1.39556378e-02</internalNodes>
<leafValues>-1.52386844e-01 4.89463508e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 184 7.38324597e-05</internalNodes>
<leafValues>-3.74042273e-01 2.06925869e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 185 2.57957429e-02</internalNodes>
<leafValues>-3.17904353e-01 2.09418088e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 186 -2.31037661e-02</internalNodes>
<leafValues>4.86064702e-01 -1.47617429e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 187 -4.85578366e-03</internalNodes>
<leafValues>-7.85196841e-01 8.48642290e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 188 -1.65137127e-02</internalNodes>
<leafValues>5.44862390e-01 -1.28143534e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 189 -2.14576423e-02</internalNodes>
<leafValues>4.70760822e-01 -1.28998041e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 190 -9.15122405e-03</internalNodes>
<leafValues>4.64322776e-01 -1.30432636e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 191 2.10186839e-02</internalNodes>
<leafValues>-1.66432336e-01 3.87505442e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 192 -1.05552241e-01</internalNodes>
<leafValues>-8.09084356e-01 7.48473927e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 193 -1.49223991e-02</internalNodes>
<leafValues>4.70277607e-01 -1.32125542e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 194 6.48473948e-03</internalNodes>
<leafValues>1.55005261e-01 -4.10102993e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 195 1.08948350e-03</internalNodes>
<leafValues>1.51512116e-01 -4.32945788e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 196 2.40566134e-02</internalNodes>
<leafValues>8.43174830e-02 -6.15073085e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>42</maxWeakCount>
<stageThreshold>-1.4426109</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 197 -2.80406885e-03</internalNodes>
<leafValues>4.48737025e-01 -3.32327485e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 198 5.43798506e-03</internalNodes>
<leafValues>-4.35088992e-01 2.71888942e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 199 -6.31467625e-03</internalNodes>
<leafValues>4.51286852e-01 -2.40434378e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 200 3.59395742e-02</internalNodes>
<leafValues>1.39788568e-01 -6.72100723e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 201 -1.96484625e-02</internalNodes>
<leafValues>3.61219168e-01 -2.43197203e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 202 -3.66437808e-03</internalNodes>
<leafValues>3.68182570e-01 -2.35119089e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 203 -4.70471755e-03</internalNodes>
<leafValues>-5.65495014e-01 1.47238582e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 204 1.95306353e-03</internalNodes>
<leafValues>6.61344901e-02 -8.84871364e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 205 -2.39501894e-02</internalNodes>
<leafValues>4.86222148e-01 -1.56336620e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 206 -1.05824471e-02</internalNodes>
<leafValues>3.47027749e-01 -1.74277842e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 207 1.93406940e-02</internalNodes>
<leafValues>-1.30285829e-01 5.49494028e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 208 -3.40736806e-02</internalNodes>
<leafValues>-6.49896383e-01 1.07749030e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 209 -5.01970351e-02</internalNodes>
<leafValues>3.29518288e-01 -2.04083011e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 210 -3.06383520e-03</internalNodes>
<leafValues>-8.37174475e-01 7.24860653e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 211 -6.67696893e-02</internalNodes>
<leafValues>-5.94805896e-01 8.00943002e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 212 6.34905100e-02</internalNodes>
<leafValues>7.41943866e-02 -7.55365789e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 213 -2.16585025e-03</internalNodes>
<leafValues>-5.66510916e-01 8.36046040e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 214 -5.48639707e-03</internalNodes>
<leafValues>3.90578210e-01 -1.48322940e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 215 1.20166764e-02</internalNodes>
<leafValues>-2.00628385e-01 3.33199173e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 216 -1.20982006e-02</internalNodes>
<leafValues>-7.48204410e-01 7.78262913e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 217 7.40025043e-02</internalNodes>
<leafValues>5.63468523e-02 -8.71321678e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 218 -2.62850523e-02</internalNodes>
<leafValues>6.04158521e-01 -1.13085531e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 219 -9.17061418e-03</internalNodes>
<leafValues>-7.33548522e-01 8.88916254e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 220 -3.81179005e-02</internalNodes>
<leafValues>-6.21787369e-01 8.87781456e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 221 -2.55482271e-04</internalNodes>
<leafValues>2.61576682e-01 -2.34474033e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 222 -2.82840058e-03</internalNodes>
<leafValues>-7.60576487e-01 7.03916028e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 223 -4.20784764e-03</internalNodes>
<leafValues>3.65370244e-01 -1.51153967e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 224 6.66546226e-02</internalNodes>
<leafValues>7.56734163e-02 -7.95249224e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 225 -1.87043101e-02</internalNodes>
<leafValues>5.56099355e-01 -1.17694512e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 226 7.24603981e-02</internalNodes>
<leafValues>8.44641849e-02 -7.80080140e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 227 1.60060003e-02</internalNodes>
<leafValues>-1.19348727e-01 5.25384068e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 228 -2.06624940e-02</internalNodes>
<leafValues>3.01488459e-01 -1.90867156e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 229 3.16718128e-04</internalNodes>
<leafValues>-2.54359514e-01 2.50806928e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 230 1.28288306e-02</internalNodes>
<leafValues>5.99824786e-02 -8.56937945e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 231 1.99710764e-03</internalNodes>
<leafValues>6.79771006e-02 -6.20985270e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 232 -9.95401293e-04</internalNodes>
<leafValues>1.55706838e-01 -3.23177367e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 233 -4.73457947e-03</internalNodes>
<leafValues>2.41334304e-01 -2.07188860e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 234 -3.24321032e-01</internalNodes>
<leafValues>5.82055628e-01 -9.02899951e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 235 -5.09148240e-02</internalNodes>
<leafValues>-6.18109286e-01 1.10553294e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 236 -6.49452955e-03</internalNodes>
<leafValues>4.59134459e-01 -1.22695372e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 237 4.94509563e-03</internalNodes>
<leafValues>-1.92085668e-01 2.89239734e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 238 -1.19608939e-01</internalNodes>
<leafValues>-8.32833111e-01 6.33600131e-02</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>40</maxWeakCount>
<stageThreshold>-1.3183951</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 239 1.90314911e-02</internalNodes>
<leafValues>-2.68631905e-01 4.92738634e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 240 1.01167336e-02</internalNodes>
<leafValues>-3.38998765e-01 3.02876443e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 241 1.15197934e-02</internalNodes>
<leafValues>-2.76259363e-01 3.97355497e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 242 -1.04993731e-02</internalNodes>
<leafValues>2.33687475e-01 -4.15082604e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 243 7.55718909e-04</internalNodes>
<leafValues>-3.54959965e-01 2.04596728e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 244 2.22621560e-02</internalNodes>
<leafValues>-1.28945559e-01 5.77671587e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 245 8.37618709e-02</internalNodes>
<leafValues>9.21351910e-02 -8.24588060e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 246 -4.27354872e-03</internalNodes>
<leafValues>3.57116997e-01 -1.91113979e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 247 -9.83859599e-03</internalNodes>
<leafValues>2.80703485e-01 -2.71672577e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 248 -3.01146954e-02</internalNodes>
<leafValues>5.07182956e-01 -1.17817275e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 249 1.38235390e-02</internalNodes>
<leafValues>8.63463953e-02 -7.38036752e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 250 2.21191272e-02</internalNodes>
<leafValues>7.75783360e-02 -6.64886177e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 251 -3.05943191e-03</internalNodes>
<leafValues>1.41893327e-01 -4.09606993e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 252 2.13039108e-03</internalNodes>
<leafValues>7.60058239e-02 -7.06956804e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 253 1.66609362e-02</internalNodes>
<leafValues>-1.23520598e-01 4.86403555e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 254 1.36839412e-03</internalNodes>
<leafValues>-2.53220767e-01 2.15573594e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 255 6.73362985e-04</internalNodes>
<leafValues>-3.01004529e-01 1.84517369e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 256 -4.57548723e-03</internalNodes>
<leafValues>-7.57141292e-01 6.67452663e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 257 8.28450620e-02</internalNodes>
<leafValues>6.17323481e-02 -6.84567571e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 258 2.25797296e-04</internalNodes>
<leafValues>-4.18455094e-01 1.48216158e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 259 -1.96433347e-03</internalNodes>
<leafValues>-6.33330166e-01 7.91227967e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 260 -1.47114694e-02</internalNodes>
<leafValues>4.59012181e-01 -1.16080254e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 261 -1.64805874e-02</internalNodes>
<leafValues>2.42963746e-01 -2.23433688e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 262 -4.77810562e-01</internalNodes>
<leafValues>7.56095111e-01 -7.33944178e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 263 -1.94979161e-02</internalNodes>
<leafValues>2.56260663e-01 -2.00635299e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 264 7.56904483e-04</internalNodes>
<leafValues>-2.54074037e-01 2.52275586e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 265 -3.10788117e-03</internalNodes>
<leafValues>2.55786300e-01 -1.93759859e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 266 2.21326947e-04</internalNodes>
<leafValues>1.75474986e-01 -3.23840529e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 267 -5.51506877e-04</internalNodes>
<leafValues>1.51549473e-01 -3.76155138e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 268 4.74761277e-02</internalNodes>
<leafValues>6.13013469e-02 -7.46339083e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 269 1.17708087e-01</internalNodes>
<leafValues>5.51217422e-02 -6.90784872e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 270 -1.23584345e-02</internalNodes>
<leafValues>2.56658643e-01 -1.99226692e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 271 -3.21673602e-02</internalNodes>
<leafValues>4.66846853e-01 -1.27462521e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 272 -3.52729857e-03</internalNodes>
<leafValues>-7.10112870e-01 8.14316124e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 273 7.55297765e-03</internalNodes>
<leafValues>-1.18676372e-01 4.48865086e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 274 -3.73755991e-02</internalNodes>
<leafValues>3.92472893e-01 -1.33624896e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 275 -1.08102858e-02</internalNodes>
<leafValues>2.22894475e-01 -2.35123977e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 276 6.36469573e-04</internalNodes>
<leafValues>-2.18881056e-01 2.41635844e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 277 3.59668806e-02</internalNodes>
<leafValues>6.60530999e-02 -7.81996727e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 278 -1.78946182e-04</internalNodes>
<leafValues>1.42597988e-01 -3.18783283e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>49</maxWeakCount>
<stageThreshold>-1.3799146</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 279 -1.26165338e-03</internalNodes>
<leafValues>2.33900219e-01 -4.55211222e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 280 3.29623744e-02</internalNodes>
<leafValues>-2.47229218e-01 4.30160254e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 281 2.80619115e-02</internalNodes>
<leafValues>-2.02443272e-01 4.43016827e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 282 -3.44967544e-02</internalNodes>
<leafValues>3.85884464e-01 -2.04759166e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 283 4.29794565e-02</internalNodes>
<leafValues>-1.92845777e-01 4.02965516e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 284 7.31887221e-02</internalNodes>
<leafValues>9.01520476e-02 -7.47476757e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 285 -5.94027154e-03</internalNodes>
<leafValues>-8.25387597e-01 5.83212003e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 286 -6.00901172e-02</internalNodes>
<leafValues>-8.79333675e-01 4.79905903e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 287 4.33549806e-02</internalNodes>
<leafValues>-1.20639212e-01 5.08286297e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 288 -6.77721202e-03</internalNodes>
<leafValues>2.83784777e-01 -2.89065808e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 289 2.61081271e-02</internalNodes>
<leafValues>6.24358356e-02 -9.21701193e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 290 -2.40447223e-02</internalNodes>
<leafValues>-5.62243879e-01 7.36667365e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 291 -7.28591532e-03</internalNodes>
<leafValues>2.59297252e-01 -1.97730392e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 292 1.95757449e-02</internalNodes>
<leafValues>-1.22634329e-01 5.05730748e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 293 -1.61048770e-03</internalNodes>
<leafValues>-5.41786253e-01 1.03444152e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 294 1.14658512e-02</internalNodes>
<leafValues>5.20970114e-02 -8.67458165e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 295 -2.03137025e-02</internalNodes>
<leafValues>3.64402145e-01 -1.44842535e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 296 -2.10026205e-02</internalNodes>
<leafValues>3.39189947e-01 -1.64209947e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 297 -5.91006428e-02</internalNodes>
<leafValues>-6.40225351e-01 8.42334330e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 298 6.60888478e-03</internalNodes>
<leafValues>-8.76568332e-02 6.45370364e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 299 1.38406828e-03</internalNodes>
<leafValues>-2.76412159e-01 2.06094474e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 300 8.74502063e-02</internalNodes>
<leafValues>6.54271170e-02 -7.33882844e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 301 -4.79436666e-03</internalNodes>
<leafValues>-5.32784939e-01 8.60063881e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 302 -1.64428532e-01</internalNodes>
<leafValues>-5.31544983e-01 9.10344943e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 303 -1.19757652e-03</internalNodes>
<leafValues>2.20566824e-01 -2.20725700e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 304 8.49185586e-02</internalNodes>
<leafValues>7.34695420e-02 -6.75321519e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 305 -3.73576023e-03</internalNodes>
<leafValues>3.46582592e-01 -1.58893436e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 306 1.27604008e-01</internalNodes>
<leafValues>-9.43370610e-02 5.03022134e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 307 -9.34285298e-03</internalNodes>
<leafValues>2.99597472e-01 -1.68521270e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 308 1.11956820e-02</internalNodes>
<leafValues>-1.02230407e-01 4.67391819e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 309 -3.58636901e-02</internalNodes>
<leafValues>-6.83813453e-01 7.89189860e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 310 -5.66981733e-03</internalNodes>
<leafValues>1.97736368e-01 -2.58132309e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 311 -1.10417604e-05</internalNodes>
<leafValues>1.79775059e-01 -2.76818961e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 312 -2.32370496e-02</internalNodes>
<leafValues>3.43047470e-01 -1.40536174e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 313 8.43149722e-02</internalNodes>
<leafValues>8.02203938e-02 -6.35904491e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 314 -4.09273989e-03</internalNodes>
<leafValues>-8.16987336e-01 5.11130355e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 315 4.59975153e-02</internalNodes>
<leafValues>-1.05123959e-01 4.88626182e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 316 -5.60983270e-03</internalNodes>
<leafValues>2.71981001e-01 -2.21084416e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 317 2.51939297e-02</internalNodes>
<leafValues>-1.19870216e-01 3.80684584e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 318 -5.50472736e-02</internalNodes>
<leafValues>-8.53456199e-01 6.33511096e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 319 7.32087642e-02</internalNodes>
<leafValues>4.81697880e-02 -8.36094737e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 320 5.37639484e-03</internalNodes>
<leafValues>-1.70525715e-01 2.74398983e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 321 9.47104394e-03</internalNodes>
<leafValues>-1.24102689e-01 4.69452888e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 322 2.61983350e-02</internalNodes>
<leafValues>-9.52724293e-02 4.78944838e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 323 -1.48056895e-02</internalNodes>
<leafValues>2.93806046e-01 -1.82193398e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 324 7.28967041e-03</internalNodes>
<leafValues>1.09733351e-01 -4.64007705e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 325 -5.32264635e-03</internalNodes>
<leafValues>-7.87517607e-01 6.18222654e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 326 -9.02257860e-03</internalNodes>
<leafValues>2.75207013e-01 -1.76758513e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 327 6.17509708e-04</internalNodes>
<leafValues>-2.15009913e-01 2.35706851e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>45</maxWeakCount>
<stageThreshold>-1.3762635</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 328 2.01359019e-03</internalNodes>
<leafValues>-4.09886599e-01 3.02190691e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 329 2.92475224e-02</internalNodes>
<leafValues>-2.41936862e-01 4.59457964e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 330 -9.09847766e-03</internalNodes>
<leafValues>3.03808361e-01 -2.99713135e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 331 8.84904899e-03</internalNodes>
<leafValues>-1.97370768e-01 4.31968421e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 332 3.96933779e-03</internalNodes>
<leafValues>-3.15388381e-01 2.71081358e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 333 1.22476071e-02</internalNodes>
<leafValues>-2.70198464e-01 2.91637182e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 334 2.40626186e-02</internalNodes>
<leafValues>-2.34060407e-01 3.35316837e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 335 -3.71406227e-03</internalNodes>
<leafValues>-4.83831167e-01 1.60592154e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 336 -1.71894729e-02</internalNodes>
<leafValues>4.18684304e-01 -1.61212653e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 337 -1.85091048e-03</internalNodes>
<leafValues>3.14376652e-01 -2.12186098e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 338 6.67887479e-02</internalNodes>
<leafValues>-7.96725601e-02 9.12073970e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 339 5.35785407e-03</internalNodes>
<leafValues>-1.12095341e-01 5.39795280e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 340 7.29873404e-03</internalNodes>
<leafValues>-1.67300686e-01 4.03138191e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 341 -2.86122411e-03</internalNodes>
<leafValues>5.30626178e-01 -1.21316426e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 342 -6.33276999e-04</internalNodes>
<leafValues>2.02628762e-01 -3.15545738e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 343 -6.15438633e-03</internalNodes>
<leafValues>-6.66677833e-01 9.78699625e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 344 -3.34125757e-03</internalNodes>
<leafValues>-6.52172029e-01 1.00754678e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 345 7.50831328e-03</internalNodes>
<leafValues>8.83112326e-02 -6.48876727e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 346 5.33392280e-02</internalNodes>
<leafValues>9.66219828e-02 -6.95523620e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 347 2.98993140e-02</internalNodes>
<leafValues>-2.19701439e-01 2.92584240e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 348 4.11552936e-03</internalNodes>
<leafValues>-1.86487347e-01 3.46609056e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 349 -8.04731250e-02</internalNodes>
<leafValues>-5.65376878e-01 1.19088627e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 350 -4.94803861e-03</internalNodes>
<leafValues>-7.59201705e-01 7.43920878e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 351 -4.51905727e-02</internalNodes>
<leafValues>-9.02845204e-01 5.03680296e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 352 1.75705999e-02</internalNodes>
<leafValues>-1.00518323e-01 7.18007982e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 353 -3.60976160e-03</internalNodes>
<leafValues>2.36368358e-01 -2.53907531e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 354 2.36633234e-04</internalNodes>
<leafValues>-2.73279995e-01 2.63787806e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 355 -6.87584281e-04</internalNodes>
<leafValues>2.84607381e-01 -2.22196355e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 356 1.72483087e-01</internalNodes>
<leafValues>9.72396061e-02 -6.17411494e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 357 -7.00756162e-03</internalNodes>
<leafValues>2.57450461e-01 -2.27316037e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 358 2.14257985e-02</internalNodes>
<leafValues>-1.13491021e-01 5.73741794e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 359 1.97219700e-02</internalNodes>
<leafValues>-1.12061828e-01 5.13886333e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 360 -1.15644932e-02</internalNodes>
<leafValues>4.83453214e-01 -1.34216726e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 361 2.95166858e-02</internalNodes>
<leafValues>8.99561048e-02 -8.33662510e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 362 -5.21905869e-02</internalNodes>
<leafValues>-6.35904670e-01 8.34844783e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 363 -2.05405615e-03</internalNodes>
<leafValues>3.95832896e-01 -1.62233055e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 364 2.11064517e-03</internalNodes>
<leafValues>9.33720022e-02 -6.25506222e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 365 4.05992568e-03</internalNodes>
<leafValues>-1.56386420e-01 3.60602647e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 366 -5.69896400e-03</internalNodes>
<leafValues>2.15108678e-01 -2.52542198e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 367 -1.65742636e-03</internalNodes>
<leafValues>-5.99959910e-01 9.01145488e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 368 -3.17503512e-03</internalNodes>
<leafValues>1.25464231e-01 -4.25433993e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 369 1.84915662e-02</internalNodes>
<leafValues>-1.44074649e-01 4.39201266e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 370 -1.17682740e-02</internalNodes>
<leafValues>3.59274328e-01 -1.55432180e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 371 -7.58736581e-02</internalNodes>
<leafValues>-8.98399115e-01 7.05327094e-02</leafValues>
</_>
<_>
<internalNodes>0 -1 372 -1.77975558e-03</internalNodes>
<leafValues>2.05957681e-01 -2.79302508e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>22</maxWeakCount>
<stageThreshold>-1.4639031</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 373 1.52004324e-02</internalNodes>
<leafValues>-3.35759073e-01 5.41579068e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 374 -2.97631472e-02</internalNodes>
<leafValues>7.56087661e-01 -2.04083681e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 375 -6.24101609e-04</internalNodes>
<leafValues>5.65060318e-01 -2.55430818e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 376 -3.21361423e-03</internalNodes>
<leafValues>4.32102591e-01 -4.04346347e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 377 3.24809551e-02</internalNodes>
<leafValues>-1.75262362e-01 8.41166615e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 378 -3.28417122e-03</internalNodes>
<leafValues>-4.91004288e-01 2.79473901e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 379 1.31699815e-03</internalNodes>
<leafValues>-2.70806849e-01 5.58095217e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 380 -2.62778811e-03</internalNodes>
<leafValues>8.89465928e-01 -1.51147932e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 381 3.35690938e-03</internalNodes>
<leafValues>-3.64511162e-01 4.23190504e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 382 3.45386490e-02</internalNodes>
<leafValues>1.94959000e-01 -8.34840655e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 383 -7.33862072e-03</internalNodes>
<leafValues>7.63412535e-01 -1.85858905e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 384 -1.00108534e-01</internalNodes>
<leafValues>-5.18659532e-01 2.51066327e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 385 -4.53645736e-03</internalNodes>
<leafValues>5.76139987e-01 -2.36942247e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 386 2.41538882e-03</internalNodes>
<leafValues>-1.51995689e-01 7.23510981e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 387 -4.12855297e-04</internalNodes>
<leafValues>3.98372918e-01 -2.90451556e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 388 -3.03745270e-04</internalNodes>
<leafValues>3.45163614e-01 -3.14723104e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 389 -2.25240737e-03</internalNodes>
<leafValues>3.83209229e-01 -3.51193547e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 390 -1.72420740e-02</internalNodes>
<leafValues>8.34436774e-01 -1.46930486e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 391 1.70872547e-03</internalNodes>
<leafValues>-3.05607259e-01 4.06691670e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 392 4.11031954e-03</internalNodes>
<leafValues>-2.34547436e-01 5.57675540e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 393 1.58710107e-02</internalNodes>
<leafValues>-1.55983105e-01 6.25787437e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 394 6.96739182e-04</internalNodes>
<leafValues>-1.72323108e-01 6.68791056e-01</leafValues>
</_>
</weakClassifiers>
</_>
</stages>
<features>
<_>
<rects>
<_>4 16 13 3 -1.0</_>
<_>4 17 13 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 1 9 3 -1.0</_>
<_>7 2 9 1 3.0</_>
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
<_>3 5 6 10 -1.0</_>
<_>6 5 3 10 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 11 2 6 -1.0</_>
<_>11 11 1 3 2.0</_>
<_>12 14 1 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 3 3 3 -1.0</_>
<_>9 4 1 1 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>19 8 1 9 -1.0</_>
<_>16 11 1 3 3.0</_>
</rects>
<tilted>1</tilted>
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
<_>11 6 3 9 -1.0</_>
<_>11 9 3 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 14 12 4 -1.0</_>
<_>4 15 12 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 0 13 4 -1.0</_>
<_>3 1 13 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 5 6 1 -1.0</_>
<_>9 5 2 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 1 9 16 -1.0</_>
<_>6 5 9 8 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 6 3 8 -1.0</_>
<_>11 8 3 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 18 15 2 -1.0</_>
<_>2 19 15 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 9 3 1 -1.0</_>
<_>11 9 1 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 8 4 4 -1.0</_>
<_>11 10 4 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 1 9 15 -1.0</_>
<_>10 6 3 5 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 15 9 4 -1.0</_>
<_>7 16 9 2 2.0</_>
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
<_>7 6 9 6 -1.0</_>
<_>10 8 3 2 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 2 4 3 -1.0</_>
<_>6 3 2 3 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>15 3 5 2 -1.0</_>
<_>14 4 5 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>11 2 2 10 -1.0</_>
<_>11 2 1 5 2.0</_>
<_>12 7 1 5 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 12 5 4 -1.0</_>
<_>9 13 5 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 0 14 2 -1.0</_>
<_>3 1 14 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 13 4 2 -1.0</_>
<_>3 14 4 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>0 2 4 1 -1.0</_>
<_>2 2 2 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 8 3 3 -1.0</_>
<_>9 8 1 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 18 9 2 -1.0</_>
<_>6 19 9 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 2 7 4 -1.0</_>
<_>9 3 7 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 12 3 3 -1.0</_>
<_>11 14 1 1 9.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>13 1 3 4 -1.0</_>
<_>13 2 3 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 9 15 3 -1.0</_>
<_>7 9 5 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 5 6 9 -1.0</_>
<_>12 5 3 9 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 1 16 8 -1.0</_>
<_>2 5 16 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 8 9 6 -1.0</_>
<_>11 10 3 2 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>15 11 4 3 -1.0</_>
<_>16 12 2 3 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>9 2 7 4 -1.0</_>
<_>9 3 7 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>15 13 3 2 -1.0</_>
<_>16 14 1 2 3.0</_>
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
<_>1 8 4 9 -1.0</_>
<_>2 8 2 9 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 4 3 7 -1.0</_>
<_>9 4 1 7 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 6 3 9 -1.0</_>
<_>11 9 3 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 8 6 6 -1.0</_>
<_>9 11 6 3 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>5 17 10 3 -1.0</_>
<_>5 18 10 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 0 8 3 -1.0</_>
<_>4 1 8 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 1 7 3 -1.0</_>
<_>3 2 7 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>15 13 4 2 -1.0</_>
<_>16 14 2 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>10 7 3 5 -1.0</_>
<_>11 7 1 5 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 0 9 6 -1.0</_>
<_>14 2 3 2 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 14 4 2 -1.0</_>
<_>6 15 4 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 6 3 4 -1.0</_>
<_>11 7 3 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 3 8 2 -1.0</_>
<_>2 3 4 1 2.0</_>
<_>6 4 4 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 11 16 8 -1.0</_>
<_>0 15 16 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 3 6 7 -1.0</_>
<_>12 6 3 7 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>7 8 9 2 -1.0</_>
<_>6 9 9 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>10 3 4 12 -1.0</_>
<_>10 9 4 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>16 1 3 4 -1.0</_>
<_>15 2 3 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>1 16 14 3 -1.0</_>
<_>1 17 14 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 4 10 2 -1.0</_>
<_>1 4 5 1 2.0</_>
<_>6 5 5 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 6 3 12 -1.0</_>
<_>2 6 1 12 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>14 10 2 6 -1.0</_>
<_>11 13 2 3 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>8 9 3 6 -1.0</_>
<_>9 9 1 6 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 17 8 1 -1.0</_>
<_>14 17 4 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 9 6 2 -1.0</_>
<_>7 9 2 2 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 0 4 8 -1.0</_>
<_>6 0 2 4 2.0</_>
<_>8 4 2 4 2.0</_>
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
<_>3 0 11 3 -1.0</_>
<_>3 1 11 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 14 4 1 -1.0</_>
<_>11 14 2 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 5 6 3 -1.0</_>
<_>10 8 3 3 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>12 2 3 10 -1.0</_>
<_>12 7 3 5 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 12 4 6 -1.0</_>
<_>4 12 2 3 2.0</_>
<_>6 15 2 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 1 14 18 -1.0</_>
<_>6 10 14 9 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 6 9 6 -1.0</_>
<_>12 8 3 2 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 5 1 6 -1.0</_>
<_>12 8 1 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 0 3 3 -1.0</_>
<_>6 1 1 3 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>11 8 3 4 -1.0</_>
<_>11 9 3 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 8 6 4 -1.0</_>
<_>10 9 6 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 10 2 6 -1.0</_>
<_>11 10 1 3 2.0</_>
<_>12 13 1 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 6 3 3 -1.0</_>
<_>11 7 3 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 5 6 1 -1.0</_>
<_>6 5 2 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 16 12 4 -1.0</_>
<_>5 17 12 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>16 14 3 2 -1.0</_>
<_>17 15 1 2 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>15 8 3 7 -1.0</_>
<_>16 8 1 7 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>17 0 3 3 -1.0</_>
<_>17 2 1 1 9.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>9 2 6 4 -1.0</_>
<_>12 5 3 4 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>10 9 2 4 -1.0</_>
<_>10 10 2 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 0 7 3 -1.0</_>
<_>11 1 7 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 9 4 1 -1.0</_>
<_>7 9 2 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 1 8 4 -1.0</_>
<_>7 2 8 2 2.0</_>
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
<_>2 7 4 9 -1.0</_>
<_>3 7 2 9 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 1 4 17 -1.0</_>
<_>3 1 2 17 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 9 7 4 -1.0</_>
<_>8 10 7 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 10 4 4 -1.0</_>
<_>10 12 4 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 7 3 6 -1.0</_>
<_>10 7 1 6 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 9 3 3 -1.0</_>
<_>10 9 1 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 2 11 8 -1.0</_>
<_>5 6 11 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 6 10 4 -1.0</_>
<_>5 7 10 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 8 2 4 -1.0</_>
<_>12 9 2 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 4 9 12 -1.0</_>
<_>11 8 3 4 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 1 14 10 -1.0</_>
<_>2 6 14 5 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>17 6 1 12 -1.0</_>
<_>17 12 1 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 3 10 4 -1.0</_>
<_>14 8 5 4 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>14 11 3 2 -1.0</_>
<_>15 12 1 2 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>10 4 2 2 -1.0</_>
<_>10 5 2 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 14 4 1 -1.0</_>
<_>9 14 2 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 1 7 3 -1.0</_>
<_>5 2 7 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 15 1 3 -1.0</_>
<_>4 16 1 1 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>2 4 10 11 -1.0</_>
<_>7 4 5 11 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 1 8 3 -1.0</_>
<_>4 1 4 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 2 9 2 -1.0</_>
<_>3 2 3 2 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 3 4 4 -1.0</_>
<_>10 4 4 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 15 10 3 -1.0</_>
<_>3 16 10 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 9 2 3 -1.0</_>
<_>11 10 2 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 9 3 4 -1.0</_>
<_>11 10 3 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>13 4 2 6 -1.0</_>
<_>13 4 1 3 2.0</_>
<_>14 7 1 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>14 11 4 7 -1.0</_>
<_>15 11 2 7 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 2 6 16 -1.0</_>
<_>13 2 3 16 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 14 5 3 -1.0</_>
<_>6 15 5 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 2 18 6 -1.0</_>
<_>1 5 18 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 2 9 9 -1.0</_>
<_>12 5 3 3 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 1 4 12 -1.0</_>
<_>1 1 2 12 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 4 12 12 -1.0</_>
<_>7 8 4 4 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 3 12 12 -1.0</_>
<_>7 3 4 12 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 8 5 3 -1.0</_>
<_>9 9 5 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>15 12 4 4 -1.0</_>
<_>16 12 2 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>17 3 2 17 -1.0</_>
<_>18 3 1 17 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>16 14 2 2 -1.0</_>
<_>16 15 2 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 5 4 2 -1.0</_>
<_>12 5 2 1 2.0</_>
<_>14 6 2 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 1 6 3 -1.0</_>
<_>10 2 6 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>15 13 3 2 -1.0</_>
<_>16 14 1 2 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>3 18 6 2 -1.0</_>
<_>3 19 6 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 2 6 12 -1.0</_>
<_>4 2 2 12 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 10 1 4 -1.0</_>
<_>12 11 1 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 7 5 3 -1.0</_>
<_>10 8 5 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 0 10 20 -1.0</_>
<_>4 5 10 10 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 0 15 3 -1.0</_>
<_>1 1 15 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 4 1 4 -1.0</_>
<_>7 5 1 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>15 3 3 9 -1.0</_>
<_>13 7 1 3 9.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>9 2 7 3 -1.0</_>
<_>9 3 7 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 3 6 2 -1.0</_>
<_>3 3 3 1 2.0</_>
<_>6 4 3 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 9 3 8 -1.0</_>
<_>11 11 3 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 5 9 12 -1.0</_>
<_>11 9 3 4 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 7 6 1 -1.0</_>
<_>8 7 2 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 4 9 12 -1.0</_>
<_>11 8 3 4 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 9 3 3 -1.0</_>
<_>11 10 3 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 1 12 1 -1.0</_>
<_>10 5 4 1 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>11 14 9 6 -1.0</_>
<_>11 17 9 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 11 11 8 -1.0</_>
<_>6 15 11 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>13 3 2 4 -1.0</_>
<_>13 3 1 2 2.0</_>
<_>14 5 1 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 2 2 4 -1.0</_>
<_>0 3 2 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 15 11 4 -1.0</_>
<_>1 16 11 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 15 6 4 -1.0</_>
<_>5 16 6 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 12 4 5 -1.0</_>
<_>3 12 2 5 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 3 10 2 -1.0</_>
<_>10 3 5 1 2.0</_>
<_>15 4 5 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 9 3 3 -1.0</_>
<_>11 10 3 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 9 2 3 -1.0</_>
<_>10 10 2 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 0 3 9 -1.0</_>
<_>11 3 1 3 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 0 2 4 -1.0</_>
<_>8 0 1 2 2.0</_>
<_>7 3 1 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>15 4 2 4 -1.0</_>
<_>16 5 1 4 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>7 14 10 4 -1.0</_>
<_>7 15 10 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 4 2 4 -1.0</_>
<_>11 4 1 2 2.0</_>
<_>12 6 1 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 2 7 4 -1.0</_>
<_>4 3 7 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 5 6 12 -1.0</_>
<_>12 5 3 12 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 13 5 4 -1.0</_>
<_>0 15 5 2 2.0</_>
</rects>
<tilted>0</tilted>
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
<_>10 1 6 9 -1.0</_>
<_>12 4 2 3 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 0 3 9 -1.0</_>
<_>12 3 1 3 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 7 3 4 -1.0</_>
<_>10 8 3 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 3 3 12 -1.0</_>
<_>2 3 1 12 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 8 3 4 -1.0</_>
<_>10 9 3 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 6 7 4 -1.0</_>
<_>7 7 7 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>11 0 3 9 -1.0</_>
<_>12 3 1 3 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 15 7 4 -1.0</_>
<_>8 16 7 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 17 8 3 -1.0</_>
<_>2 18 8 1 3.0</_>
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
<_>10 8 3 4 -1.0</_>
<_>10 9 3 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 0 6 3 -1.0</_>
<_>7 1 6 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 1 10 4 -1.0</_>
<_>6 2 10 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>14 13 1 2 -1.0</_>
<_>14 14 1 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 1 9 15 -1.0</_>
<_>10 6 3 5 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 7 3 4 -1.0</_>
<_>10 7 1 4 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 6 1 2 -1.0</_>
<_>12 7 1 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 11 14 8 -1.0</_>
<_>0 11 7 4 2.0</_>
<_>7 15 7 4 2.0</_>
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
<_>8 6 3 3 -1.0</_>
<_>8 7 3 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>16 9 4 2 -1.0</_>
<_>15 10 4 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>15 6 5 6 -1.0</_>
<_>15 9 5 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 2 2 8 -1.0</_>
<_>12 2 1 4 2.0</_>
<_>13 6 1 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 1 4 14 -1.0</_>
<_>1 1 2 14 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 4 9 10 -1.0</_>
<_>11 4 3 10 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>15 14 3 2 -1.0</_>
<_>16 15 1 2 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>9 4 6 7 -1.0</_>
<_>12 4 3 7 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 4 12 9 -1.0</_>
<_>6 4 6 9 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 11 6 5 -1.0</_>
<_>12 11 2 5 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 13 1 3 -1.0</_>
<_>12 14 1 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 3 16 1 -1.0</_>
<_>5 3 8 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>13 3 2 6 -1.0</_>
<_>13 3 1 3 2.0</_>
<_>14 6 1 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 4 9 6 -1.0</_>
<_>11 9 3 2 9.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>5 14 2 4 -1.0</_>
<_>4 15 2 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>12 4 2 6 -1.0</_>
<_>12 4 1 3 2.0</_>
<_>13 7 1 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 10 7 4 -1.0</_>
<_>8 11 7 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 11 1 2 -1.0</_>
<_>9 12 1 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 1 2 12 -1.0</_>
<_>1 1 1 12 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 1 9 2 -1.0</_>
<_>8 1 3 2 3.0</_>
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
<_>4 3 12 4 -1.0</_>
<_>8 3 4 4 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 4 5 14 -1.0</_>
<_>1 11 5 7 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 13 1 3 -1.0</_>
<_>2 14 1 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 1 13 8 -1.0</_>
<_>6 5 13 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 1 15 8 -1.0</_>
<_>0 5 15 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 9 5 3 -1.0</_>
<_>12 10 5 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 15 6 2 -1.0</_>
<_>12 15 3 1 2.0</_>
<_>15 16 3 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 17 11 2 -1.0</_>
<_>7 18 11 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 10 6 8 -1.0</_>
<_>7 14 6 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 13 12 6 -1.0</_>
<_>8 16 12 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 13 9 4 -1.0</_>
<_>5 14 9 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 5 4 9 -1.0</_>
<_>11 8 4 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 6 6 3 -1.0</_>
<_>10 9 2 1 9.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>6 12 2 2 -1.0</_>
<_>6 13 2 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 0 3 1 -1.0</_>
<_>6 0 1 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 6 1 2 -1.0</_>
<_>8 7 1 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>10 8 6 9 -1.0</_>
<_>12 8 2 9 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 8 2 12 -1.0</_>
<_>4 8 1 12 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 1 9 8 -1.0</_>
<_>6 3 9 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 2 2 4 -1.0</_>
<_>9 4 2 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 1 9 2 -1.0</_>
<_>3 1 3 2 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>13 12 2 2 -1.0</_>
<_>13 12 1 1 2.0</_>
<_>14 13 1 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 10 8 3 -1.0</_>
<_>10 11 8 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>18 15 1 3 -1.0</_>
<_>18 16 1 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 13 4 4 -1.0</_>
<_>11 13 2 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 4 3 4 -1.0</_>
<_>6 5 3 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 3 20 11 -1.0</_>
<_>5 3 10 11 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 8 9 12 -1.0</_>
<_>6 11 9 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 10 2 2 -1.0</_>
<_>11 10 1 1 2.0</_>
<_>11 12 1 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>11 3 8 2 -1.0</_>
<_>11 3 4 1 2.0</_>
<_>15 4 4 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 4 6 6 -1.0</_>
<_>11 8 2 2 9.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>16 2 2 3 -1.0</_>
<_>15 3 2 1 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>8 18 9 2 -1.0</_>
<_>8 19 9 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 1 2 3 -1.0</_>
<_>6 2 1 3 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>12 3 4 3 -1.0</_>
<_>13 4 2 3 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>9 14 2 2 -1.0</_>
<_>9 15 2 1 2.0</_>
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
<_>11 1 9 9 -1.0</_>
<_>11 7 3 3 9.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>10 11 3 1 -1.0</_>
<_>11 11 1 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 0 8 2 -1.0</_>
<_>10 1 8 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 1 5 4 -1.0</_>
<_>11 2 5 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 3 4 3 -1.0</_>
<_>1 4 4 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 7 6 5 -1.0</_>
<_>12 7 3 5 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 9 6 6 -1.0</_>
<_>8 9 3 3 2.0</_>
<_>11 12 3 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 11 6 2 -1.0</_>
<_>9 12 6 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 8 3 3 -1.0</_>
<_>13 8 1 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 18 2 2 -1.0</_>
<_>3 19 2 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 8 3 1 -1.0</_>
<_>9 8 1 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 15 3 1 -1.0</_>
<_>13 15 1 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 0 6 9 -1.0</_>
<_>7 3 6 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 2 1 4 -1.0</_>
<_>9 3 1 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 4 1 3 -1.0</_>
<_>1 5 1 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 13 7 4 -1.0</_>
<_>9 14 7 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 16 8 3 -1.0</_>
<_>4 17 8 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 5 20 14 -1.0</_>
<_>5 5 10 14 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 6 3 12 -1.0</_>
<_>2 12 3 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 0 3 18 -1.0</_>
<_>3 9 3 9 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>16 14 2 1 -1.0</_>
<_>17 15 1 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>9 12 7 2 -1.0</_>
<_>9 13 7 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 7 1 9 -1.0</_>
<_>10 10 1 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 2 4 17 -1.0</_>
<_>14 2 2 17 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 11 8 9 -1.0</_>
<_>8 14 8 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>15 5 4 9 -1.0</_>
<_>15 8 4 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>15 6 5 6 -1.0</_>
<_>13 8 5 2 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>12 8 4 3 -1.0</_>
<_>12 9 4 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 3 2 6 -1.0</_>
<_>10 3 1 3 2.0</_>
<_>11 6 1 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 1 12 4 -1.0</_>
<_>2 2 12 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 0 7 3 -1.0</_>
<_>5 1 7 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 6 1 4 -1.0</_>
<_>7 7 1 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 7 9 3 -1.0</_>
<_>11 8 3 1 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 14 4 1 -1.0</_>
<_>7 14 2 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 4 2 2 -1.0</_>
<_>11 4 1 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 14 7 4 -1.0</_>
<_>8 15 7 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 2 3 15 -1.0</_>
<_>4 2 1 15 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>14 13 6 6 -1.0</_>
<_>16 13 2 6 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 2 10 4 -1.0</_>
<_>6 3 10 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 4 9 9 -1.0</_>
<_>12 7 3 3 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 10 2 4 -1.0</_>
<_>9 11 2 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 4 19 4 -1.0</_>
<_>0 5 19 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 13 9 4 -1.0</_>
<_>6 14 9 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 17 6 3 -1.0</_>
<_>10 18 6 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 14 9 2 -1.0</_>
<_>11 15 9 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>13 0 2 20 -1.0</_>
<_>13 10 2 10 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 0 8 4 -1.0</_>
<_>8 0 4 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 1 6 2 -1.0</_>
<_>8 1 3 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 6 4 4 -1.0</_>
<_>10 7 4 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 3 2 8 -1.0</_>
<_>10 7 2 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 4 4 9 -1.0</_>
<_>3 4 2 9 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 6 4 9 -1.0</_>
<_>1 6 2 9 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 5 9 9 -1.0</_>
<_>10 8 3 3 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 6 2 2 -1.0</_>
<_>12 6 1 1 2.0</_>
<_>12 8 1 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>11 5 2 4 -1.0</_>
<_>11 5 1 2 2.0</_>
<_>12 7 1 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 11 6 9 -1.0</_>
<_>10 14 6 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 14 5 3 -1.0</_>
<_>1 15 5 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 1 9 12 -1.0</_>
<_>12 5 3 4 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 8 6 2 -1.0</_>
<_>3 8 3 1 2.0</_>
<_>6 9 3 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 4 9 12 -1.0</_>
<_>11 8 3 4 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 17 8 1 -1.0</_>
<_>9 17 4 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 14 9 6 -1.0</_>
<_>9 16 3 2 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>15 14 3 3 -1.0</_>
<_>16 15 1 3 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>7 17 8 1 -1.0</_>
<_>11 17 4 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>14 11 4 8 -1.0</_>
<_>14 15 4 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>13 5 4 14 -1.0</_>
<_>13 12 4 7 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 12 1 3 -1.0</_>
<_>9 13 1 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>16 7 4 10 -1.0</_>
<_>17 7 2 10 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 0 13 6 -1.0</_>
<_>5 3 13 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 7 4 4 -1.0</_>
<_>10 8 4 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>14 6 5 9 -1.0</_>
<_>14 9 5 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>14 7 4 8 -1.0</_>
<_>14 9 4 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>16 2 2 17 -1.0</_>
<_>17 2 1 17 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>13 4 4 16 -1.0</_>
<_>15 4 2 16 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 6 9 6 -1.0</_>
<_>10 8 3 2 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 12 1 3 -1.0</_>
<_>6 13 1 1 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>6 14 1 3 -1.0</_>
<_>5 15 1 1 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>7 1 7 4 -1.0</_>
<_>7 2 7 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 1 16 2 -1.0</_>
<_>1 2 16 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 12 2 6 -1.0</_>
<_>0 14 2 2 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 6 7 2 -1.0</_>
<_>7 7 7 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 13 4 1 -1.0</_>
<_>4 15 2 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>14 4 2 2 -1.0</_>
<_>14 4 1 1 2.0</_>
<_>15 5 1 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 14 4 1 -1.0</_>
<_>9 14 2 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 2 17 2 -1.0</_>
<_>1 3 17 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 13 10 3 -1.0</_>
<_>5 14 10 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 3 2 2 -1.0</_>
<_>5 4 1 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>18 16 2 2 -1.0</_>
<_>19 17 1 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>8 3 3 7 -1.0</_>
<_>9 3 1 7 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 5 3 9 -1.0</_>
<_>5 8 1 3 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 3 2 2 -1.0</_>
<_>11 4 2 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>1 6 3 9 -1.0</_>
<_>1 9 3 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 2 8 1 -1.0</_>
<_>8 2 4 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 0 6 4 -1.0</_>
<_>3 2 6 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>10 9 2 8 -1.0</_>
<_>10 9 1 4 2.0</_>
<_>11 13 1 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 15 3 2 -1.0</_>
<_>3 16 3 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>8 7 4 2 -1.0</_>
<_>9 7 2 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>14 4 2 8 -1.0</_>
<_>14 6 2 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 8 4 3 -1.0</_>
<_>2 9 4 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 8 6 6 -1.0</_>
<_>7 11 6 3 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>8 16 3 2 -1.0</_>
<_>9 16 1 2 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 13 19 6 -1.0</_>
<_>0 16 19 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>13 1 6 12 -1.0</_>
<_>13 4 6 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 9 3 3 -1.0</_>
<_>3 10 1 1 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 7 10 8 -1.0</_>
<_>8 7 5 8 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 8 4 6 -1.0</_>
<_>11 10 4 2 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>13 9 6 4 -1.0</_>
<_>16 12 3 4 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>15 6 4 4 -1.0</_>
<_>15 8 4 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 11 3 6 -1.0</_>
<_>9 13 3 2 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>16 17 1 2 -1.0</_>
<_>16 18 1 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>16 6 1 6 -1.0</_>
<_>16 8 1 2 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 0 18 12 -1.0</_>
<_>2 4 18 4 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 9 12 4 -1.0</_>
<_>6 9 6 2 2.0</_>
<_>12 11 6 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 1 2 12 -1.0</_>
<_>5 5 2 4 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 15 9 4 -1.0</_>
<_>9 16 9 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 15 8 3 -1.0</_>
<_>3 16 8 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 10 17 4 -1.0</_>
<_>0 11 17 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 2 9 3 -1.0</_>
<_>9 5 3 3 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>16 4 2 2 -1.0</_>
<_>16 4 1 1 2.0</_>
<_>16 6 1 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>11 8 2 4 -1.0</_>
<_>11 9 2 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 10 2 3 -1.0</_>
<_>7 11 2 1 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>3 0 7 2 -1.0</_>
<_>3 1 7 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 8 2 4 -1.0</_>
<_>11 9 2 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 8 15 3 -1.0</_>
<_>7 8 5 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 1 10 4 -1.0</_>
<_>6 2 10 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>5 14 1 4 -1.0</_>
<_>4 15 1 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>9 3 8 6 -1.0</_>
<_>11 3 4 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 6 8 2 -1.0</_>
<_>10 6 4 1 2.0</_>
<_>14 7 4 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 14 8 2 -1.0</_>
<_>8 15 8 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 0 6 14 -1.0</_>
<_>1 0 3 7 2.0</_>
<_>4 7 3 7 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 10 2 1 -1.0</_>
<_>13 10 1 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>15 4 1 12 -1.0</_>
<_>15 7 1 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 4 14 8 -1.0</_>
<_>5 8 14 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 3 3 12 -1.0</_>
<_>11 7 3 4 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 15 3 3 -1.0</_>
<_>4 15 1 3 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 16 4 2 -1.0</_>
<_>7 16 2 1 2.0</_>
<_>9 17 2 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 1 1 6 -1.0</_>
<_>8 3 1 2 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>17 0 3 6 -1.0</_>
<_>14 3 3 3 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>2 17 12 1 -1.0</_>
<_>5 17 6 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 0 14 10 -1.0</_>
<_>1 5 14 5 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 15 10 2 -1.0</_>
<_>8 15 5 1 2.0</_>
<_>13 16 5 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 5 10 3 -1.0</_>
<_>4 6 10 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 2 3 1 -1.0</_>
<_>4 2 1 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 1 4 3 -1.0</_>
<_>2 1 2 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 4 8 4 -1.0</_>
<_>5 5 8 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>16 1 2 14 -1.0</_>
<_>16 1 1 7 2.0</_>
<_>17 8 1 7 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 3 1 3 -1.0</_>
<_>11 4 1 1 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>13 0 6 2 -1.0</_>
<_>13 0 3 1 2.0</_>
<_>16 1 3 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 15 7 3 -1.0</_>
<_>4 16 7 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>17 17 1 3 -1.0</_>
<_>17 18 1 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
</features>
</cascade>
</opencv_storage>

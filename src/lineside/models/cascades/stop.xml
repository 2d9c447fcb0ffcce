<?xml version="1.0"?>
<opencv_storage>
<cascade type_id="opencv-cascade-classifier">
<stageType>BOOST</stageType>
<featureType>HAAR</featureType>
<height>20</height>
<width>20</width>
<stageParams>
<maxDepth>1</maxDepth>
<maxWeakCount>18</maxWeakCount>
</stageParams>
<featureParams>
<maxCatCount>0</maxCatCount>
</featureParams>
<stageNum>13</stageNum>
<stages>
<_>
<maxWeakCount>3</maxWeakCount>
<stageThreshold>-1.2953217</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 0 7.41054714e-02</internalNodes>
<leafValues>-9.19254005e-01 9.23781812e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 1 2.42377818e-02</internalNodes>
<leafValues>-8.90539706e-01 7.70667434e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 2 8.08898360e-03</internalNodes>
<leafValues>-9.33174908e-01 5.14571965e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>7</maxWeakCount>
<stageThreshold>-1.652085</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 3 -8.25195760e-02</internalNodes>
<leafValues>7.72828817e-01 -9.03014302e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 4 8.84082168e-03</internalNodes>
<leafValues>-9.01770949e-01 6.12913728e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 5 -2.36991644e-02</internalNodes>
<leafValues>8.24865401e-01 -5.95291615e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 6 -2.82782316e-02</internalNodes>
<leafValues>8.41613829e-01 -4.58163649e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 7 1.38149410e-02</internalNodes>
<leafValues>-9.11084652e-01 4.79801655e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 8 -8.48449767e-03</internalNodes>
<leafValues>3.87759984e-01 -9.80851650e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 9 1.91863775e-02</internalNodes>
<leafValues>-8.22638094e-01 3.38693887e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>9</maxWeakCount>
<stageThreshold>-1.9519112</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 10 -1.92317106e-02</internalNodes>
<leafValues>7.63833940e-01 -8.35532427e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 11 5.95828146e-02</internalNodes>
<leafValues>-7.78085947e-01 5.69404781e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 12 -2.91957408e-02</internalNodes>
<leafValues>7.22198606e-01 -5.14827132e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 13 -1.44517794e-03</internalNodes>
<leafValues>4.52575833e-01 -7.15177953e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 14 5.22141159e-03</internalNodes>
<leafValues>-7.49800682e-01 3.99579614e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 15 -4.64541093e-03</internalNodes>
<leafValues>6.12896144e-01 -5.01353323e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 16 5.70505857e-03</internalNodes>
<leafValues>-8.43344092e-01 3.65634710e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 17 -2.95855105e-03</internalNodes>
<leafValues>3.69831353e-01 -7.20965803e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 18 -3.69561315e-02</internalNodes>
<leafValues>-7.91484594e-01 2.58119911e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>8</maxWeakCount>
<stageThreshold>-1.568281</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 19 -9.23317820e-02</internalNodes>
<leafValues>6.97305620e-01 -7.37193227e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 20 1.44703686e-02</internalNodes>
<leafValues>-7.80634522e-01 5.16559362e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 21 -2.39883959e-02</internalNodes>
<leafValues>5.18750548e-01 -6.69534385e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 22 -6.83146715e-03</internalNodes>
<leafValues>2.77005076e-01 -9.99298155e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 23 -1.99768990e-02</internalNodes>
<leafValues>7.40778923e-01 -4.62051481e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 24 -3.96747738e-02</internalNodes>
<leafValues>5.95671952e-01 -5.10472178e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 25 -1.80551186e-02</internalNodes>
<leafValues>7.57068932e-01 -4.13170457e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 26 -1.14110708e-02</internalNodes>
<leafValues>5.57630718e-01 -4.99241263e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>11</maxWeakCount>
<stageThreshold>-1.7738076</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 27 -9.33864713e-03</internalNodes>
<leafValues>5.01010537e-01 -8.38051200e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 28 9.03624892e-02</internalNodes>
<leafValues>-7.69541442e-01 4.47624832e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 29 -6.42123073e-03</internalNodes>
<leafValues>4.94728923e-01 -6.48419559e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 30 4.45974991e-04</internalNodes>
<leafValues>-7.18210518e-01 3.65658462e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 31 1.29684918e-02</internalNodes>
<leafValues>-7.35454500e-01 3.44188541e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 32 -1.23029798e-02</internalNodes>
<leafValues>5.31930208e-01 -5.35550952e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 33 9.77504253e-03</internalNodes>
<leafValues>-9.27542031e-01 2.51463830e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 34 9.39223170e-03</internalNodes>
<leafValues>-5.38219035e-01 4.57711011e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 35 6.79589063e-03</internalNodes>
<leafValues>-7.81809807e-01 2.77831525e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 36 -3.71116400e-03</internalNodes>
<leafValues>1.74665928e-01 -9.62709010e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 37 -6.14549965e-03</internalNodes>
<leafValues>2.18139470e-01 -7.44946778e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>14</maxWeakCount>
<stageThreshold>-2.0863667</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 38 1.33027062e-02</internalNodes>
<leafValues>-6.62441373e-01 5.61928332e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 39 -2.84791328e-02</internalNodes>
<leafValues>4.47457910e-01 -6.79308414e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 40 -9.01051983e-03</internalNodes>
<leafValues>6.63159847e-01 -4.53834325e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 41 -9.44560021e-03</internalNodes>
<leafValues>6.50663495e-01 -4.35768336e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 42 -8.94449651e-03</internalNodes>
<leafValues>4.26752895e-01 -5.46473205e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 43 -1.38266049e-02</internalNodes>
<leafValues>6.02240384e-01 -3.68295342e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 44 -2.96553969e-03</internalNodes>
<leafValues>3.04647446e-01 -7.17739344e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 45 6.35528937e-04</internalNodes>
<leafValues>-8.06416035e-01 2.03818634e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 46 1.05472580e-02</internalNodes>
<leafValues>-8.25195730e-01 2.02254266e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 47 3.94489616e-03</internalNodes>
<leafValues>-6.73944712e-01 2.82985866e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 48 -1.06013827e-02</internalNodes>
<leafValues>3.81011009e-01 -4.72652465e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 49 -5.78546710e-03</internalNodes>
<leafValues>4.63329613e-01 -4.07777816e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 50 -2.00478435e-02</internalNodes>
<leafValues>7.06322193e-01 -2.69813329e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 51 4.60322946e-04</internalNodes>
<leafValues>-7.32321262e-01 2.82712668e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>12</maxWeakCount>
<stageThreshold>-1.7230753</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 52 4.07072157e-02</internalNodes>
<leafValues>-8.71935308e-01 4.46454465e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 53 1.20813668e-01</internalNodes>
<leafValues>-6.55047297e-01 4.21812177e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 54 -9.20818746e-03</internalNodes>
<leafValues>5.56065381e-01 -5.33431411e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 55 -9.21262801e-03</internalNodes>
<leafValues>5.43691337e-01 -5.02514839e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 56 8.99158418e-03</internalNodes>
<leafValues>-9.09027040e-01 2.89523244e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 57 -1.08433515e-02</internalNodes>
<leafValues>2.30017066e-01 -8.89020443e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 58 -6.59206882e-03</internalNodes>
<leafValues>4.85321879e-01 -4.63280112e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 59 4.36437130e-03</internalNodes>
<leafValues>-8.91832650e-01 2.09327489e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 60 -2.27548257e-02</internalNodes>
<leafValues>7.06130028e-01 -2.92879462e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 61 -3.51583958e-03</internalNodes>
<leafValues>2.36459911e-01 -9.09132302e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 62 -3.52963060e-03</internalNodes>
<leafValues>-7.86153495e-01 2.04234228e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 63 -3.82237285e-02</internalNodes>
<leafValues>4.17929441e-01 -4.75621402e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>13</maxWeakCount>
<stageThreshold>-1.4991864</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 64 7.60807246e-02</internalNodes>
<leafValues>-6.22267187e-01 5.85609853e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 65 -2.76576430e-02</internalNodes>
<leafValues>2.83253491e-01 -8.92917156e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 66 2.16185078e-02</internalNodes>
<leafValues>-4.79017794e-01 4.73540068e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 67 -1.31527558e-02</internalNodes>
<leafValues>6.59991145e-01 -3.31510007e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 68 -1.72189027e-02</internalNodes>
<leafValues>2.66770035e-01 -8.01229119e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 69 1.20057166e-03</internalNodes>
<leafValues>-6.32391393e-01 2.81810790e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 70 3.81324440e-04</internalNodes>
<leafValues>-7.06747234e-01 2.55143255e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 71 -5.02127707e-02</internalNodes>
<leafValues>6.89313889e-01 -2.94096678e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 72 -3.52144241e-04</internalNodes>
<leafValues>2.27205768e-01 -8.77723515e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 73 -7.70866871e-03</internalNodes>
<leafValues>-8.81873906e-01 1.64954007e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 74 -4.85281274e-03</internalNodes>
<leafValues>4.20318931e-01 -3.98012668e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 75 -1.20196119e-03</internalNodes>
<leafValues>1.97714433e-01 -7.90698528e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 76 -1.08574331e-03</internalNodes>
<leafValues>-8.27118456e-01 1.68162674e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>15</maxWeakCount>
<stageThreshold>-1.4137518</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 77 5.17234579e-03</internalNodes>
<leafValues>-5.26003242e-01 5.19371510e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 78 -2.37622038e-02</internalNodes>
<leafValues>5.36985397e-01 -4.17369872e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 79 4.90914285e-02</internalNodes>
<leafValues>-5.04451454e-01 4.63531345e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 80 3.25350389e-02</internalNodes>
<leafValues>-5.05700529e-01 4.33885783e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 81 -4.53801826e-04</internalNodes>
<leafValues>2.31999040e-01 -8.04812789e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 82 -4.91783470e-02</internalNodes>
<leafValues>6.03653193e-01 -3.15256268e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 83 1.08917803e-03</internalNodes>
<leafValues>-6.42140329e-01 2.94557542e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 84 -1.22106224e-02</internalNodes>
<leafValues>3.46487820e-01 -4.56026226e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 85 -4.86019850e-02</internalNodes>
<leafValues>-7.86007524e-01 1.98889747e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 86 1.35913119e-03</internalNodes>
<leafValues>-8.08062732e-01 1.50720030e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 87 1.17111355e-02</internalNodes>
<leafValues>1.60024673e-01 -7.76095986e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 88 -7.48839229e-03</internalNodes>
<leafValues>5.27418196e-01 -3.03145766e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 89 1.88785195e-02</internalNodes>
<leafValues>-9.14272428e-01 1.62608743e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 90 -1.43832490e-02</internalNodes>
<leafValues>4.08686906e-01 -3.54328513e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 91 -7.69379362e-03</internalNodes>
<leafValues>-8.57019126e-01 1.63083524e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>17</maxWeakCount>
<stageThreshold>-1.4699104</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 92 2.43993476e-02</internalNodes>
<leafValues>-4.80579048e-01 5.98232985e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 93 -3.31791863e-03</internalNodes>
<leafValues>3.46870571e-01 -6.36887133e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 94 -9.22058821e-02</internalNodes>
<leafValues>2.96966523e-01 -6.20222390e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 95 -1.37577429e-02</internalNodes>
<leafValues>5.47833681e-01 -3.82663876e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 96 -1.65372975e-02</internalNodes>
<leafValues>7.53987372e-01 -2.04322532e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 97 6.78955764e-03</internalNodes>
<leafValues>-7.59046614e-01 2.55368650e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 98 1.05717368e-02</internalNodes>
<leafValues>-7.53441989e-01 1.79434627e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 99 -4.06046957e-03</internalNodes>
<leafValues>-8.99892628e-01 1.57979459e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 100 -1.62530094e-02</internalNodes>
<leafValues>4.80876237e-01 -3.62848163e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 101 -2.92143598e-03</internalNodes>
<leafValues>1.87992007e-01 -8.71996641e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 102 1.69700384e-02</internalNodes>
<leafValues>1.59392357e-01 -8.01245213e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 103 -1.42277256e-02</internalNodes>
<leafValues>6.94743514e-01 -2.36322746e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 104 -1.64052099e-03</internalNodes>
<leafValues>2.35075802e-01 -7.03258455e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 105 1.33258291e-03</internalNodes>
<leafValues>-7.48496711e-01 1.88011035e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 106 -1.77230537e-02</internalNodes>
<leafValues>5.98250329e-01 -2.36857489e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 107 -3.28318030e-03</internalNodes>
<leafValues>2.58635998e-01 -5.44298053e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 108 -1.17051899e-02</internalNodes>
<leafValues>1.76876441e-01 -6.82187021e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>17</maxWeakCount>
<stageThreshold>-1.7361786</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 109 4.65776399e-03</internalNodes>
<leafValues>-6.13967776e-01 4.07973588e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 110 -3.54864001e-02</internalNodes>
<leafValues>4.66055900e-01 -4.43756491e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 111 4.15240303e-02</internalNodes>
<leafValues>-8.02783489e-01 3.03557634e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 112 -6.95688091e-03</internalNodes>
<leafValues>6.84204519e-01 -2.95781761e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 113 1.56608224e-02</internalNodes>
<leafValues>-8.22500110e-01 2.30240598e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 114 2.97752023e-03</internalNodes>
<leafValues>-6.63390040e-01 2.05615714e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 115 -6.63782507e-02</internalNodes>
<leafValues>4.43688959e-01 -3.31422865e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 116 -1.71710253e-02</internalNodes>
<leafValues>5.33491671e-01 -2.81489134e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 117 -6.15173578e-03</internalNodes>
<leafValues>1.85200006e-01 -9.41016555e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 118 -1.34677514e-02</internalNodes>
<leafValues>1.30725145e-01 -8.33843708e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 119 8.08480754e-03</internalNodes>
<leafValues>2.11208656e-01 -5.87947845e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 120 -2.94026546e-03</internalNodes>
<leafValues>-7.96414018e-01 1.54644087e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 121 -2.75537744e-03</internalNodes>
<leafValues>-8.32336664e-01 1.43830761e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 122 -1.30708441e-02</internalNodes>
<leafValues>4.95545149e-01 -2.99952447e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 123 7.76592270e-03</internalNodes>
<leafValues>-1.74132198e-01 6.91436291e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 124 -1.76519305e-02</internalNodes>
<leafValues>6.85259044e-01 -1.64454624e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 125 1.46431103e-02</internalNodes>
<leafValues>-7.46701062e-01 1.89999908e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>18</maxWeakCount>
<stageThreshold>-1.3926398</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 126 5.77701405e-02</internalNodes>
<leafValues>-5.26758432e-01 4.26868320e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 127 -1.08800270e-02</internalNodes>
<leafValues>4.71908540e-01 -4.36932206e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 128 1.78733617e-02</internalNodes>
<leafValues>2.21516639e-01 -8.29072773e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 129 1.74598098e-02</internalNodes>
<leafValues>-4.54877108e-01 3.69009882e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 130 -3.67823988e-03</internalNodes>
<leafValues>-8.05978596e-01 1.97266027e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 131 -1.52919553e-02</internalNodes>
<leafValues>5.49313545e-01 -3.03215861e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 132 -1.09183267e-02</internalNodes>
<leafValues>2.61567414e-01 -5.87367833e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 133 1.60742104e-02</internalNodes>
<leafValues>1.19659603e-01 -9.42549825e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 134 6.30502403e-02</internalNodes>
<leafValues>1.79318771e-01 -6.64483726e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 135 2.48516351e-03</internalNodes>
<leafValues>-7.91991889e-01 1.59483090e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 136 -1.23946816e-02</internalNodes>
<leafValues>7.14676619e-01 -2.17680633e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 137 -2.34688148e-02</internalNodes>
<leafValues>-8.93226683e-01 1.66497946e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 138 -1.31253153e-03</internalNodes>
<leafValues>1.71150967e-01 -6.61659718e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 139 1.15656480e-03</internalNodes>
<leafValues>-8.12725008e-01 1.57888770e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 140 -2.61718631e-02</internalNodes>
<leafValues>2.13690504e-01 -5.79385638e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 141 -1.94314942e-02</internalNodes>
<leafValues>5.87185919e-01 -2.30936512e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 142 5.09214401e-03</internalNodes>
<leafValues>-8.34318459e-01 1.51279494e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 143 -9.14680213e-03</internalNodes>
<leafValues>4.20553148e-01 -2.99436331e-01</leafValues>
</_>
</weakClassifiers>
</_>
<_>
<maxWeakCount>15</maxWeakCount>
<stageThreshold>-1.6417482</stageThreshold>
<weakClassifiers>
<_>
<internalNodes>0 -1 144 -8.14166851e-03</internalNodes>
<leafValues>6.33468270e-01 -4.18583900e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 145 -9.79524478e-03</internalNodes>
<leafValues>4.49258327e-01 -5.43313205e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 146 -3.48385423e-03</internalNodes>
<leafValues>2.85881162e-01 -7.24954784e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 147 -3.15785781e-03</internalNodes>
<leafValues>5.85516751e-01 -4.25107151e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 148 -3.21583152e-02</internalNodes>
<leafValues>-9.40270603e-01 2.54366875e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 149 -1.77054256e-02</internalNodes>
<leafValues>6.02836668e-01 -3.97523105e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 150 -2.29582638e-02</internalNodes>
<leafValues>-6.13606691e-01 3.47926110e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 151 6.03030622e-03</internalNodes>
<leafValues>-7.78639138e-01 2.43774608e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 152 -6.21689260e-02</internalNodes>
<leafValues>2.28547737e-01 -8.02341342e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 153 -2.45407037e-02</internalNodes>
<leafValues>7.28686631e-01 -2.86742479e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 154 -5.01899794e-03</internalNodes>
<leafValues>-8.94007146e-01 2.37456232e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 155 1.39030442e-03</internalNodes>
<leafValues>-8.49407911e-01 1.64970875e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 156 -3.19339409e-02</internalNodes>
<leafValues>6.48626745e-01 -3.21885586e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 157 -2.10275725e-02</internalNodes>
<leafValues>6.92959428e-01 -2.49622852e-01</leafValues>
</_>
<_>
<internalNodes>0 -1 158 -8.03390518e-03</internalNodes>
<leafValues>-9.22467232e-01 2.15199247e-01</leafValues>
</_>
</weakClassifiers>
</_>
</stages>
<features>
<_>
<rects>
<_>8 3 10 8 -1.0</_>
<_>8 3 5 4 2.0</_>
<_>13 7 5 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 10 6 8 -1.0</_>
<_>4 10 3 4 2.0</_>
<_>7 14 3 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 4 4 8 -1.0</_>
<_>10 4 2 4 2.0</_>
<_>12 8 2 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 6 8 14 -1.0</_>
<_>9 6 4 7 2.0</_>
<_>13 13 4 7 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 7 3 6 -1.0</_>
<_>5 9 3 2 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 0 10 4 -1.0</_>
<_>5 1 10 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 16 16 4 -1.0</_>
<_>1 17 16 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 1 3 16 -1.0</_>
<_>3 5 3 8 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 4 6 6 -1.0</_>
<_>7 7 6 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>13 5 5 12 -1.0</_>
<_>13 8 5 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 4 1 12 -1.0</_>
<_>9 7 1 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 0 12 5 -1.0</_>
<_>8 0 4 5 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 16 12 4 -1.0</_>
<_>4 17 12 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 11 4 2 -1.0</_>
<_>12 12 4 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 16 6 3 -1.0</_>
<_>7 16 3 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 1 3 3 -1.0</_>
<_>5 2 3 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 7 7 2 -1.0</_>
<_>6 8 7 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>6 4 4 13 -1.0</_>
<_>7 4 2 13 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 1 18 12 -1.0</_>
<_>0 7 18 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 5 6 6 -1.0</_>
<_>12 7 2 6 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>1 8 19 4 -1.0</_>
<_>1 9 19 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 0 11 3 -1.0</_>
<_>3 1 11 1 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>10 4 4 4 -1.0</_>
<_>12 6 2 4 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>11 0 6 4 -1.0</_>
<_>11 1 6 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 10 6 4 -1.0</_>
<_>3 12 6 2 2.0</_>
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
<_>2 1 9 2 -1.0</_>
<_>5 1 3 2 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 5 16 4 -1.0</_>
<_>0 6 16 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 2 10 10 -1.0</_>
<_>7 2 5 5 2.0</_>
<_>12 7 5 5 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 12 4 2 -1.0</_>
<_>12 12 2 1 2.0</_>
<_>13 15 2 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>8 6 2 2 -1.0</_>
<_>9 6 1 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 16 12 2 -1.0</_>
<_>8 16 6 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 0 6 4 -1.0</_>
<_>4 1 6 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 5 4 12 -1.0</_>
<_>2 8 4 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 18 14 2 -1.0</_>
<_>3 19 14 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 12 8 4 -1.0</_>
<_>5 14 8 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 3 8 3 -1.0</_>
<_>10 5 4 3 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>13 8 3 8 -1.0</_>
<_>13 12 3 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 0 4 9 -1.0</_>
<_>9 0 2 9 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 9 12 1 -1.0</_>
<_>8 9 4 1 3.0</_>
</rects>
<tilted>0</tilted>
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
<_>12 1 6 3 -1.0</_>
<_>12 2 6 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 17 8 3 -1.0</_>
<_>12 17 4 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 0 3 3 -1.0</_>
<_>5 1 1 3 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>5 11 9 4 -1.0</_>
<_>5 12 9 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 5 4 2 -1.0</_>
<_>9 5 2 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 9 4 4 -1.0</_>
<_>13 11 2 4 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>9 8 4 4 -1.0</_>
<_>8 9 4 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>9 4 10 1 -1.0</_>
<_>14 4 5 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 15 1 4 -1.0</_>
<_>5 16 1 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>15 9 4 10 -1.0</_>
<_>16 9 2 10 2.0</_>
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
<_>4 1 12 4 -1.0</_>
<_>7 1 6 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 13 15 6 -1.0</_>
<_>7 13 5 6 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 1 6 3 -1.0</_>
<_>2 2 6 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 16 4 4 -1.0</_>
<_>11 17 4 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 5 4 6 -1.0</_>
<_>2 8 4 3 2.0</_>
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
<_>12 0 4 3 -1.0</_>
<_>12 1 4 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>14 5 2 12 -1.0</_>
<_>14 8 2 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 1 7 4 -1.0</_>
<_>10 2 7 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 7 3 6 -1.0</_>
<_>10 9 1 2 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 5 4 9 -1.0</_>
<_>9 5 2 9 2.0</_>
</rects>
<tilted>0</tilted>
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
<_>1 7 18 6 -1.0</_>
<_>1 9 18 2 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>14 5 3 9 -1.0</_>
<_>11 8 3 3 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>5 14 11 4 -1.0</_>
<_>5 15 11 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 0 5 3 -1.0</_>
<_>3 1 5 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 5 4 14 -1.0</_>
<_>3 12 4 7 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 4 2 3 -1.0</_>
<_>8 4 1 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 11 1 4 -1.0</_>
<_>11 12 1 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>14 2 6 6 -1.0</_>
<_>16 2 2 6 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 3 6 2 -1.0</_>
<_>10 6 3 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>2 2 16 15 -1.0</_>
<_>2 7 16 5 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 1 3 1 -1.0</_>
<_>6 2 1 1 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>8 5 7 2 -1.0</_>
<_>8 6 7 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 16 12 3 -1.0</_>
<_>8 17 4 1 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 17 4 2 -1.0</_>
<_>9 17 2 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 16 12 3 -1.0</_>
<_>4 17 12 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 0 6 9 -1.0</_>
<_>9 0 2 9 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>15 0 5 4 -1.0</_>
<_>13 2 5 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>7 9 4 2 -1.0</_>
<_>8 9 2 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>14 12 6 6 -1.0</_>
<_>16 12 2 6 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 8 9 2 -1.0</_>
<_>5 9 9 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 0 3 5 -1.0</_>
<_>6 1 1 5 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>8 1 12 6 -1.0</_>
<_>14 7 6 6 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>9 12 4 1 -1.0</_>
<_>10 13 2 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>14 1 4 8 -1.0</_>
<_>14 1 2 4 2.0</_>
<_>12 7 2 4 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>5 17 3 3 -1.0</_>
<_>5 18 3 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>14 4 3 12 -1.0</_>
<_>14 8 3 4 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 14 2 4 -1.0</_>
<_>6 15 2 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>12 4 4 2 -1.0</_>
<_>11 5 4 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>5 2 10 4 -1.0</_>
<_>5 3 10 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 12 7 3 -1.0</_>
<_>11 13 7 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 2 14 10 -1.0</_>
<_>1 2 7 5 2.0</_>
<_>8 7 7 5 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 16 3 4 -1.0</_>
<_>5 17 3 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 3 3 6 -1.0</_>
<_>3 3 1 6 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 1 7 4 -1.0</_>
<_>11 2 7 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>6 16 8 3 -1.0</_>
<_>8 16 4 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>13 11 2 3 -1.0</_>
<_>14 12 1 3 2.0</_>
</rects>
<tilted>1</tilted>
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
<_>4 10 3 4 -1.0</_>
<_>4 12 3 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 10 19 8 -1.0</_>
<_>1 14 19 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 5 4 3 -1.0</_>
<_>1 5 2 3 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 4 6 1 -1.0</_>
<_>9 7 3 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>7 13 6 1 -1.0</_>
<_>9 13 2 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>15 12 3 7 -1.0</_>
<_>16 12 1 7 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 11 13 3 -1.0</_>
<_>5 12 13 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 1 4 6 -1.0</_>
<_>7 4 4 3 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>10 10 1 6 -1.0</_>
<_>7 13 1 3 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>3 0 12 4 -1.0</_>
<_>3 1 12 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 15 12 4 -1.0</_>
<_>7 15 6 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>16 14 3 2 -1.0</_>
<_>17 14 1 2 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>1 6 18 12 -1.0</_>
<_>1 9 18 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>2 1 14 12 -1.0</_>
<_>2 4 14 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 16 9 3 -1.0</_>
<_>13 17 3 1 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 17 9 3 -1.0</_>
<_>10 18 9 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 8 6 3 -1.0</_>
<_>9 9 2 1 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 2 6 4 -1.0</_>
<_>12 2 3 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 1 1 6 -1.0</_>
<_>9 3 1 2 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>8 11 3 2 -1.0</_>
<_>7 12 3 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>10 9 2 4 -1.0</_>
<_>9 10 2 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>5 14 2 3 -1.0</_>
<_>4 15 2 1 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>2 13 2 4 -1.0</_>
<_>3 13 1 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>14 11 4 5 -1.0</_>
<_>15 11 2 5 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 10 4 6 -1.0</_>
<_>12 12 2 6 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>12 6 7 8 -1.0</_>
<_>12 8 7 4 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>4 0 3 4 -1.0</_>
<_>4 1 3 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 0 3 6 -1.0</_>
<_>7 2 3 2 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>8 11 2 6 -1.0</_>
<_>6 13 2 2 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>8 5 4 3 -1.0</_>
<_>8 6 4 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>16 11 3 7 -1.0</_>
<_>17 11 1 7 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 5 16 4 -1.0</_>
<_>0 6 16 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>13 5 3 3 -1.0</_>
<_>12 6 3 1 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>5 3 12 14 -1.0</_>
<_>9 3 4 14 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 14 12 1 -1.0</_>
<_>8 14 6 1 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>5 1 2 4 -1.0</_>
<_>5 2 2 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>6 0 4 4 -1.0</_>
<_>5 1 4 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>10 4 2 14 -1.0</_>
<_>11 4 1 14 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>11 9 1 6 -1.0</_>
<_>8 12 1 3 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>1 6 18 12 -1.0</_>
<_>1 12 18 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>14 11 4 9 -1.0</_>
<_>15 11 2 9 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>12 10 6 4 -1.0</_>
<_>10 12 6 2 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>9 17 6 3 -1.0</_>
<_>9 18 6 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>13 1 3 3 -1.0</_>
<_>13 2 3 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>0 11 9 4 -1.0</_>
<_>0 12 9 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>9 17 9 2 -1.0</_>
<_>12 17 3 2 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>16 15 2 1 -1.0</_>
<_>17 16 1 1 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>2 5 16 12 -1.0</_>
<_>2 8 16 6 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 0 10 3 -1.0</_>
<_>10 1 10 1 3.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 3 8 13 -1.0</_>
<_>11 3 4 13 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>7 0 6 4 -1.0</_>
<_>9 2 2 4 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>8 0 11 8 -1.0</_>
<_>6 2 11 4 2.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>11 1 6 4 -1.0</_>
<_>11 2 6 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 10 2 3 -1.0</_>
<_>9 11 2 1 3.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>6 10 2 10 -1.0</_>
<_>6 10 1 5 2.0</_>
<_>7 15 1 5 2.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>10 16 6 3 -1.0</_>
<_>12 17 2 1 9.0</_>
</rects>
<tilted>0</tilted>
</_>
<_>
<rects>
<_>3 1 3 3 -1.0</_>
<_>3 3 1 1 9.0</_>
</rects>
<tilted>1</tilted>
</_>
<_>
<rects>
<_>5 5 12 2 -1.0</_>
<_>8 5 6 2 2.0</_>
</rects>
<tilted>0</tilted>
</_>
</features>
</cascade>
</opencv_storage>

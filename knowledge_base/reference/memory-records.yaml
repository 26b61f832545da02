# What each row of the memory record table holds, from about SDK 9.2.
0: the algorithm's handle
1: creation parameters
2: L1 working memory
3: L2 working memory
4: MSMC working memory
5: layer parameters
6: layer outputs of the reference flow
7: feature maps that do not fit on chip
8: working memory of the reference code
9: the output and trace buffer
10: the state of each layer
11: working memory for detection
12: context saved for pre-emption
13: a copy of the network
14: multi-core synchronisation
15: network compiler data

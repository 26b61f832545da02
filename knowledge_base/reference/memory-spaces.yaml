# The number after `@ space =` when a memory record cannot be allocated. 18 is inferred.
0: L1
1: L2
2: MSMC
17: DDR
18: uncached DDR

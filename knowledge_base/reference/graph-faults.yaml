# What OpenVX finds wrong with a graph as it verifies it, and what to change in the program.
two_writers:
  problem: two of its nodes write the same output
  remedy: create a separate output tensor or image for each node
cycle:
  problem: its nodes form a cycle
  remedy: give each node an output that is not an input of itself or of an earlier node; feed results back through a delay
parameter_unset:
  problem: one of its graph parameters has no object
  remedy: create the node with a real object at each index that you add with `vxAddParameterToGraph`
pipelining:
  problem: its pipelining is set up wrongly
  remedy: list every graph parameter once in `vxSetGraphScheduleConfig`, each with as many objects as its buffer depth

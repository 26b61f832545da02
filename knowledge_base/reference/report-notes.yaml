# Sentences about TIDL that a report puts beside its verdict and its figures.
silent_trouble: >-
  for trouble that prints no error: `tidldiag explain slow`, `hang` or `accuracy`
memory_sum: Subgraphs share scratch memory, so the largest one counts. Persistent memory adds up.
memory_capacity: Capacities are those of TI's default firmware for this SoC.
memory_on_pc: These figures are from host emulation, and do not predict those of a board.

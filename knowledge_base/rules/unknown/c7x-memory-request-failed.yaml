summary: a buffer does not fit in the C7x's memory
title: "a buffer does not fit in the C7x's memory"
severity: error
recognises: family
when:
  fault: {level: error, where: {family: c7x-memory}}
explains: [aftermath, runtime_fallout, gst_fallout]
causes:
  - summary: the network needs more of the C7x's memory than is free
    confidence: possible
    because: line {{ fault.line }} says that an allocation failed in one of the C7x's memories, whose sizes are fixed
    fixes:
      - action: run this model alone, because all models and kernels on a C7x share its memory
        basis: inferred
      - use: shrink-the-network
collect:
  - use: debug-level-2
  - use: c7x-log
examples:
  fires:
    - log: |
        [C7x_1 ]  55.100100 s:  VX_ZONE_ERROR: [laneKernelCreate:410] not enough scratch memory for the lanes
      line: 1
      says: "alone"
  silent:
    - log: |
          55.100100 s:  VX_ZONE_ERROR: [ownLaneCreate:410] lane table memory allocation failed

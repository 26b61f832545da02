summary: a graph or a TIDL handle is started while it still runs
title: the program started a graph or a TIDL handle that was still running a frame
severity: error
when:
  failure: {contains: graph is not in a state required to be scheduled}
  started: {kind: vx_started, before: failure, cite: false}
unless:
  - {level: error, origin: [tidl, openvx, runtime], before: failure}
supersedes: [openvx-graph-failed, tidl-graph-run-failed]
explains: [aftermath]
causes:
  - summary: two threads use one handle or session at the same time, or a graph is scheduled again without a wait
    confidence: likely
    because: a graph runs one frame at a time, and no error stands between the start of OpenVX and this line
    fixes:
      - action: >-
          give each thread its own handle or session, or hold one lock during each frame. In an OpenVX program, call
          `vxWaitGraph` after each `vxScheduleGraph`
        basis: reproduced
examples:
  fires:
    - log: |
        0.31s: VX_ZONE_INFO: [tivxInit:152] Initialization Done !!!
        4.02s: VX_ZONE_ERROR: [ownGraphScheduleGraphWrapper:1077] graph is not in a state required to be scheduled
      line: 2
      says: [two threads, vxWaitGraph]
  silent:
    - log: "4.02s: VX_ZONE_ERROR: [ownGraphScheduleGraphWrapper:1077] graph is not in a state required to be scheduled"

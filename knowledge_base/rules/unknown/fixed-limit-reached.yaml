summary: a limit that is built into the SDK is reached
title: "{{ fault.speaker }} reached a limit that is fixed when the SDK is built"
title_if:
  - if: fault.subject
    title: "{{ fault.speaker }} reached the limit `{{ fault.subject }}`, which is fixed when the SDK is built"
severity: error
recognises: family
when:
  fault: {level: error, where: {family: fixed-limit}}
explains: [aftermath, runtime_fallout, gst_fallout]
subjects: fault.subject
causes:
  - summary: the application creates objects and does not release them
    confidence: possible
    because: OpenVX takes its objects from pools of a fixed size, so a leak fails only after some frames or sessions
    fixes:
      - action: create each session, graph and buffer once and reuse it, and release each one that you no longer need
        basis: inferred
      - use: reboot-the-board
  - summary: the application needs more objects at one time than the SDK's build allows
    confidence: possible
    because: line {{ fault.line }} says that a maximum was exceeded, or that a pool is empty
    fixes:
      - action: run fewer models or graphs at the same time, or compile the model into fewer subgraphs
        basis: inferred
      - action: >-
          or raise {{ [fault.subject] | code | listing or "the limit" }} in the SDK's source code, and rebuild both the
          libraries and the firmware
        basis: inferred
collect:
  - use: read-the-check
  - use: give-whole-log
examples:
  fires:
    - log: |
          55.100100 s:  VX_ZONE_ERROR: [ownLaneAdd:410] Too many lanes, increase TIVX_GRAPH_MAX_LANES
      line: 1
      says: "raise `TIVX_GRAPH_MAX_LANES`"
  silent:
    - log: |
        ERROR: too many open tabs

summary: a call gets an object or a value that is not valid
title: "{{ fault.speaker }} refused a call, because an object or a value in it is not valid"
severity: error
recognises: family
tells: consequence
when:
  fault: {level: error, where: {family: api-misuse}}
explains: [aftermath, runtime_fallout, gst_fallout]
causes:
  - summary: an earlier call failed, and the program went on with an object that was never created
    confidence: possible
    because: OpenVX and TI's libraries say this of a null or released handle
    fixes:
      - action: look above this line for the first failure. In your own code, check each new object with `vxGetStatus`
        basis: inferred
  - summary: the caller passes a wrong type, size or attribute, or makes its calls in the wrong order
    confidence: possible
    because: "the check that failed says: `{{ fault.statement }}`"
    fixes:
      - action: >-
          compare the arguments of your call that leads to {{ [fault.function] | code | listing or "this line" }} with
          the function's documentation, and build the program against the headers of the board's SDK
        basis: inferred
collect:
  - use: read-the-check
  - use: give-whole-log
examples:
  fires:
    - log: |
          55.100100 s:  VX_ZONE_ERROR: [vxQueryLane:410] Invalid lane reference
      line: 1
      says: ["vxGetStatus", "`vxQueryLane`"]
  silent:
    - log: |
        ERROR: Invalid lane reference

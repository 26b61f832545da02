summary: an error comes while objects are released
title: "{{ fault.speaker }} reported an error while it released an object"
severity: error
recognises: family
tells: consequence
when:
  fault: {level: error, where: {family: tear-down}}
explains: [aftermath, runtime_fallout, gst_fallout]
causes:
  - summary: an object is released twice, or while it is still in use
    confidence: possible
    because: the line comes from clean-up code, so results that the program printed before it may be right
    fixes:
      - action: release each object once, and release nodes and graphs before the kernels and the context
        basis: inferred
collect:
  - use: give-whole-log
  - use: read-the-check
examples:
  fires:
    - log: |
          55.100100 s:  VX_ZONE_ERROR: [ownLaneStop:410] the lane could not be released
      line: 1
      says: "release each object once"
  silent:
    - log: |
        ERROR: the lock could not be released

summary: the layer dumps cannot be collected
title: "{{ fault.speaker }} could not collect the layer dumps"
severity: error
recognises: family
when:
  fault: {level: error, where: {family: trace-dump}}
explains: [aftermath, runtime_fallout]
causes:
  - summary: the buffer for the layer dumps is missing or too small
    confidence: possible
    because: the trace buffer serves only the dumps that `debug_level` 3 and above write
    fixes:
      - action: set `debug_level` to 2 or less, unless you need the dumps
        snippet: options["debug_level"] = 2
        language: python
        if: takes_options
        basis: inferred
collect:
  - use: c7x-log
  - use: read-the-check
examples:
  fires:
    - log: |
          55.100100 s:  VX_ZONE_ERROR: [tivxKernelTIDLDumpToFile:410] Unable to map trace_buffer!
      line: 1
      says: "layer dumps"
  silent:
    - log: |
          55.100100 s:  VX_ZONE_ERROR: [laneKernelCreate:410] the lane is jammed

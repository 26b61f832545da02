summary: the level of layer traces is one that TIDL does not know
title: TIDL does not know the level of traces that it was asked to write, so it stopped the frame
severity: error
when:
  failure: trace_level_unknown
also:
  stopped: {contains: Trace write failed, after: failure}
explains: [aftermath]
causes:
  - summary: "`traceWriteLevel` (in TI's test program, `writeTraceLevel`) is above 3"
    confidence: certain
    because: this setting is not the option `debug_level`, and has only the levels 0 to 3
    fixes:
      - {action: "set that level to 0 for no traces, 1 for fixed point or 3 for floating point", basis: reproduced}
examples:
  fires:
    - log: |
        Un supported tidl_getWriteLevel()
        Trace write failed
      line: 1
      says: 0 for no traces
  silent:
    - log: Trace write failed

summary: TIDL cannot write its layer traces
title: TIDL ran the network, but could not write its layer traces
severity: warning
when:
  traces: {kind: trace_not_written, origin: tidl, all: true}
also:
  timing: {kind: trace_not_written, origin: other, cite: false}
let:
  folder: traces[0].path.rpartition("/") | first or "."
explains: [trace_not_written]
causes:
  - summary: the trace folder `{{ folder }}` does not exist, or is read-only or full
    confidence: likely
    because: TIDL does not create the folder; the network's results are not affected
    fixes:
      - action: create the trace folder, check that you can write to it, and run again
        snippet: mkdir -p {{ folder }} && ls -ld {{ folder }} && df -h {{ folder }}
        basis: inferred
examples:
  fires:
    - log: Could not open dumps/lanes_0004_0001_0001_00001_00032_00040x00020.y file for writing
      line: 1
      says: ["warning:", mkdir -p dumps]
  silent:
    - log: Could not open out/stats_tool_out.bin file for writing

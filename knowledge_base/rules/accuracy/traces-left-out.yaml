summary: some layer traces are missing, cut short or of the wrong size
title: traces that are missing or of the wrong size were left out, for {{ traces | map(attribute="layer") | distinct | code | listing(3) }}
about: A layer without a usable trace is computed in floating point, so its error is missed or is blamed on the next layer.
severity: info
inconclusive: true
when:
  traces: {kind: trace_unusable, all: true}
causes:
  - summary: the run stopped early, the disk was full, or not all the files were copied
    confidence: likely
    because: TIDL writes a whole trace for every layer, and `/tmp` on a board is small
    fixes:
      - use: trace-into-empty-folder
collect:
  - action: check that there is room for all the traces, on the machine that runs the model
    snippet: df -h /tmp
examples:
  fires:
    - events: [{kind: trace_unusable, origin: traces, location: a.y, fields: {layer: relu3, problem: length}}]
      location: a.y
      says: left out, for `relu3`
  silent:
    - events: [{kind: accuracy_measured, origin: traces, fields: {output: y, output_db: 30.0, is_lost: 0}}]

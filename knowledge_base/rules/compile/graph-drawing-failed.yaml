summary: the compiler cannot draw the graph, which does not harm the artifacts
title: the compiler could not draw or dump the graph, which does not harm the artifacts
severity: info
when:
  lines:
    - {kind: graph_drawing_skipped, all: true}
    - {kind: binary_unusable, where: {path: {contains: tidl_graphVisualiser}}}
supersedes: [binary-unusable]
causes:
  - summary: a helper program such as `tidl_graphVisualiser.out` is missing, lacks Graphviz, or failed
    confidence: likely
    because: the compiler skips the pictures in `tempDir`, and carries on
    fixes:
      - use: check-compile-programs
        action: >-
          if you want the pictures of the graph, check that the tools' programs are executable and have their libraries
examples:
  fires:
    - log: "[TIDL Import]  WARNING: System command failed with return code : 32512. Skipping Graph Visualization."
      line: 1
      says: "info:"
    - log: "sh: 1: /opt/tools/tidl_graphVisualiser.out: Permission denied"
      line: 1
  silent:
    - log: "[TIDL Import]  WARNING: System command failed with return code : 256. Skipping Performance Simulation."

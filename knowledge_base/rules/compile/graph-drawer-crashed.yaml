summary: the program that draws the graph crashes or cannot start, which does not harm the artifacts
title: this error comes from the program that draws the graph, and does not harm the artifacts
severity: info
when:
  error: [crash, binary_unusable, library_version_not_found, program_not_loaded, symbol_undefined, other_error]
  skipped: {kind: graph_drawing_skipped, where: {status: {present: true}}, after: error, near: 1}
supersedes: [graph-drawing-failed, binary-unusable, shared-library-missing, system-library-too-old]
causes:
  - summary: a helper program such as `tidl_graphVisualiser.out` failed
    confidence: likely
    because: on the next line the compiler says that it skips this step, and it carries on
    fixes:
      - use: check-compile-programs
        action: >-
          if you want the pictures of the graph, check that the tools' programs are executable and have their libraries
examples:
  fires:
    - log: |
        Segmentation fault (core dumped)
        [TIDL Import]  WARNING: System command failed with return code : 35584. Skipping Graph Visualization.
      line: 1
      says: "info:"
  silent:
    - log: |
        [TIDL Import]  WARNING: System command failed with return code : 256. Skipping Graph Visualization.
        Segmentation fault (core dumped)

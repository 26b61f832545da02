summary: Graphviz is missing, so the network is not drawn
title: the picture of the network was not drawn, because Graphviz's `{{ lib.library }}` is missing
severity: info
# Alone, the line does not show that the compile went on.
severity_if: {warning: not tidl_ran}
when:
  lib: {kind: library_not_found, where: {library: {starts_with: [libcgraph, libgvc, libcdt]}}}
if: '"tidl" in lib.program | lower or tidl_ran or is_guess'
causes:
  - summary: Graphviz is not installed, or its libraries are not on the library path
    confidence: certain
    because: only the tool that draws the SVG files in `tempDir` needs Graphviz, so the compiled artifacts are not affected
    fixes:
      - use: install-graphviz
examples:
  fires:
    - log: "/srv/tidl_tools/tidl_graphVisualiser_runtimes.out: error while loading shared libraries: libgvc.so.6: cannot open shared object file"
      line: 1
  silent:
    - log: "dot: error while loading shared libraries: libgvc.so.6: cannot open shared object file"

summary: Graphviz is missing, so the network is not drawn
title: the network's picture was not drawn, because Graphviz's `{{ lib.library }}` is missing
severity: warning
when:
  lib: {kind: library_not_found, where: {library: {starts_with: [libcgraph, libgvc, libcdt]}}}
if: '"tidl" in lib.text | lower or tidl_ran'
causes:
  - summary: Graphviz is not installed, or is off the library path
    confidence: certain
    because: only the tool that draws the SVG in `tempDir` needs it; the compiled artifacts are not affected
    fixes:
      - action: install the system package, not the one from pip, and compile again if you want the picture
        snippet: sudo apt-get install graphviz
        basis: suggested
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/issues/5
examples:
  fires:
    - log: "/srv/tidl_tools/tidl_graphVisualiser_runtimes.out: error while loading shared libraries: libgvc.so.6: cannot open shared object file"
      line: 1
  silent:
    - log: "dot: error while loading shared libraries: libgvc.so.6: cannot open shared object file"

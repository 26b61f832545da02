summary: the importer cannot put a subgraph's layers in order
title: the importer could not put the subgraph's layers in order
severity: error
when:
  failure: layer_sort_failed
explains: [aftermath, import_error]
causes:
  - summary: a detector has nodes after its heads that the meta-architecture does not cover
    confidence: possible
    because: one user traced this message to that; it does not apply to a model without a prototxt
    fixes:
      - action: export the detector as TI's version of its training code does, and use the prototxt of that same export
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/tidl_fsg_od_meta_arch.md
  - summary: the importer removed or merged a node whose output another layer still reads
    confidence: possible
    because: sorting fails when a layer's input has no producer, and the line does not name the layer
    fixes:
      - use: deny-suspect-operators
      - use: infer-shapes-before-import
collect:
  - use: debug-level-2
examples:
  fires:
    - log: "[TIDL Import]  ERROR: Error in topologically sorting the network"
      line: 1
  silent:
    - log: "===== [Optimization for subgraph_0 Completed] ====="

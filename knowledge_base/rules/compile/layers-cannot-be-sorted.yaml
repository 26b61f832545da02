summary: the importer cannot put a subgraph's layers in order
title: the importer could not put the subgraph's layers in order, because no layer produces an input that another needs
severity: error
when:
  failure: layer_sort_failed
also:
  named: {kind: prototxt_named, where: {path: {present: true}}, before: failure}
explains: [aftermath, import_error, layer_sort_failed]
causes:
  - summary: a name in `outDataNamesList` of the import configuration is not the name of a tensor in the model
    confidence: possible
    if: not compiled_through_runtime
    because: >-
      the stand-alone importer does not check those names, so an output of the network has no layer that produces it
    evidence:
      - {if: standalone_import and not prototxt_used, then: likely, because: this is the stand-alone importer}
    fixes:
      - action: >-
          set `outDataNamesList` to the names of the model's output tensors (not of its nodes), or leave the key out to
          import the whole model
        basis: inferred
  - summary: a head's name in the detection prototxt is not the name of a tensor in the model
    confidence: possible
    if: prototxt_used or not parsing_shown and not standalone_import
    because: TIDL does not check those names, so its detection layer gets an input that no layer produces
    evidence:
      - if: prototxt_used
        then: likely
        because: this compile uses a prototxt, and a new export or a simplifier changes the names of tensors
    fixes:
      - use: match-prototxt-heads
        basis: reproduced
      - action: export the detector with TI's version of its training code, and use the prototxt of that same export
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/b3a7c2c/docs/od_meta_arch.md
  - summary: the importer removed or merged a node whose output another layer still reads
    confidence: possible
    because: sorting fails when a layer's input has no producer
    fixes:
      - use: deny-suspect-operators
collect:
  - use: debug-level-2
    if: not prototxt_used and not standalone_import
examples:
  fires:
    - log: "[TIDL Import]  ERROR: Error in topologically sorting the network"
      line: 1
    - log: |
        TIDL Meta pipeLine (proto) file  : nets/cones.prototxt
        Error in topologically sorting the network
      line: 2
      says: "likely: a head's name"
    - log: |
        ONNX model (Proto) file      : nets/kerb.onnx
        Error in topologically sorting the network
      line: 2
      says: "likely: a name in `outDataNamesList`"
      omits: prototxt
  silent:
    - log: "===== [Optimization for subgraph_0 Completed] ====="

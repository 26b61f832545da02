summary: a node's parameter is not stored as a constant
title: TIDL needs an input of a node as an initializer, but the model does not store it as one
title_if:
  - if: fault.node
    title: >-
      TIDL needs input {{ fault.index }} of `{{ fault.node }}` as an initializer, but the model does not store it as one
severity: error
severity_if:
  info: split_later
when:
  fault: initializer_missing
also:
  split_later: {kind: offload, after: fault, cite: false}
  refused: {kind: node_on_arm, within: import_error, before: fault, near: 2}
supersedes: [layer-refused]
explains: [aftermath]
causes:
  - summary: a parameter, such as a weight or the scale of a DequantizeLinear, is computed in the graph, is an input of the model, or is left out
    confidence: likely
    because: the importer reads such parameters only from the model's initializers, which are its stored constants
    fixes:
      - use: simplify-model
      - action: if the weights are inputs of the model, export it again with them stored (in PyTorch, `export_params=True`)
        basis: inferred
      - action: >-
          if the model is a QDQ model, quantize it statically, so that each scale and zero point is stored; dynamic
          quantization computes them at run time
        basis: inferred
examples:
  fires:
    - log: "[TIDL Import] [PARSER] ERROR: Unable to find initializer at index 1 for node stem_dq -- [tidl_parse_onnx.cpp, 214]"
      line: 1
      says: input 1 of `stem_dq`
    - log: |
        [TIDL Import] [PARSER] ERROR: Layer type not supported by TIDL --- layer type - Conv,  Node name - stem
        [TIDL Import]  UNSUPPORTED: Allowlisting : Conv layer : Unable to find initializer at index 1 for node stem
      line: 2
      says: "error: TIDL needs input 1 of `stem`"
    - log: |
        Unable to find initializer at index - 2 for node border
        | C7x | 30 | 2 |
        | CPU | 1 | x |
      line: 1
      says: "info: TIDL needs input 2 of `border`"
  silent:
    - log: "[W:onnxruntime:, graph.cc:3490 CleanUnusedInitializersAndNodeArgs] Removing initializer 'scale_7'."

summary: the import fails on a node that it marks as `UNSUPPORTED`
title: "the importer refuses a node: {{ refusal.message.rstrip('.') }}"
about: |
  While a runtime divides the model, `UNSUPPORTED` only means that a node stays on Arm. In the stand-alone importer, and
  in the model check after calibration, nothing takes the node over, so the import fails.
severity: error
if: refusal.pass or standalone_import
when:
  refusal: {kind: import_unsupported, where: {message: {present: true}}}
  failure:
    - {kind: subgraph_compiled, where: {errors: {gt: 0}}, after: refusal}
    - {kind: import_call_failed, after: refusal, near: 3}
unless:
  - {kind: offload, after: refusal}
supersedes: [model-check-has-errors]
explains: [aftermath, dimension_not_positive]
causes:
  - summary: the node is outside the limit that the message states
    confidence: likely
    because: the import fails after this message, on line {{ failure.line }}
    fixes:
      - action: change the node where you export the model, so that it fits TI's list of supported operators
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/238cb8b/docs/operators.md
      - use: deny-refused-nodes
        snippet: options["deny_list:layer_name"] = "NODE_NAME"
      - use: compile-through-runtime
collect:
  - use: give-the-model
examples:
  fires:
    - log: |
        ONNX model (Proto) file      : nets/kerb.onnx
        [TIDL Import]  UNSUPPORTED: Unsupported auto_pad attribute -- [tidl_parse_onnx_conv.cpp, 90]
        [TIDL Import]  ERROR: ONNX model import failed - Failed in function: TIDL_createImportSession
      line: 2
      says: "refuses a node: Unsupported auto_pad attribute"
    - log: |
        ----- Fixed-point Calibration Iteration [1 / 1]: -----
        [TIDL Import]  UNSUPPORTED: Unsupported auto_pad attribute
        ===== Subgraph Compiled with   0 Warnings and   1 Errors =====
      line: 2
      says: "NODE_NAME"
  silent:
    - log: |
        ===== [Parsing Started] =====
        [TIDL Import]  UNSUPPORTED: Unsupported auto_pad attribute -- [tidl_parse_onnx_conv.cpp, 90]
        | C7x | 30 | 2 |
        | CPU | 1 | x |

summary: the importer refuses a layer
title: the importer refuses the {{ ops | listing(4) }} layer {{ names | listing(2) }}
title_if:
  - if: names | length > 1
    title: the importer refuses the {{ ops | listing(4) }} layers {{ names | listing(2) }}
  - if: not names and not ops
    title: the importer refuses a layer
  - if: not names
    title: the importer refuses a {{ ops | listing(4, "or") }} layer
about: |
  The model check runs twice. While a runtime divides the model, its messages only say why a node stays on Arm. After a
  subgraph is imported, and always in the stand-alone importer, they are errors, and the network is not fit to run.
severity: error
severity_if:
  info: split_later
if: >-
  nodes | selectattr("kind", "eq", "layer_refused") | list
  or failure and not split_later and (nodes[0].pass or not compiled_through_runtime)
when:
  nodes:
    - {kind: layer_refused, all: true}
    - {kind: node_on_arm, within: [import_error, import_unsupported]}
also:
  split_later: {kind: offload, after: nodes, cite: false}
  failure:
    - {kind: [subgraph_compiled, model_check], where: {errors: {gt: 0}}, after: nodes}
    - {kind: [import_call_failed, import_abandoned], after: nodes, near: 20}
    - {kind: node_on_arm, within: import_error}
  caffe: {kind: layer_refused, where: {reason: {contains: caffe}}, cite: false}
let:
  ops: nodes | map(attribute="op") | distinct
  names: nodes | map(attribute="node") | code
  rewrites: nodes | map(attribute="rewrite") | distinct
  for_training: caffe and ops | select("in", ["Data", "ImageData", "AnnotatedData", "SoftmaxWithLoss", "Accuracy"]) | list
supersedes: [model-check-has-errors]
explains: [aftermath, dimension_not_positive, calibration_tool_failed, {kind: import_error, after: nodes, near: 20}]
subjects: ops
causes:
  - summary: the prototxt is the one for training, with its data and loss layers
    confidence: likely
    if: for_training
    because: those layers are not part of the deployed network
    fixes:
      - action: import the deploy prototxt, which starts with an `Input` layer and has no loss or accuracy layer
        basis: reproduced
  - summary: the layer is outside TIDL's limits
    confidence: certain
    if: not for_training
    because: >-
      {{ (nodes | map(attribute="statement") | distinct)[:4] | join("; ") or "the model check names the layer" }}
    evidence:
      - if: split_later
        because: the layer was left on Arm, and the compile carried on
    fixes:
      - use: rewrite-operators-as-reproduced
      - use: rewrite-operators
      - use: deny-refused-nodes
        if: not split_later and not caffe
      - use: compile-through-runtime
        if: not caffe
      - action: replace the layer with a supported one, or end the network before it
        if: not split_later and not rewrites and not nodes | selectattr("reproduced_rewrite") | list
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/238cb8b/docs/operators.md
examples:
  fires:
    - log: "TIDL ALLOWLISTING LAYER CHECK: [TIDL_ConvolutionLayer] stem stride 4 only supports kernel size 11x11 !!!"
      line: 1
      says: ["error: the importer refuses the Convolution layer `stem`", two at stride 2, "= 'stem'"]
    - log: "TIDL ALLOWLISTING LAYER CHECK: TIDL_PoolingLayer '': kernel size 5x5 with stride 1x1 not supported"
      line: 1
      says: ["Pooling: 5x5 kernel with stride 1x1", several in a row]
    - log: "[TIDL Import]  ERROR: LRN layer norm1 is not supported now, By passing -- [tidl_caffeImport.cpp, 902]"
      line: 1
      omits: deny_list
    - log: |
        ----- Fixed-point Calibration Iteration [1 / 1]: -----
        [TIDL Import]  UNSUPPORTED: Allowlisting : Layer name - stem : Kernel size greater than 7 with stride 2 is not supported
        ===== Subgraph Compiled with   0 Warnings and   1 Errors =====
      line: 2
      says: ["error:", 7x7 or smaller]
    - log: "[TIDL Import] [PARSER] ERROR: Layer type not supported by TIDL --- layer type - Selu,  Node name - act"
      line: 1
      says: ["error: the importer refuses the Selu layer `act`", through ONNX Runtime]
    - log: |
        ONNX model (Proto) file      : nets/kerb.onnx
        [TIDL Import]  UNSUPPORTED: Allowlisting : Pad layer : only constant pad mode is supported
        [TIDL Import]  ERROR: ONNX model import failed - Failed in function: TIDL_createImportSession
      line: 2
      says: [Pad, constant mode]
      omits: deny_list
    - log: |
        TIDL ALLOWLISTING LAYER CHECK: [TIDL_ConvolutionLayer] stem stride 4 only supports kernel size 11x11 !!!
        TIDL ALLOWLISTING LAYER CHECK: [TIDL_ConvolutionLayer] down stride 4 only supports kernel size 11x11 !!!
      line: 1
      says: "layers `stem` and `down`"
    - log: "[TIDL Import]  ERROR: Unknown input dimension, not supported by TIDL"
      line: 1
      says: "refuses a layer"
      first: false
    - log: "[TIDL Import] [PARSER] ERROR: Accuracy layer top1 is not supported now, By passing"
      line: 1
      says: "deploy prototxt"
  silent:
    - log: "TIDL ALLOWLISTING LAYER CHECK -- [TIDL_ConvolutionLayer] stem stride 4 only supports kernel size 11x11 !!!"

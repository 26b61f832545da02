summary: the importer's graph optimization fails without giving a reason
title: the importer failed in its graph optimization (`tidl_optimizeNet`) without giving a reason
severity: error
tells: symptom
supersedes: [predicted-compile-stops]
when:
  step: {kind: import_call_failed, where: {function: tidl_optimizeNet}}
also:
  declared: {kind: option, where: {name: ONNX QDQ Enabled, value: ["1", 1]}, cite: false}
  quantized: model_unflagged_qdq
  found: {kind: model_wrong_form, where: {effect: fail, places: {present: true}}}
unless:
  - {level: error, origin: tidl, before: step, near: 5}
explains: [aftermath, import_error, model_unflagged_qdq]
causes:
  - summary: "{{ found.cause }}"
    confidence: likely
    if: found
    because: ["{{ found.form }}", "{{ found.instead }}"]
    fixes:
      - {use: let-tidldiag-fix, if: found.rewrite}
      - use: change-form-in-model
  - summary: the detection prototxt does not fit this model
    confidence: possible
    if: prototxt_used
    because: in this step TIDL replaces the nodes after the heads that the prototxt names with its own layer
    fixes:
      - use: match-prototxt-heads
      - use: set-meta-arch-type
  - summary: the model is already quantized, and `advanced_options:prequantized_model` is not 1
    confidence: possible
    if: not declared and may_be_onnx
    because: >-
      TIDL accepts the QuantizeLinear and DequantizeLinear nodes of such a model, and then fails here with no message
    evidence:
      - if: quantized
        then: likely
        because: the model has {{ quantized.nodes }} such nodes, the first of them `{{ quantized.node }}`
      - {if: prediction and not quantized, then: excluded}
    fixes:
      - use: declare-qdq-model
      - use: declare-qdq-model-in-config
      - action: if the model has QLinearConv nodes, compile the float model, or quantize it again in the QDQ format
        basis: inferred
  - summary: the TFLite model has a TRANSPOSE, which TIDL accepts and then cannot import
    confidence: likely
    if: runtime == "tflite" and not prediction and sdk_may_be(">=11.2")
    because: TI's delegate of tools 11_02_04_00 fails here on every subgraph that has one
    evidence:
      - {if: prototxt_used, then: possible}
    fixes:
      - action: keep every TRANSPOSE on Arm, by its operator number. If you have a deny list already, add the number to it
        snippet: options["deny_list:layer_type"] = "39"
        language: python
        if: takes_options
        basis: reproduced
  - summary: a subgraph ends with a node that only rearranges data, such as Reshape, Transpose or Split
    confidence: possible
    because: one user's model failed here on SDK 10.0, and compiled when it ended with a layer that computes
    fixes:
      - use: deny-last-nodes
        action: keep the last Reshape, Transpose or Split nodes on Arm, or add an identity 1x1 convolution after them
collect:
  - use: give-the-model
    with: {learn: see whether the model is quantized or has a form that fails here}
  - use: debug-level-2
  - use: trace-standalone-import
examples:
  fires:
    - log: |
        Total Nodes = 9
        [TIDL Import]  ERROR:  - Failed in function: tidl_optimizeNet -- [tidl_import_core.cpp, 3187]
      line: 2
      says: ["likely: the TFLite model has a TRANSPOSE", '"39"']
    - log: |
        [TIDL Import]  ERROR:  - Failed in function: tidl_optimizeNet -- [tidl_import_core.cpp, 2400]
        [TIDL Import]  ERROR:  - Failed in function: TIDL_runtimesOptimizeNet -- [tidl_import_common.cpp, 1200]
      line: 1
      says: [prequantized_model, identity]
      omits: prototxt
    - log: |
        ONNX model (Proto) file      : nets/kerb.onnx
        TIDL Meta pipeLine (proto) file  : nets/cones.prototxt
        [TIDL Import]  ERROR:  - Failed in function: tidl_optimizeNet -- [tidl_import_core.cpp, 2400]
      line: 3
      says: ["does not fit this model", "preQuantizedModel"]
    - log: |
        TIDL Meta pipeLine (proto) file  : nets/cones.prototxt
        [TIDL Import]  ERROR:  - Failed in function: tidl_optimizeNet -- [tidl_import_core.cpp, 2400]
      line: 2
      says: "meta_arch_type"
    - log: "[TIDL Import]  ERROR:  - Failed in function: tidl_optimizeNet -- [tidl_import_core.cpp, 2883]"
      events:
        - kind: model_wrong_form
          origin: model
          location: left
          fields: {node: left, op: Slice, row: shared-slice-before-slice, effect: fail, places: 1,
                   form: "`left` follows `top`", instead: it fails, cause: TIDL joins them, advice: add a Reshape,
                   rewrite: separate-with-reshape}
      line: 1
      says: ["likely: TIDL joins them", tidldiag fix, add a Reshape]
  silent:
    - log: |
        Error in topologically sorting the network
        [TIDL Import]  ERROR:  - Failed in function: tidl_optimizeNet -- [tidl_import_core.cpp, 2400]

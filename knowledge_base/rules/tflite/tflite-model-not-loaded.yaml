summary: TI's TFLite runtime cannot load the model
title: the model file is not a TFLite model
title_if:
  - if: failure.op_version
    title: this TFLite runtime does not have the `{{ failure.op }}` operator of version {{ failure.op_version }}
  - {if: failure.op or node, title: "this TFLite runtime does not have the `{{ failure.op or node.op }}` operator"}
  - {if: failure.flex, title: this TFLite runtime does not have the TensorFlow (Flex) operators that the model uses}
severity: error
when:
  failure: [tflite_operator_unknown, tflite_model_invalid]
also:
  node: {kind: tflite_node_failed, where: {op: {starts_with: Flex}}, cite: false}
if: tidl_involved or failure.op != "edgetpu-custom-op"
explains: [{kind: aftermath, origin: other}, tflite_node_failed, tflite_operator_unknown]
causes:
  - summary: a web page was saved in place of the model
    if: failure.identifier in ("CTYP", "ctyp")
    confidence: likely
    because: "`{{ failure.identifier }}` is part of `<!DOCTYPE`, with which a proxy's page or an error page begins"
    fixes:
      - action: delete the model's file, which TI's examples keep in `models/public` and reuse, and download it again
        basis: inferred
      - use: set-proxy
  - summary: the model was converted with a TensorFlow that is newer than TI's TFLite runtime
    if: failure.op and not failure.custom
    confidence: possible
    because: TI's runtime is TFLite 2.8 in SDK 8.6 to 9.1, and TFLite 2.12 from SDK 9.2
    evidence:
      - {if: tidl_involved, then: likely}
    fixes:
      - action: >-
          convert the model again with a TensorFlow that is no newer than TI's runtime. Keep TI's `tflite_runtime`
          package, because the TIDL delegate needs it
        basis: inferred
  - summary: the model has an operator that is not built into TFLite
    if: failure.custom
    confidence: possible
    because: the runtime has no code for this operator, so it cannot run on Arm either
    evidence:
      - {if: tidl_involved, then: certain}
    fixes:
      - action: replace the custom operator or cut it off the model, and convert the model with built-in operators only
        snippet: converter.target_spec.supported_ops = [tf.lite.OpsSet.TFLITE_BUILTINS]
        language: python
        basis: inferred
  - summary: the file is an ONNX model, which TFLite cannot read
    if: failure.identifier in ("pyto", "tf2o", "onnx", "kera")
    confidence: possible
    because: "`{{ failure.identifier }}` is the start of the exporter's name, with which an ONNX file begins"
    evidence:
      - {if: tidl_involved, then: likely}
    fixes:
      - action: run this model with ONNX Runtime and TIDL's provider, or give TFLite a `.tflite` file
        basis: inferred
  - summary: the model file is in another format, or is a failed download
    if: not failure.op and not failure.custom
    confidence: possible
    because: bytes 5 to 8 of a TFLite file are `TFL3`
    evidence:
      - {if: tidl_involved, then: likely}
    fixes:
      - action: >-
          look at the first bytes of the model file, and get or convert the model again if they are wrong. Give TFLite
          the `.tflite` file, and not one of the compiled artifacts
        snippet: head -c 64 your_model.tflite | od -c
        basis: inferred
examples:
  fires:
    - log: |
        Running_Model :  lanes
        ValueError: Didn't find op for builtin opcode 'FULLY_CONNECTED' version '12'. An older version of this builtin might be supported.
      line: 2
      says: of version 12
    - log: |
        Running_Model :  lanes
        ValueError: Model provided has model identifier 'CTYP', should be 'TFL3'
      line: 2
      says: failed download
    - log: |
        Running_Model :  lanes
        ERROR: Select TensorFlow op(s), included in the given model, is(are) not supported by this interpreter.
        ERROR: Node number 18 (FlexErf) failed to prepare.
      line: 2
      says: ["`FlexErf`", TFLITE_BUILTINS]
      omits: failed download
    - log: "ValueError: Model provided has model identifier 'pyto', should be 'TFL3'"
      line: 1
      says: "possible: the file is an ONNX model"
    - log: "RuntimeError: Select TensorFlow op(s), included in the given model, is(are) not supported by this interpreter."
      line: 1
      says: "TensorFlow (Flex) operators"
    - log: "ValueError: Model provided has model identifier 'CTYP', should be 'TFL3'"
      line: 1
      says: a web page was saved
  silent:
    - log: "RuntimeError: Encountered unresolved custom op: edgetpu-custom-op."

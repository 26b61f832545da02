summary: TI's TFLite runtime cannot load the model
title: >-
  {% if failure.op %}this TFLite runtime has no `{{ failure.op }}`
  {{- " of version " ~ failure.op_version if failure.op_version }}
  {%- elif failure.flex %}this TFLite runtime has no
  {{ "`" ~ node.op ~ "`" if node else "TensorFlow (Flex) operators" }}
  {%- else %}the model file is not a TFLite model{% endif %}
severity: error
when:
  failure: [tflite_operator_unknown, tflite_model_invalid]
also:
  node: {kind: tflite_node_failed, where: {op: {starts_with: Flex}}, cite: false}
if: tidl_ran or in_ti_script
explains: [aftermath, tflite_node_failed, tflite_operator_unknown]
causes:
  - summary: the model was converted with a newer TensorFlow than the runtime
    if: failure.op and not failure.custom
    confidence: likely
    because: TI's build is TFLite 2.8 in SDK 8.6 to 9.1, and 2.12 from 9.2
    fixes:
      - action: convert it with a TensorFlow no newer than that; keep TI's `tflite_runtime`, which the delegate needs
        basis: inferred
  - summary: the model has an operator that is not built into TFLite
    if: failure.custom
    confidence: certain
    because: the runtime has no kernel for it, so it cannot run on Arm either
    fixes:
      - action: replace it or cut it off the model, and convert with built-in operators only
        snippet: converter.target_spec.supported_ops = [tf.lite.OpsSet.TFLITE_BUILTINS]
        language: python
        basis: inferred
  - summary: the file is in another format, or is a failed download
    if: not failure.op and not failure.custom
    confidence: likely
    because: a TFLite file has `TFL3` as its bytes 5 to 8
    fixes:
      - action: look at the file, then download or convert it again; pass the `.tflite` file, not a TIDL artifact
        snippet: head -c 64 your_model.tflite | xxd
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
  silent:
    - log: "RuntimeError: Encountered unresolved custom op: edgetpu-custom-op."

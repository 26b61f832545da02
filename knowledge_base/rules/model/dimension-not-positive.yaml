summary: a tensor has a dimension of zero or less
title: a tensor has a size of zero or less, so TIDL cannot import the model
title_if:
  - if: bad and bad.tensor
    title: the tensor `{{ bad.tensor }}` has size {{ bad.size }} on axis {{ bad.axis }}, so TIDL cannot import the model
  - if: bad
    title: a tensor has size {{ bad.size }} on axis {{ bad.axis }}, so TIDL cannot import the model
about: |
  The numbers of the tensor and the axis are TIDL's own, and not those of the model. Later tools give every tensor six
  axes.
severity: error
when:
  faults: {kind: dimension_not_positive, all: true}
also:
  dynamic: {kind: predicted_reason, where: {reason: symbolic-input}}
  unknown_op: {kind: predicted_reason, where: {category: limit}}
  wide: model_wide_node
let:
  at_input: faults[0].which == "input"
  bad: faults | selectattr("axis", "defined") | first
  unsized: standalone_import and bad and bad.size == -1 and at_input
  # The line is the same for an input and for the output of a skipped node, so only the name tells them apart.
  name: (bad and bad.tensor or "") | string | lower
  named_as_input: name.startswith(("imag", "img", "input", "in0", "in_", "data", "pixel", "serving_")) and "/" not in name
  named_by_exporter: not named_as_input and (not name.replace("_", "").isalpha() or name.startswith(("out", "logit", "pred")))
  is_inner: unsized and bad.index > 0 and model_format in ("ONNX", "TFLite") and not named_as_input
supersedes: [node-refused-by-importer]
explains: [aftermath, dataflow_info_missing, model_wide_node, {kind: import_error, after: faults, near: 20}]
causes:
  - summary: the {{ wide.op }} node `{{ wide.node }}` has more than {{ wide.most }} {{ wide.side }}
    confidence: likely
    if: wide
    because: TIDL does not check this limit, and a tensor that does not fit gets no size
    fixes:
      - use: narrow-wide-node
  - summary: the import configuration names an input that the model does not have, or does not give the input's size
    confidence: possible
    if: not compiled_through_runtime and at_input
    because: >-
      the importer matches sizes to inputs by the names in `inDataNamesList`, and leaves any other input at size -1
    evidence:
      - if: unsized and not is_inner or standalone_import and bad and bad.index == 0
        then: likely
        because: this is the cause if `{{ bad.tensor }}` is an input of your model
    fixes:
      - action: >-
          in the import configuration, set `inDataNamesList` to all the model's input names inside one pair of quotes,
          and give `inNumChannels`, `inHeight` and `inWidth` one value for each input
        basis: reproduced
  - summary: the model has an operator that the stand-alone importer does not support
    confidence: possible
    if: not compiled_through_runtime and not sdk_is("legacy")
    because: the importer can pass over such a node without a message, and the tensor after it then has no size
    evidence:
      - if: unsized and (named_by_exporter or not is_inner and not named_as_input)
        then: likely
        because: >-
          the node that writes `{{ bad.tensor }}` is then at fault; a model that ONNX Runtime optimized, or quantized
          in another format than QDQ, has such nodes
      - if: unknown_op and not dynamic
        then: likely
        because: "TIDL does not support the {{ unknown_op.op }} node `{{ unknown_op.node }}`: {{ unknown_op.limit }}"
      - {if: prediction and not unknown_op, then: excluded}
    fixes:
      - use: compile-through-runtime
      - action: >-
          replace the unsupported node with operators from TI's list, or end the network before it with
          `outDataNamesList`
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/238cb8b/docs/operators.md
  - summary: the detection prototxt lacks `keep_top_k`, or gives it the value 0
    confidence: likely
    if: prototxt_used and not at_input
    because: TIDL takes the size of a detector's output from the prototxt
    fixes:
      - action: in the prototxt, set `keep_top_k` to the largest number of boxes that you want, such as 200
        basis: reproduced
  - summary: a shape in the model is not a fixed number, because of a dynamic axis or a -1 that was never resolved
    confidence: likely
    if: may_be_onnx or may_be_tflite
    because: TIDL needs every dimension of every tensor when it compiles, the batch included
    evidence:
      - if: unsized and sdk_is(">=11.2")
        then: possible
        because: these tools have another message for a dynamic input
      - {if: prototxt_used and not at_input, then: possible, because: the prototxt also decides sizes}
      - {if: prediction and not dynamic, then: possible, because: the inputs of the model have fixed sizes}
      - {if: dynamic, then: certain, because: "in the model, {{ dynamic.actual }}"}
    fixes:
      - {use: make-shapes-static, if: may_be_onnx, basis: inferred}
      - use: simplify-model
        action: >-
          if the error remains, install onnxsim, fold the shape arithmetic with it, and write out each -1 in a Reshape as a number
      - use: convert-tflite-with-fixed-shape
  - summary: TIDL worked out a wrong shape, from an input that is too small or after a layer that it misread
    confidence: possible
    because: strides and pooling can shrink a small input to size 0, and one wrong shape makes all later shapes wrong
    fixes:
      - action: >-
          check the input size (`inWidth`, `inHeight` and `inNumChannels` for the stand-alone importer); then find the
          first wrong shape in `tempDir/*netLog.txt`, and replace the node that writes that tensor, or put that node on
          the deny list
        basis: inferred
collect:
  - use: give-the-model
    with: {learn: look for dynamic axes and unsupported operators}
examples:
  fires:
    - log: |
        **   All the Tensor Dimensions has to be greater then Zero
        **   DIM Error - For Tensor 17, Dim 2 is 0
      line: 1
      says: tensor `17` has size 0 on axis 2
    - log: "[TIDL Import]  UNSUPPORTED: All the input tensor dimensions has to be greater then zero. For tensor frames, id 0 - Dim 0 is -1 -- [tidl_import_common_model_check.cpp, 290]"
      line: 1
      says: tensor `frames` has size -1
    - log: "**   All the Input Tensor Dimensions has to be greater then Zero"
      line: 1
      says: a tensor has a size of zero or less
    - log: |
        TIDL Meta pipeLine (proto) file  : nets/cones.prototxt
        [TIDL Import] [PARSER] UNSUPPORTED: All the tensor dimensions has to be greater then zero. For tensor boxes, id 70 - Dim 4 is 0
      line: 2
      says: "likely: the detection prototxt lacks `keep_top_k`"
    - log: |
        Total Nodes = 9
        [TIDL Import]  UNSUPPORTED: All the tensor dimensions has to be greater then zero. For tensor , id 7 - Dim 4 is 0
      line: 2
      says: ["a tensor has size 0 on axis 4", "to TFLite again"]
      omits: onnx
    - log: "**   All the Tensor Dimensions has to be greater then Zero"
      line: 1
      says: "`cut` has more than 16 outputs"
      events:
        - {kind: model_wide_node, level: error, location: cut, fields: {node: cut, op: Split, side: outputs, tensors: 20, most: 16}}
    - log: |
        ONNX model (Proto) file      : nets/kerb.onnx
        [TIDL Import] [PARSER] UNSUPPORTED: All the input tensor dimensions has to be greater then zero. For tensor /gate/Softplus_output_0, id 5 - Dim 3 is -1
      line: 2
      says: ["likely: the model has an operator", "possible: the import configuration"]
    - log: |
        ONNX model (Proto) file      : nets/kerb.onnx
        [TIDL Import] [PARSER] UNSUPPORTED: All the input tensor dimensions has to be greater then zero. For tensor input_1, id 2 - Dim 3 is -1
      line: 2
      says: ["likely: the import configuration", "possible: the model has an operator"]
    - log: |
        ONNX model (Proto) file      : nets/kerb.onnx
        [TIDL Import] [PARSER] UNSUPPORTED: All the input tensor dimensions has to be greater then zero. For tensor depth, id 2 - Dim 3 is -1
      line: 2
      says: ["possible: the import configuration", "possible: the model has an operator"]
  silent:
    - log: "**                ALL MODEL CHECK PASSED          **"

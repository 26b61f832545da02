summary: the stand-alone importer does not support an operator
title: the importer does not support {{ names | code | listing(16) }}
title_if:
  - if: sdk_is("legacy")
    title: the legacy importer (AM57x, TDA2x) does not support {{ names | code | listing(16) }}
about: |
  The TIDL of AM57x, TDA2x and TDA3x runs on EVE and C66x cores, and supports a short, fixed list of layers. Its
  importer skips a node that it cannot map, and then often crashes. Deny lists and TI's ONNX optimizer belong to the C7x
  tools, and do not work with it. The stand-alone importer of the C7x devices prints some of the same messages, and
  cannot leave a node on Arm either.
severity: error
severity_if:
  warning: went_on and not operators[0].stops_import
when:
  operators: {kind: legacy_operator_unsupported, all: true}
also:
  finished: {kind: importer_layers_detected, where: {layers: {gt: 0}}, after: operators, cite: false}
  fallout: {kind: [legacy_fallout, aftermath], after: operators, cite: false}
  limits: {kind: legacy_limitation, before: operators, all: true}
  leaky_relu: {kind: legacy_operator_unsupported, where: {op: [MAXIMUM, LeakyRelu, LEAKY_RELU]}}
  from_tflite: {kind: legacy_operator_unsupported, where: {framework: [TFLite, TFlite]}}
  helper_node:
    kind: legacy_operator_unsupported
    where: {framework: [TensorFlow, TF], op: [Identity, Cast, Shape, Switch, Merge, Assert, NoOp]}
let:
  names: operators | map(attribute="op") | list
  went_on: finished and not fallout
explains: [legacy_fallout, legacy_operator_unmapped, aftermath, dimension_not_positive, import_error]
subjects: names
causes:
  - summary: the model has operators that this importer does not support
    confidence: certain
    because: the importer names each operator that it skipped, and any later crash or sorting error is a consequence
    evidence:
      - if: went_on
        then: possible
        because: the import finished without these operators, which is harmless only if they do not change any value
      - if: leaky_relu
        because: a leaky ReLU, as in YOLO, appears as `LeakyRelu` in ONNX and usually as `MAXIMUM` in TFLite
    fixes:
      - use: optimize-frozen-graph
        if: helper_node
        action: >-
          cut the pre-processing and post-processing off the graph with `optimize_for_inference`. Name the first and
          the last tensor of the network itself as input and output, and import the result
        basis: inferred
      - action: >-
          train the model again with supported layers only (ReLU, and no upsampling), or start from one of TI's
          Caffe-Jacinto models. Cut off any box decoding, and import the model in float
        applies: {sdk: legacy}
        basis: inferred
        source: https://github.com/TexasInstruments/processor-sdk-doc/blob/4b155034/source/linux/Foundational_Components/Machine_Learning/tidl.rst
      - action: >-
          on AM5729 or AM5749 with Processor SDK 6.3, give the importer the name of the last tensor to offload. TFLite
          then runs the rest of the model on Arm
        snippet: tidl_model_import.out your_config.txt LAST_TENSOR_TO_OFFLOAD
        if: from_tflite
        applies: {sdk: legacy}
        basis: documented
        source: https://github.com/TexasInstruments/processor-sdk-doc/blob/4b155034/source/linux/Foundational_Components/Machine_Learning/tflite.rst
      - action: compile through ONNX Runtime or TFLite with edgeai-tidl-tools, which leaves unsupported nodes on Arm
        variants:
          - if: operators[0].framework in ("TF", "TensorFlow")
            action: convert the model to TFLite, and compile it through the TFLite runtime, which leaves such nodes on Arm
        applies: {sdk: ">=8.0"}
        basis: inferred
      - action: to run the model unchanged, run it on Arm alone with TFLite, without TIDL
        applies: {sdk: legacy}
        basis: inferred
      - action: move to a device with a C7x, such as AM62A or TDA4VM, whose TIDL supports many more layers
        applies: {sdk: legacy}
        basis: inferred
examples:
  fires:
    - log: |
        TIDL limitation: ONNX operator HardSwish is not suported.
        TIDL limitation: ONNX operator Resize is not suported.
        Segmentation fault (core dumped)
      line: 1
      says: "`HardSwish` and `Resize`"
    - log: Op Type Switch is Not suported will be By passed
      line: 1
      says: ["error: the importer does not", optimize_for_inference]
    - log: |
        Op Type Squeeze is Not suported will be By passed
        Num of Layer Detected :  31
      line: 1
      says: "warning: the importer"
    - log: "TIDL limitation: TFLite operator HARD_SWISH is not suported."
      line: 1
      says: "LAST_TENSOR_TO_OFFLOAD"
  silent:
    - log: |
        TIDL limitation: TensorFlow operator Identity is not suported.
        TIDL limitation: TensorFlow operator VariableV2 is not suported.

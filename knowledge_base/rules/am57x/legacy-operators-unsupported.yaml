summary: unsupported operator in the stand-alone importer
title: >-
  the {{ "AM57x " if sdk_is("legacy") }}importer does not support
  {{ operators | map(attribute="op") | code | listing(16) }}
about: |
  The TIDL of AM57x runs on EVE and C66x cores and has a short, fixed list of layers. Its importer skips a node that it
  cannot map, and then often crashes. Nothing of the C7x tools, such as deny lists or the optimizer, applies to it.
  The stand-alone importer of the C7x devices shares some of its wordings, and cannot leave a node on Arm either.
severity: error
severity_if:
  warning: finished and not fallout and "limitation" not in operators[0].text
when:
  operators: {kind: legacy_operator_unsupported, all: true}
also:
  finished: {kind: importer_layers_detected, where: {layers: {gt: 0}}, after: operators, cite: false}
  fallout: {kind: [legacy_fallout, aftermath], after: operators, cite: false}
  limits: {kind: legacy_limitation, before: operators, all: true}
# An unfrozen graph has its own rule, and most of its other operators go when it is frozen.
if: >-
  not operators | selectattr("op", "in", ["VariableV2", "Variable", "VarHandleOp", "Assign", "RandomUniform",
  "TruncatedNormal", "RandomStandardNormal"]) | list
explains: [legacy_fallout, legacy_operator_unmapped, aftermath]
subjects: operators | map(attribute="op") | list
causes:
  - summary: the model needs layers that this importer does not have
    confidence: certain
    because: the importer names each operator that it skipped; any crash or sorting error after it follows from that
    evidence:
      - if: finished and not fallout
        then: possible
        because: the import went on without them, which is harmless only if they do not change the values
      - if: operators | selectattr("op", "in", ["MAXIMUM", "LeakyRelu", "LEAKY_RELU"]) | list
        because: a leaky ReLU, as in YOLO, appears as `LeakyRelu` in ONNX and usually as `MAXIMUM` in TFLite
    fixes:
      - use: optimize-frozen-graph
        if: >-
          operators | selectattr("framework", "in", ["TensorFlow", "TF"])
          | selectattr("op", "in", ["Identity", "Cast", "Shape", "Switch", "Merge", "Assert", "NoOp"]) | list
        action: >-
          keep only the network itself: name an input after the pre-processing and an output before the post-processing
          in `optimize_for_inference`, and import the result
        basis: inferred
      - action: >-
          retrain with supported layers (ReLU, no upsampling) or start from a Caffe-Jacinto model, cut off the decoding
          head, and import it in float
        applies: {sdk: legacy}
        basis: inferred
        source: https://github.com/TexasInstruments/processor-sdk-doc/blob/4b155034/source/linux/Foundational_Components/Machine_Learning/tidl.rst
      - action: >-
          on AM5729 or AM5749 with Processor SDK 6.3, offload a TFLite model only up to a tensor that you name; TFLite
          runs the rest on Arm
        snippet: tidl_model_import.out your_config.txt LAST_TENSOR_TO_OFFLOAD
        if: operators | selectattr("framework", "in", ["TFLite", "TFlite"]) | list
        applies: {sdk: legacy}
        basis: documented
        source: https://github.com/TexasInstruments/processor-sdk-doc/blob/4b155034/source/linux/Foundational_Components/Machine_Learning/tflite.rst
      - action: compile through ONNX Runtime or TFLite with edgeai-tidl-tools, which leaves unsupported nodes on Arm
        applies: {sdk: ">=8.0"}
        basis: inferred
      - action: to get it running as it is, run it on Arm alone with TFLite
        applies: {sdk: legacy}
        basis: inferred
      - action: for a far longer list of layers, move to a device with a C7x, such as AM62A or TDA4VM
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
  silent:
    - log: |
        TIDL limitation: TensorFlow operator Identity is not suported.
        TIDL limitation: TensorFlow operator VariableV2 is not suported.

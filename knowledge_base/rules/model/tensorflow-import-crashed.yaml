summary: the import of a TensorFlow graph crashes without saying why
title: the importer crashed ({{ crash.signal }}) while it read the TensorFlow graph
severity: error
tells: symptom
if: model_format == "TensorFlow" and not sdk_is("legacy")
when:
  crash: {kind: crash, where: {signal: SIGSEGV}}
unless:
  - {level: error, origin: tidl, before: crash}
  - {kind: [optimization_started, calibration_step], before: crash}
explains: [aftermath]
causes:
  - summary: a name in `outDataNamesList` is not the name of a node of the graph
    confidence: likely
    because: the importer does not check these names, and TensorFlow's suffix `:0` is not part of a node's name
    fixes:
      - action: set `outDataNamesList` and `inDataNamesList` to the names of nodes, without `:0`, as Netron shows them
        basis: reproduced
  - summary: the graph is not frozen, or still has the nodes for training
    confidence: possible
    because: the importer expects every weight in a `Const` node
    fixes:
      - {action: "freeze the graph for inference, or convert the model to TFLite, and import that", basis: inferred}
examples:
  fires:
    - log: |
        TF Model (Proto) File  : nets/kerb.pb
        Segmentation fault (core dumped)
      line: 2
      says: without `:0`
      omits: ONNX
  silent:
    - log: |
        ONNX model (Proto) file      : nets/kerb.onnx
        Segmentation fault (core dumped)

summary: the stand-alone importer finds no layers in the model
title: the importer found no layers in the model, so the network that it wrote is empty
severity: error
when:
  result: {kind: importer_layers_detected, where: {layers: 0}}
also:
  model: model_file
if: runtime not in ["onnxrt", "tflite", "tvm"]
explains: [legacy_fallout, aftermath]
causes:
  - summary: the model file is not in the format that `modelType` in the import configuration names
    confidence: likely
    because: the importer treats a file that it cannot parse, such as a Keras model, as empty, and prints no error
    fixes:
      - action: >-
          convert the model to a format that the importer reads, and set `modelType` to match it: 0 for Caffe, 1 for a
          frozen TensorFlow graph, 2 for ONNX or 3 for TFLite
        basis: inferred
        source: https://github.com/TexasInstruments/processor-sdk-doc/blob/4b155034/source/linux/Foundational_Components/Machine_Learning/tidl.rst
examples:
  fires:
    - log: |
        TF Model File : models/signs.h5
        Num of Layer Detected :   0
      line: 2
  silent:
    - log: "Num of Layer Detected :  20"

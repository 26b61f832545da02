summary: a TensorFlow constant has a type that the importer cannot read
title: the TensorFlow model has a constant that is neither float32 nor int32
severity: error
when:
  fault: constant_not_float
explains: [aftermath]
causes:
  - summary: the graph's weights are quantized or in half precision
    confidence: likely
    because: the TensorFlow importer reads only those two types, and quantizes the model by itself
    fixes:
      - action: >-
          freeze the float32 version of the model and import the frozen graph, or convert the model to TFLite or ONNX
        basis: inferred
examples:
  fires:
    - log: "[TIDL Import]  ERROR: Only float and DT_INT32 tensor is supported -- [tidl_tfImport.cpp, 140]"
      line: 1
  silent:
    - log: "Only float and DT_INT32 tensor is suported"

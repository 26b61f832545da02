summary: a tensor's name is longer than TIDL allows
title: the name of a tensor is longer than the {{ tensor.limit or 512 }} characters that TIDL allows
severity: error
when:
  tensor: tensor_name_too_long
also:
  found: model_long_name
explains: [aftermath, import_error, model_long_name]
causes:
  - summary: the exporter gave a tensor a very long name, as converters from TensorFlow do when they merge nodes
    confidence: certain
    because: TIDL keeps names in buffers of a fixed size; the deny list does not help, and onnxsim keeps the name
    evidence:
      - if: found
        because: in the model, a name at the node `{{ found.node }}` has {{ found.length }} characters
    fixes:
      - use: shorten-tensor-names
        basis: reproduced
      - action: >-
          if the tensor is an input or an output, or the model is TFLite, use shorter names when you export the model
        basis: inferred
examples:
  fires:
    - log: "[TIDL Import] [PARSER] ERROR: Tensor name(net/block_1/add;net/block_1/conv) exceeds 512 characters, exiting -- [tidl_onnxImport.cpp, 6000]"
      line: 1
      says: [512 characters, model_short.onnx]
  silent:
    - log: "Tensor name(images) has 4 axes"

# Named facts about a compile and its model.
model_given:
  about: an ONNX model was given together with the log
  any: {origin: model}

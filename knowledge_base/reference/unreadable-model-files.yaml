# Files that are no model for TIDL, by the ending of their name: what each is, and how to get a model from it.
- ending: .pt
  <<: &pytorch
    is: a PyTorch checkpoint
    remedy: "export the model to ONNX with a fixed input size (`torch.onnx.export`, opset 17 or lower)"
- {ending: .pth, <<: *pytorch}
- {ending: .safetensors, is: a file of weights with no graph, remedy: "load the weights into the model, and export it to ONNX"}
- {ending: .ckpt, is: a training checkpoint, remedy: "load the checkpoint into the model, and export it to ONNX or TFLite"}
- ending: .h5
  <<: &keras
    is: a Keras file
    remedy: convert the model to TFLite (`tf.lite.TFLiteConverter`) or ONNX, or freeze it into a `.pb` graph
- {ending: .hdf5, <<: *keras}
- {ending: .keras, <<: *keras}
- ending: saved_model.pb
  is: a TensorFlow SavedModel
  remedy: convert the SavedModel to TFLite (`tf.lite.TFLiteConverter`) or ONNX, or freeze it into one `.pb` graph
- {ending: .pbtxt, is: a TensorFlow graph as text, remedy: freeze the model into a binary `.pb` graph}
- {ending: .link, is: a text file with the address of the model, remedy: download the model from the address in that file}
- {ending: .weights, is: a Darknet file, remedy: convert the model to ONNX}
- {ending: .engine, is: a TensorRT engine, remedy: take the ONNX model from which the engine was built}
- {ending: .ort, is: a model in ONNX Runtime's own format, remedy: take the ONNX model from which it was converted}
- {ending: .zip, is: an archive, remedy: unpack the archive}
- {ending: .gz, is: an archive, remedy: unpack the archive}

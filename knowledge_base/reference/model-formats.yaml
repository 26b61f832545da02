# The model formats of the stand-alone importer, by the ending of the file's name.
onnx: {name: ONNX, model_type: 2}
tflite: {name: TFLite, model_type: 3}
pb: {name: TensorFlow, model_type: 1}
prototxt: {name: Caffe, model_type: 0}

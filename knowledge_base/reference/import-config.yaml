# The keys of the stand-alone importer's configuration that it checks, as read in the importer of tools 11_02_04_00.
# `option` is the compile option that sets the key when the model is compiled through a runtime.
modelType: {valid: "0 (Caffe), 1 (TensorFlow), 2 (ONNX) or 3 (TFLite)", example: 2}
numParamBits: {valid: "from 4 to 16 (usually 8 or 16), or 32 for floating point on a PC", example: 8, option: tensor_bits}
numFeatureBits: {valid: "8 or 16, or 32 for floating point on a PC", example: 8, option: tensor_bits}
numFrames: {valid: a positive number of calibration frames, example: 20, option: "advanced_options:calibration_frames"}
numFramesBiasCalibration: {valid: a positive number of frames, example: 20}
foldBnInConv2D: {valid: 0 or 1, example: 1}
foldPreBnConv2D: {valid: "0, 1 or 2", example: 1, option: "advanced_options:pre_batchnorm_fold"}
randParams: {valid: "0, or 1 to replace the model's weights with random ones", example: 0}
quantRoundAdd: {valid: from 0 to 100, example: 50}
inQuantFactor: {valid: a number above 0, example: 1}
inElementType: {valid: "0 (uint8), 1 (int8), 2 (uint16) or 3 (int16)", example: 0}
inWidth: {valid: "the width of the model's input, a positive integer"}
inHeight: {valid: "the height of the model's input, a positive integer"}
inNumChannels: {valid: "the number of channels of the model's input, a positive integer"}
numBatches: {valid: "the batch size, from 1 to 1024", example: 1}
numCores:
  valid: from 1 to the number of C7x cores that TIDL can use on the tools' SoC (4 on J784S4, 2 on J722S and J742S2, otherwise 1)
  example: 1
  option: advanced_options:num_cores
inferenceMode:
  valid: 0, or on an SoC with several C7x cores also 1 (high throughput) or 2 (low latency)
  example: 0
  option: advanced_options:inference_mode

# The operators, of ONNX and of TFLite, that become one TIDL layer of each type.
Convolution: [Conv, CONV_2D, DEPTHWISE_CONV_2D]
Deconv2D: [ConvTranspose, TRANSPOSE_CONV]
Pooling: [MaxPool, AveragePool, GlobalAveragePool, MAX_POOL_2D, AVERAGE_POOL_2D]
InnerProduct: [Gemm, MatMul, FULLY_CONNECTED]
Resize: [Resize, Upsample, RESIZE_BILINEAR, RESIZE_NEAREST_NEIGHBOR]
SoftMax: [Softmax, SOFTMAX]
Concat: [Concat, CONCATENATION]

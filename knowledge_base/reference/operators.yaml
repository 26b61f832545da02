# What to do about an operator that TIDL does not take. An entry fits when its `op` is among the refused operators (or
# is `any`), and its `says` stands in one of their reasons, in lower case.

# The newest edgeai-tidl-tools tag of each SDK that has the optimizer. Its rules were read up to 11_00_06_00.
newest_tools:
  "9.2": "09_02_09_00"
  "10.0": "10_00_08_00"
  "10.1": "10_01_04_00"
  "11.0": "11_00_06_00"
  "11.1": "11_00_06_00"
  "11.2": "11_00_06_00"

# Keys of tidl_onnx_model_optimizer, with the first tag that can run each. The MaxPool rule depends on the kernel,
# so the diagnosis decides on it. Rules that change a model's outputs are left out: the two for Softmax, the one for
# large Conv padding, the one for SpaceToDepth, and the one that turns a Slice into a MaxPool.
optimizer:
  - {op: any, says: plane size, key: convert_large_global_avg_pooling_to_matmul, since: "09_02_07_00"}
  - {op: Gemm, says: bias, key: convert_gemm_to_matmul_and_add, since: "09_02_07_00"}
  - {op: ReduceMean, says: "", key: convert_reducemean_to_matmul, since: "09_02_07_00"}
  - {op: Gather, says: "", key: convert_gather_with_single_index_to_slice, since: "09_02_07_00"}
  - {op: LayerNormalization, says: operator is not, key: expand_layernorm_to_component_ops, since: "09_02_09_00"}
  - {op: InstanceNormalization, says: "", key: convert_instancenorm_to_layernorm, since: "10_00_02_00"}
  - {op: Unsqueeze, says: "", key: convert_unsqueeze_to_reshape, since: "10_00_02_00"}
  - {op: any, says: stride 4, key: convert_conv_7x7_stride4_to_stride1, since: "10_01_00_02"}
  - {op: Neg, says: "", key: convert_neg_to_mul, since: "10_01_00_02"}
  - {op: Expand, says: "", key: convert_expand_to_reshape_and_concat, since: "10_01_00_02"}
  - {op: ReduceSum, says: "", key: convert_reducesum_to_matmul, since: "10_01_03_00"}
  - {op: ArgMax, says: keepdims, key: change_argmax_keepdims_to_1, since: "11_00_06_00"}
  - {op: DepthToSpace, says: "", key: convert_depth2space_to_reshp_tr_reshp, since: "11_00_06_00"}
  - {op: Where, says: "", key: remove_where_layer, since: "11_00_06_00"}
  - {op: Mean, says: "", key: replace_mean_with_eltwise, since: "11_00_06_00"}
  - {op: any, says: both inputs as variable, key: replace_sub_with_neg_add, since: "11_00_06_00"}
  - {op: any, says: broadcast supported patterns, key: support_broadcast_ops_constant_input, since: "11_00_06_00"}
  - {op: Conv, says: (2x2) with, key: convert_conv_even_filter_to_odd, since: "11_00_06_00"}
  - {op: Conv, says: (4x4) with, key: convert_conv_even_filter_to_odd, since: "11_00_06_00"}
  - {op: Conv, says: (6x6) with, key: convert_conv_even_filter_to_odd, since: "11_00_06_00"}

# Keys that the optimizer lost during SDK 11.2, and operators for which it then has other rules, on by default.
dropped_in_11_2:
  - convert_reducemean_to_matmul
  - convert_reducesum_to_matmul
  - convert_gather_with_single_index_to_slice
  - change_argmax_keepdims_to_1
rewritten_in_11_2: [ArgMax, Clip, Concat, Einsum, Gather, GatherElements, GatherND, Pad, ReduceL2, ReduceMax,
                    ReduceMean, ReduceSum, Slice, Softmax, Tile, Transpose]

# Changes to the model itself, from the limits in TI's table of supported operators.
rewrites:
  - op: any
    says: kernel size and stride
    to: &pools "pooling: use 3x3, or 2x2 at stride 2, several in a row; an AveragePool may then need retraining"
  - {op: AveragePool, says: ) with stride, to: *pools}
  - {op: any, says: plane size, to: "GlobalAveragePool: pool down to 1024 pixels or fewer first"}
  - {op: any, says: default dilations, to: "pooling: remove the dilation"}
  - {op: MaxPool, says: number of outputs, to: "MaxPool: export without return_indices"}
  - {op: any, says: stride 4, to: "Conv at stride 4: use two at stride 2 (retrain)"}
  - {op: any, says: than 7 with stride 2, to: "Conv at stride 2: use a kernel of 7x7 or smaller (retrain)"}
  - {op: any, says: with stride 3, to: "Conv 3x3 at stride 3: use stride 1 or 2 (retrain)"}
  - {op: any, says: stride must be the same, to: "Conv: use one stride for both axes (retrain)"}
  - {op: any, says: symmetric stride, to: "Conv: use one stride for both axes (retrain)"}
  - {op: any, says: depthwise convolution layer with, to: "depthwise Conv: use 3x3, 5x5 or 7x7 (retrain)"}
  - {op: any, says: numgroups, to: "Conv: use a group count that divides both channel counts"}
  - {op: any, says: padding greater than input, to: "Conv: keep the padding below the feature map's width"}
  - {op: any, says: input width less than max, to: "Conv: keep the padding below the feature map's width"}
  - {op: Conv, says: one variable input, to: "Conv: fold the weights into a constant, with onnxsim"}
  - {op: ConvTranspose, says: "", to: "ConvTranspose: use 2x2 or 4x4 at stride 2, or Resize and Conv (retrain)"}
  - {op: Deconv2D, says: "", to: "ConvTranspose: use 2x2 or 4x4 at stride 2, or Resize and Conv (retrain)"}
  - {op: any, says: power of 2, to: "Resize: scale by 2, 4 or 8; an input size divisible by 32 often does it"}
  - {op: any, says: scale should be same, to: "Resize: use one scale for height and width"}
  - {op: any, says: scales < 1, to: "Resize that shrinks: use pooling or a Conv at stride 2"}
  - {op: any, says: resize mode are, to: "Resize: use nearest or bilinear"}
  - {op: any, says: resize layer mode, to: "Resize: use nearest or bilinear"}
  - {op: any, says: resize is only supported along, to: "Resize: export as NCHW, and scale only the last two axes"}
  - {op: any, says: antialias, to: "Resize: export with antialias=False"}
  - op: any
    says: coordinate_transformation_mode
    to: "Resize: use linear with half_pixel, or nearest with asymmetric and floor"
  - {op: any, says: 2 inputs, to: "element-wise with more than 2 inputs: chain nodes of 2 inputs"}
  - {op: any, says: too many inputs, to: "element-wise with more than 2 inputs: chain nodes of 2 inputs"}
  - {op: any, says: both inputs as variable, to: "Sub of two tensors: write a + (b * -1)"}
  - {op: any, says: broadcast supported patterns, to: "element-wise: give both inputs the same shape"}
  - {op: any, says: variable shape, to: "Reshape: fold the target shape into a constant"}
  - {op: any, says: input volume, to: "Reshape: the stored shapes disagree; clear them and infer them again"}
  - {op: any, says: allowzero, to: "Reshape: set allowzero to 0, and spell out the target shape"}
  - {op: any, says: should be variable and not, to: "a node with constant inputs: fold it into a constant"}
  - {op: Shape, says: "", to: "Shape: fix the input sizes, then fold it away with onnxsim"}
  - {op: ConstantOfShape, says: "", to: "ConstantOfShape: fix the input sizes, then fold it away with onnxsim"}
  - {op: any, says: input dimension supported is, to: "too many axes: merge axes before the node"}
  - {op: any, says: exceeds maximum of, to: "too many axes: merge axes before the node"}
  - {op: any, says: output dimensions, to: "too many axes: merge axes before the node"}
  - {op: any, says: non-batch dimension, to: "Slice: slice another axis than the batch"}
  - {op: any, says: batch size = 1, to: "Slice: export with a batch of 1"}
  - {op: Slice, says: stride != 1, to: "Slice with a step: use a Conv at that stride"}
  - {op: Concat, says: batch, to: "Concat: join along channels, height or width"}
  - {op: Softmax, says: axis, to: "Softmax: transpose so that it runs along the last axis"}
  - {op: ArgMax, says: "", to: "ArgMax: take it over the channels, with keepdims=1"}
  - {op: any, says: only supported along height, to: "ReduceMax, ReduceMin: transpose, and reduce along the height"}
  - {op: ReduceMean, says: "", to: "ReduceMean over height and width: use GlobalAveragePool"}
  - {op: Clip, says: min <= 0, to: "Clip: shift the values so that the range includes 0"}
  - {op: Cast, says: "", to: "Cast: keep it only at the model's inputs and outputs"}
  - {op: DepthToSpace, says: "", to: "DepthToSpace: use a block size of 2, 4 or 8, after a 1x1 Conv"}
  - {op: Pad, says: "", to: "Pad: use constant mode, on height and width only"}
  - {op: HardSwish, says: "", to: "HardSwish: write x * HardSigmoid(x), with alpha 1/6 and beta 0.5"}
  - {op: Einsum, says: "", to: "Einsum: write it as Transpose and MatMul"}
  - {op: NonMaxSuppression, says: "", to: "NonMaxSuppression: give TIDL the detector's prototxt, or leave it on Arm"}

# The tag at which TI's table was first seen to list an operator on its own.
first_listed:
  - {tools: "10_00_08_00", sdk: "10.0", op: GridSample}
  - {tools: "10_00_08_00", sdk: "10.0", op: LayerNormalization}
  - {tools: "10_01_04_00", sdk: "10.1", op: Abs}
  - {tools: "10_01_04_00", sdk: "10.1", op: Exp}
  - {tools: "10_01_04_00", sdk: "10.1", op: Floor}
  - {tools: "10_01_04_00", sdk: "10.1", op: HardSwish}
  - {tools: "10_01_04_00", sdk: "10.1", op: Log}
  - {tools: "10_01_04_00", sdk: "10.1", op: Max}
  - {tools: "10_01_04_00", sdk: "10.1", op: Mish}
  - {tools: "10_01_04_00", sdk: "10.1", op: Pow}
  - {tools: "10_01_04_00", sdk: "10.1", op: Sin}
  - {tools: "10_01_04_00", sdk: "10.1", op: Sqrt}
  - {tools: "10_01_04_00", sdk: "10.1", op: TopK}
  - {tools: "11_00_06_00", sdk: "11.0", op: Cos}
  - {tools: "11_00_06_00", sdk: "11.0", op: DeformConv}
  - {tools: "11_00_06_00", sdk: "11.0", op: InstanceNormalization}
  - {tools: "11_00_06_00", sdk: "11.0", op: Neg}
  - {tools: "11_00_06_00", sdk: "11.0", op: SpaceToDepth}
  - {tools: "11_00_06_00", sdk: "11.0", op: Unsqueeze}

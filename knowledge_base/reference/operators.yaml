# What to do about an operator that TIDL does not support. An entry fits when its `op` is among the refused operators
# (or is `any`), and its `says` stands in one of their reasons, in lower case.

# Some reasons begin with the number of their layer, which would make each node's reason a different one.
layer_prefix: '^Layer \d+ - op type \w+, '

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
# large Conv padding, those for SpaceToDepth and Where, and the one that turns a Slice into a MaxPool.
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
rewritten_in_11_2: [ArgMax, Clip, Concat, Einsum, Gather, GatherElements, GatherND, Pad, ReduceMax,
                    Slice, Softmax, Tile, Transpose]

# Changes to the model itself, from the limits in TI's table of supported operators. A node gets the first row
# that fits. `reproduced` marks a change that was shown to work with TI's importer.
rewrites:
  - op: any
    says: "kernel size and stride"
    to: &pools "replace a large pooling kernel with several in a row, each 3x3, or 2x2 at stride 2 (an AveragePool may then need retraining)"
  - {op: AveragePool, says: " kernel with stride", to: *pools}
  - {op: MaxPool, says: " kernel with stride", to: *pools}
  - {op: AveragePool, says: ") with stride", to: *pools}
  - {op: any, says: "plane size", to: "before a GlobalAveragePool, pool the feature map down to 1024 pixels or fewer"}
  - {op: any, says: "default dilations", to: "use pooling and ConvTranspose without dilation"}
  - {op: MaxPool, says: "number of outputs", to: "export MaxPool without `return_indices`"}
  - {op: any, says: "stride 4", to: "replace a Conv at stride 4 with two at stride 2 (this needs retraining)"}
  - op: any
    says: "than 7 with stride 2"
    to: "give a Conv at stride 2 a kernel of 7x7 or smaller, or use a 5x5 Conv at stride 1 and then one at stride 2 (this needs retraining)"
    reproduced: true
  - {op: any, says: "with stride 3", to: "give a 3x3 Conv a stride of 1 or 2 (this needs retraining)"}
  - op: any
    says: "stride must be the same"
    to: &strides "give the Conv one stride for both axes (this needs retraining)"
  - {op: any, says: "symmetric stride", to: *strides}
  - op: any
    says: "depthwise convolution layer with"
    to: "give a depthwise Conv a 3x3, 5x5 or 7x7 kernel at stride 1 or 2 (this needs retraining)"
  - {op: any, says: "numgroups", to: "give the Conv a number of groups that divides both of its channel counts"}
  - op: any
    says: "padding greater than input"
    to: &padding "keep the padding of the Conv below the width of its feature map"
  - {op: any, says: "input width less than max", to: *padding}
  - {op: any, says: "kernel_shape is missing height", to: "write a 1-D Conv or pooling as a 2-D one with a height of 1"}
  - {op: Conv, says: "one variable input", to: "fold the weights of the Conv into a constant with onnxsim"}
  - {op: any, says: "unable to find initializer", to: "fold the node's parameters into constants with onnxsim"}
  - op: ConvTranspose
    says: ""
    to: &deconv "give ConvTranspose a 2x2 or 4x4 kernel at stride 2, or replace it with Resize and Conv (this needs retraining)"
  - {op: Deconv2D, says: "", to: *deconv}
  - op: any
    says: "power of 2"
    to: "make each Resize scale by 2, 4 or 8 (an input size that is a multiple of 32 often does this)"
  - {op: any, says: "scale should be same", to: "give the Resize one scale for height and width"}
  - {op: any, says: "scales < 1", to: "replace a Resize that shrinks with pooling, or with a Conv at stride 2"}
  - {op: any, says: "resize mode are", to: &mode "use Resize in `nearest` or `linear` mode"}
  - {op: any, says: "resize layer mode", to: *mode}
  - op: any
    says: "resize is only supported along"
    to: "export the model as NCHW, so that Resize scales only the last two axes"
  - {op: any, says: "antialias", to: "export Resize with `antialias=False`"}
  - op: any
    says: "coordinate_transformation_mode"
    to: "use Resize as `linear` with `half_pixel`, or as `nearest` with `asymmetric` and `floor`"
  - op: any
    says: "2 inputs"
    to: &chain "replace an element-wise node that has more than 2 inputs with a chain of nodes that have 2"
  - {op: any, says: "too many inputs", to: *chain}
  - {op: any, says: "both inputs as variable", to: "write a Sub of two tensors as `a + (b * -1)`"}
  - {op: any, says: "broadcast supported patterns", to: "give both inputs of the element-wise node the same shape"}
  - {op: any, says: "variable shape", to: "fold the target shape of the Reshape into a constant"}
  - {op: any, says: "input volume", to: "clear the shapes that the model stores, and run shape inference again"}
  - {op: any, says: "allowzero", to: "set `allowzero` of the Reshape to 0, and write out its target shape"}
  - {op: any, says: "should be variable and not", to: "fold a node whose inputs are all constants into one constant"}
  - op: Shape
    says: ""
    to: &shape "fix the input sizes, and then fold Shape and ConstantOfShape into constants with onnxsim"
  - {op: ConstantOfShape, says: "", to: *shape}
  - op: any
    says: "input dimension supported is"
    to: &axes "merge axes with a Reshape before a node that has too many"
  - {op: any, says: "exceeds maximum of", to: *axes}
  - {op: any, says: "maximum dimension allowed", to: *axes}
  - {op: any, says: "output dimensions", to: *axes}
  - {op: any, says: "non-batch dimension", to: "make the Slice cut another axis than the batch"}
  - {op: any, says: "batch size = 1", to: "export the model with a batch size of 1"}
  - {op: Slice, says: "stride != 1", to: &step "replace a Slice that has a step with a Conv at that stride"}
  - {op: Slice, says: "non-singular stride", to: *step}
  - {op: Concat, says: "batch", to: &concat "make Concat join along the channels, the height or the width"}
  - {op: Concat, says: "width, height or channel", to: *concat}
  - op: Softmax
    says: "axis"
    to: "transpose the tensor so that Softmax runs along the last axis, and use `ORT_DISABLE_ALL` to compile and to run"
  - {op: ArgMax, says: "", to: "take ArgMax over the channels, with `keepdims=1`"}
  - op: any
    says: "only supported along height"
    to: "transpose the tensor so that ReduceMax or ReduceMin runs along the height"
  - {op: ReduceMean, says: "", to: "replace a ReduceMean over height and width with GlobalAveragePool"}
  - op: any
    says: "reduction in multiple axis"
    to: "join the reduced axes into one with a Reshape, reduce that axis, and reshape the result to a constant shape"
  - {op: Clip, says: "min <= 0", to: "shift the values so that the range of the Clip includes 0"}
  - {op: Cast, says: "", to: "use Cast only at the model's inputs and outputs"}
  - {op: DepthToSpace, says: "", to: "give DepthToSpace a block size of 2, 4 or 8, and put a 1x1 Conv before it"}
  - {op: Pad, says: "", to: "use Pad only in constant mode with the value 0, and only on height and width"}
  - {op: HardSwish, says: "", to: "write HardSwish as `x * HardSigmoid(x)`, with alpha 1/6 and beta 0.5"}
  - op: Softplus
    says: ""
    to: "write Softplus as `Log(Exp(x) + 1)` and check the accuracy, or replace it with Relu and retrain"
    reproduced: true
  - op: any
    says: "training mode"
    to: "export the model in evaluation mode (in PyTorch, call `model.eval()` first, and leave out `training=`)"
  - {op: Dropout, says: "", to: "export the model in evaluation mode (in PyTorch, call `model.eval()` first)"}
  - {op: any, says: "keepdims = 1", to: "give the node `keepdims=1`, and remove the axis with a Reshape after it"}
  - {op: any, says: "only 1d and 2d", to: &three_d "write a 3-D Conv or pooling as 2-D ones, with the depth in the channels"}
  - {op: any, says: "kernel_shape is only supported along", to: *three_d}
  - {op: any, says: "only supported gemm params", to: "write the Gemm as a MatMul and an Add"}
  - {op: any, says: "bias size != output width", to: "write the Gemm as a MatMul and an Add"}
  - {op: any, says: "selecting last index", to: "set `select_last_index` of the ArgMax to 0"}
  - {op: any, says: "'sorted' attribute", to: "set `sorted` of the TopK to 1"}
  - {op: any, says: "input k for topk", to: "make the `K` of the TopK a constant"}
  - {op: any, says: "single slice axis", to: "write the Slice as one Slice for each axis"}
  - {op: any, says: "no axis given for squeeze", to: "give the Squeeze its `axes`"}
  - {op: any, says: "only 1d indices", to: "flatten the indices of the Gather, and reshape its result"}
  - {op: any, says: "only zero padding mode", to: "use GridSample with `padding_mode` `zeros`"}
  - {op: If, says: "", to: &branch "export the model with fixed shapes and without branches or loops on tensor values"}
  - {op: Loop, says: "", to: *branch}
  - {op: LSTM, says: "", to: &recurrent "write the recurrent layer out as MatMul, Sigmoid and Tanh nodes for each step"}
  - {op: GRU, says: "", to: *recurrent}
  - {op: Einsum, says: "", to: "write Einsum as Transpose and MatMul"}
  - op: NonMaxSuppression
    says: ""
    to: "give TIDL the detector's prototxt, so that it replaces NonMaxSuppression with its own layer"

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

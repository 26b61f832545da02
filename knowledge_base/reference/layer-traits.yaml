# Named conditions on an offloaded `node`, which the rows of wrong-forms.yaml use as its attributes. They follow the
# passes of `tidl_optimizeNet` in TI's importer. Some give a neighbour or a number, and not just true or false.

# A constant scale or shift. TIDL makes a BatchNorm layer of it, and joins those that follow each other.
constant: node.constants[0]
constant_value: node.constant.values[0] if node.constant.size == 1 else none
constant_is_first: node.input(0).is_constant and node.variables
is_scale_or_shift: >-
  node.op == "BatchNormalization" and node.rank == 4
  or node.op in ["Add", "Sub", "Mul", "Div"] and node.constants and node.variables
  and node.constant.wide_axes in [[], [-3]]
continues_scaling: node.is_scale_or_shift and node.private_source.is_scale_or_shift and not node.source.ends_gelu
starts_scaling: node.is_scale_or_shift and not node.continues_scaling
first_scaling: node.earlier("starts_scaling", "continues_scaling") if node.continues_scaling else node
is_convolution: node.op in ["Conv", "ConvTranspose"]
joins_convolutions: >-
  node.op == "Concat" and not node.constants
  and node.sources | selectattr("is_convolution") | selectattr("only_reader") | list | length == node.sources | length
# A scale or shift that ends up in the weights of the convolutions before it, or in a GELU, is gone by the later passes.
stays_a_layer: >-
  node.is_scale_or_shift and not node.ends_gelu
  and not node.first_scaling.private_source.is_convolution and not node.first_scaling.private_source.joins_convolutions
  or node.is_depthwise_1x1 or node.is_scale_or_shift and node.first_scaling.private_source.is_depthwise_1x1
shifts: >-
  node.op == "BatchNormalization" and (node.input(2).may_be_nonzero or node.input(3).may_be_nonzero)
  or node.op in ["Add", "Sub"] and node.constant.may_be_nonzero
  or node.op == "Conv" and node.input(2).may_be_nonzero
any_scaling_shifts: >-
  node.shifts or node.continues_scaling and node.earlier("shifts_in_scaling", "continues_scaling")
shifts_in_scaling: node.is_scale_or_shift and node.shifts
differs_by_channel: node.is_scale_or_shift and node.constant.size > 1
any_scaling_differs_by_channel: >-
  node.op == "Conv" or node.differs_by_channel
  or node.continues_scaling and node.earlier("differs_by_channel", "continues_scaling")
scales_by_channel: node.op in ["BatchNormalization", "Mul", "Div"] and node.differs_by_channel

# Convolutions and pools.
groups: node.attr.get("group", 1)
has_bias: node.input(2).name or node.only_reader.is_scale_or_shift
is_depthwise_1x1: node.op == "Conv" and node.window == "1x1/1" and node.input(1).dims[:2] == [node.groups, 1]
is_patch_conv: >-
  node.op == "Conv" and node.kernel[0] > 3 and (node.kernel + node.strides) | distinct | length == 1
  and node.groups == 1 and not node.is_dilated and not node.pads | max
  and node.shape[-2] is divisibleby(node.kernel[0]) and node.shape[-1] is divisibleby(node.kernel[0])
is_private_patch_conv: node.is_patch_conv and node.only_reader
shifts_output: node.input(2).may_be_nonzero
is_relu_or_clip: node.op in ["Relu", "Clip"]
is_private_scaling: node.is_scale_or_shift and node.only_reader
is_merged_into_conv: (node.is_relu_or_clip or node.is_scale_or_shift) and node.private_source
ends_classifier: node.op in ["Flatten", "Reshape", "Softmax", "Gemm", "MatMul"] or node.is_merged_into_conv and not node.readers
is_global_pool: node.op == "GlobalAveragePool" or node.op == "AveragePool" and node.kernel == node.shape[-2:]
# The Pad that TIDL takes into the node's own padding.
merged_pad: >-
  node.source if node.private_source.op == "Pad"
  and (node.op == "AveragePool" or node.source.padding == [node.kernel[0] // 2, node.kernel[1] // 2]) else none
merged_pad_moves: node.moves_windows(node.pads_with(node.merged_pad), node.merged_pad, node.pads_end_more)
merged_pad_moves_in_float: node.merged_pad.pads[:2] | max
layer_before: (node.merged_pad or node).private_source
# Where the padding is odd in total, TIDL puts the larger part at the end only if the node asks that for both axes.
pads_end_more: node.pads[0] < node.pads[2] and node.pads[1] < node.pads[3]

# Until a late pass, a reduction keeps the shape of its input, and so does what is computed from it.
is_reduction: node.op in ["ReduceMean", "ReduceSum"] and not node.layer_norm_end and not node.is_variance
shrinks: node.is_reduction and node.output.dims != node.shape
shrinks_channels: node.shrinks and (node.output.dims[-3] or 1) != (node.shape[-3] or 1)
passes_shape_on: >-
  node.op not in ["Reshape", "Squeeze", "GlobalAveragePool"]
  and (node.op in ["Concat", "MatMul"] or node.variables | map(attribute="size") | distinct | length == 1)
passes_channels_on: node.passes_shape_on and not node.is_convolution and node.op not in ["Transpose", "Flatten", "Gemm"]

# Patterns that TIDL recognises by the types of their layers alone.
layer_norm_square: node.only_reader.readers[0] if node.op == "ReduceMean" and node.only_reader.op == "Sub" else none
layer_norm_end: >-
  node.layer_norm_square.only_reader.only_reader.only_reader.only_reader
  if node.layer_norm_square.op == "Pow" and node.layer_norm_square.only_reader.op == "ReduceMean"
  and node.layer_norm_square.only_reader.only_reader.is_scale_or_shift
  and node.layer_norm_square.only_reader.only_reader.only_reader.op == "Sqrt"
  and node.layer_norm_square.only_reader.only_reader.only_reader.only_reader.op == "Div" else none
is_layer_norm_square: node.op == "Pow" and node.source.sources | selectattr("layer_norm_end") | list
is_variance: node.source.is_layer_norm_square
reduces_last_axis: node.from_end(node.setting("axes", 1)[0]) == -1
gelu_product: >-
  node.only_reader.only_reader
  if node.op == "Erf" and node.source.is_scale_or_shift and node.only_reader.is_scale_or_shift
  and node.only_reader.only_reader.op in ["Mul", "Add", "Sub", "Div"]
  and node.source.data in node.only_reader.only_reader.variables else none
is_gelu_product: node.sources | selectattr("source.gelu_product", "sameas", node) | list
ends_gelu: node.is_scale_or_shift and node.source.is_gelu_product
is_silu: >-
  node.op == "Mul" and node.sources | selectattr("op", "eq", "Sigmoid") | selectattr("data", "in", node.variables) | list
# What a Mul or Div with a single constant multiplies by.
factor: >-
  node.constant_value if node.op == "Mul" else 1 / node.constant_value if node.op == "Div" and node.constant_value
  else 0

slice_axis: node.from_end((node.setting("axes", 3) or [0])[0])
slice_start: node.setting("starts", 1)[0]
slice_end: node.setting("ends", 2)[0]

# The sign of a tensor, by which TIDL chooses its type.
makes_unsigned: >-
  node.op in ["Relu", "Sigmoid", "Softmax", "ArgMax", "ArgMin"]
  or node.op == "Clip" and node.setting("min", 1) == [0]
keeps_sign: >-
  node.op in ["MaxPool", "AveragePool", "GlobalAveragePool", "Reshape", "Flatten", "Squeeze", "Unsqueeze", "Transpose",
              "Slice", "Split", "Pad", "Resize", "Upsample", "DepthToSpace", "SpaceToDepth", "ReduceMax", "ReduceMin",
              "Concat"]
  and not (node.op == "Concat" and node.constants) and none not in node.sources
  or node.op in ["Add", "Sum", "Mul", "Max", "Min"] and not node.constants and none not in node.sources
makes_signed: not node.makes_unsigned and not node.keeps_sign
is_unsigned: node.makes_unsigned or node.keeps_sign and not node.earlier("makes_signed", "keeps_sign")
is_never_negative: node.is_unsigned or node.source.op in ["Abs", "Exp", "HardSigmoid", "Sqrt"]

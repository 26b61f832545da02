# Graphs that TIDL accepts, and then computes wrongly or never finishes. Each was read in TI's importer of tools
# 11_02_04_00, and run in its reference runner beside ONNX Runtime.
#
# A row is tried on each offloaded `node` that is one of `ops`, in a subgraph that has one of `needs`. `when` may read only
# the node itself, `nodes` names its neighbours, and `if` may read those too; layer-traits.yaml has their attributes. The
# nodes of a pattern that TIDL takes whole are tried only with `in_patterns`. `effect` is wrong, fail, crash or hang.
# `form`, `instead` and `cause` describe the fault, and `option`, `rewrite` and `advice` cure it. With `only_if_given`, the
# finding is a note unless the user gave that option.

# Resizing. The layer knows only half-pixel positions, and factors of at most 4.
resize-align-corners:
  ops: [Resize]
  # Rounding to the nearest pixel gives the same pixel as long as the two positions are under half a pixel apart.
  when: >-
    node.attr.coordinate_transformation_mode == "align_corners" and node.plane > 1 and node.scales[-1] > 1
    and (node.attr.mode == "linear" or node.attr.nearest_mode in ["floor", "ceil"]
         or 2 * (node.scales[-1] - 1) * (node.shape[-2:] | max - 1) >= node.output.dims[-2:] | max)
  form: the Resize `{{ node.name }}` uses `align_corners`
  instead: TIDL computes `half_pixel` positions, so the picture is shifted, most of all near its borders
  cause: TIDL accepts `align_corners` and never applies it
  advice: export the Resize with `align_corners=False`, and check the accuracy or train a little further
  rewrite: resize-to-matmul
resize-linear-old-opset:
  ops: [Resize, Upsample]
  when: node.opset <= 10 and node.attr.mode == "linear" and node.plane > 1 and node.scales[-1] > 1
  form: the {{ node.op }} `{{ node.name }}` is linear at opset {{ node.opset }}
  instead: TIDL computes `half_pixel` positions in place of the asymmetric ones of that opset, so the picture is shifted
  cause: TIDL reads every linear {{ node.op }} as `half_pixel`, whatever the opset
  advice: export the model at opset 11 or later with `half_pixel` positions (`align_corners=False`), and check the accuracy
  rewrite: resize-to-matmul
resize-linear-over-4:
  ops: [Resize]
  when: >-
    node.opset > 10 and node.attr.mode == "linear" and node.plane > 1 and node.scales[-1] > 4
    and node.attr.coordinate_transformation_mode != "align_corners"
  form: the linear Resize `{{ node.name }}` has the scale {{ node.scales[-1] | int }}
  instead: TIDL interpolates in several steps, which gives a smoother picture than the model's single step
  cause: TIDL splits a Resize with a scale factor over 4 into a chain of smaller ones
  advice: train the model with several Resize nodes of scale 2 or 4, or keep this node on Arm
  rewrite: resize-to-matmul

# Pooling.
average-pool-taken-as-global:
  ops: [AveragePool]
  when: node.is_global_pool and node.pads | max
  if: node.output.dims[-2:] != [1, 1] or node.attr.count_include_pad
  form: the padded AveragePool `{{ node.name }}` has a kernel as large as its input
  instead: TIDL ignores the pads and computes one global average, a 1x1 result where the model has {{ node.output }}
  cause: TIDL takes every AveragePool whose kernel covers the whole input as a global pool
  advice: &pool-as-conv >-
    replace the pool with a depthwise Conv that has equal weights, and for `count_include_pad=0` multiply its result by
    a constant that corrects the border
  rewrite: average-pool-to-conv
average-pool-padding:
  ops: [AveragePool]
  when: not node.is_global_pool
  if: >-
    node.divides_border_differently(node.merged_pad, node.pads_end_more)
    or node.merged_pad and (node.merged_pad_moves_in_float if option("tensor_bits", 8) == 32 else node.merged_pad_moves)
  form: the AveragePool `{{ node.name }}` reaches into its padding
  instead: >-
    the averages at the border are divided by the wrong count, since padding at the top and left always counts, and at
    the bottom and right mostly does not{{ "; the padding of the Pad before it can move too" if node.merged_pad else "" }}
  cause: TIDL does not read `count_include_pad`
  advice: *pool-as-conv
  rewrite: '{{ "average-pool-to-conv" if node.kernel == [3, 3] else "average-pool-to-matmul" }}'
  board_may_differ: true
pad-before-max-pool:
  ops: [MaxPool]
  needs: [Pad]
  nodes: {pad: node.merged_pad}
  if: >-
    pad.pads | max and not pad.is_never_negative and node.reads_padding(pad)
    or (node.merged_pad_moves_in_float if option("tensor_bits", 8) == 32 else node.merged_pad_moves)
  form: the Pad `{{ pad.name }}` comes before the MaxPool `{{ node.name }}`
  instead: >-
    {{ "the uneven padding moves to the other side, so the result is shifted" if pad.is_never_negative else
    "the maximum at the border leaves out the Pad's zeros, so it can be negative" }}
  cause: TIDL turns the Pad into the MaxPool's own padding
  advice: >-
    {{ "remove the Pad, and give its sizes to the `pads` of the MaxPool" if pad.is_never_negative else
    "pad in the MaxPool's own `pads` and train a little further, or put a Relu before the Pad" }}
  rewrite: '{{ "merge-pad" if pad.source.op == "Relu" else "separate-with-reshape" }}'
  board_may_differ: true

# Padding of a Conv.
pad-mode-lost:
  ops: [Pad]
  when: node.attr.get("mode", "constant") != "constant" and node.pads | max > 0
  applies: {tools_before: "11_02_12_00"}
  form: the Pad `{{ node.name }}` is in {{ node.attr.mode }} mode
  instead: TIDL fills the border with zeros, as in constant mode
  cause: TIDL forgets the mode of a Pad that also has the value 0, as every Pad has up to opset 10
  advice: >-
    build the border from Slice and Concat nodes, or export at opset 11 or later without `constant_value`, so that the
    Pad stays on Arm
  rewrite: '{{ "replace-reflect-pad" if node.attr.mode in ["reflect", "edge"] else "" }}'
pad-before-padded-conv:
  ops: [Conv]
  needs: [Pad]
  when: node.pads | max
  nodes: {pad: node.merged_pad}
  if: node.moves_windows(pad.pads, pad, node.pads_end_more)
  form: the Pad `{{ pad.name }}` comes before the Conv `{{ node.name }}`, which has `pads` of its own
  instead: the Conv's own padding is lost, so its output is too small or shifted
  cause: TIDL merges the Pad into the Conv, and overwrites the Conv's pads instead of adding to them
  advice: remove the Pad, and add its sizes to the `pads` of the Conv
  rewrite: merge-pad
  board_may_differ: true
uneven-pad-before-conv:
  ops: [Conv]
  needs: [Pad]
  when: not node.pads | max and node.strides[0] > 1
  nodes: {pad: node.merged_pad}
  if: node.moves_windows(pad.pads, pad, false)
  form: the uneven Pad `{{ pad.name }}` comes before the strided Conv `{{ node.name }}`
  instead: the larger padding moves from the bottom and right to the top and left, so the result is shifted by a pixel
  cause: TIDL merges the Pad into the Conv, and then divides the pads between the two sides again
  advice: remove the Pad, and give its sizes to the `pads` of the Conv
  rewrite: merge-pad
  board_may_differ: true
conv-causal-pads:
  ops: [Conv]
  when: >-
    node.attr.get("auto_pad", "NOTSET") == "NOTSET" and node.pads[2:] != node.padding and not node.is_depthwise_1x1
    and node.moves_windows(node.pads[:2] + node.padding, none, false)
  if: not node.merged_pad
  applies: {tools_before: "11_02_12_00"}
  form: the Conv `{{ node.name }}` has the uneven pads {{ node.pads }}, with more at the start than at the end
  instead: the output is larger than the model's {{ node.output }}
  cause: TIDL raises each end pad to its begin pad
  advice: &even-pads pad all sides equally, and cut the surplus off the result with a Slice
  rewrite: even-conv-pads
  board_may_differ: true
conv-uneven-pads:
  ops: [Conv]
  when: node.strides[0] > 1 and node.moves_windows(node.pads, none, node.pads_end_more)
  if: not node.merged_pad
  form: the strided Conv `{{ node.name }}` has the uneven pads {{ node.pads }}
  instead: the padding moves from the end to the start, so the result is shifted
  cause: at a stride over 1, TIDL divides the pads between the two sides again
  advice: *even-pads
  rewrite: even-conv-pads
  board_may_differ: true
conv-end-pads:
  ops: [Conv]
  when: >-
    node.attr.get("auto_pad", "NOTSET") == "NOTSET" and node.kernel != [1, 1] and node.kernel[0] is odd
    and node.kernel[1] is odd and node.pads[2:] == node.padding and node.pads[:2] != node.padding
    and (node.strides[0] == 1 or not node.moves_windows(node.pads, none, node.pads_end_more))
  if: not node.merged_pad and node.misplaces_first_window(node.pads_end_more)
  form: the Conv `{{ node.name }}` has the uneven pads {{ node.pads }}, with more at the end than at the start
  instead: some of the padding moves from the end to the start, so the result is shifted
  cause: >-
    where TIDL runs without a memory plan, as it does in calibration, it places the first window by the larger pad of
    each axis
  advice: pad with a Pad node before the Conv, and remove the Conv's own `pads`
  rewrite: even-conv-pads
  board_may_differ: true
deconv-too-large:
  ops: [ConvTranspose]
  when: >-
    node.window in ["3x3/2", "5x5/4"]
    and node.output.dims[-2] <= node.shape[-2] * node.strides[0] and node.output.dims[-1] <= node.shape[-1] * node.strides[0]
    and node.output.dims[-2:] != [node.shape[-2] * node.strides[0], node.shape[-1] * node.strides[0]]
    and node.output.dims[-2:] != [node.shape[-2] * node.strides[0] - 2 * (node.pads[2] - 1),
                                  node.shape[-1] * node.strides[0] - 2 * (node.pads[3] - 1)]
  form: the ConvTranspose `{{ node.name }}` is padded, and has too little `output_padding`
  instead: the output has more rows and columns than the model's {{ node.output }}
  cause: TIDL replaces this ConvTranspose with a Conv and a crop that gets the output size wrong
  advice: set `output_padding` to 1, and cut the last row and column off with Slice nodes
  rewrite: '{{ "crop-conv-transpose" if node.pads == [1, 1, 1, 1] else "" }}'

# A scale or shift that TIDL folds into the weights of a Conv. A log prints the scale type 4 as 6.
shift-before-padded-conv:
  ops: [Conv]
  when: >-
    option("pre_batchnorm_fold", 1) and option("scale_type") not in [4, 6]
    and not node.is_depthwise_1x1 and node.groups == 1
  nodes: &scaling {scaling: node.layer_before if node.layer_before.stays_a_layer else none}
  if: node.reads_padding(node.merged_pad) and scaling.any_scaling_shifts
  form: the {{ scaling.op }} `{{ scaling.name }}` shifts the input of the padded Conv `{{ node.name }}`
  instead: the Conv is padded before the shift and not after it, so the border of its output is wrong
  cause: &folding TIDL folds a BatchNormalization, or a constant scale or shift, into the Conv after it
  option: &no-fold {name: pre_batchnorm_fold, value: 0}
  advice: do the shift before the model, as with the mean of the input, or pad before the shift and retrain
  board_may_differ: true
  rewrite: separate-with-reshape
scale-before-grouped-conv:
  ops: [Conv]
  when: >-
    option("pre_batchnorm_fold", 1) and option("scale_type") not in [4, 6]
    and not node.is_depthwise_1x1 and node.groups > 1
  nodes: *scaling
  # One value for all channels comes out right if the wrong indices happen to cover all the weights. TIDL makes a
  # 2x2 kernel at stride 2 into a 3x3 one.
  if: >-
    scaling.any_scaling_differs_by_channel or (9 if node.window == "2x2/2" else node.kernel[0] * node.kernel[1]) % node.groups
    or node.reads_padding(node.merged_pad) and scaling.any_scaling_shifts
  form: the {{ scaling.op }} `{{ scaling.name }}` comes before the grouped Conv `{{ node.name }}`
  instead: the scale and shift go to the wrong weights, or are lost, because the folding ignores the Conv's groups
  cause: *folding
  option: *no-fold
  advice: multiply the scale into the Conv's weights yourself, and move a shift into its bias
  rewrite: >-
    {{ "fold-scale" if scaling.op in ["Mul", "Div"] and not scaling.any_scaling_shifts and not node.merged_pad
    else "separate-with-reshape" }}
scale-after-concat:
  ops: [BatchNormalization, Mul, Div]
  needs: [Concat]
  when: node.scales_by_channel
  nodes: {concat: node.first_scaling.private_source}
  if: >-
    concat.joins_convolutions and concat.axis() == -3
    and concat.sources[1:] | selectattr("shifts_output") | list
  form: the {{ node.op }} `{{ node.name }}` follows the Concat `{{ concat.name }}` of convolutions with a bias
  instead: the bias of each Conv after the first is multiplied by the scale of other channels
  cause: TIDL folds a BatchNormalization or scale through a Concat into the convolutions before it
  advice: give each Conv its own part of the {{ node.op }}, before the Concat
  rewrite: '{{ "split-batch-norm" if concat in node.sources else "" }}'

# A Conv that TIDL turns into another layer.
patch-conv-without-bias:
  ops: [Conv]
  when: node.is_patch_conv and not option("prequantized")
  if: not node.has_bias
  form: the patch Conv `{{ node.name }}` ({{ node.window_in_words }}) has no bias
  instead: TIDL adds a bias from memory that it never filled, so the result changes from one compile to the next
  cause: &patch TIDL turns a Conv whose kernel equals its stride into a MatMul and an Add
  advice: &zero-bias give the Conv a bias of zeros
  rewrite: add-zero-bias
patch-conv-activation:
  ops: [Relu, Clip]
  nodes: {conv: 'node.earlier("is_private_patch_conv", "is_private_scaling")'}
  if: not option("prequantized")
  form: the {{ node.op }} `{{ node.name }}` follows the patch Conv `{{ conv.name }}` ({{ conv.window_in_words }})
  instead: the activation is lost, so the values are not limited
  cause: *patch
  advice: write the {{ node.op }} with Max {{ "and Min nodes and constants" if node.op == "Clip" else "and a constant 0" }}
  rewrite: '{{ "relu-to-max" if node.op == "Relu" else "separate-with-reshape" }}'
depthwise-1x1-without-bias:
  ops: [Conv]
  effect: crash
  when: node.is_depthwise_1x1 and option("pre_batchnorm_fold", 1) and option("scale_type") not in [4, 6]
  nodes: {conv: node.only_reader.only_reader if node.only_reader.op == "Pad" else node.only_reader}
  if: >-
    not node.has_bias and conv.op == "Conv" and conv.layer_before is sameas(node)
    and not conv.is_depthwise_1x1 and not conv.is_patch_conv
  form: the depthwise 1x1 Conv `{{ node.name }}` has no bias, and comes before the Conv `{{ conv.name }}`
  instead: the importer reads the bias that is not there
  cause: TIDL turns a depthwise 1x1 Conv into a BatchNorm layer, and folds that into the Conv after it
  advice: *zero-bias
  rewrite: add-zero-bias
depthwise-1x1-padded:
  ops: [Conv]
  when: node.is_depthwise_1x1 and node.pads | max
  form: the depthwise 1x1 Conv `{{ node.name }}` has the pads {{ node.pads }}
  instead: the padding is lost, so the output is too small
  cause: TIDL turns a depthwise 1x1 Conv into a BatchNorm layer, which has no pads
  advice: pad with a Pad node before the Conv, and remove the Conv's own `pads`
grouped-conv-after-global-pool:
  ops: [Conv]
  needs: [GlobalAveragePool, AveragePool]
  when: node.groups > 1 and node.kernel == [1, 1] and not node.is_depthwise_1x1
  nodes: {pool: node.private_source if node.private_source.is_global_pool else none}
  if: not node.readers or node.later("ends_classifier", "is_merged_into_conv")
  form: the grouped 1x1 Conv `{{ node.name }}` follows the global pool `{{ pool.name }}`
  instead: the groups are ignored, so the weights are applied to the wrong channels
  cause: TIDL turns a final 1x1 Conv after a global pool into a fully connected layer
  advice: write the Conv with `group=1`, and with zeros for the weights between its groups

# Reductions.
reduction-after-reduction:
  ops: [ReduceMean, ReduceSum]
  nodes: {first: 'node.is_reduction and node.earlier("shrinks", "passes_shape_on")'}
  form: the {{ node.op }} `{{ node.name }}` follows the {{ first.op }} `{{ first.name }}`
  instead: TIDL sizes the second reduction from the tensor as it was before the first, so its values or shape are wrong
  cause: &stale TIDL keeps the unreduced shape after a ReduceMean or ReduceSum, until a Reshape with a constant shape
  advice: >-
    put a Reshape with a constant shape straight after `{{ first.name }}`; for a mean over height and width, reshape to
    [1, C, H*W], use one ReduceMean, and reshape the result
  rewrite: reshape-after-reduction
weights-after-channel-reduction:
  ops: [Conv, ConvTranspose, Add, Sub, Mul, Div]
  needs: [ReduceMean, ReduceSum]
  # To lose the small constant that keeps a division safe does no harm.
  when: >-
    node.is_convolution
    or node.is_scale_or_shift and not (node.op == "Add" and node.constant_value and node.constant_value | abs < 0.001)
  nodes: {first: 'node.earlier("shrinks_channels", "passes_channels_on")'}
  form: the {{ node.op }} `{{ node.name }}` follows the {{ first.op }} `{{ first.name }}`, which removes channels
  instead: >-
    TIDL expects the former number of channels, and so
    {{ "replaces the weights with random ones" if node.is_convolution else "drops the constant" }}
  cause: *stale
  advice: put a Reshape with a constant shape straight after `{{ first.name }}`
  rewrite: reshape-after-reduction
layer-norm-in-parts:
  ops: [ReduceMean]
  nodes: {last: node.layer_norm_end, square: node.layer_norm_square, variance: square.only_reader}
  if: >-
    not node.reduces_last_axis or not variance.reduces_last_axis or square.constant_value != 2
    or square.source.input(0) != node.data or last.input(0) != square.data
  form: >-
    the layer normalization from `{{ node.name }}` to `{{ last.name }}`
    {{ "differs from the usual formula" if node.reduces_last_axis and variance.reduces_last_axis
    else "is not over the last axis" }}
  instead: TIDL computes the usual normalization over the last axis, with the power 2
  cause: TIDL replaces these seven nodes with its LayerNorm layer, and looks at neither their axis nor their constants
  advice: >-
    transpose and reshape the tensor to [1, H*W, C], normalize the last axis, and arrange it back; without the Reshape,
    ONNX Runtime removes the Transpose nodes again
  rewrite: '{{ "move-layer-norm" if node.rank in [3, 4] and node.setting("axes", 1) in [[1], [1 - node.rank]] else "" }}'
norm-of-unsigned-tensor:
  ops: [LayerNormalization, InstanceNormalization, ReduceMean]
  in_patterns: true
  when: option("tensor_bits", 8) != 32 and option("scale_type") not in [4, 6] and not option("prequantized")
  nodes: {before: node.source if node.op != "ReduceMean" or node.layer_norm_end else none}
  if: before.is_unsigned
  form: the normalization at `{{ node.name }}` reads the {{ before.op }} `{{ before.name }}`, which is never negative
  instead: the negative half of the result does not fit the unsigned type, and is wrong at 8 and at 16 bits
  cause: TIDL gives the output of a layer or instance normalization the type of its input
  advice: subtract a small constant such as 0.001 before the normalization, which does not change its result
softmax-old-opset:
  ops: [Softmax]
  when: node.opset < 13 and node.axis(1) < -1 and node.shape[node.axis(1) + 1:] | max > 1
  form: the Softmax `{{ node.name }}` at opset {{ node.opset }} spans axis {{ node.attr.get("axis", 1) }} and all after it
  instead: TIDL normalizes along a single axis, as from opset 13
  cause: TIDL ignores that below opset 13 a Softmax covers all the axes from `axis` on
  advice: join those axes into the last one with a Reshape, and apply the Softmax to that
  rewrite: reshape-softmax
# The reference runner shows this one, but its cause was not found in the source.
softmax-over-one-column:
  ops: [Softmax]
  needs: [Reshape]
  when: node.axis(-1) == -2 and node.data.wide_axes == [-2]
  if: node.source.op == "Reshape" and node.only_reader.op == "Reshape"
  form: the Softmax `{{ node.name }}` runs down the only column of {{ node.data }}, between two Reshape nodes
  instead: the result is not the Softmax of the column
  cause: TIDL mishandles a Softmax over the height when all other axes have the size 1
  advice: reshape the tensor so that the Softmax runs along the last axis
  rewrite: reshape-softmax

# Activations that TIDL recognises by the types of their layers.
glu-taken-as-silu:
  ops: [Mul]
  needs: [Split]
  when: node.variables | length == 2
  nodes:
    gate: node.sources | selectattr("op", "eq", "Sigmoid") | first
    split: gate.source if gate.source.op == "Split" and gate.source in node.sources else none
  if: not node.is_silu
  applies: &has-silu {tools_from: "11_00_07_00"}
  form: the Mul `{{ node.name }}` gates one output of the Split `{{ split.name }}` with the Sigmoid of another (a GLU)
  instead: TIDL computes the SiLU of the gate, and never reads the other output
  cause: TIDL takes two outputs of one Split for the same tensor when it looks for a SiLU
  advice: replace the Split with one Slice for each part
  rewrite: split-to-slices
relu-after-silu:
  ops: [Relu]
  needs: [Sigmoid]
  nodes: {activation: node.private_source if node.private_source.is_silu else none}
  applies: *has-silu
  form: the Relu `{{ node.name }}` follows the SiLU that ends in `{{ activation.name }}`
  instead: &only-relu only the Relu is computed
  cause: &relu-merge TIDL merges a Relu into the layer before it, and overwrites that layer's own activation
  advice: &relu-first put the Relu before the other activation, which gives the same values
  rewrite: relu-before-silu
relu-after-gelu:
  ops: [Relu]
  needs: [Erf]
  nodes: {activation: node.private_source if node.private_source.ends_gelu else none}
  form: the Relu `{{ node.name }}` follows the GELU that ends in `{{ activation.name }}`
  instead: *only-relu
  cause: *relu-merge
  advice: *relu-first
  rewrite: separate-with-reshape
gelu-with-other-constants:
  ops: [Erf]
  nodes: {product: node.gelu_product, first: node.source, last: product.only_reader}
  if: >-
    last.is_scale_or_shift
    and ((first.factor - 0.7071) | abs > 0.005 or node.only_reader.op != "Add" or node.only_reader.constant_value != 1
         or product.op != "Mul" or last.factor != 0.5)
  form: the nodes around the Erf `{{ node.name }}` look like a GELU, but have other constants
  instead: TIDL computes the standard GELU, 0.5 * x * (1 + erf(x / sqrt(2)))
  cause: TIDL recognises a GELU by the types of its layers, and ignores their constants
  advice: use the standard GELU, or multiply x by the last constant before the product

# Constants that the importer misreads.
constant-first-div:
  ops: [Div]
  when: node.constant_is_first
  form: the Div `{{ node.name }}` has a constant as its first input
  instead: TIDL computes x / c in place of c / x
  cause: TIDL takes the constant of a Div as the divisor, whatever the order of the inputs
  advice: write c / x as Pow(x, -1.0) and a Mul by c
  rewrite: move-constant-last
constant-first-sub:
  ops: [Sub]
  when: node.constant_is_first and not node.is_scale_or_shift
  form: the Sub `{{ node.name }}` has a constant of shape {{ node.constant }} as its first input
  instead: TIDL computes x - c in place of c - x
  cause: TIDL ignores the order of a Sub's inputs, unless the constant is a single value or has one for each channel
  advice: write c - x as a Mul by -1 and an Add of c
  rewrite: move-constant-last
constant-first-pow:
  ops: [Pow]
  when: node.constant_is_first
  form: the Pow `{{ node.name }}` has a constant as its first input, the base
  instead: TIDL computes x to the power c in place of c to the power x
  cause: TIDL takes the constant of a Pow as the exponent, whatever the order of the inputs
  advice: write the Pow as a Mul by log(c) and an Exp
  rewrite: move-constant-last
integer-exponent:
  ops: [Pow]
  when: node.input(1).type in ["int32", "int64"] and node.constant_value
  if: not node.is_layer_norm_square
  form: the exponent of the Pow `{{ node.name }}` is an {{ node.input(1).type }}
  instead: TIDL computes with another exponent, which is almost 0 for a small positive integer
  cause: TIDL reads the bytes of an integer exponent as a float
  advice: store the exponent as a float, such as 2.0
  rewrite: float-exponent
slice-bound-cut:
  ops: [Slice]
  when: >-
    node.position(node.slice_start) != node.position(node.slice_start, 32)
    or node.position(node.slice_end) != node.position(node.slice_end, 32)
    and (node.slice_end != 9223372036854775807 or "ends" in node.attr)
  form: the Slice `{{ node.name }}` runs from {{ node.slice_start }} to {{ node.slice_end }}
  instead: TIDL takes another range, so the output has the wrong size
  cause: TIDL cuts the start and the end of a Slice to 32 bits
  advice: write the real size of the axis as the end, and 0 for a start at the beginning
shared-slice-before-slice:
  ops: [Slice]
  effect: fail
  when: node.slice_axis in [-2, -1]
  nodes: {first: node.source if node.source.op == "Slice" and not node.source.only_reader else none}
  if: first.slice_axis + node.slice_axis == -3
  form: the Slice `{{ node.name }}` follows the Slice `{{ first.name }}`, whose result is also needed elsewhere
  instead: the other readers lose their input, and the import fails
  cause: TIDL joins a Slice of the height and one of the width into a Crop layer, and always removes the first
  advice: put a Reshape that keeps the shape between the two Slice nodes
  rewrite: separate-with-reshape

unsigned-output:
  ops: [Relu, Clip, Sigmoid, Softmax, ArgMax, ArgMin, MaxPool, AveragePool, GlobalAveragePool, Reshape, Flatten, Squeeze,
        Unsqueeze, Transpose, Slice, Split, Pad, Resize, Upsample, DepthToSpace, SpaceToDepth, ReduceMax, ReduceMin,
        Concat, Add, Sum, Mul, Max, Min]
  effect: hang
  when: >-
    option("tensor_bits", 8) == 8 and option("data_convert") in [0, 1] and not option("prequantized")
    and node.output.type != "uint8"
  if: not node.readers and node.is_unsigned
  form: a subgraph ends in the {{ node.op }} `{{ node.name }}`, whose output is never negative
  instead: the importer tries for ever to make the two types agree, just after calibration starts
  cause: >-
    at 8 bits and with `add_data_convert_ops` 0 or 1, TIDL makes a subgraph's output signed although its last layer is
    unsigned
  option: {name: data_convert, value: 3}
  only_if_given: true

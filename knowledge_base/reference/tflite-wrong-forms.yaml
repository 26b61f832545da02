# TFLite nodes that TIDL accepts, and then computes wrongly. The rows have the form of those in wrong-forms.yaml, and
# tensors have TFLite's order of axes. Each was read in TI's delegate of tools 11_02_04_00, and run with 8 bits in TI's
# reference runner beside TFLite.

# Settings that the delegate does not read.
tflite-sub:
  ops: [SUB]
  when: not node.constants or node.constants[0].wide_axes | length < 2
  form: the SUB `{{ node.name }}` becomes an ADD
  instead: "{{ 'TIDL uses random numbers in place of the constant' if node.constants else 'TIDL adds the two inputs' }}"
  cause: TI's TFLite delegate imports every SUB as an ADD, and loses its constant
  advice: >-
    write `x - c` as an ADD of the negative constant, and `x - y` as `x + y * -1`. Check that the converter has not made
    a SUB of it again
tflite-prelu:
  ops: [PRELU]
  form: the PRELU `{{ node.name }}` loses its slopes
  instead: TIDL computes a RELU, so all negative values become 0
  cause: TI's TFLite delegate never reads the slopes of a PRELU
  advice: use LEAKY_RELU or RELU in its place, and retrain
tflite-elu:
  ops: [ELU]
  form: the ELU `{{ node.name }}` becomes a RELU
  instead: TIDL computes a RELU, so all negative values become 0
  cause: TI's TFLite delegate leaves the factor of an ELU at 0
  advice: use LEAKY_RELU or RELU in its place, and retrain
tflite-fused-activation:
  ops: [CONV_2D, DEPTHWISE_CONV_2D, FULLY_CONNECTED, ADD, MUL, DIV, TRANSPOSE_CONV, MAX_POOL_2D, AVERAGE_POOL_2D]
  # The range of a quantized output does the same as a clipping activation.
  when: >-
    node.attr.activation == "TANH" or node.output.type == "float32" and node.attr.get("activation", "NONE") != "NONE"
    and (node.attr.activation == "RELU_N1_TO_1" or node.op in ["TRANSPOSE_CONV", "MAX_POOL_2D", "AVERAGE_POOL_2D"])
  form: the {{ node.op }} `{{ node.name }}` has the fused activation {{ node.attr.activation }}
  instead: TIDL leaves the activation out
  cause: TIDL applies only a fused RELU or RELU6, and none at all in a TRANSPOSE_CONV or a pool
  advice: >-
    {{ "put the activation before the pool, and for an average retrain" if "POOL" in node.op else
    "use a resize and a CONV_2D in its place, and retrain" if node.op == "TRANSPOSE_CONV" else
    "use RELU or RELU6 in its place, and retrain" }}
tflite-deconv-bias:
  ops: [TRANSPOSE_CONV]
  when: node.input(3).may_be_nonzero
  form: the TRANSPOSE_CONV `{{ node.name }}` has a bias
  instead: TIDL leaves the bias out
  cause: TI's TFLite delegate never reads the bias of a TRANSPOSE_CONV
  advice: >-
    use a resize and a CONV_2D in its place, and retrain. The converter also makes such a bias of a batch normalization
    that follows the node
tflite-divided-constant:
  ops: [DIV]
  when: node.input(0).is_constant and node.variables
  form: the DIV `{{ node.name }}` divides a constant by a tensor
  instead: TIDL divides the tensor by the constant
  cause: TIDL takes the constant of a DIV for the divisor, wherever it stands
tflite-cast:
  ops: [CAST]
  when: node.data.type == "float32" and "int" in node.output.type
  form: the CAST `{{ node.name }}` turns float32 into {{ node.output.type }}
  instead: TIDL does not cut off the fraction
  cause: TIDL removes every CAST from a subgraph
  advice: convert the values in your application

# Axes. TIDL keeps the channels first, and does not adjust every operator to that.
tflite-mean-axes:
  ops: [MEAN]
  when: node.rank in [3, 4] and node.input(1).values
  if: >-
    node.output.size != node.shape[0] * node.shape[-1] or node.rank == 3 and not node.source
    or node.shape[-1] > 1 and node.input(1).values | select("in", [-1, node.rank - 1]) | list
  form: the MEAN `{{ node.name }}` averages {{ node.data }} over the axes {{ node.input(1).values }}
  instead: TIDL averages over other axes, so the output has other values and another size
  cause: TIDL takes every MEAN for a global average over height and width, and never reads its axes
  advice: write a mean over the channels as a 1x1 CONV_2D with equal weights
tflite-softmax-axis:
  ops: [SOFTMAX]
  when: node.rank > 2
  if: node.rank > 3 or node.source
  form: the SOFTMAX `{{ node.name }}` works on a tensor of the shape {{ node.data }}
  instead: TIDL normalizes along another axis than the last
  cause: TIDL moves the channels to the front, and then still applies a SOFTMAX along its own last axis
  advice: end the model before the SOFTMAX, and apply it in your application
tflite-softmax-beta:
  ops: [SOFTMAX]
  when: node.attr.beta != 1
  form: the SOFTMAX `{{ node.name }}` has the factor `beta` {{ node.attr.beta | round(4) }}
  instead: TIDL computes it with the factor 1
  cause: TI's TFLite delegate never reads `beta`
  advice: multiply the weights and the bias of the layer before it by that factor, and set `beta` to 1
tflite-dense-rows:
  ops: [FULLY_CONNECTED]
  when: node.rank > 2 and node.data.dims[1:-1] | max > 1
  form: the FULLY_CONNECTED `{{ node.name }}` reads a tensor of the shape {{ node.data }}
  instead: TIDL makes one row of the whole tensor, with the channels first
  cause: TIDL computes a FULLY_CONNECTED rightly only on an input with one row for each sample
  advice: >-
    to work on each position, use a 1x1 CONV_2D; to work on the whole tensor, put a RESHAPE to two axes before the node
tflite-constant-rank:
  ops: [ADD, MUL, DIV]
  when: node.rank == 4 and node.constants[0].rank in [2, 3] and node.constants[0].wide_axes | length > 1
  form: the {{ node.op }} `{{ node.name }}` has a constant of the shape {{ node.constants[0] }} and an input of {{ node.data }}
  instead: TIDL matches the constant with other axes, so the output has other values and another size
  cause: TIDL reorders the axes of a constant rightly only if it has 4 of them
  advice: give the constant 4 axes, with leading axes of size 1
tflite-scalar-on-three-axes:
  ops: [ADD, MUL, DIV]
  when: node.rank == 3 and node.constants[0].size == 1 and node.data.dims[1] != node.data.dims[2]
  if: node.source
  form: the {{ node.op }} `{{ node.name }}` applies a single number to a tensor of the shape {{ node.data }}
  instead: TIDL uses random numbers in place of the constant
  cause: TIDL repeats the number for the wrong axis of a tensor with 3 axes
  advice: apply the number before the RESHAPE, while the tensor has 4 axes
tflite-space-to-batch:
  ops: [SPACE_TO_BATCH_ND]
  when: node.input(2).may_be_nonzero
  form: the SPACE_TO_BATCH_ND `{{ node.name }}` pads its input
  instead: TIDL leaves the padding out, so the output is too small
  cause: TIDL merges this node and the BATCH_TO_SPACE_ND into the convolution between them, and loses the padding
  advice: convert the model with fixed input sizes, so that the converter writes one convolution with a dilation

# Resizing.
tflite-resize-positions:
  ops: [RESIZE_BILINEAR, RESIZE_NEAREST_NEIGHBOR]
  when: >-
    node.data.dims[1:3] | max > 1 and node.output.dims != node.data.dims
    and (not node.attr.half_pixel_centers if node.op == "RESIZE_BILINEAR"
         else node.attr.align_corners and node.output.dims[1] > 2 * node.data.dims[1])
  form: >-
    the {{ node.op }} `{{ node.name }}` {{ "has `align_corners`" if node.attr.align_corners else "lacks `half_pixel_centers`" }}
  instead: TIDL computes half-pixel positions, so the picture is shifted
  cause: TI's TFLite delegate reads neither `align_corners` nor `half_pixel_centers`
  advice: resize with `tf.image.resize` of TensorFlow 2, which has half-pixel centres, and check the accuracy
tflite-resize-over-4:
  ops: [RESIZE_BILINEAR]
  when: node.data.dims[1:3] | max > 1 and node.attr.half_pixel_centers and node.output.dims[1] > 4 * node.data.dims[1]
  form: the RESIZE_BILINEAR `{{ node.name }}` makes {{ node.output }} of {{ node.data }}
  instead: TIDL interpolates in several steps, which gives a smoother picture than the model's single step
  cause: TIDL splits a resize by more than 4 into a chain of smaller ones
  advice: train the model with several resizes by 2 or 4

# Windows and padding.
tflite-patch-conv:
  ops: [CONV_2D]
  when: node.kernel[0] > 3 and node.kernel == node.strides
  form: the CONV_2D `{{ node.name }}` is {{ node.window_in_words }}
  instead: TIDL mixes the pixels of different patches
  cause: TIDL turns a convolution whose kernel equals its stride into reshapes, which it does not adjust to TFLite's axes
  advice: use a SPACE_TO_DEPTH with that block size and then a 1x1 CONV_2D, which can give the same values
tflite-same-padding:
  ops: [CONV_2D, DEPTHWISE_CONV_2D, MAX_POOL_2D, AVERAGE_POOL_2D]
  when: >-
    node.attr.padding == "SAME" and node.kernel == [2, 2] and not node.is_dilated
    and (node.strides[0] == 1 or node.data.dims[1] is odd or node.data.dims[2] is odd)
  form: the {{ node.op }} `{{ node.name }}` is {{ node.window_in_words }}, with SAME padding on {{ node.data }}
  instead: the output lacks its last row or column
  cause: TIDL pads both sides alike, so it does not pad for a 2x2 window
  advice: with stride 2, use an even height and width; with stride 1, use a 3x3 kernel
tflite-deconv-same:
  ops: [TRANSPOSE_CONV]
  when: node.attr.padding == "SAME" and node.kernel == [3, 3]
  form: the TRANSPOSE_CONV `{{ node.name }}` is 3x3 with SAME padding
  instead: the output has one row and one column too many
  cause: TI's TFLite delegate computes a TRANSPOSE_CONV with VALID padding, whatever the model says
  advice: use VALID padding, and cut off the last row and the last column with two STRIDED_SLICE nodes; the values are the same
tflite-pool-taken-as-global:
  ops: [AVERAGE_POOL_2D]
  when: node.kernel == node.data.dims[1:3] and node.output.dims[1:3] != [1, 1]
  form: the AVERAGE_POOL_2D `{{ node.name }}` has SAME padding and a kernel as large as its input
  instead: TIDL gives one pixel in place of {{ node.output }}
  cause: TIDL takes every such pool for a global one, and does not look at its padding
tflite-average-border:
  ops: [AVERAGE_POOL_2D]
  when: >-
    node.attr.padding == "SAME" and node.kernel == [3, 3] and node.kernel != node.data.dims[1:3]
    and (node.strides[0] == 1 or node.data.dims[1] is odd or node.data.dims[2] is odd)
  form: the AVERAGE_POOL_2D `{{ node.name }}` is {{ node.window_in_words }}, with SAME padding
  instead: the values at the borders are too small
  cause: TIDL counts the padding in the average, and TFLite does not
  advice: use VALID padding, or a DEPTHWISE_CONV_2D with equal weights, and check the accuracy
  board_may_differ: true
tflite-pad-before-pool:
  ops: [MAX_POOL_2D]
  when: node.window == "3x3/2" and node.attr.padding == "VALID"
  nodes: {pad: node.private_source}
  if: pad.op == "PAD" and pad.input(1).values[2:6:2] == [1, 1] and (pad.shape[1] is even or pad.shape[2] is even)
  form: the PAD `{{ pad.name }}` pads the top and the left of an input of even size for the MAX_POOL_2D `{{ node.name }}`
  instead: the windows lie one pixel further to the right and down
  cause: TIDL merges the PAD into the pool, and then pads as TFLite's SAME does
  advice: remove the PAD and give the pool SAME padding, and check the accuracy or train a little further
  board_may_differ: true
tflite-pad-before-same:
  ops: [CONV_2D, DEPTHWISE_CONV_2D]
  when: node.attr.padding == "SAME" and node.kernel | min > 2
  nodes: {pad: node.private_source}
  if: pad.op == "PAD" and pad.input(1).values[2:6] | distinct == [node.kernel[0] // 2]
  form: the PAD `{{ pad.name }}` comes before the {{ node.op }} `{{ node.name }}`, which has SAME padding
  instead: TIDL pads only once, so the output is too small
  cause: TIDL merges the PAD into the convolution, in place of the convolution's own padding
  advice: give the PAD all the padding, and the convolution VALID padding
tflite-shift-before-padded-conv:
  ops: [CONV_2D]
  when: >-
    node.attr.padding == "SAME" and node.kernel | min > 2 and node.data.type == "float32"
    and option("pre_batchnorm_fold", 1) and option("scale_type") not in [4, 6]
  nodes:
    scaling: node.private_source
    shift: scaling.private_source if scaling.op == "MUL" and scaling.constants[0].wide_axes in [[], [-1]] else scaling
  if: >-
    shift.op == "ADD" and shift.constants[0].wide_axes in [[], [-1]] and shift.constants[0].may_be_nonzero
    and shift.attr.activation == scaling.attr.activation == "NONE"
    and not (shift.private_source and "CONV" in shift.source.op and shift.source.attr.activation == "NONE")
  form: the ADD `{{ shift.name }}` shifts the input of the padded CONV_2D `{{ node.name }}`
  instead: the convolution is padded before the shift and not after it, so the border of its output is wrong
  cause: TIDL folds a constant scale or shift into the convolution after it
  option: {name: pre_batchnorm_fold, value: 0}
  board_may_differ: true

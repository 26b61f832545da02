# What keeps a TFLite node off the C7x, as TI's delegate of tools 11_02_04_00 checks it. The rows have the form of those
# in operator-limits.yaml, and each row there that has the key `tflite` follows these.

operators: [ADD, ARG_MAX, AVERAGE_POOL_2D, BATCH_TO_SPACE_ND, CAST, CONCATENATION, CONV_2D, DEPTHWISE_CONV_2D,
            DEPTH_TO_SPACE, DEQUANTIZE, DIV, ELU, FULLY_CONNECTED, LEAKY_RELU, LOGISTIC, MAX_POOL_2D, MEAN, MUL, PACK, PAD,
            PRELU, QUANTIZE, RELU, RESHAPE, RESIZE_BILINEAR, RESIZE_NEAREST_NEIGHBOR, SOFTMAX, SPACE_TO_BATCH_ND,
            SPACE_TO_DEPTH, SQUEEZE, STRIDED_SLICE, SUB, TANH, TRANSPOSE, TRANSPOSE_CONV]

placements:
  on-deny-list:
    sort: listed
    limit: TIDL leaves every node on Arm that a deny list names
    actual: the node is on your deny list
    why: your deny list has the node's output tensor or its operator number, so TIDL leaves it on Arm
    advice: remove the entry from the deny list when you no longer need it
  not-on-allow-list:
    sort: listed
    limit: TIDL offloads only the nodes that the allow list names
    actual: the node is not on your allow list
    why: your allow list does not name the node's output tensor, and TIDL offloads only the nodes that it names
    advice: remove `allow_list:layer_name`, and name the nodes that must stay on Arm in `deny_list:layer_name`
  not-with-own-scales:
    sort: limit
    limit: with `quantization_scale_type` 3, TIDL leaves every SOFTMAX and AVERAGE_POOL_2D on Arm
    actual: the option `quantization_scale_type` is 3
    advice: >-
      leave a SOFTMAX at the model's end on Arm; write a pool over the whole input as a MEAN (`GlobalAveragePooling2D`
      in Keras), or compile the float model without this option
  detector-needs-four-axes:
    sort: limit
    limit: while a detector's post-processing is on Arm, TIDL offloads only nodes whose inputs have 4 axes
    actual: TIDL takes the model for a detector, and an input of the node does not have 4 axes
    advice: >-
      for an SSD or a RetinaNet, set `object_detection:meta_layers_names_list` and `object_detection:meta_arch_type`, so
      that TIDL takes over the post-processing. For any other model, remove the option `model_type` and every custom or
      NON_MAX_SUPPRESSION operator, because each of them makes it a detector
  over-subgraph-limit:
    sort: dropped
    follows: true
    limit: TIDL keeps only the first subgraphs of a TFLite model, up to `max_num_subgraphs` (16 at most)
    actual: the node's subgraph is one too many
    why: TIDL supports the node, but the model needs more subgraphs than `max_num_subgraphs` allows (16 at most)
    advice: replace the unsupported nodes in the middle of the model, so that it needs fewer subgraphs

limits:
  # Operators that TIDL lacks, with what to write in their place.
  - id: tflite-detection-form
    ops: [TFLite_Detection_PostProcess]
    limit: >-
      TIDL takes over this operator only in an SSD that has, for each grid of float32 anchors, one CONV_2D and RESHAPE
      for the boxes and one for the scores, joined by CONCATENATION, with a LOGISTIC or SOFTMAX on the scores
    actual: the nodes before the detection operator have another form, or a deny list names one of them
    advice: >-
      leave the post-processing on Arm, or describe the heads in a prototxt, and set
      `object_detection:meta_layers_names_list` and `object_detection:meta_arch_type`
  - id: tflite-custom-operator
    when: node.attr.code == 32 and not known
    limit: TIDL supports no custom or TensorFlow (Flex) operator, and takes a model that has one for a detector
    actual: "{{ node.op }} is a custom operator"
    advice: >-
      write the layer with built-in operators, and convert with
      `converter.target_spec.supported_ops = [tf.lite.OpsSet.TFLITE_BUILTINS]` and without `allow_custom_ops`
  - &lacking
    id: tflite-hard-swish
    ops: [HARD_SWISH]
    limit: TIDL's TFLite delegate reads only 35 of TFLite's operators
    actual: the operator {{ node.op }} is not supported
    why: TIDL does not support the operator {{ node.op }} in a TFLite model
    advice: use RELU in its place and retrain; in Keras, MobileNetV3 has no HARD_SWISH with `minimalistic=True`
  - <<: *lacking
    id: tflite-separate-relu6
    ops: [RELU6]
    actual: the RELU6 is an operator of its own
    why: TIDL supports RELU6 only as the fused activation of another operator
    advice: >-
      put the activation directly after a convolution, ADD or MUL whose output nothing else reads, so that the converter
      fuses the two; or use RELU and retrain
  - <<: *lacking
    id: tflite-slice
    ops: [SLICE, SPLIT, SPLIT_V]
    advice: >-
      take each part with a STRIDED_SLICE along one axis of a 4-D tensor (`x[:, :, :, a:b]` in TensorFlow), or give each
      part a CONV_2D of its own
  - <<: *lacking
    id: tflite-pad-mode
    ops: [MIRROR_PAD, PADV2]
    advice: pad the height and width with zeros (`ZeroPadding2D` in Keras), and retrain
  - <<: *lacking
    id: tflite-negation
    ops: [NEG]
    advice: change the sign of the weights and the bias of the layer before it, and remove the NEG
  - <<: *lacking
    id: tflite-shape-arithmetic
    ops: [SHAPE, FILL, RANGE]
    constants_too: true
    advice: &fixed-sizes >-
      give every input axis a fixed size before you convert (`batch_size=1` in `tf.keras.Input`), so that the converter
      turns all shapes into constants
  - <<: *lacking
    id: tflite-sparse-weights
    ops: [DENSIFY]
    constants_too: true
    advice: convert the model without `tf.lite.Optimize.EXPERIMENTAL_SPARSITY`
  - <<: *lacking
    id: tflite-unknown-operator
    ops: null
    when: not known
    advice: >-
      replace the {{ node.op }} with operators that TI lists for TFLite; at the start or the end of the model it can
      stay on Arm

  # Constants.
  - id: tflite-computed-setting
    ops: [RESHAPE, STRIDED_SLICE, MEAN]
    when: node.variables | length > 1
    limit: TIDL needs the shape, axes and other settings of {{ node.op }} as constants
    actual: &computed the input `{{ node.computed_setting.name }}` is computed at run time
    advice: *fixed-sizes
  - id: tflite-computed-output-shape
    ops: [TRANSPOSE_CONV]
    when: node.is_variable(0)
    limit: TIDL needs the output shape of a TRANSPOSE_CONV as a constant
    actual: the input `{{ node.input(0).name }}` is computed at run time
    advice: *fixed-sizes
  - id: tflite-constant-type
    ops: [CONV_2D, DEPTHWISE_CONV_2D, FULLY_CONNECTED, ADD, SUB, MUL, DIV]
    when: node.constants | rejectattr("type", "in", ["float32", "int32", "uint8", "int8"]) | list
    limit: TIDL reads only float32, int32, uint8 and int8 constants
    actual: >-
      a constant is
      {{ node.constants | rejectattr("type", "in", ["float32", "int32", "uint8", "int8"]) | map(attribute="type") | first }}
    advice: convert the model as float32, with no `converter.optimizations`; TIDL does its own quantization
  - id: tflite-constant-vector
    ops: [ADD, SUB, MUL, DIV]
    when: >-
      node.constants and (node.constants[0].dims[:2] == [1, 1] if node.constants[0].rank == 3
                          else node.constants[0].wide_axes | length == 1
                          and (node.rank < 3 or node.constants[0].size != node.shape[-3]))
    limit: >-
      TIDL supports a vector as the constant of {{ node.op }} only with one value for each channel of a 4-D input, in the
      shape [C] or [1, 1, 1, C]
    actual: the constant has the shape {{ node.constants[0] }} and the other input {{ node.data }}
    advice: >-
      fold the constant into the weights or the bias of the layer before it, or keep the tensor 4-D and give the constant
      the shape [C]

  # Convolution and pooling.
  - id: tflite-deconv-kernel
    ops: [TRANSPOSE_CONV]
    when: node.window not in ["2x2/2", "3x3/2"]
    limit: TIDL supports TRANSPOSE_CONV only as 2x2 or 3x3 with stride 2, although its own message also lists 4x4
    actual: &window the kernel is {{ node.window_in_words }}
    advice: use a 2x2 kernel with stride 2, or a resize by 2 and then a CONV_2D, and retrain
  - id: tflite-mean-plane
    ops: [MEAN, AVERAGE_POOL_2D]
    when: node.plane > 1024 and (node.op == "MEAN" or node.kernel == node.shape[2:])
    limit: TIDL supports a global average, which it takes every MEAN for, over at most 1024 pixels (32x32)
    actual: the input has the shape {{ node.data }}
    advice: >-
      for a mean over height and width, first halve them with 2x2 AVERAGE_POOL_2D nodes until 1024 pixels or fewer remain
  - id: tflite-average-pool-kernel
    ops: [AVERAGE_POOL_2D]
    when: node.kernel != node.shape[2:] and node.window not in ["2x2/2", "3x3/1", "3x3/2", "1x1/1", "1x1/2"]
    limit: >-
      TIDL supports only the AVERAGE_POOL_2D kernels 3x3 and 1x1 (stride 1 or 2), 2x2 (stride 2), and one that covers the
      whole input
    actual: *window
    advice: use several 2x2 pools with stride 2 in a row, or a DEPTHWISE_CONV_2D with equal weights

  # Slicing, joining and moving data.
  - id: tflite-not-four-axes
    ops: [CONCATENATION, STRIDED_SLICE, PAD]
    when: node.rank != 4
    limit: TIDL supports {{ node.op }} only on tensors with 4 axes
    actual: &input-shape the input has the shape {{ node.data }}
    advice: keep the tensors 4-D up to this node, and reshape them after it; at the model's end it can stay on Arm
  - id: tflite-concat-batch
    ops: [CONCATENATION]
    when: node.axis() == -4
    limit: TIDL supports CONCATENATION only along the height, the width or the channels
    actual: the node joins along the batch axis
    advice: join the tensors along another axis, or in your application
  - id: tflite-slice-masks
    ops: [STRIDED_SLICE]
    when: node.attr.get("reshaping_masks", []) | select | list or node.input(3).dims != [4]
    limit: TIDL needs a range for each of the 4 axes of a STRIDED_SLICE, with no ellipsis and no axis added or removed
    actual: the slice leaves axes out, or changes their number
    advice: write all four ranges, such as `x[:, :, :, 2:3]` in place of `x[..., 2]`, and reshape the result
  - id: tflite-slice-step
    ops: [STRIDED_SLICE]
    when: node.input(3).values != [1, 1, 1, 1]
    limit: TIDL supports STRIDED_SLICE only with step 1
    actual: the steps are {{ node.input(3).values }}
    advice: >-
      along height and width, replace the slice with a CONV_2D of that stride (one 2x2 CONV_2D replaces YOLO's Focus
      layer)
  - id: tflite-slice-axes
    ops: [STRIDED_SLICE]
    when: node.sliced_axes | length != 1 or node.shape[0] != 1
    limit: TIDL supports STRIDED_SLICE only along exactly one of height, width and channels, with a batch of 1
    actual: the node makes {{ node.output }} of {{ node.data }}
    advice: use one slice for each axis, remove a slice that takes everything, and convert the model with a batch of 1
  - id: tflite-pad-axes
    ops: [PAD]
    when: node.input(1).values and (node.input(1).values[:2] + node.input(1).values[6:]) | select | list
    limit: TIDL pads only the height and the width
    actual: the node pads {{ node.data }} to {{ node.output }}
    advice: add channels with a 1x1 CONV_2D that copies the old ones and has zero weights for the new ones
  - id: tflite-pad-type
    ops: [PAD]
    when: node.input(1).type != "int32"
    limit: TIDL reads the paddings of a PAD only as int32
    actual: the paddings are {{ node.input(1).type }}
    advice: give `tf.pad` its paddings as int32
  - id: tflite-transpose-axes
    ops: [TRANSPOSE]
    when: node.rank > 4 and node.rank - 2 in (node.input(1).values or [])[:node.rank - 4]
    limit: with 5 or 6 axes TIDL cannot move the second last axis in front of the last four
    actual: the permutation is {{ node.input(1).values }}
    advice: merge neighbouring axes first, so that the tensor has 4
  - id: tflite-argmax-axis
    ops: [ARG_MAX]
    when: node.from_end((node.input(1).values or [0])[0]) + node.rank != 3
    limit: TIDL supports ARG_MAX only along the channels of a 4-D tensor
    actual: the node works along axis {{ (node.input(1).values or [0])[0] }} of the shape {{ node.data }}
    advice: keep the tensor 4-D with the classes as its last axis; at the model's end the node can stay on Arm
  - id: tflite-argmax-firmware
    ops: [ARG_MAX]
    applies: {firmware_before: "11_00_07_00"}
    limit: ARG_MAX needs the C7x firmware 11_00_07_00 or later
    actual: the option `c7x_firmware_version` is {{ firmware }}
    advice: update the board's firmware, and then raise or remove `advanced_options:c7x_firmware_version`

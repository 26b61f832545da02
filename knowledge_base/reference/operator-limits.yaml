# What keeps an ONNX node off the C7x. The first row that holds for a node is its reason. docs/models.md explains a row.
# Rows without an `sdk` were read in TI's importer of release 11_02_04_00. Rows with one follow TI's table of supported
# operators (docs/supported_ops_rts_versions.md in edgeai-tidl-tools) at that line's last tag.

# The operator types that the importer reads. It looks at neither the domain nor the opset.
operators: [Abs, Acos, Add, ArgMax, ArgMin, Asin, Asinh, Atan, AveragePool, BatchNormalization, Cast, Clip, Concat,
            Conv, ConvTranspose, Cos, Cosh, DeformConv, DepthToSpace, DequantizeLinear, Div, Elu, Erf, Exp, Expand,
            Flatten, Floor, Gather, Gemm, GlobalAveragePool, GridSample, HardSigmoid, HardSwish, Identity,
            InstanceNormalization, LayerNormalization, LeakyRelu, Log, MatMul, Max, MaxPool, Min, Mish, Mul, Neg, PRelu,
            Pad, Pow, QuantizeLinear, ReduceMax, ReduceMean, ReduceMin, ReduceSum, Relu, Reshape, Resize,
            ScatterElements, ScatterND, Sigmoid, Sin, Sinh, Slice, Softmax, SpaceToDepth, Split, Sqrt, Squeeze, Sub,
            Sum, Swish, Tan, Tanh, TopK, Transpose, Unsqueeze, Upsample]

# Reasons that do not lie in the node itself. One that `follows` from other reasons ranks last.
placements:
  on-deny-list:
    sort: listed
    limit: TIDL leaves out every node that a deny list names
    actual: your deny list
    advice: remove the entry from the deny list when you no longer need it
  not-on-allow-list:
    sort: listed
    limit: with an allow list, TIDL takes only the nodes that it names
    actual: not on your allow list
    advice: add the nodes to `allow_list:layer_name`, or remove that option
  no-compute:
    sort: lesser
    follows: true
    limit: TIDL makes no subgraph of only Reshape, Squeeze, Unsqueeze, Cast and Flatten nodes
    actual: no offloaded compute node next to it
    advice: leave these nodes as they are; they cost little, and they follow when their neighbours are offloaded
  over-subgraph-limit:
    sort: dropped
    follows: true
    limit: TIDL keeps at most `max_num_subgraphs` subgraphs, which is never more than 16, and prefers the larger ones
    actual: its subgraph is over the limit on subgraphs
    advice: remove the nodes that cut the model, so that fewer subgraphs are needed

limits:
  # Shapes. TIDL asks for them before it looks at the operator.
  - id: symbolic-input
    sort: shape
    when: node.gap and node.gap.origin == "symbolic_input"
    limit: TIDL needs a fixed number for every axis, the batch included
    actual: the input `{{ node.gap.tensor.name }}` has the shape {{ node.gap.tensor }}
    advice: give every input axis a fixed size, clear the stored shapes, and run ONNX shape inference again
    fixable: 0 not in node.gap.tensor.dims[1:]
  - id: shapes-not-inferred
    sort: shape
    when: node.gap and node.gap.origin == "not_inferred"
    limit: TIDL reads shapes only from the file's `value_info`, and infers none itself
    actual: the file stores no shape for the tensors
    advice: run `onnx.shape_inference.infer_shapes_path` on the file before you compile it
    fixable: true
  - id: size-depends-on-data
    when: node.gap and node.gap.origin == "data"
    limit: TIDL plans its memory when it compiles, so no size may depend on the data
    actual: a size that depends on the data
    advice: >-
      leave this post-processing on Arm, or for a detector set `object_detection:meta_layers_names_list` and
      `object_detection:meta_arch_type`, so that TIDL replaces it with its own

  # Operators that TIDL lacks, with what to write in their place.
  - id: recurrent-operator
    ops: [LSTM, GRU, RNN]
    limit: these tools have no recurrent layers
    actual: TIDL has no {{ node.op }}
    advice: leave it on Arm, or unroll a short sequence into MatMul, Add, Sigmoid and Tanh nodes
  - id: softplus
    ops: [Softplus]
    limit: Softplus is not among the operators that these tools take
    actual: TIDL has no Softplus
    advice: write it as Log(Exp(x) + 1) and check the accuracy, or use Relu and retrain
  - id: gelu
    ops: [Gelu]
    limit: TIDL takes GELU only when it is written out with Erf
    actual: TIDL has no Gelu operator
    advice: export at opset 18 or lower, where it becomes Div, Erf, Add and Mul nodes
    optimizer: {break_gelu_to_components: ">=11.2"}
  - id: einsum
    ops: [Einsum]
    limit: Einsum is not among the operators that TIDL takes
    actual: TIDL has no Einsum
    advice: write the equation with Transpose, Reshape and MatMul nodes
  - id: reduce-l2
    ops: [ReduceL2]
    limit: ReduceL2 is not among the operators that TIDL takes
    actual: TIDL has no ReduceL2
    advice: write it as Sqrt(ReduceSum(x * x)), one axis at a time
    optimizer: {convert_reducel2_to_mul_reducesum_sqrt: ">=11.2"}
  - id: mean-of-two
    ops: [Mean]
    when: node.inputs | length == 2
    limit: Mean is not among the operators that TIDL takes
    actual: TIDL has no Mean
    advice: write it as an Add, then a Mul by 0.5
    optimizer: {replace_mean_with_eltwise: ">=11.0"}
  - id: dropout
    ops: [Dropout]
    limit: TIDL does not take Dropout, which does nothing at inference
    actual: a Dropout is left in the graph
    advice: export the model in evaluation mode, or remove the node with `onnxsim`
  - id: integer-operator
    ops: [QLinearConv, QLinearMatMul, QLinearAdd, QLinearMul, QLinearConcat, QLinearGlobalAveragePool, QGemm,
          ConvInteger, MatMulInteger, DynamicQuantizeLinear]
    limit: TIDL takes a quantized ONNX model only in the QDQ format
    actual: the integer operator {{ node.op }}
    advice: >-
      compile the float model and let TIDL quantize it, or quantize it statically in the QDQ format and set
      `advanced_options:prequantized_model` to 1
  - id: shape-arithmetic
    ops: [Shape, ConstantOfShape, Range, Size]
    constants_too: true
    limit: TIDL does not compute shapes at run time
    actual: arithmetic on shapes is left in the graph
    advice: fold it into constants with `onnxsim`, or keep ONNX Runtime's graph optimization on
  - id: unknown-operator
    when: not known
    limit: the operator is not among those that these tools take
    actual: TIDL has no {{ node.op }}
    advice: >-
      write it with operators from TI's table of supported operators, or see whether newer tools list it; at the
      model's start or end it can stay on Arm

  - id: shape-lost-in-optimization
    sort: shape
    when: node.gap and node.gap.origin == "optimization"
    limit: TIDL needs a stored shape for every tensor, and ONNX Runtime stores none for those that it creates
    actual: ONNX Runtime's graph optimization made tensors without shapes
    advice: >-
      save ONNX Runtime's optimized graph and run shape inference on it, or compile with `graph_optimization_level` set
      to `ORT_DISABLE_ALL` after you simplify the model with `onnxsim`
    fixable: true
  - id: shape-unresolved
    sort: shape
    when: node.gap and node.gap.origin == "unresolved"
    limit: TIDL needs a stored number for every axis of a node's inputs and outputs
    actual: the stored shape of `{{ node.gap.tensor.name }}` is {{ node.gap.tensor }}
    advice: fold the arithmetic on shapes with `onnxsim`, clear the stored shapes, and run ONNX shape inference again
    fixable: true
  - id: scalar-tensor
    when: node.gap
    limit: TIDL mistakes a computed tensor without axes for one of unknown shape
    actual: "`{{ node.gap.tensor.name }}` is a scalar"
    advice: give the tensor the shape [1], for example with `keepdims=1`
  - id: over-six-axes
    when: node.input(0).rank > 6 and not node.input(0).is_constant
    limit: TIDL takes at most 6 axes, even if the others have size 1
    actual: an input with {{ node.input(0).rank }} axes
    advice: &merge-axes merge neighbouring axes, or drop those of size 1, before the node
  - id: output-over-six-axes
    ops: [Reshape, Unsqueeze, Gather]
    when: node.output.rank > 6
    limit: TIDL takes at most 6 axes, even if the others have size 1
    actual: an output with {{ node.output.rank }} axes
    advice: merge neighbouring axes, or leave out those of size 1

  # Earlier releases and firmware.
  - &not-yet
    id: operator-from-9.1
    ops: [MatMul, ScatterND, Gather, Transpose]
    applies: {sdk: "<9.1"}
    limit: TI's table of supported operators lists it only from SDK 9.1
    actual: this release has no {{ node.op }}
    advice: move the tools and the board to a later SDK, or write it with operators that your release lists
  - <<: *not-yet
    id: operator-from-10.0
    ops: [GridSample, LayerNormalization, ScatterElements, ReduceMax, ReduceMin]
    applies: {sdk: "<10.0"}
    limit: TI's table of supported operators lists it only from SDK 10.0
  - <<: *not-yet
    id: operator-from-10.1
    ops: [Abs, Asin, Asinh, Exp, Floor, HardSwish, Log, Max, Mish, Pow, Sin, Sqrt, TopK]
    applies: {sdk: "<10.1"}
    limit: TI's table of supported operators lists it on its own only from SDK 10.1
  - <<: *not-yet
    id: operator-from-11.0
    ops: [Acos, Atan, Cos, Cosh, DeformConv, InstanceNormalization, Neg, Sinh, SpaceToDepth, Tan, Unsqueeze]
    applies: {sdk: "<11.0"}
    limit: TI's table of supported operators lists it only from SDK 11.0
  - <<: *not-yet
    id: reducemean-alone
    ops: [ReduceMean]
    applies: {sdk: "<=11.0"}
    limit: up to SDK 11.0, TIDL takes ReduceMean only as part of a layer normalization
    actual: a ReduceMean on its own
    advice: use GlobalAveragePool for a mean over height and width, or a MatMul with a constant
    optimizer: {convert_reducemean_to_matmul: ">=9.2"}
  - <<: *not-yet
    id: operator-after-11.0
    ops: [ArgMin, Expand, Min, ReduceSum, Swish]
    applies: {sdk: "<=11.0"}
    limit: TI's table of supported operators does not list it up to SDK 11.0
  - &old-firmware
    id: firmware-10.0
    ops: [Asin, Asinh, HardSwish, InstanceNormalization, Log, Mish]
    applies: {firmware_before: "10_00_04_00"}
    limit: the operator needs the C7x firmware 10_00_04_00 or later
    actual: "`c7x_firmware_version` names a firmware that is too old for this {{ node.op }}"
    advice: update the board's firmware, and then raise or remove `advanced_options:c7x_firmware_version`
  - <<: *old-firmware
    id: firmware-10.1
    ops: [Acos, Atan, Cos, Cosh, Neg, Sinh, Tan]
    applies: {firmware_before: "10_01_06_00"}
    limit: the operator needs the C7x firmware 10_01_06_00 or later
  - <<: *old-firmware
    id: firmware-sub
    ops: [Sub]
    applies: {firmware_before: "10_01_06_00"}
    when: node.variables | length == 2
    limit: a Sub of two computed tensors needs the C7x firmware 10_01_06_00 or later
  - <<: *old-firmware
    id: firmware-transpose
    ops: [Transpose]
    applies: {firmware_before: "10_01_04_00"}
    when: node.data.rank_in_use > 4 and node.perm[-1] != node.rank - 1 or node.rank == 6 and node.perm[0] != 0
    limit: moving the first or last of more than 4 axes needs the C7x firmware 10_01_04_00 or later
  - <<: *old-firmware
    id: firmware-last-index
    ops: [ArgMax, ArgMin]
    applies: {firmware_before: "11_00_07_00"}
    when: node.attr.select_last_index
    limit: "`select_last_index` needs the C7x firmware 11_00_07_00 or later"

  # Constants.
  - id: constant-type
    ops: [Conv, ConvTranspose, DeformConv, Gemm, MatMul, Add, Sub, Mul, Div, Max, Min, Sum, Pow, PRelu, Gather, Expand,
          BatchNormalization, InstanceNormalization, LayerNormalization, GridSample, ScatterND, ScatterElements,
          Transpose]
    constants_too: true
    when: node.constants | rejectattr("type", "in", ["float", "int32", "int64"]) | list
    limit: TIDL reads only float32, int32 and int64 constants, and quantized ones behind a DequantizeLinear
    actual: >-
      {{ node.constants | rejectattr("type", "in", ["float", "int32", "int64"]) | map(attribute="type") | first }}
      weights
    advice: export the whole model in float32; TIDL does its own quantization
  - &computed
    id: computed-weights
    ops: [Conv, ConvTranspose, InstanceNormalization, LayerNormalization, BatchNormalization, PRelu, QuantizeLinear,
          DequantizeLinear]
    when: node.is_variable(1, 2, 3, 4)
    limit: TIDL needs a layer's weights, bias and scale as constants
    actual: weights that are computed at run time
    advice: if the values never change, fold them into a constant with `onnxsim`; otherwise the node must stay on Arm
  - <<: *computed
    id: computed-setting
    ops: [Reshape, Expand, Slice, Split, Squeeze, Unsqueeze, TopK, ReduceMax, ReduceMin, ReduceMean, ReduceSum]
    limit: TIDL needs a node's shape, axes, bounds and counts as constants
    actual: settings that are computed at run time
  - <<: *computed
    id: computed-second-input
    ops: [Pad, DeformConv]
    when: node.is_variable(1)
    limit: TIDL needs the pads of a Pad, and the weights of a DeformConv, as constants
    actual: "`{{ node.input(1).name }}` is computed at run time"
  - id: over-four-axes
    ops: [Conv, ConvTranspose, MaxPool, AveragePool, GlobalAveragePool, Resize, Upsample, MatMul, Gemm, ArgMax, ArgMin,
          ReduceMax, ReduceMin, ScatterND, ScatterElements]
    when: node.data.rank_in_use > 4
    limit: TIDL runs this operator on at most 4 axes, not counting leading axes of size 1
    actual: an input of shape {{ node.data }}
    advice: *merge-axes

  # Convolutions.
  - id: not-two-dimensional
    ops: [Conv, ConvTranspose, MaxPool, AveragePool]
    when: node.kernel | length != 2
    limit: TIDL has only 2-D convolution and pooling
    actual: a {{ node.kernel | length }}-D kernel
    advice: write the layer in 2-D; a 1-D kernel of size k becomes 1xk, on an input whose height is 1
  - id: kernel-shape-attribute
    ops: [Conv, ConvTranspose]
    when: node.kernel != node.input(1).dims[2:] or node.op == "ConvTranspose" and "kernel_shape" not in node.attr
    limit: the attribute `kernel_shape` must give the height and width of the weights
    actual: "`kernel_shape` is missing, or differs from the weights {{ node.input(1) }}"
    advice: set `kernel_shape` to the last two sizes of the weights
  - id: conv-unequal-strides
    ops: [Conv]
    when: node.strides[0] != node.strides[1]
    limit: a Conv needs the same stride along height and width
    actual: &window "{{ node.window_in_words }}"
    advice: use stride 1, and then a 1x1 MaxPool with the stride 1x2, 2x1, 1x3 or 3x1, which gives the same values
  - id: conv-stride-3
    ops: [Conv]
    applies: {soc: [am62a, j722s]}
    when: node.window == "3x3/3"
    limit: AM62A and AM67A have no 3x3 Conv at stride 3
    actual: *window
    advice: use stride 1 or 2, and retrain
  - id: conv-large-at-stride-2
    ops: [Conv]
    when: node.kernel | min > 7 and node.strides[0] == 2
    limit: a Conv at stride 2 may have a kernel of at most 7x7
    actual: *window
    advice: use a 7x7 kernel, or a 5x5 Conv at stride 1 and then one at stride 2, and retrain
  - id: depthwise-kernel
    ops: [Conv]
    when: >-
      node.is_depthwise
      and node.window not in ["1x1/1", "1x3/1", "3x3/1", "3x3/2", "5x5/1", "5x5/2", "7x7/1", "7x7/2"]
    limit: a depthwise Conv must be 3x3, 5x5 or 7x7 at stride 1 or 2, or 1x1 or 1x3 at stride 1
    actual: a depthwise Conv with {{ node.window_in_words }}
    advice: pad a smaller kernel with zeros to one of these sizes; replace a larger one with several, and retrain
  - &depthwise-padding
    id: depthwise-padding
    ops: [Conv]
    when: node.is_depthwise and node.padding[1] > 64
    limit: a depthwise Conv may pad the width by at most 64, and by 32 on AM62A and AM67A
    actual: a padding of {{ node.padding[1] }}
    advice: use a smaller dilation, so that less padding is needed, and retrain
  - <<: *depthwise-padding
    id: depthwise-padding-small-soc
    applies: {soc: [am62a, j722s]}
    when: node.is_depthwise and node.padding[1] > 32
  - id: conv-padding-over-width
    ops: [Conv]
    applies: {soc: [am62a, j722s]}
    when: node.padding[1] > node.shape[-1]
    limit: on AM62A and AM67A, a Conv's padding may not be wider than its input
    actual: a padding of {{ node.padding[1] }} on a width of {{ node.shape[-1] }}
    advice: use a smaller kernel or dilation, or a larger input
  - id: conv-dilated-and-strided
    ops: [Conv]
    when: node.is_dilated and node.strides[0] > 1 and node.window != "1x1/2"
    limit: a dilated Conv must have stride 1, although TIDL's own message names only the kernel and the stride
    actual: a dilation of {{ node.attr.dilations | max }} at stride {{ node.strides[0] }}
    advice: run the Conv at stride 1, and then a 1x1 MaxPool at stride 2, which gives the values of stride 2
  - &conv-kernel
    id: conv-even-kernel
    ops: [Conv]
    when: node.window in ["4x4/1", "4x4/2", "6x6/1", "6x6/2"]
    limit: >-
      a Conv must be 1x1, 2x2, 3x3, 5x5 or 7x7 at stride 1 or 2; 3x3 at stride 3; 1xN or Nx1 at stride 1, where N is 3,
      5 or 7; or NxN at stride N, without groups or padding, where N divides the input's height and width
    actual: *window
    advice: pad the weights with zeros to the next odd size, and adjust the padding; that keeps the outputs
    optimizer: {convert_conv_even_filter_to_odd: ">=11.0"}
  - <<: *conv-kernel
    id: conv-7x7-stride-4
    when: node.window == "7x7/4"
    advice: run the Conv at stride 2, and then a 1x1 MaxPool at stride 2, which gives the same values
    optimizer: {convert_conv_7x7_stride4_to_stride1: ">=10.1"}
  - <<: *conv-kernel
    id: conv-kernel
    when: >-
      node.window not in ["1x1/1", "1x1/2", "2x2/1", "2x2/2", "3x3/1", "3x3/2", "3x3/3", "5x5/1", "5x5/2", "7x7/1",
                          "7x7/2", "1x3/1", "3x1/1", "1x5/1", "5x1/1", "1x7/1", "7x1/1"]
      and not (node.kernel == node.strides and node.attr.get("group", 1) == 1 and node.padding == [0, 0]
               and node.shape[-2] is divisibleby(node.kernel[0]) and node.shape[-1] is divisibleby(node.kernel[0]))
    advice: use one of these forms, or several of them in a row, and retrain
    optimizer: {}
  - id: deconv-kernel
    ops: [ConvTranspose]
    when: >-
      node.window != "3x3/2"
      and [node.window, node.padding] not in [["4x4/2", [1, 1]], ["2x2/2", [0, 0]], ["5x5/4", [1, 1]]]
    limit: >-
      a ConvTranspose must be 2x2 without padding, 3x3, or 4x4 with padding 1, all at stride 2, or 5x5 at stride 4 with
      padding 1
    actual: "{{ node.window_in_words }} with padding {{ node.padding | max }}"
    advice: use one of these forms, or a Resize and then a Conv, and retrain
  - id: deconv-16-bit
    ops: [ConvTranspose]
    applies: {soc: [am62a, j722s], tensor_bits: 16}
    limit: AM62A and AM67A have no 16-bit ConvTranspose
    actual: a ConvTranspose with `tensor_bits` 16
    advice: compile with `tensor_bits` 8, or use a Resize and then a Conv, and retrain
  - id: dilated
    ops: [ConvTranspose, MaxPool, AveragePool]
    when: node.is_dilated
    limit: only a plain Conv may be dilated
    actual: a dilation of {{ node.attr.dilations | max }}
    advice: remove the dilation, and retrain
  - id: deformable-kernel
    ops: [DeformConv]
    when: node.window != "3x3/1"
    limit: a DeformConv must be 3x3 at stride 1
    actual: *window
    advice: use a 3x3 kernel at stride 1, and retrain

  # Pooling. TIDL takes an AveragePool that covers its whole input as a global one.
  - &large-plane
    id: global-pool-plane
    ops: [GlobalAveragePool]
    applies: {sdk: ">11.0"}
    when: node.plane > 1024
    limit: global average pooling may cover at most 1024 pixels
    actual: a plane of {{ node.shape[2:] | join("x") }} pixels
    advice: average over the width and then over the height, with two ReduceMean nodes
    optimizer: {convert_large_global_avg_pooling_to_matmul: ">=9.2"}
    fixable: true
  - <<: *large-plane
    id: global-pool-plane-without-reducemean
    applies: {sdk: "<=11.0"}
    advice: &pool-down halve the plane with 2x2 AveragePool nodes at stride 2 until it is small enough
    fixable: false
  - <<: *large-plane
    id: whole-pool-plane
    ops: [AveragePool]
    applies: {}
    advice: *pool-down
    when: node.kernel[::-1] == node.shape[-2:] and node.plane > 1024
    optimizer: {convert_global_pooling_to_reduce_ops: ">=11.2"}
    fixable: false
  - id: global-pool-axes
    ops: [GlobalAveragePool]
    when: node.rank > 4
    limit: global average pooling may cover at most 2 axes
    actual: an input of shape {{ node.data }}
    advice: *merge-axes
  - &maxpool
    id: maxpool-large
    ops: [MaxPool]
    when: >-
      node.kernel[0] > 3 and node.kernel[0] == node.kernel[1] and node.strides == [1, 1] and node.outputs | length == 1
      and node.kernel[0] is odd and node.attr.pads and node.attr.pads | distinct == [node.kernel[0] // 2]
    limit: a MaxPool must be 3x3 or 1x1 at stride 1 or 2, or 2x2 at stride 2, or a few forms that pool one axis
    actual: *window
    advice: use a chain of 3x3 MaxPool nodes at stride 1 with padding 1, which gives the same values (two make a 5x5)
    optimizer: {convert_maxpool_to_cascaded_maxpool: ">=9.2"}
    fixable: true
  - <<: *maxpool
    id: maxpool-kernel
    when: >-
      node.window not in ["2x2/2", "3x3/1", "3x3/2", "1x1/1", "1x1/2", "1x1/1x2", "1x1/2x1", "1x1/1x3", "1x1/3x1",
                          "1x2/1x2", "2x1/2x1", "1x3/1x3", "3x1/3x1"]
    advice: use one of these forms, or several in a row; two 2x2 pools at stride 2 equal one 4x4 pool at stride 4
    optimizer: {}
    fixable: false
  - id: maxpool-indices
    ops: [MaxPool]
    when: node.outputs | length > 1
    limit: a MaxPool may have only one output
    actual: the output `Indices`
    advice: export the pool without `return_indices`
  - id: averagepool-kernel
    ops: [AveragePool]
    when: node.kernel[::-1] != node.shape[-2:] and node.window not in ["2x2/2", "3x3/1", "3x3/2", "1x1/1", "1x1/2"]
    limit: an AveragePool must be 3x3 or 1x1 at stride 1 or 2, or 2x2 at stride 2, or cover its whole square input
    actual: *window
    advice: >-
      use GlobalAveragePool if it covers the whole input; otherwise chain 2x2 pools at stride 2, or use a depthwise
      Conv with equal weights

  # Resizing.
  - id: resize-mode
    ops: [Resize, Upsample]
    when: node.attr.get("mode", "nearest") not in ["nearest", "linear"]
    limit: TIDL resizes only in the modes nearest and linear
    actual: "{{ node.attr.mode }} mode"
    advice: use linear (bilinear) or nearest mode, and check the accuracy
  - <<: *computed
    id: resize-computed
    ops: [Resize, Upsample]
    when: not node.scales
    limit: TIDL needs the scales or the sizes of a Resize as a constant input
    actual: no constant gives the scales or the sizes
    advice: export at opset 11 or later with a fixed `scale_factor`, or fold the sizes into a constant with `onnxsim`
  - id: resize-axes
    ops: [Resize, Upsample]
    when: node.scales[:-2] | reject("eq", 1) | list
    limit: TIDL resizes only the last two axes
    actual: the scales {{ node.scales }}
    advice: keep the tensor in NCHW order, and scale only its height and width
  - id: resize-shrinks
    ops: [Resize, Upsample]
    when: node.scales | min < 1
    limit: a Resize may only enlarge
    actual: a scale of {{ node.scales | min | round(3) }}
    advice: shrink with pooling or a Conv at stride 2, or resize the image before the model
  - id: resize-unequal
    ops: [Resize, Upsample]
    when: node.rank > 1 and node.scales[-2] != node.scales[-1] or node.rank == 1 and node.scales != [1]
    limit: a Resize needs the same scale for height and width
    actual: the scales {{ node.scales[-2:] | map("round", 3) | join(" and ") }}
    advice: use one scale for both axes
  - id: resize-scale
    ops: [Resize, Upsample]
    when: node.scales[-1] not in [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024]
    limit: the scale of a Resize must be a power of 2
    actual: a scale of {{ node.scales[-1] | round(3) }}
    advice: scale by 2, 4 or 8; an input size that is divisible by 32 often gives such scales
  - id: resize-extras
    ops: [Resize]
    when: >-
      node.attr.antialias or node.attr.exclude_outside
      or node.attr.get("keep_aspect_ratio_policy", "stretch") != "stretch"
    limit: a Resize must leave `antialias`, `exclude_outside` and `keep_aspect_ratio_policy` at their defaults
    actual: antialiasing, or another attribute that is not at its default
    advice: export with `antialias=False`, and without the other two attributes
  - &coordinates
    id: resize-coordinates
    ops: [Resize]
    when: >-
      node.attr.get("coordinate_transformation_mode", "half_pixel")
      not in ["half_pixel", "pytorch_half_pixel", "asymmetric", "align_corners"]
      or node.attr.coordinate_transformation_mode == "asymmetric" and node.attr.mode == "linear"
      or node.attr.coordinate_transformation_mode == "pytorch_half_pixel" and node.output.dims[-2:] | min <= 1
    limit: >-
      TIDL takes the coordinate modes half_pixel, align_corners, asymmetric in nearest mode, and pytorch_half_pixel for
      outputs larger than 1
    actual: '{{ node.attr.coordinate_transformation_mode }} coordinates in {{ node.attr.get("mode", "nearest") }} mode'
    advice: use linear mode with half_pixel, or nearest mode with asymmetric and floor, and check the accuracy
  - <<: *coordinates
    id: resize-rounding
    when: >-
      node.attr.get("mode", "nearest") == "nearest"
      and (node.attr.coordinate_transformation_mode == "asymmetric" and node.attr.nearest_mode != "floor"
           or "half_pixel" in node.attr.get("coordinate_transformation_mode", "half_pixel")
           and node.attr.nearest_mode in ["floor", "ceil"])
    limit: in nearest mode, asymmetric coordinates need `nearest_mode` floor, and half_pixel ones need rounding
    actual: >-
      `nearest_mode` {{ node.attr.get("nearest_mode", "round_prefer_floor") }} with
      {{ node.attr.get("coordinate_transformation_mode", "half_pixel") }} coordinates

  # Slicing, joining and moving data.
  - id: slice-without-axes
    ops: [Slice]
    when: >-
      "starts" not in node.attr and (not node.input(3).name or node.inputs | length == 5 and not node.input(4).name)
    limit: TIDL needs the optional input `axes` of a Slice, and `steps` if it is listed
    actual: no input gives the axis
    advice: give the Slice its `axes` and `steps` as constants
  - id: slice-several-axes
    ops: [Slice]
    when: node.setting("starts", 1) | length > 1
    limit: a Slice may cut only one axis
    actual: '{{ node.setting("starts", 1) | length }} axes in one Slice'
    advice: use one Slice for each axis
    optimizer: {expand_slice_across_multiple_axis: ">=10.0"}
  - id: slice-batch
    ops: [Slice, Split]
    when: node.from_end((node.setting("axes", 3) or [node.attr.get("axis", 0)])[0]) == -6
    limit: the first of 6 axes cannot be sliced
    actual: axis 0 of {{ node.data }}
    advice: *merge-axes
  - id: slice-step
    ops: [Slice]
    when: node.setting("steps", 4) not in [[], [1]]
    limit: a Slice must have step 1
    actual: a step of {{ node.setting("steps", 4)[0] }}
    advice: >-
      reshape the axis into two, and take a Slice of step 1; along height and width, a Conv with that stride does the
      same, as one 2x2 Conv does for the Focus layer of YOLO
    optimizer: {convert_non_singular_strided_slice_to_gather: ">=11.2"}
    fixable: node.rank == 4 and node.setting("steps", 4) == [2] and node.setting("axes", 3) in [[2], [3], [-2], [-1]]
  - id: gather-from-constant
    ops: [Gather]
    when: node.input(0).is_constant
    limit: a Gather cannot read from a constant, such as an embedding table
    actual: a constant table of shape {{ node.input(0) }}
    advice: leave it on Arm, or look the embeddings up in your application and give them to the model as an input
  - id: gather-from-vector
    ops: [Gather]
    when: node.rank < 2
    limit: a Gather needs data with at least 2 axes
    actual: data of shape {{ node.data }}
    advice: fold it with `onnxsim` if it reads a shape; otherwise add an axis to the data
  - id: gather-inner-axis
    ops: [Gather]
    when: >-
      node.shape[:node.axis()] | reject("eq", 1) | list
      and not (node.input(1).is_constant and (node.axis() >= -3 and node.is_run(node.input(1).values)
                                              or node.shape[node.axis()] == 1 and node.input(1).dims in [[], [1]]))
    limit: every axis before that of a Gather must have size 1, unless the indices are constant and consecutive
    actual: axis {{ node.attr.get("axis", 0) }} of {{ node.data }}
    advice: transpose the tensor so that the gathered axis comes first, or use Slice and Concat nodes
  - id: gather-indices
    ops: [Gather]
    when: node.input(1).rank_in_use > 1
    limit: the indices of a Gather must form one row
    actual: indices of shape {{ node.input(1) }}
    advice: flatten the indices, and reshape the result
  - id: concat-type
    ops: [Concat]
    constants_too: true
    when: >-
      (node.inputs + node.outputs)
      | rejectattr("type", "in", ["", "float", "int8", "uint8", "int16", "uint16"]) | list
    limit: a Concat takes only float32, and integers of 8 or 16 bits
    actual: "{{ node.output.type or node.data.type }} tensors"
    advice: fold it with `onnxsim` if it builds a shape; otherwise join the tensors as float32
  - id: concat-constants
    ops: [Concat]
    constants_too: true
    when: node.constants | length > 1
    limit: a Concat may have only one constant input
    actual: "{{ node.constants | length }} constant inputs"
    advice: join neighbouring constants into one, or use one Concat for each constant
  - id: concat-axis
    ops: [Concat]
    when: node.axis() < -3
    limit: a Concat must join along one of the last three axes
    actual: &axis-of axis {{ node.attr.get("axis", 0) }} of {{ node.data }}
    advice: reshape the inputs so that the axis is among the last three
    optimizer: {convert_concat_unsupported_axis_to_channel: ">=11.2"}
  - id: pad-axes
    ops: [Pad]
    when: node.padded_axes | select("lt", -2) | list
    limit: a Pad may change only the last two axes
    actual: the pads {{ node.setting("pads", 1) }}
    advice: add channels with a Concat of zeros, or transpose the tensor first
    optimizer: {convert_pad_above_height_axis_to_height_axis: ">=11.2"}
  - &pad-mode
    id: pad-reflect
    ops: [Pad]
    # The importer forgets the mode when the node also gives a value of 0.
    when: node.attr.mode == "reflect" and node.setting("value", 2) != [0]
    limit: TIDL pads only with the constant 0
    actual: "{{ node.attr.mode }} mode"
    advice: build the border from Slice and Concat nodes, which keeps the outputs, or pad with zeros and retrain
    fixable: node.setting("pads", 1) and node.setting("pads", 1) | min >= 0 and node.setting("pads", 1) | max <= 16
  - <<: *pad-mode
    id: pad-mode
    when: node.attr.get("mode", "constant") != "constant" and node.setting("value", 2) != [0]
    fixable: false
  - id: pad-value
    ops: [Pad]
    when: node.setting("value", 2) not in [[], [0]]
    limit: TIDL pads only with the constant 0
    actual: the value {{ node.setting("value", 2)[0] }}
    advice: pad with 0, and then add a constant that holds the value in the border
    optimizer: {convert_nonzero_constant_pad_to_zero_pad_add: ">=11.2"}
  - id: transpose-last-to-front
    ops: [Transpose]
    when: >-
      node.rank == 5 and node.perm[0] == 4 and not node.kept_pairs
      or node.rank == 6 and 5 in node.perm[:2] and node.kept_pairs + (node.perm[0] == 0) < 2
    limit: with 5 or 6 axes, a Transpose cannot move the last axis in front of the last four
    actual: the permutation {{ node.perm }}
    advice: move the axis in two steps, or merge neighbouring axes first
    optimizer: {break_transpose_of_width_to_dim1_dim2_of_input_more_than_4d: ">=11.2"}
  - id: reshape-size
    ops: [Reshape]
    when: node.data.size != node.output.size
    limit: the stored shapes of a Reshape's input and output must hold equally many values
    actual: "{{ node.data }} becomes {{ node.output }}"
    advice: clear the stored shapes, and run ONNX shape inference again
  - id: squeeze-without-axes
    ops: [Squeeze]
    when: '"axes" not in node.attr and not node.input(1).name'
    limit: a Squeeze must name its axes
    actual: no axes are given
    advice: name the axes, or use a Reshape
  - id: depth-to-space-soc
    ops: [DepthToSpace]
    applies: {sdk: "<=10.0", soc: [am62a, j722s]}
    limit: up to SDK 10.0, AM62A and AM67A have no DepthToSpace
    actual: this release has no DepthToSpace for this SoC
    advice: move the tools and the board to a later SDK, or use a Resize and then a Conv, and retrain
  - id: cast-inside
    ops: [Cast]
    when: not node.reads_model_input and not node.writes_model_output
    limit: TIDL takes a Cast only at the model's inputs and outputs
    actual: a Cast inside the model
    advice: keep the inside of the model in float32, and remove the Cast
  - id: identity
    ops: [Identity]
    limit: TIDL does not take an Identity on its own
    actual: an Identity is left in the graph
    advice: remove the node with `onnxsim`

  # Matrix products.
  - id: matmul-vector
    ops: [MatMul, Gemm]
    when: >-
      (node.variables[1:] + node.constants + [node.data])[0].rank == 1
    limit: the weights of a MatMul need at least 2 axes
    actual: an operand with one axis
    advice: reshape the vector to [N, 1], and the result back
    optimizer: {convert_matmul_with_1d_weight_to_2d_weight_and_reshape: ">=11.2"}
  - id: gemm-two-variables
    ops: [Gemm]
    when: node.variables | length > 1
    limit: a Gemm may have only one computed input
    actual: "{{ node.variables | length }} computed inputs"
    advice: write it as a MatMul and an Add
  - id: gemm-bias
    ops: [Gemm]
    when: >-
      node.constants | length == 2 and node.input(2).rank
      and node.input(2).dims not in [node.output.dims[-1:], [1, node.output.dims[-1]]]
    limit: the bias of a Gemm must have the shape [N] or [1, N], where N is the output's width
    actual: a bias of shape {{ node.input(2) }}
    advice: write it as a MatMul and an Add
    optimizer: {convert_gemm_to_matmul_and_add: ">=9.2"}
  - id: gemm-factors
    ops: [Gemm]
    when: node.attr.transA or node.attr.get("alpha", 1) != 1 or node.attr.get("beta", 1) != 1
    limit: a Gemm needs `transA` 0, `alpha` 1 and `beta` 1
    actual: >-
      transA {{ node.attr.get("transA", 0) }}, alpha {{ node.attr.get("alpha", 1) | round(4) }} and
      beta {{ node.attr.get("beta", 1) | round(4) }}
    advice: multiply the factors into the weights and the bias, and use a Transpose for `transA`

  # Reductions.
  - id: softmax-height
    ops: [Softmax]
    applies: {sdk: "<=10.0"}
    when: node.axis(-1) != -1
    limit: up to SDK 10.0, a Softmax must run along the last axis
    actual: *axis-of
    advice: &transposed-softmax reshape or transpose the tensor so that the Softmax runs along the last axis
  - id: softmax-axis
    ops: [Softmax]
    when: node.axis(-1) < -2
    limit: a Softmax must run along one of the last two axes
    actual: *axis-of
    advice: *transposed-softmax
    optimizer: {convert_softmax_unsupported_axis_to_width: ">=11.2"}
  - &several-axes
    id: reducemean-axes
    ops: [ReduceMean]
    when: node.setting("axes", 1) | length != 1
    limit: a reduction may run along only one axis
    actual: a reduction over {{ node.setting("axes", 1) | length or "all" }} axes
    advice: reduce one axis at a time
    optimizer: {expand_multiaxes_reducemean_to_single_axis_reducemeans: ">=11.2"}
    fixable: node.data.type == "float"
  - <<: *several-axes
    id: reducesum-axes
    ops: [ReduceSum]
    optimizer: {expand_multiaxes_reducesum_to_single_axis_reducesums: ">=11.2"}
    fixable: false
  - &extreme
    id: reducemax-axis
    ops: [ReduceMax]
    when: node.setting("axes", 1) not in [[-2], [node.rank - 2]]
    limit: ReduceMax and ReduceMin must run along the second last axis alone
    actual: the axes {{ node.setting("axes", 1) or "[all]" }} of {{ node.data }}
    advice: reshape or transpose the tensor so that the values to compare lie along the second last axis
    optimizer: {convert_reducemax_for_height_axis: ">=11.2"}
  - {<<: *extreme, id: reducemin-axis, ops: [ReduceMin], optimizer: {}}
  - id: reduce-keepdims
    ops: [ReduceMax, ReduceMin]
    when: node.attr.keepdims != 1
    limit: ReduceMax and ReduceMin need `keepdims=1`, written out in the node
    actual: '`keepdims` is {{ node.attr.get("keepdims", "absent") }}'
    advice: set `keepdims=1`, and remove the axis with a Reshape
  - id: argmax-form
    ops: [ArgMax]
    when: node.attr.get("keepdims", 1) != 1 or node.axis() != -3
    limit: &argmax ArgMax and ArgMin must run along the channels, the third last axis, with `keepdims=1`
    actual: &argmax-actual >-
      axis {{ node.attr.get("axis", 0) }} of {{ node.data }} with keepdims={{ node.attr.get("keepdims", 1) }}
    advice: &argmax-advice keep the axis with `keepdims=1`, and arrange the tensor so that it is the third last
    optimizer: {convert_unsupported_argmax_to_supported: ">=11.2"}
  - id: argmin-form
    ops: [ArgMin]
    when: node.attr.get("keepdims", 1) != 1 or node.axis() != -3
    limit: *argmax
    actual: *argmax-actual
    advice: *argmax-advice
  - id: topk-form
    ops: [TopK]
    when: node.attr.get("sorted", 1) != 1 or node.axis(-1) < -2 or not node.constants
    limit: a TopK must be sorted, run along one of the last two axes, and have K as a constant input
    actual: axis {{ node.attr.get("axis", -1) }} of {{ node.data }} with sorted={{ node.attr.get("sorted", 1) }}
    advice: set `sorted=1`, and transpose the tensor so that the axis is the last

  # Element-wise operators.
  - id: elementwise-inputs
    ops: [Max, Min, Sum]
    when: node.inputs | length != 2
    limit: an element-wise node must have exactly 2 inputs
    actual: "{{ node.inputs | length }} inputs"
    advice: use a chain of nodes with 2 inputs each
  - id: sub-two-variables
    ops: [Sub]
    applies: {sdk: "<=11.0"}
    when: node.variables | length == 2
    limit: up to SDK 11.0, one input of a Sub must be a constant
    actual: two computed inputs
    advice: write a - b as a + (b * -1)
    optimizer: {replace_sub_with_neg_add: ">=11.0"}
  - id: integer-scalar
    ops: [Add, Sub, Mul, Div, Max, Min, Sum]
    constants_too: true
    when: >-
      node.constants and node.constants[0].type != "float"
      and (not node.constants[0].rank or node.op == "Sub" and node.constants[0].size == 1)
    limit: a scalar constant of an element-wise node must be float32
    actual: a scalar of type {{ node.constants[0].type }}
    advice: fold the node with `onnxsim` if it works on a shape; otherwise compute in float32
  - id: constant-widens-channels
    ops: [Add, Sub, Mul, Div, Max, Min, Sum]
    when: node.constants and node.constants[0].wide_axes == [-3] and node.constants[0].dims[-3] != node.shape[-3]
    limit: a constant with one value for each channel must match the channels of the other input
    actual: a constant of shape {{ node.constants[0] }} with {{ node.data }}
    advice: expand the computed input to that many channels first
  - id: pow-exponent
    ops: [Pow]
    when: not node.constants or node.constants[0].dims not in [[], [1]]
    limit: the exponent of a Pow must be a single constant
    actual: an exponent of shape {{ node.input(1) }} that is not one constant
    advice: use one constant exponent, or for positive values write Exp(y * Log(x))
  - id: clip-range
    ops: [Clip]
    when: node.setting("min", 1) | select("gt", 0) | list or node.setting("max", 2) | select("le", 0) | list
    limit: a Clip needs a minimum of 0 or less, and a maximum above 0
    actual: >-
      the range {{ node.setting("min", 1) | map("round", 8) | join or "-inf" }} to
      {{ node.setting("max", 2) | map("round", 8) | join or "inf" }}
    advice: subtract the minimum, clip from 0, and add the minimum again; or use Max and Min with constants
    optimizer: {adjust_clip_minval_maxval: ">=11.2"}
  - id: prelu-slope
    ops: [PRelu]
    when: node.input(1).wide_axes and (node.input(1).wide_axes != [-3] or node.input(1).size != node.shape[-3])
    limit: a PRelu needs one slope, or one for each channel on the third last axis
    actual: a slope of shape {{ node.input(1) }} with {{ node.data }}
    advice: reshape the input to NCHW and the slope to [C, 1, 1]

  # Normalization, sampling, scattering and quantization.
  - id: layernorm-axis
    ops: [LayerNormalization]
    when: node.axis(-1) != -1 or node.constants | selectattr("rank_in_use", "gt", 1) | list
    limit: a LayerNormalization must run along the last axis alone
    actual: axis {{ node.attr.get("axis", -1) }} of {{ node.data }}
    advice: merge the normalized axes into one with a Reshape
  - id: batchnorm-training
    ops: [BatchNormalization]
    when: node.attr.training_mode
    limit: a BatchNormalization may not be in training mode
    actual: "`training_mode` is 1"
    advice: export the model in evaluation mode
  - id: normalization-parameters
    ops: [BatchNormalization, InstanceNormalization]
    when: >-
      node.constants | rejectattr("dims", "eq", node.shape[1:2] or [1]) | list
      or node.op == "InstanceNormalization" and node.rank < 3
    limit: the scale and the bias need one value for each channel of an NCHW input
    actual: a scale of shape {{ node.input(1) }} with {{ node.data }}
    advice: reshape the input to NCHW, and the parameters to [C]
  - id: gridsample-mode
    ops: [GridSample]
    when: >-
      node.attr.mode not in ["nearest", "bilinear"] or node.attr.padding_mode != "zeros"
      or node.input(1).dims[-1] != 2
    limit: a GridSample must be 2-D, with `mode` nearest or bilinear and `padding_mode` zeros, both written out
    actual: mode {{ node.attr.get("mode", "absent") }} and padding_mode {{ node.attr.get("padding_mode", "absent") }}
    advice: export at opset 16 to 19 with one of these modes and with zero padding
  - id: scatter-elements-form
    ops: [ScatterElements]
    when: node.attr.get("reduction", "none") != "none" or node.axis() != -1
    limit: a ScatterElements must run along the last axis, without a reduction
    actual: axis {{ node.attr.get("axis", 0) }} with the reduction {{ node.attr.get("reduction", "none") }}
    advice: transpose the tensors so that the axis is the last, and do without the reduction
  - id: scatter-nd-reduction
    ops: [ScatterND]
    when: >-
      node.attr.reduction == "mul"
      or node.attr.reduction == "add" and node.variables | length > 2 and node.input(2).dims[-3] > 1
      or node.attr.get("reduction", "none") != "none" and (node.input(0).values or []) | select | list
    limit: a ScatterND cannot multiply; it adds only one channel of updates, and reduces only into zeros
    actual: the reduction {{ node.attr.reduction }} with updates of shape {{ node.input(2) }}
    advice: scatter into a tensor of zeros with one channel, and combine the result with an element-wise node
  - id: scatter-nd-indices
    ops: [ScatterND]
    when: node.output.rank - node.input(1).dims[-1] not in [0, 1]
    limit: each index of a ScatterND must select one value or one row
    actual: indices of shape {{ node.input(1) }} for {{ node.output }}
    advice: reshape the data to 2 axes first
  - id: quantize-axis
    ops: [QuantizeLinear]
    when: node.attr.get("axis", 1) != 1
    limit: a QuantizeLinear must have `axis` 1
    actual: axis {{ node.attr.axis }}
    advice: quantize activations per tensor, and store the weights already quantized

# What keeps an ONNX node off the C7x. The first row that holds for a node is its reason. docs/models.md explains a row.
# A row with the key `tflite` holds for those TFLite operators too, after the rows of tflite-limits.yaml.
# A reader sees "<actual>, but <limit>", unless the row has a `why` of its own.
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

# The operators that later importers accept, by the first tools that do (TI's Processor-SDK-TDA; read, and not run).
# Those importers also read Celu, Selu, Sign, Softplus, Softsign, RMSNormalization and SimplifiedLayerNormalization, and
# then refuse them.
later_operators:
  "11_02_12_00": [GroupNormalization, Mod, Tile]
  "11_02_16_00": [And, Attention, CastLike, Ceil, Equal, GRU, GatherElements, GatherND, Greater, GreaterOrEqual, IsInf,
                  IsNaN, LSTM, Less, LessOrEqual, NonZero, Not, Or, RNN, Round, Shape, Size, Where, Xor]
  "11_02_20_00": [SkipSimplifiedLayerNormalization]

# Reasons that do not lie in the node itself. One that `follows` from other reasons ranks last.
placements:
  on-deny-list:
    sort: listed
    limit: TIDL leaves every node on Arm that a deny list names
    actual: the node is on your deny list
    why: your deny list names the node or its operator, so TIDL leaves it on Arm
    advice: remove the entry from the deny list when you no longer need it
  not-on-allow-list:
    sort: listed
    limit: TIDL offloads only the nodes that the allow list names
    actual: the node is not on your allow list
    why: your allow list does not name the node, and TIDL offloads only the nodes that it names
    advice: add the nodes to `allow_list:layer_name`, or remove that option
  no-compute:
    sort: lesser
    follows: true
    limit: TIDL drops a subgraph that has no compute node
    actual: the node would be in a subgraph that only changes shapes or types
    advice: >-
      leave these Reshape, Squeeze, Unsqueeze, Cast or Flatten nodes as they are; they cost little, and TIDL offloads
      them as soon as it can offload the nodes next to them
  over-subgraph-limit:
    sort: dropped
    follows: true
    limit: TIDL keeps only the largest subgraphs, up to `max_num_subgraphs` (16 at most)
    actual: the node's subgraph is one too many
    why: TIDL supports the node, but the model needs more subgraphs than `max_num_subgraphs` allows (16 at most)
    advice: replace the unsupported nodes in the middle of the model, so that it needs fewer subgraphs

limits:
  - id: saved-optimized
    ops: [FusedConv, NhwcFusedConv, FusedGemm, FusedMatMul, ReorderInput, ReorderOutput, QuickGelu, BiasGelu, FastGelu,
          BiasSoftmax, SkipLayerNormalization, EmbedLayerNormalization]
    when: node.domain
    limit: TIDL does not support the operators that ONNX Runtime makes for the CPU
    actual: the file was saved with ONNX Runtime's extended optimizations, which made this {{ node.op }}
    advice: compile the model as your exporter wrote it, or save it again at the level `ORT_ENABLE_BASIC`

  # Shapes. TIDL asks for them before it looks at the operator.
  - id: symbolic-input
    sort: shape
    when: node.gap and node.gap.origin == "symbolic_input"
    limit: TIDL needs a fixed size for every axis, including the batch axis
    actual: the shape of the input `{{ node.gap.tensor.name }}` is {{ node.gap.tensor }}
    advice: give every input axis a fixed size, clear the stored shapes, and run ONNX shape inference again
    fixable: true
  - id: shapes-not-inferred
    sort: shape
    when: node.gap and node.gap.origin == "not_inferred"
    limit: TIDL needs stored shapes (`value_info`) and does not infer them itself
    actual: the file stores no shapes for the inner tensors
    advice: run ONNX shape inference on the file before you compile it
    fixable: true
  - id: size-depends-on-data
    when: node.gap and node.gap.origin == "data"
    limit: TIDL needs to know every size when it compiles
    actual: the size of `{{ node.gap.tensor.name }}` depends on the input data
    why: the size of a tensor depends on the input data, but {{ limit }}
    advice: >-
      leave post-processing on Arm, or for a detector set `object_detection:meta_layers_names_list` and
      `object_detection:meta_arch_type`, so that TIDL replaces it with its own. If large layers follow, export them as a
      second model with a fixed input size

  # Operators that TIDL lacks, with what to write in their place.
  - id: recurrent-operator
    ops: [LSTM, GRU, RNN]
    when: not known
    limit: these tools do not support recurrent operators (LSTM, GRU and RNN)
    actual: &operator the operator {{ node.op }} is not supported
    why: &unsupported TIDL does not support the operator {{ node.op }}
    advice: leave the {{ node.op }} on Arm, or unroll a short sequence into MatMul, Add, Sigmoid and Tanh nodes
  - id: softplus
    ops: [Softplus]
    limit: &listed-only TIDL offloads only the operators in TI's table of supported operators
    actual: *operator
    why: *unsupported
    advice: write the Softplus as Log(Exp(x) + 1) and check the accuracy, or use Relu and retrain
    fixable: &by-formula tools >= "11_01_00_00" and node.data.type == "float" and "DequantizeLinear" not in node.neighbours
  - id: gelu
    ops: [Gelu]
    limit: TIDL supports GELU only when it is written out with Erf nodes
    actual: the node is the single operator Gelu
    advice: export at opset 18 or lower, where GELU becomes Div, Erf, Add and Mul nodes
    optimizer: {break_gelu_to_components: ">=11.2"}
  - id: einsum
    ops: [Einsum]
    limit: *listed-only
    actual: *operator
    why: *unsupported
    advice: write the Einsum with Transpose, Reshape and MatMul nodes
  - id: reduce-l2
    ops: [ReduceL2]
    limit: *listed-only
    actual: *operator
    why: *unsupported
    advice: write the ReduceL2 as Sqrt(ReduceSum(x * x)), after a Reshape that joins the reduced axes into one
    optimizer: {convert_reducel2_to_mul_reducesum_sqrt: ">=11.2"}
    fixable: >-
      tools >= "11_01_00_00" and node.setting("axes", 1) | length == 1 and node.data.type == "float"
      and "DequantizeLinear" not in node.neighbours
  - id: mean-of-two
    ops: [Mean]
    when: node.inputs | length == 2
    limit: *listed-only
    actual: *operator
    why: *unsupported
    advice: write the Mean as an Add, and then a Mul by 0.5
    optimizer: {replace_mean_with_eltwise: ">=11.0"}
    fixable: *by-formula
  - id: dropout
    ops: [Dropout]
    limit: TIDL does not support Dropout
    actual: the graph still has a Dropout node, which does nothing at inference
    advice: export the model in evaluation mode, or remove the node with `onnxsim`
  - id: integer-operator
    ops: [QLinearConv, QLinearMatMul, QLinearAdd, QLinearMul, QLinearConcat, QLinearGlobalAveragePool, QGemm,
          ConvInteger, MatMulInteger, DynamicQuantizeLinear]
    limit: TIDL supports quantized ONNX models only in the QDQ format
    actual: the node is the integer operator {{ node.op }}
    advice: >-
      compile the float model and let TIDL quantize it, or quantize it statically in the QDQ format and set
      `advanced_options:prequantized_model` to 1
  - id: shape-arithmetic
    ops: [Shape, ConstantOfShape, Range, Size]
    when: not known
    constants_too: true
    limit: TIDL needs all shapes as constants
    actual: this {{ node.op }} node works on shapes at run time
    advice: turn the shape calculations into constants with `onnxsim`, or keep ONNX Runtime's graph optimization on
  - id: control-flow
    ops: [If, Loop, Scan]
    constants_too: true
    limit: TIDL does not support control flow (If, Loop and Scan)
    actual: *operator
    why: *unsupported
    advice: export the model with fixed shapes and settings, so that the exporter keeps one branch or unrolls the loop
  - id: other-domain
    when: node.domain and not known
    limit: TIDL supports only standard ONNX operators
    actual: the operator {{ node.op }} is from the domain `{{ node.domain }}`
    advice: >-
      export the model with standard ONNX operators; ONNX Runtime cannot even load a custom operator unless you register
      its library
  - id: unknown-operator
    when: not known
    limit: *listed-only
    actual: *operator
    why: *unsupported
    advice: >-
      replace the {{ node.op }} with operators from TI's table of supported operators, or check whether newer tools list
      it; at the start or the end of the model it can stay on Arm

  - id: shape-lost-in-optimization
    sort: shape
    when: node.gap and node.gap.origin == "optimization"
    limit: TIDL needs a stored shape for every tensor
    actual: ONNX Runtime's graph optimization creates tensors without shapes
    advice: >-
      save ONNX Runtime's optimized graph and run shape inference on it, or compile with `graph_optimization_level` set
      to `ORT_DISABLE_ALL` after you simplify the model with `onnxsim`
    fixable: true
  - id: shape-unresolved
    sort: shape
    when: node.gap and node.gap.origin == "unresolved"
    limit: TIDL needs a fixed size for every axis of a node's inputs and outputs
    actual: the stored shape of `{{ node.gap.tensor.name }}` is {{ node.gap.tensor }}
    advice: fold the arithmetic on shapes with `onnxsim`, clear the stored shapes, and run ONNX shape inference again
    fixable: true
  - id: scalar-tensor
    when: node.gap
    limit: TIDL needs at least one axis in every tensor that is not a constant
    actual: the tensor `{{ node.gap.tensor.name }}` is a scalar
    advice: give the tensor the shape [1], for example with `keepdims=1`
  - id: sparse-weights
    when: node.constants | selectattr("type", "eq", "sparse") | list
    limit: TIDL reads no sparse initializer, and takes its shape as unknown
    actual: a constant of the node is stored as a sparse initializer
    advice: store the constant as an ordinary initializer
    fixable: true
  - id: over-six-axes
    when: node.input(0).rank > 6 and not node.input(0).is_constant
    limit: TIDL supports at most 6 axes, counting those of size 1
    actual: the input has {{ node.input(0).rank }} axes
    advice: &merge-axes merge neighbouring axes, or drop those of size 1, before the node
    tflite: {}
  - id: output-over-six-axes
    ops: [Reshape, Unsqueeze, Gather]
    when: node.output.rank > 6
    limit: TIDL supports at most 6 axes, counting those of size 1
    actual: the output has {{ node.output.rank }} axes
    advice: merge neighbouring axes, or leave out those of size 1
    tflite: {ops: [RESHAPE]}

  # Earlier releases and firmware.
  - &not-yet
    id: operator-from-9.1
    ops: [MatMul, ScatterND, Gather, Transpose]
    applies: {sdk: "<9.1"}
    limit: TI lists {{ node.op }} as supported only from SDK 9.1
    actual: SDK {{ sdk }} does not support this {{ node.op }}
    why: "{{ limit }}, and the model is compiled for SDK {{ sdk }}"
    advice: move the tools and the board to a later SDK, or use operators that TI lists for your release
  - <<: *not-yet
    id: operator-from-10.0
    ops: [GridSample, LayerNormalization, ScatterElements, ReduceMax, ReduceMin]
    applies: {sdk: "<10.0"}
    limit: TI lists {{ node.op }} as supported only from SDK 10.0
  - <<: *not-yet
    id: operator-from-10.1
    ops: [Abs, Asin, Asinh, Exp, Floor, HardSwish, Log, Max, Mish, Pow, Sin, Sqrt, TopK]
    applies: {sdk: "<10.1"}
    limit: TI lists {{ node.op }} as a supported operator of its own only from SDK 10.1
  - <<: *not-yet
    id: operator-from-11.0
    ops: [Acos, Atan, Cos, Cosh, DeformConv, InstanceNormalization, Neg, Sinh, SpaceToDepth, Tan, Unsqueeze]
    applies: {sdk: "<11.0"}
    limit: TI lists {{ node.op }} as supported only from SDK 11.0
  - <<: *not-yet
    id: reducemean-alone
    ops: [ReduceMean]
    applies: {sdk: "<=11.0"}
    limit: up to SDK 11.0, TIDL supports ReduceMean only inside a layer normalization
    actual: this ReduceMean stands on its own
    advice: use GlobalAveragePool for a mean over height and width, or a MatMul with a constant
    optimizer: {convert_reducemean_to_matmul: ">=9.2"}
  - <<: *not-yet
    id: operator-after-11.0
    ops: [ArgMin, Expand, Min, ReduceSum, Swish]
    applies: {sdk: "<=11.0"}
    limit: TI does not list {{ node.op }} as supported up to SDK 11.0
  - &old-firmware
    id: firmware-10.0
    ops: [Asin, Asinh, HardSwish, InstanceNormalization, Log, Mish]
    applies: {firmware_before: "10_00_04_00"}
    limit: "{{ node.op }} needs the C7x firmware 10_00_04_00 or later"
    actual: the option `c7x_firmware_version` is {{ firmware }}
    advice: update the board's firmware, and then raise or remove `advanced_options:c7x_firmware_version`
  - <<: *old-firmware
    id: firmware-10.1
    ops: [Acos, Atan, Cos, Cosh, Neg, Sinh, Tan]
    applies: {firmware_before: "10_01_06_00"}
    limit: "{{ node.op }} needs the C7x firmware 10_01_06_00 or later"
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
    limit: a Transpose that moves the first or last of 5 or 6 axes needs the C7x firmware 10_01_04_00 or later
  - <<: *old-firmware
    id: firmware-last-index
    ops: [ArgMax, ArgMin]
    applies: {firmware_before: "11_00_07_00"}
    when: node.attr.select_last_index
    limit: "{{ node.op }} with `select_last_index` needs the C7x firmware 11_00_07_00 or later"

  # Constants.
  - id: constant-type
    ops: [Conv, ConvTranspose, DeformConv, Gemm, MatMul, Add, Sub, Mul, Div, Max, Min, Sum, Pow, PRelu, Gather, Expand,
          BatchNormalization, InstanceNormalization, LayerNormalization, GridSample, ScatterND, ScatterElements,
          Transpose]
    constants_too: true
    when: node.constants | rejectattr("type", "in", ["float", "int32", "int64"]) | list
    limit: TIDL reads only float32, int32 and int64 weights, or quantized weights in the QDQ format
    actual: >-
      the weights are
      {{ node.constants | rejectattr("type", "in", ["float", "int32", "int64"]) | map(attribute="type") | first }}
    advice: export the whole model in float32; TIDL does its own quantization
  - &computed
    id: computed-weights
    ops: [Conv, ConvTranspose, InstanceNormalization, LayerNormalization, BatchNormalization, PRelu, QuantizeLinear,
          DequantizeLinear]
    when: node.is_variable(1, 2, 3, 4)
    limit: TIDL needs the weights, bias and scale of {{ node.op }} as constants
    actual: the input `{{ node.computed_setting.name }}` is computed at run time
    advice: if the values never change, fold them into a constant with `onnxsim`; otherwise the node must stay on Arm
  - <<: *computed
    id: computed-setting
    ops: [Reshape, Expand, Slice, Split, Squeeze, Unsqueeze, TopK, ReduceMax, ReduceMin, ReduceMean, ReduceSum]
    limit: TIDL needs the shape, axes and other settings of {{ node.op }} as constants
  - <<: *computed
    id: computed-second-input
    ops: [Pad, DeformConv]
    when: node.is_variable(1)
    limit: TIDL needs the second input of {{ node.op }} as a constant
  - id: over-four-axes
    ops: [Conv, ConvTranspose, MaxPool, AveragePool, GlobalAveragePool, Resize, Upsample, MatMul, Gemm, ArgMax, ArgMin,
          ReduceMax, ReduceMin, ScatterND, ScatterElements]
    when: node.data.rank_in_use > 4
    limit: TIDL supports {{ node.op }} on at most 4 axes, not counting leading axes of size 1
    actual: &input-shape the input has the shape {{ node.data }}
    advice: *merge-axes
    tflite: {ops: [MEAN, FULLY_CONNECTED]}

  # Convolutions.
  - id: not-two-dimensional
    ops: [Conv, ConvTranspose, MaxPool, AveragePool]
    when: node.kernel | length != 2
    limit: TIDL supports only 2-D convolution and pooling
    actual: the kernel is {{ node.kernel | length }}-D
    advice: write the layer in 2-D; a 1-D kernel of size k becomes 1xk, on an input whose height is 1
    fixable: >-
      node.rank == 3 and "DequantizeLinear" not in node.neighbours
      and (node.op == "Conv" and node.kernel[0] <= 7 and node.strides[0] <= 2 or node.op == "MaxPool" and node.kernel[0] <= 8)
  - id: kernel-shape-attribute
    ops: [Conv, ConvTranspose]
    when: node.kernel != node.input(1).dims[2:] or node.op == "ConvTranspose" and "kernel_shape" not in node.attr
    limit: TIDL needs `kernel_shape` to equal the last two sizes of the weights {{ node.input(1) }}
    actual: '`kernel_shape` is {{ node.attr.get("kernel_shape", "missing") }}'
    advice: set `kernel_shape` to the last two sizes of the weights
  - id: deconv-output-shape
    ops: [ConvTranspose]
    when: node.attr.output_shape and node.attr.output_shape | length != 2
    limit: TIDL needs only the height and the width in the `output_shape` of a ConvTranspose
    actual: "`output_shape` is {{ node.attr.output_shape }}"
    advice: remove the batch and channel sizes from `output_shape`, or set `pads` in its place
  - id: conv-unequal-strides
    ops: [Conv]
    when: node.strides[0] != node.strides[1]
    limit: TIDL needs the same {{ node.op }} stride for height and width
    actual: &window the kernel is {{ node.window_in_words }}
    advice: use stride 1, and then a 1x1 MaxPool with the stride 1x2, 2x1, 1x3 or 3x1, which gives the same values
    fixable: node.strides | sort == [1, 2] and node.kernel | max <= 7 and "DequantizeLinear" not in node.neighbours
    tflite:
      ops: &tflite-convs [CONV_2D, DEPTHWISE_CONV_2D]
      advice: use stride 1, and then a 1x1 MAX_POOL_2D with the stride 1x2, 2x1, 1x3 or 3x1, and retrain
  - id: conv-stride-3
    ops: [Conv]
    applies: {soc: [am62a, j722s]}
    when: node.window == "3x3/3"
    limit: TIDL does not support this {{ node.op }} on AM62A and AM67A
    actual: *window
    advice: use stride 1 or 2, and retrain
    tflite: {ops: *tflite-convs}
  - id: conv-large-at-stride-2
    ops: [Conv]
    when: node.kernel | min > 7 and node.strides[0] == 2
    limit: TIDL supports {{ node.op }} kernels of at most 7x7 with stride 2
    actual: *window
    advice: use a 7x7 kernel, or a 5x5 Conv at stride 1 and then one at stride 2, and retrain
    fixable: &tiles >-
      node.kernel | max <= 21 and node.strides[0] in [1, 2, 4] and not node.is_dilated
      and (node.kernel | max > 7 or node.strides[0] <= 2 and node.pads[:2] == node.pads[2:])
      and "DequantizeLinear" not in node.neighbours
    tflite: {ops: *tflite-convs, advice: "use a 7x7 kernel, or two 5x5 ones in a row, and retrain"}
  - id: depthwise-kernel
    ops: [Conv]
    when: >-
      node.is_depthwise
      and node.window not in ["1x1/1", "1x3/1", "3x3/1", "3x3/2", "5x5/1", "5x5/2", "7x7/1", "7x7/2"]
    limit: >-
      TIDL supports a depthwise convolution only as 3x3, 5x5 or 7x7 with stride 1 or 2, or as 1x1 or 1x3 with stride 1
    actual: *window
    advice: pad a small kernel with zeros to a supported size; replace a larger kernel with several, and retrain
    fixable: *tiles
    tflite: {ops: *tflite-convs}
  - &depthwise-padding
    id: depthwise-padding
    ops: [Conv]
    when: node.is_depthwise and node.padding[1] > 64
    limit: TIDL pads a depthwise convolution by at most 64, and by at most 32 on AM62A and AM67A
    actual: the width is padded by {{ node.padding[1] }}
    advice: use a smaller dilation, so that less padding is needed, and retrain
    tflite: {ops: *tflite-convs}
  - <<: *depthwise-padding
    id: depthwise-padding-small-soc
    applies: {soc: [am62a, j722s]}
    when: node.is_depthwise and node.padding[1] > 32
  - id: conv-padding-over-width
    ops: [Conv]
    applies: {soc: [am62a, j722s]}
    when: node.padding[1] > node.shape[-1]
    limit: on AM62A and AM67A the padding of a {{ node.op }} may not be wider than its input
    actual: an input of width {{ node.shape[-1] }} is padded by {{ node.padding[1] }}
    advice: use a smaller kernel or dilation, or a larger input
    tflite: {ops: *tflite-convs}
  - id: conv-dilated-and-strided
    ops: [Conv]
    when: node.is_dilated and node.strides[0] > 1 and node.window != "1x1/2"
    limit: TIDL supports a dilated {{ node.op }} only with stride 1
    actual: the dilation is {{ node.attr.dilations | max }} and the stride is {{ node.strides[0] }}
    advice: run the Conv at stride 1, and then a 1x1 MaxPool at stride 2, which gives the values of stride 2
    fixable: node.window == "3x3/2" and node.pads[:2] == node.pads[2:] and "DequantizeLinear" not in node.neighbours
    tflite: {ops: *tflite-convs, advice: "use stride 1, and then a 1x1 MAX_POOL_2D with stride 2, and retrain"}
  - &conv-kernel
    id: conv-even-kernel
    ops: [Conv]
    when: node.window in ["4x4/1", "4x4/2", "6x6/1", "6x6/2"]
    limit: TIDL supports {{ node.op }} kernels of 1x1, 2x2, 3x3, 5x5 and 7x7 with stride 1 or 2, and a few special cases
    actual: *window
    advice: pad the weights with zeros to the next odd size, and adjust the padding; that keeps the outputs
    optimizer: {convert_conv_even_filter_to_odd: ">=11.0"}
    fixable: *tiles
  - <<: *conv-kernel
    id: conv-7x7-stride-4
    when: node.window == "7x7/4"
    advice: run the Conv at stride 2, and then a 1x1 MaxPool at stride 2, which gives the same values
    optimizer: {convert_conv_7x7_stride4_to_stride1: ">=10.1"}
    fixable: &unquantized '"DequantizeLinear" not in node.neighbours'
  - <<: *conv-kernel
    id: conv-kernel
    when: >-
      node.window not in ["1x1/1", "1x1/2", "2x2/1", "2x2/2", "3x3/1", "3x3/2", "3x3/3", "5x5/1", "5x5/2", "7x7/1",
                          "7x7/2", "1x3/1", "3x1/1", "1x5/1", "5x1/1", "1x7/1", "7x1/1"]
      and not (node.kernel == node.strides and node.attr.get("group", 1) == 1 and node.padding == [0, 0]
               and node.shape[-2] is divisibleby(node.kernel[0]) and node.shape[-1] is divisibleby(node.kernel[0]))
    advice: >-
      use a supported kernel, or several in a row, and retrain. The special cases are 3x3 with stride 3; 1xN and Nx1
      with stride 1, where N is 3, 5 or 7; and NxN with stride N and no groups or padding, if N divides the input's
      height and width
    optimizer: {}
    tflite: {ops: *tflite-convs}
  - id: deconv-kernel
    ops: [ConvTranspose]
    when: >-
      node.window != "3x3/2"
      and [node.window, node.padding] not in [["4x4/2", [1, 1]], ["2x2/2", [0, 0]], ["5x5/4", [1, 1]]]
    limit: >-
      TIDL supports ConvTranspose only as 2x2 (padding 0), 3x3 or 4x4 (padding 1) with stride 2, or as 5x5 (padding 1)
      with stride 4
    actual: the kernel is {{ node.window_in_words }} and padding {{ node.padding | max }}
    advice: use a supported ConvTranspose, or replace it with a Resize and then a Conv, and retrain
    fixable: >-
      node.strides in [[2, 2], [4, 4], [8, 8]] and node.kernel | max <= 6 * node.strides[0] and not node.is_dilated
      and node.output.dims[-1] <= node.shape[-1] * node.strides[0] and node.output.dims[-2] <= node.shape[-2] * node.strides[0]
      and node.attr.get("group", 1) == 1 and "DequantizeLinear" not in node.neighbours
  - id: deconv-16-bit
    ops: [ConvTranspose]
    applies: {soc: [am62a, j722s], tensor_bits: 16}
    limit: on AM62A and AM67A TIDL supports {{ node.op }} only with 8 bits
    actual: the option `tensor_bits` is 16
    advice: compile with `tensor_bits` 8, or use a Resize and then a Conv, and retrain
    tflite: {ops: [TRANSPOSE_CONV], advice: "compile with `tensor_bits` 8, or use a resize and a CONV_2D, and retrain"}
  - id: dilated
    ops: [ConvTranspose, MaxPool, AveragePool]
    when: node.is_dilated
    limit: TIDL supports {{ node.op }} only with dilation 1
    actual: the dilation is {{ node.attr.dilations | max }}
    advice: remove the dilation, and retrain
  - id: deformable-kernel
    ops: [DeformConv]
    when: node.window != "3x3/1"
    limit: TIDL supports DeformConv only as 3x3 with stride 1
    actual: *window
    advice: use a 3x3 kernel at stride 1, and retrain

  # Pooling. TIDL takes an AveragePool that covers its whole input as a global one.
  - &large-plane
    id: global-pool-plane
    ops: [GlobalAveragePool]
    applies: {sdk: ">11.0"}
    when: node.plane > 1024
    limit: TIDL supports global average pooling over at most 1024 pixels (32x32)
    actual: the pool covers {{ node.shape[2:] | join("x") }} pixels
    advice: >-
      reshape the tensor to [1, C, H*W], use one ReduceMean on the last axis with `keepdims=0`, and reshape the result
      to the constant shape [1, C, 1, 1]
    optimizer: {convert_large_global_avg_pooling_to_matmul: ">=9.2"}
    fixable: *unquantized
  - <<: *large-plane
    id: global-pool-plane-without-reducemean
    applies: {sdk: "<=11.0"}
    advice: &pool-down first halve the height and width with 2x2 AveragePool nodes until 1024 pixels or fewer remain
    fixable: false
  - <<: *large-plane
    id: whole-pool-plane
    ops: [AveragePool]
    when: &whole-pool node.kernel[::-1] == node.shape[-2:] and node.plane > 1024
    optimizer: {}
  - <<: *large-plane
    id: whole-pool-plane-without-reducemean
    ops: [AveragePool]
    applies: {sdk: "<=11.0"}
    when: *whole-pool
    advice: *pool-down
    optimizer: {}
    fixable: false
  - id: global-pool-axes
    ops: [GlobalAveragePool]
    when: node.rank > 4
    limit: TIDL supports global average pooling over at most 2 axes
    actual: *input-shape
    advice: *merge-axes
  - &maxpool
    id: maxpool-large
    ops: [MaxPool]
    when: >-
      node.kernel[0] > 3 and node.kernel[0] == node.kernel[1] and node.strides == [1, 1] and node.outputs | length == 1
      and node.kernel[0] is odd and node.attr.pads and node.attr.pads | distinct == [node.kernel[0] // 2]
    limit: >-
      TIDL supports only the {{ node.op }} kernels 3x3 and 1x1 (stride 1 or 2), 2x2 (stride 2), and a few that pool one
      axis
    actual: *window
    advice: use a chain of 3x3 MaxPool nodes at stride 1 with padding 1, which gives the same values (two make a 5x5)
    optimizer: {convert_maxpool_to_cascaded_maxpool: ">=9.2"}
    fixable: *unquantized
  - <<: *maxpool
    id: maxpool-kernel
    when: >-
      node.window not in ["2x2/2", "3x3/1", "3x3/2", "1x1/1", "1x1/2", "1x1/1x2", "1x1/2x1", "1x1/1x3", "1x1/3x1",
                          "1x2/1x2", "2x1/2x1", "1x3/1x3", "3x1/3x1"]
    advice: use a supported MaxPool, or several in a row; two 2x2 pools with stride 2 equal one 4x4 with stride 4
    optimizer: {}
    fixable: >-
      node.kernel | max in [2, 3, 4, 5, 6, 7, 8] and node.pads[:2] == node.pads[2:] and not node.attr.ceil_mode
      and node.outputs | length == 1 and "DequantizeLinear" not in node.neighbours
    tflite:
      ops: [MAX_POOL_2D]
      advice: >-
        use several supported pools in a row; two 3x3 pools with stride 1 equal one 5x5, and two 2x2 pools with stride 2
        equal one 4x4 with stride 4
  - id: maxpool-indices
    ops: [MaxPool]
    when: node.outputs | length > 1
    limit: TIDL supports MaxPool only with one output
    actual: the node has the second output `Indices`
    advice: export the pool without `return_indices`
  - id: averagepool-kernel
    ops: [AveragePool]
    when: node.kernel[::-1] != node.shape[-2:] and node.window not in ["2x2/2", "3x3/1", "3x3/2", "1x1/1", "1x1/2"]
    limit: >-
      TIDL supports only the AveragePool kernels 3x3 and 1x1 (stride 1 or 2), 2x2 (stride 2), and one that covers a
      whole square input
    fixable: not node.attr.ceil_mode and "DequantizeLinear" not in node.neighbours
    actual: *window
    advice: >-
      use GlobalAveragePool if it covers the whole input; otherwise chain 2x2 pools at stride 2, or use a depthwise
      Conv with equal weights

  # Resizing.
  - id: resize-mode
    ops: [Resize, Upsample]
    when: node.attr.get("mode", "nearest") not in ["nearest", "linear"]
    limit: TIDL resizes only in nearest or linear mode
    actual: the node uses {{ node.attr.mode }} mode
    advice: use linear (bilinear) or nearest mode, and check the accuracy
  - <<: *computed
    id: resize-computed
    ops: [Resize, Upsample]
    when: not node.scales
    limit: TIDL supports {{ node.op }} only with a constant input for its scales or sizes
    actual: the scales or sizes are not a constant input
    advice: export at opset 11 or later with a fixed `scale_factor`, or fold the sizes into a constant with `onnxsim`
  - id: resize-axes
    ops: [Resize, Upsample]
    when: node.scales[:-2] | reject("eq", 1) | list
    limit: TIDL resizes only the last two axes (height and width)
    actual: the scales are {{ node.scales }}
    advice: keep the tensor in NCHW order, and scale only its height and width
  - id: resize-shrinks
    ops: [Resize, Upsample]
    when: node.scales | min < 1
    limit: TIDL supports only a {{ node.op }} that enlarges (a scale of 1 or more)
    actual: the scale is {{ node.scales | min | round(3) }}
    advice: shrink with pooling or a Conv at stride 2, or resize the image before the model
    fixable: &by-matmul node.rank == 4 and not node.attr.antialias and "DequantizeLinear" not in node.neighbours
    tflite:
      ops: &tflite-resizes [RESIZE_BILINEAR, RESIZE_NEAREST_NEIGHBOR]
      advice: shrink with pooling or a CONV_2D at stride 2, or resize the image before the model
  - id: resize-unequal
    ops: [Resize, Upsample]
    when: node.rank > 1 and node.scales[-2] != node.scales[-1] or node.rank == 1 and node.scales != [1]
    limit: TIDL needs the same {{ node.op }} scale for height and width
    actual: the scales are {{ node.scales[-2:] | map("round", 3) | join(" and ") }}
    advice: use the same scale for height and width, and retrain
    fixable: *by-matmul
    tflite: {ops: *tflite-resizes}
  - id: resize-scale
    ops: [Resize, Upsample]
    when: node.scales[-1] not in [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024]
    limit: TIDL supports only {{ node.op }} scales that are a power of 2
    actual: the scale is {{ node.scales[-1] | round(3) }}
    advice: scale by 2, 4 or 8; an input size that is divisible by 32 often gives such scales
    fixable: *by-matmul
    tflite: {ops: *tflite-resizes}
  - id: resize-extras
    ops: [Resize]
    when: >-
      node.attr.antialias or node.attr.exclude_outside
      or node.attr.get("keep_aspect_ratio_policy", "stretch") != "stretch"
    limit: >-
      TIDL supports only the defaults of `antialias` (0), `exclude_outside` (0) and `keep_aspect_ratio_policy` (stretch)
    actual: >-
      `antialias` is {{ node.attr.get("antialias", 0) }}, `exclude_outside` is {{ node.attr.get("exclude_outside", 0) }}
      and `keep_aspect_ratio_policy` is {{ node.attr.get("keep_aspect_ratio_policy", "stretch") }}
    advice: export the Resize with `antialias=False`, and without `exclude_outside` or `keep_aspect_ratio_policy`
  - &coordinates
    id: resize-coordinates
    fixable: *by-matmul
    ops: [Resize]
    when: >-
      node.attr.get("coordinate_transformation_mode", "half_pixel")
      not in ["half_pixel", "pytorch_half_pixel", "asymmetric", "align_corners"]
      or node.attr.coordinate_transformation_mode == "asymmetric" and node.attr.mode == "linear"
      or node.attr.coordinate_transformation_mode == "pytorch_half_pixel" and node.output.dims[-2:] | min <= 1
    limit: >-
      TIDL supports only the coordinate modes half_pixel, align_corners, asymmetric (in nearest mode) and
      pytorch_half_pixel (for an output larger than 1)
    actual: >-
      the node uses {{ node.attr.get("mode", "nearest") }} mode with {{ node.attr.coordinate_transformation_mode }}
      coordinates
    advice: use linear mode with half_pixel, or nearest mode with asymmetric and floor, and check the accuracy
  - <<: *coordinates
    id: resize-rounding
    when: >-
      node.attr.get("mode", "nearest") == "nearest"
      and (node.attr.coordinate_transformation_mode == "asymmetric" and node.attr.nearest_mode != "floor"
           or "half_pixel" in node.attr.get("coordinate_transformation_mode", "half_pixel")
           and node.attr.nearest_mode in ["floor", "ceil"])
    limit: >-
      TIDL needs `nearest_mode` floor with asymmetric coordinates, and round_prefer_ceil or round_prefer_floor with
      half_pixel ones
    actual: >-
      `nearest_mode` is {{ node.attr.get("nearest_mode", "round_prefer_floor") }} with
      {{ node.attr.get("coordinate_transformation_mode", "half_pixel") }} coordinates

  # Slicing, joining and moving data.
  - id: slice-without-axes
    ops: [Slice]
    when: >-
      "starts" not in node.attr and (not node.input(3).name or node.inputs | length == 5 and not node.input(4).name)
    limit: TIDL needs the `axes` of a Slice, and does not accept an empty `steps` input
    actual: the optional input `axes` or `steps` is left out
    advice: give the Slice its `axes` and `steps` as constants
  - id: slice-several-axes
    ops: [Slice]
    when: node.setting("starts", 1) | length > 1
    limit: TIDL supports only one axis in each Slice
    actual: the node slices {{ node.setting("starts", 1) | length }} axes at once
    advice: use one Slice for each axis
    fixable: &forwards >-
      not node.setting("steps", 4) | select("lt", 1) | list and node.opset >= 10 and node.data.type == "float"
      and "DequantizeLinear" not in node.neighbours
    optimizer: {expand_slice_across_multiple_axis: ">=10.0"}
  - id: slice-batch
    ops: [Slice, Split]
    when: node.from_end((node.setting("axes", 3) or [node.attr.get("axis", 0)])[0]) == -6
    limit: TIDL cannot slice the first of 6 axes
    actual: the node slices axis 0 of the shape {{ node.data }}
    advice: *merge-axes
  - id: slice-step
    ops: [Slice]
    when: node.setting("steps", 4) not in [[], [1]]
    limit: TIDL supports Slice only with step 1
    actual: the step is {{ node.setting("steps", 4)[0] }}
    advice: >-
      along height or width, replace the Slice with a Conv of that stride (one 2x2 Conv replaces YOLO's Focus layer);
      along another axis, reshape that axis into two and use a Slice with step 1
    optimizer: {convert_non_singular_strided_slice_to_gather: ">=11.2"}
    fixable: *forwards
  - id: gather-from-constant
    ops: [Gather]
    when: node.input(0).is_constant
    limit: TIDL does not support a Gather from a constant, such as an embedding table
    actual: the node reads from a constant table of shape {{ node.input(0) }}
    advice: leave the Gather on Arm, or look up the embeddings in your application and give them to the model as input
  - id: gather-from-vector
    ops: [Gather]
    when: node.rank < 2
    limit: TIDL supports Gather only on data with at least 2 axes
    actual: the data has the shape {{ node.data }}
    advice: if the Gather reads a shape, remove it with `onnxsim`; otherwise add an axis to the data
  - id: gather-inner-axis
    ops: [Gather]
    when: >-
      node.shape[:node.axis()] | reject("eq", 1) | list
      and not (node.input(1).is_constant and (node.axis() >= -3 and node.is_run(node.input(1).values)
                                              or node.shape[node.axis()] == 1 and node.input(1).dims in [[], [1]]))
    limit: >-
      TIDL needs all axes before the axis of a Gather to have size 1, unless the indices are constant and consecutive
    actual: &axis-of the node works along axis {{ node.attr.get("axis", 0) }} of the shape {{ node.data }}
    advice: transpose the tensor so that the gathered axis comes first, or use Slice and Concat nodes
  - id: gather-indices
    ops: [Gather]
    when: node.input(1).rank_in_use > 1
    limit: TIDL supports Gather only with 1-D indices
    actual: the indices have the shape {{ node.input(1) }}
    advice: flatten the indices, and reshape the result
  - id: concat-type
    ops: [Concat]
    constants_too: true
    when: >-
      (node.inputs + node.outputs)
      | rejectattr("type", "in", ["", "float", "int8", "uint8", "int16", "uint16"]) | list
    limit: TIDL supports Concat only for float32, and for integers of 8 or 16 bits
    actual: the tensors are {{ node.output.type or node.data.type }}
    advice: if the Concat builds a shape, remove it with `onnxsim`; otherwise join the tensors as float32
  - id: concat-constants
    ops: [Concat]
    constants_too: true
    when: node.constants | length > 1
    limit: TIDL supports at most one constant input in a Concat
    actual: the node has {{ node.constants | length }} constant inputs
    advice: join neighbouring constants into one, or use one Concat for each constant
    fixable: >-
      node.input(1).is_constant and node.constants | length == 2 and node.inputs | length == 3 and node.output.type == "float"
  - id: concat-axis
    ops: [Concat]
    when: node.axis() < -3
    limit: TIDL supports Concat only along one of the last three axes
    actual: *axis-of
    advice: reshape the inputs so that the axis is among the last three
    optimizer: {convert_concat_unsupported_axis_to_channel: ">=11.2"}
    fixable: *by-formula
  - id: pad-axes
    ops: [Pad]
    when: node.padded_axes | select("lt", -2) | list
    limit: TIDL pads only the last two axes (height and width)
    actual: the pads are {{ node.setting("pads", 1) }}
    advice: add channels with a Concat of zeros, or transpose the tensor first
    optimizer: {convert_pad_above_height_axis_to_height_axis: ">=11.2"}
  - &pad-mode
    id: pad-reflect
    ops: [Pad]
    # Before tools 11_02_12_00, the importer forgets the mode of a Pad that has the value 0, as all have up to opset 10.
    when: >-
      node.attr.mode in ["reflect", "edge"]
      and (node.setting("value", 2) != [0] and node.opset > 10 or tools >= "11_02_12_00")
    limit: TIDL pads only with zeros (constant mode)
    actual: the node pads in {{ node.attr.mode }} mode
    advice: build the border from Slice and Concat nodes, which keeps the outputs, or pad with zeros and retrain
    fixable: >-
      node.setting("pads", 1) and node.setting("pads", 1) | min >= 0 and node.setting("pads", 1) | max <= 11
      and "DequantizeLinear" not in node.neighbours
  - <<: *pad-mode
    id: pad-mode
    when: >-
      node.attr.get("mode", "constant") != "constant"
      and (node.setting("value", 2) != [0] and node.opset > 10 or tools >= "11_02_12_00")
    fixable: false
  - id: pad-value
    ops: [Pad]
    when: node.setting("value", 2) not in [[], [0]]
    limit: TIDL pads only with zeros
    actual: the node pads with the value {{ node.setting("value", 2)[0] | round(6) }}
    advice: pad with 0, and then add a constant that holds the value in the border
    fixable: node.rank == 4 and node.setting("value", 2)[0] | abs <= 1 and "DequantizeLinear" not in node.neighbours
    optimizer: {convert_nonzero_constant_pad_to_zero_pad_add: ">=11.2"}
  - id: transpose-last-to-front
    ops: [Transpose]
    when: >-
      node.rank == 5 and node.perm[0] == 4 and not node.kept_pairs
      or node.rank == 6 and 5 in node.perm[:2] and node.kept_pairs + (node.perm[0] == 0) < 2
    limit: with 5 or 6 axes TIDL cannot move the last axis in front of the last four
    actual: the permutation is {{ node.perm }}
    advice: move the axis in two steps, or merge neighbouring axes first
    optimizer: {break_transpose_of_width_to_dim1_dim2_of_input_more_than_4d: ">=11.2"}
  - id: reshape-size
    ops: [Reshape]
    when: node.data.size != node.output.size
    limit: the input and the output of a Reshape must have the same number of values
    actual: the stored shapes say that {{ node.data }} becomes {{ node.output }}
    advice: clear the stored shapes, and run ONNX shape inference again
  - id: squeeze-without-axes
    ops: [Squeeze]
    when: '"axes" not in node.attr and not node.input(1).name'
    limit: TIDL supports Squeeze only when its `axes` are given
    actual: the node names no axes
    advice: give the Squeeze its `axes`, or replace it with a Reshape
  - id: depth-to-space-soc
    ops: [DepthToSpace]
    applies: {sdk: "<=10.0", soc: [am62a, j722s]}
    limit: up to SDK 10.0, TIDL does not support DepthToSpace on AM62A and AM67A
    actual: SDK {{ sdk }} does not support DepthToSpace on this SoC
    why: "{{ limit }}, and the model is compiled for SDK {{ sdk }}"
    advice: move the tools and the board to a later SDK, or use a Resize and then a Conv, and retrain
  - id: space-to-depth-size
    ops: [SpaceToDepth]
    when: node.shape[-2:] | reject("divisibleby", node.attr.blocksize) | list
    limit: the height and the width at a SpaceToDepth must be multiples of its `blocksize`
    actual: the input has the shape {{ node.data }} and `blocksize` is {{ node.attr.blocksize }}
    advice: choose another input size for the model, because ONNX Runtime cannot run this node on Arm either
  - id: cast-inside
    ops: [Cast]
    applies: {tools_before: "11_02_16_00"}
    when: not node.reads_model_input and not node.writes_model_output
    limit: TIDL supports Cast only at the model's inputs and outputs
    actual: the Cast is in the middle of the model
    advice: keep the inside of the model in float32, and remove the Cast
  - id: identity
    ops: [Identity]
    limit: TIDL does not support Identity on its own
    actual: the graph still has an Identity node
    advice: remove the node with `onnxsim`

  # Matrix products.
  - id: matmul-vector
    ops: [MatMul, Gemm]
    when: >-
      (node.variables[1:] + node.constants + [node.data])[0].rank == 1
    limit: TIDL needs at least 2 axes in the weights of a {{ node.op }}
    actual: the weights have only one axis
    advice: reshape the vector to [N, 1], and the result back
    optimizer: {convert_matmul_with_1d_weight_to_2d_weight_and_reshape: ">=11.2"}
  - id: gemm-two-variables
    ops: [Gemm]
    when: node.variables | length > 1
    limit: TIDL supports Gemm only with constant weights and bias
    actual: the node has {{ node.variables | length }} computed inputs
    advice: write the Gemm as a MatMul and an Add
  - id: gemm-bias
    ops: [Gemm]
    when: >-
      node.constants | length == 2
      and node.input(2).dims not in [node.output.dims[-1:], [1, node.output.dims[-1]]]
    limit: TIDL needs a Gemm bias of shape [N] or [1, N], where N is the width of the output
    actual: the bias has the shape {{ node.input(2) }}
    advice: write the Gemm as a MatMul and an Add
    optimizer: {convert_gemm_to_matmul_and_add: ">=9.2"}
  - id: gemm-factors
    ops: [Gemm]
    when: node.attr.transA or node.attr.get("alpha", 1) != 1 or node.attr.get("beta", 1) != 1
    limit: TIDL supports Gemm only with transA 0, alpha 1 and beta 1
    actual: >-
      the node has transA {{ node.attr.get("transA", 0) }}, alpha {{ node.attr.get("alpha", 1) | round(4) }} and beta
      {{ node.attr.get("beta", 1) | round(4) }}
    advice: multiply the factors into the weights and the bias, and use a Transpose for `transA`

  # Reductions.
  - id: softmax-height
    ops: [Softmax]
    applies: {sdk: "<=10.0"}
    when: node.axis(-1) != -1
    limit: up to SDK 10.0, TIDL supports Softmax only along the last axis
    actual: *axis-of
    advice: reshape or transpose the tensor so that the Softmax runs along the last axis
  - id: softmax-axis
    ops: [Softmax]
    when: node.axis(-1) < -2
    limit: TIDL supports Softmax only along one of the last two axes
    actual: *axis-of
    advice: reshape the tensor so that the Softmax runs along one of the last two axes, and reshape the result back
    fixable: *unquantized
    optimizer: {convert_softmax_unsupported_axis_to_width: ">=11.2"}
  - &several-axes
    id: reducemean-axes
    ops: [ReduceMean]
    when: node.setting("axes", 1) | length != 1
    limit: TIDL supports {{ node.op }} along only one axis
    actual: the node reduces {{ node.setting("axes", 1) | length or "all" }} axes at once
    advice: >-
      join the reduced axes into one with a Reshape, use one {{ node.op }}, and reshape its result to a constant shape.
      Do not put two {{ node.op }} nodes in a row, because TIDL computes them wrongly
    fixable: >-
      node.rank == 4 and node.setting("axes", 1) | sort in [[2, 3], [-2, -1], [1, 2], [1, 2, 3]]
      and node.data.type == "float" and "DequantizeLinear" not in node.neighbours
  - <<: *several-axes
    id: reducesum-axes
    ops: [ReduceSum]
  - &extreme
    id: reducemax-axis
    ops: [ReduceMax]
    when: node.rank < 2 or node.setting("axes", 1) not in [[-2], [node.rank - 2]]
    limit: TIDL supports {{ node.op }} only along the second last axis (height)
    actual: the node reduces the axes {{ node.setting("axes", 1) or "(all)" }} of the shape {{ node.data }}
    advice: reshape or transpose the tensor so that the values to compare lie along the second last axis
    optimizer: {convert_reducemax_for_height_axis: ">=11.2"}
    fixable: &inner-axes >-
      node.setting("axes", 1) | sort in [[1], [2], [3], [-1], [2, 3], [-2, -1]] and node.rank > 1
      and node.data.type == "float" and "DequantizeLinear" not in node.neighbours
  - {<<: *extreme, id: reducemin-axis, ops: [ReduceMin], optimizer: {}}
  - id: reduce-keepdims
    ops: [ReduceMax, ReduceMin]
    when: node.attr.keepdims != 1
    limit: TIDL supports {{ node.op }} only with `keepdims=1` written in the node
    actual: '`keepdims` is {{ node.attr.get("keepdims", "left out") }}'
    advice: set `keepdims=1`, and remove the axis with a Reshape
    fixable: *inner-axes
  - id: argmax-form
    ops: [ArgMax]
    when: node.attr.get("keepdims", 1) != 1 or node.axis() != -3
    limit: &argmax TIDL supports {{ node.op }} only along the third last axis (channels) with keepdims=1
    actual: &argmax-actual >-
      the node works along axis {{ node.attr.get("axis", 0) }} of the shape {{ node.data }} with
      keepdims={{ node.attr.get("keepdims", 1) }}
    advice: &argmax-advice keep the axis with `keepdims=1`, and arrange the tensor so that it is the third last
    optimizer: {convert_unsupported_argmax_to_supported: ">=11.2"}
    fixable: node.rank == 4 and node.axis() == -3 and "DequantizeLinear" not in node.neighbours
  - id: argmin-form
    ops: [ArgMin]
    when: node.attr.get("keepdims", 1) != 1 or node.axis() != -3
    limit: *argmax
    actual: *argmax-actual
    advice: *argmax-advice
  - id: topk-attribute
    ops: [TopK]
    when: not node.constants
    limit: TIDL needs K as a constant input
    actual: K is an attribute, as it is before opset 10
    advice: export the model at opset 11 or later
  - id: topk-form
    ops: [TopK]
    when: node.attr.get("sorted", 1) != 1 or node.axis(-1) < -2
    limit: TIDL supports TopK only along one of the last two axes with sorted=1
    actual: >-
      the node works along axis {{ node.attr.get("axis", -1) }} of the shape {{ node.data }} with
      sorted={{ node.attr.get("sorted", 1) }}
    advice: set `sorted=1`, and transpose the tensor so that the axis is the last

  # Element-wise operators.
  - id: elementwise-inputs
    ops: [Max, Min, Sum]
    when: node.inputs | length != 2
    limit: TIDL supports {{ node.op }} only with exactly 2 inputs
    actual: the number of inputs is {{ node.inputs | length }}
    advice: use a chain of nodes with 2 inputs each
  - id: sub-two-variables
    ops: [Sub]
    applies: {sdk: "<=11.0"}
    when: node.variables | length == 2
    limit: up to SDK 11.0, TIDL supports Sub only when one input is a constant
    actual: the node has two computed inputs
    advice: write a - b as a + (b * -1)
    optimizer: {replace_sub_with_neg_add: ">=11.0"}
  - id: integer-scalar
    ops: [Add, Sub, Mul, Div, Max, Min, Mod, Sum]
    constants_too: true
    when: >-
      node.constants and node.constants[0].type != "float"
      and (not node.constants[0].rank or node.op == "Sub" and node.constants[0].size == 1)
    limit: TIDL supports a scalar constant in {{ node.op }} only as float32
    actual: the constant is a single {{ node.constants[0].type }} value
    advice: if the node works on a shape, remove it with `onnxsim`; otherwise compute in float32
  - id: constant-widens-channels
    ops: [Add, Sub, Mul, Div, Max, Min, Sum]
    when: node.constants and node.constants[0].wide_axes == [-3] and node.constants[0].dims[-3] != node.shape[-3]
    limit: TIDL needs a per-channel constant to have as many channels as the other input
    actual: the constant has the shape {{ node.constants[0] }} and the other input {{ node.data }}
    advice: expand the computed input to that many channels first
  - id: pow-exponent
    ops: [Pow]
    when: not node.constants or node.constants[0].dims not in [[], [1]]
    limit: TIDL supports Pow only with a single constant as the exponent
    actual: the exponent is the tensor `{{ node.input(1).name }}` of shape {{ node.input(1) }}
    advice: use one constant exponent, or for positive values write Exp(y * Log(x))
  - id: clip-range
    ops: [Clip]
    when: node.setting("min", 1) | select("gt", 0) | list or node.setting("max", 2) | select("le", 0) | list
    limit: TIDL supports Clip only with a minimum of 0 or less and a maximum above 0
    actual: >-
      the range is {{ node.setting("min", 1) | map("round", 8) | join or "-inf" }} to
      {{ node.setting("max", 2) | map("round", 8) | join or "inf" }}
    advice: subtract the minimum, clip from 0, and add the minimum again; or use Max and Min with constants
    optimizer: {adjust_clip_minval_maxval: ">=11.2"}
    fixable: *by-formula
  - id: prelu-slope
    ops: [PRelu]
    when: node.input(1).wide_axes and (node.input(1).wide_axes != [-3] or node.input(1).size != node.shape[-3])
    limit: TIDL supports PRelu only with one slope, or one for each channel (the third last axis)
    actual: the slope has the shape {{ node.input(1) }} and the input {{ node.data }}
    advice: reshape the input to NCHW and the slope to [C, 1, 1]

  # Normalization, sampling, scattering and quantization.
  - id: layernorm-axis
    ops: [LayerNormalization]
    when: node.axis(-1) != -1 or node.constants | selectattr("rank_in_use", "gt", 1) | list
    limit: TIDL supports LayerNormalization only along the last axis, with a 1-D scale and bias
    actual: the node normalizes from axis {{ node.attr.get("axis", -1) }} of the shape {{ node.data }}
    advice: merge the normalized axes into one with a Reshape
  - id: batchnorm-training
    ops: [BatchNormalization]
    when: node.attr.training_mode
    limit: TIDL does not support BatchNormalization in training mode
    actual: "`training_mode` is 1"
    advice: export the model in evaluation mode
  - id: normalization-parameters
    ops: [BatchNormalization, InstanceNormalization]
    when: >-
      node.constants | rejectattr("dims", "eq", node.shape[1:2] or [1]) | list
      or node.op == "InstanceNormalization" and node.rank < 3
    limit: TIDL needs one scale and one bias for each channel of an NCHW input
    actual: the scale has the shape {{ node.input(1) }} and the input {{ node.data }}
    advice: reshape the input to NCHW, and the parameters to [C]
  - id: gridsample-mode
    ops: [GridSample]
    when: >-
      node.attr.mode not in ["nearest", "bilinear", "linear" if tools >= "11_02_16_00" else "bilinear"]
      or node.attr.padding_mode != "zeros" or node.input(1).dims[-1] != 2
    limit: >-
      TIDL supports only a 2-D GridSample with `mode` nearest or bilinear and `padding_mode` zeros written in the node
    actual: >-
      `mode` is {{ node.attr.get("mode", "left out") }}, `padding_mode` is
      {{ node.attr.get("padding_mode", "left out") }} and the grid has the shape {{ node.input(1) }}
    advice: export the GridSample at opset 16 to 19, in nearest or bilinear mode and with zero padding
  - id: scatter-elements-form
    ops: [ScatterElements]
    when: node.attr.get("reduction", "none") != "none" or node.axis() != -1
    limit: TIDL supports ScatterElements only along the last axis and without a reduction
    actual: >-
      the node works along axis {{ node.attr.get("axis", 0) }} with the reduction
      {{ node.attr.get("reduction", "none") }}
    advice: transpose the tensors so that the axis is the last, and do without the reduction
  - id: scatter-nd-reduction
    ops: [ScatterND]
    when: >-
      node.attr.reduction == "mul"
      or node.attr.reduction == "add" and node.variables | length > 2 and node.input(2).dims[-3] > 1
      or node.attr.get("reduction", "none") != "none" and (node.input(0).values or []) | select | list
    limit: TIDL's ScatterND cannot multiply, adds only one channel of updates, and reduces only into zeros
    actual: the reduction is {{ node.attr.reduction }} with updates of shape {{ node.input(2) }}
    advice: scatter into a tensor of zeros with one channel, and combine the result with an element-wise node
  - id: scatter-nd-indices
    ops: [ScatterND]
    when: node.output.rank - node.input(1).dims[-1] not in [0, 1]
    limit: TIDL supports ScatterND only when each index selects one value or one row
    actual: the indices have the shape {{ node.input(1) }} and the output {{ node.output }}
    advice: reshape the data to 2 axes first
  - id: quantize-axis
    ops: [QuantizeLinear]
    when: node.attr.get("axis", 1) != 1
    limit: TIDL supports QuantizeLinear only with axis 1
    actual: the node quantizes along axis {{ node.attr.axis }}
    advice: quantize activations per tensor, and store the weights already quantized

  # The limits of `later_operators`. Earlier tools have refused those operators by here.
  - id: later-computed-setting
    ops: [Tile, GroupNormalization, LSTM, GRU, RNN]
    when: node.is_variable(1, 2, 3, 4)
    limit: TIDL needs the weights and settings of {{ node.op }} as constants
    actual: the input `{{ node.computed_setting.name }}` is computed at run time
    advice: if the values never change, fold them into a constant with `onnxsim`; otherwise the node must stay on Arm
  - id: later-constant-data
    ops: [Tile, Where, Not, IsInf, IsNaN, GatherND, GatherElements, NonZero, SkipSimplifiedLayerNormalization]
    constants_too: true
    when: node.input(0).is_constant or node.op == "SkipSimplifiedLayerNormalization" and node.input(1).is_constant
    limit: TIDL needs the {{ "condition" if node.op == "Where" else "data" }} of {{ node.op }} as a computed input
    actual: the node gets a constant there
    advice: >-
      {{ "multiply the two inputs by constant masks, and add the results" if node.op == "Where"
      else "leave the node on Arm, or fold it into a constant with `onnxsim` if all its inputs are constants" }}
  - id: tile-axes
    ops: [Tile]
    when: (node.input(1).values or []) | reject("eq", 1) | list | length > 3
    limit: TIDL repeats along at most 3 axes in one Tile
    actual: the repeats are {{ node.input(1).values }}
    advice: use two Tile nodes in a row
  - id: recurrent-form
    ops: [LSTM, GRU, RNN]
    when: >-
      "clip" in node.attr or node.attr.layout or node.attr.input_forget or node.input(7).name
      or (node.input(4).values or []) | reject("eq", node.shape[0]) | list
      or node.attr.activations
      and node.attr.activations[:{"LSTM": 3, "GRU": 2, "RNN": 1}[node.op]]
      != {"LSTM": ["Sigmoid", "Tanh", "Tanh"], "GRU": ["Sigmoid", "Tanh"], "RNN": ["Tanh"]}[node.op]
    limit: >-
      TIDL supports {{ node.op }} only with the default activations and `layout`, sequences of full length, and no
      `clip`, `input_forget` or peepholes
    actual: the node uses one of the optional settings
    advice: export the layer with its default settings, and with the sequence as the first axis
  - id: logical-type
    ops: [Equal, Greater, GreaterOrEqual, Less, LessOrEqual, Where, IsInf, IsNaN]
    when: node.inputs | selectattr("type", "in", ["int64", "uint64", "float16", "double", "string"]) | list
    limit: TIDL compares and selects only float32, bool, and integers of at most 32 bits
    actual: the inputs are {{ node.inputs[-1].type }}
    advice: if the node works on a shape, remove it with `onnxsim`; otherwise compute in float32
  - id: cast-type
    ops: [Cast, CastLike]
    applies: {tools_from: "11_02_16_00"}
    when: node.output.type in ["float16", "bfloat16", "double", "string"]
    limit: TIDL casts only to float32, bool and integers
    actual: the node casts to {{ node.output.type }}
    advice: keep the model in float32, and remove the Cast
  - id: attention-form
    ops: [Attention]
    when: >-
      node.domain or node.attr.is_causal or node.attr.qk_matmul_output_mode or "softmax_precision" in node.attr
      or node.inputs[4:] | selectattr("name") | list or node.input(1).dims != node.input(2).dims
    limit: >-
      TIDL supports only ONNX's own Attention, with keys and values of one shape, and without `is_causal`, past keys and
      values, `softmax_precision` or `qk_matmul_output_mode`
    actual: the node is not of the plain form
    advice: export at opset 22 or lower, where attention becomes MatMul and Softmax nodes

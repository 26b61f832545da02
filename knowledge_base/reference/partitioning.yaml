# How TIDL's ONNX Runtime provider divides a graph. Read in TI's importer (ProcessorSDK, c7x-mma-tidl).
# What it asks of single nodes is in operator-limits.yaml.

# The one release against whose importer the prediction was compared.
checked: {sdk: "11.2", tools: "11_02_04_00", versions: ["11.2", "11.2.0", "11_02_04_00"]}

# The runtimes that give an ONNX file to this importer.
runtimes: [onnxrt, tidlrt]

# What a report says of the prediction itself.
notices:
  checked: >-
    the prediction follows TI's importer of tools {tools} and stops before memory planning, so it cannot show that the
    model will compile
  assumed: >-
    the prediction follows TI's importer of tools {tools} (--sdk selects another release) and stops before memory
    planning, so it cannot show that the model will compile
  unchecked: >-
    the prediction for {release} is less sure: it adjusts the importer of tools {tools} by TI's tables and source, and
    stops before memory planning, so it cannot show that the model will compile
  no-prediction: >-
    no partition was predicted, because tidldiag predicts only for ONNX Runtime with an ONNX model and for TFLite with a
    TFLite model, on a SoC with a C7x
  refused-options: "no partition was predicted, because the log's options are not valid: {why}"
  no-nodes: the model's outputs are all constants, so it has no node that TIDL could offload
  not-optimized: >-
    {why}, so the prediction is for the graph as it is stored; a compile first folds constants and removes Identity and
    Dropout nodes, which can leave fewer nodes on Arm, and can make tensors without shapes, which leaves more
  missing-weights: >-
    the file of external weights `{file}` is missing, cut short or outside the model's folder, and was not read; the
    prediction does not need it, but a compile does
  no-prototxt: >-
    the detector's prototxt was not found or cannot be parsed; with a right one, TIDL takes over the post-processing
    nodes that are predicted on Arm here
  soc-matters: "`{node}` is predicted on the C7x, but would stay on Arm on {soc}; give your SoC with --soc"
  full-subgraph: a new subgraph starts here, because one subgraph holds at most {most} nodes

most: {subgraphs: 16, nodes: 864, nodes_when_prequantized: 2048, tensors: 32, name_length: 512}
# The most inputs and outputs of one layer. The importer checks neither.
most_of_a_node: {inputs: 24, outputs: 16}

# Whether each level, by name or number, runs the basic optimizations. The higher ones run after TIDL has its nodes.
optimization_levels: {ORT_DISABLE_ALL: false, ORT_ENABLE_BASIC: true, ORT_ENABLE_EXTENDED: true, ORT_ENABLE_ALL: true,
                      "0": false, "1": true, "2": true, "99": true}

# What makes another build of ONNX Runtime optimize as TI's 1.15 does.
onnxruntime:
  release: [1, 15]
  # Basic optimizations that came, or grew, after 1.15.
  later_optimizers: [CastChainElimination, FuseFp16InitializerToFp32NodeTransformer, GeluFusionL1, LayerNormFusionL1,
                     MatMulAddFusion, MatMul_BatchNormalization_Fusion, Pad_Fusion, PreShapeNodeElimination,
                     SliceConcatToSpaceToDepthFusion]
  # Later builds fuse the first operator with the ones after it, or move it past them.
  not_fused:
    Reshape: [Reshape, Squeeze, Unsqueeze]
    Transpose: [Reshape, Gather]
    ConvTranspose: [BatchNormalization]
  # The CPU provider expands these into other nodes. They pass through as an operator that it leaves alone.
  not_expanded: [HardSwish, Mish]
  stand_in: Softsign
  portable_ir: 8

# The highest IR version and opset that each of TI's builds of ONNX Runtime loads. SDK 11.2 has two.
loads:
  - {sdk: "<=9.0", onnxruntime: 1.7.0, ir: 7, opset: 13}
  - {sdk: ">=9.1,<=10.0", onnxruntime: 1.14.0, ir: 8, opset: 18}
  - {sdk: ">=10.1,<=11.2", onnxruntime: 1.15.0, ir: 9, opset: 19}
  - {sdk: ">=11.2", onnxruntime: 1.23.0, ir: 11, opset: 23}

no_compute: [Reshape, Squeeze, Unsqueeze, Cast, Flatten]
detector_operators: [NonMaxSuppression, TopK]
data_dependent: [NonMaxSuppression, NonZero, Compress, Unique]
quantizers: [QuantizeLinear, DequantizeLinear]
# The element types that may enter or leave a subgraph. Calibration reads fewer types than the runtime does.
border_types:
  input: [float, uint8, int32, int64]
  output: [float, uint8, int8, uint16, int16, int32, int64, uint32, uint64]
# The first tools whose operators give or take further types.
later_border_types: {bool: "11_02_16_00"}
# The operators on Arm that give each kind of failure when a subgraph hands them a tensor with too many axes.
boundary_suspects:
  rank_check_failed: [Conv, MaxPool, AveragePool, GlobalMaxPool, GlobalAveragePool]
  pooling_rank_too_high: [MaxPool, AveragePool, GlobalMaxPool, GlobalAveragePool]
# The inputs whose shapes TIDL needs, where that is not all of them.
shapes_read: {Resize: [0, 2]}

# Groups that TIDL takes whole. Each role has its operator and then the roles that it reads; `any` is an input from
# outside. `when` and `aborts` see each role as a row of operator-limits.yaml sees `node`. TI's patterns for GELU and
# patch merging are left out: as they are written, they do not match the forms that exporters make.
patterns:
  - name: channel or pixel shuffle
    nodes: {spread: [Reshape], swap: [Transpose, spread], join: [Reshape, swap]}
    when: >-
      swap.perm[1:] == [2, 1, 3, 4] and spread.setting("", 1)[3:] == join.setting("", 1)[2:] and join.output.rank == 4
      or swap.perm[1:] == [1, 4, 2, 5, 3] and spread.setting("", 1)[2:4] in [[2, 2], [4, 4], [8, 8]]
      and join.setting("", 1)[1:] == [spread.setting("", 1)[1], spread.setting("", 1)[4] * spread.setting("", 1)[2],
                                      spread.setting("", 1)[5] * spread.setting("", 1)[3]]
  - name: pillar scatter
    nodes: {scatter: [ScatterElements], reshape: [Reshape, scatter]}
  - name: logit
    nodes:
      clip: [Clip]
      rest: [Sub, clip]
      above: [Clip, clip]
      below: [Clip, rest]
      odds: [Div, above, below]
      log: [Log, odds]
  - name: layer normalization
    nodes:
      mean: [ReduceMean]
      centre: [Sub, any, mean]
      square: [Pow, centre]
      variance: [ReduceMean, square]
      epsilon: [Add, variance]
      root: [Sqrt, epsilon]
      divide: [Div, centre, root]
    aborts: '"axes" not in mean.attr or "axes" not in variance.attr'
    when: >-
      mean.attr.axes in [[-1], [mean.rank - 1]] and variance.attr.axes in [[-1], [variance.rank - 1]]
      and centre.input(0).name == mean.input(0).name and divide.input(0).name == square.input(0).name
      and square.input(1).values == [2]
  - name: deformable convolution
    nodes:
      grid: [Concat, axis_x, axis_y]
      axis_x: [Unsqueeze, scale_x]
      scale_x: [Div, shift_x]
      shift_x: [Add, offset_x]
      offset_x: [Slice]
      axis_y: [Unsqueeze, scale_y]
      scale_y: [Div, shift_y]
      shift_y: [Add, offset_y]
      offset_y: [Slice]
      double: [Mul, grid]
      centre: [Sub, double]
      reshape: [Reshape, centre]
      sample: [GridSample, any, reshape]
      mask: [Mul, sample, any]
  - name: weighted sum
    nodes: {weigh: [Mul], total: [MatMul, weigh]}
    when: >-
      total.constants | length == 1 and total.output.dims[-1] == 1
      and (weigh.input(0).rank < 3 or weigh.input(1).rank < 3
           or 1 in [weigh.input(0).dims[-3], weigh.input(1).dims[-3]]
           and weigh.input(0).dims[:-3] == weigh.input(1).dims[:-3]
           and weigh.input(0).dims[-2:] == weigh.input(1).dims[-2:])

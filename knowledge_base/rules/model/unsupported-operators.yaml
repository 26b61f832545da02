summary: nodes stay on Arm because TIDL does not support them
title: TIDL leaves {{ subject }} on Arm
title_if:
  - if: few
    title: TIDL leaves {{ subject }} on Arm, and offloads only {{ split.offloaded }} of {{ split.total }} nodes
about: |
  `UNSUPPORTED` is not a failure: the node runs on Arm, and the model is divided there. That costs little at the start
  or the end of the model. In the middle, each such node adds a round trip between the C7x and Arm. This is a note
  unless under a quarter of the nodes are offloaded, or the model reaches the subgraph limit.

  Up to tools 11_00_06_00 TI's optimizer turns every MaxPool above 3x3 into 3x3 pools at stride 1, which is right only
  for an odd square kernel at stride 1 with "same" padding. From 10_01_00_02 that rule is on by default. Five other
  default rules are unsafe in those tools, and the snippet turns them off. The two for Softmax transpose the tensor but
  keep the old axis. The one for large Conv padding can give other values. The one for SpaceToDepth uses the number of
  channels as the height, and the one for Where always replaces the first input of the next node.
severity: info
severity_if:
  warning: (few or limit and not limit_is_lowered) and not other_reason
general: true
when:
  nodes:
    kind: node_on_arm
    where: {reason: {lacks: [deny list, allow list, compute node, no inputs found]}}
    all: true
also:
  shifted: {kind: tflite_concat_refused, cite: false}
  split: {kind: offload, cite: false}
  limit: [{kind: offload, where: {subgraphs: {ge: 16}}, cite: false}, subgraphs_over_limit]
  other_reason:
    kind: node_on_arm
    where: {reason: {contains: [deny list, allow list, unknown input dimension, shape unknown, opset]}}
    cite: false
  unshaped:
    kind: node_on_arm
    where: {reason: {contains: [unknown input dimension, shape unknown]}}
    all: true
    cite: false
  large_pools:
    kind: node_on_arm
    where: {kernel_h: {gt: 3}, node: {lacks: [average, avg]}}
    all: true
    cite: false
let:
  few: split and split.offloaded > 0 and split.percent < 25
  limit_is_lowered: split and 0 < split.subgraphs < 16  # Then raising it is the first thing to do.
  ops: nodes | map(attribute="op") | distinct
  subject: ops | listing(5) or nodes | map(attribute="node") | code | listing(3) or "a node"
  # A node may be reported twice, and only one of its lines may name the operator.
  with_op: nodes | selectattr("op") | selectattr("statement") | list
  statements: >-
    (with_op + nodes | rejectattr("op") | rejectattr("node", "in", with_op | map(attribute="node") | distinct) | list)
    | map(attribute="statement") | distinct
  reasons: nodes | map(attribute="reason") | distinct | join(" ") | lower
  newest: tools or ref.operators.newest_tools[sdk | last or "11.0"] or ""
  cascadable: >-
    large_pools | length > 0 and ("MaxPool" in ops or "AveragePool" not in ops)
    and not large_pools | selectattr("kernel_h", "even") | list
    and large_pools | map(attribute="kernel_h") | list == large_pools | map(attribute="kernel_w") | list
    and large_pools | map(attribute="stride_h") | distinct == large_pools | map(attribute="stride_w") | distinct == [1]
  optimizer_rules: >-
    ref.operators.optimizer | selectattr("op", "in", ops + ["any"]) | selectattr("says", "in", reasons)
    | selectattr("since", "le", newest or "11_00_06_00")
    | rejectattr("key", "in", sdk_is(">=11.2") and ref.operators.dropped_in_11_2 or [])
    | map(attribute="key") | distinct
  rewritten_in_11_2: ops | select("in", ref.operators.rewritten_in_11_2) | list
  rewrites: nodes | map(attribute="rewrite") | distinct
  listed_later: ref.operators.first_listed | selectattr("op", "in", ops) | selectattr("tools", "gt", newest) | list
if: not unshaped or nodes | rejectattr("op", "in", unshaped | map(attribute="op") | distinct) | list
subjects: ops
causes:
  - summary: >-
      these tools do not support the operator, or do not support its attributes; the node still runs correctly on Arm
    confidence: certain
    because:
      - '{{ statements[:4] | join("; ") }}'
      - >-
        such a node costs little at the start or the end of the model; in the middle it ends a subgraph, and adds a round
        trip between the C7x and Arm
    evidence:
      - if: shifted
        then: likely
        because: >-
          after the CONCATENATION that line {{ shifted.line }} refuses, TIDL's table names the wrong nodes and reasons; give
          tidldiag the model too, for the right ones
    fixes:
      - use: run-onnx-optimizer
        with:
          purpose: if the large MaxPool has "same" padding, rewrite it as several 3x3 MaxPools
          rules: convert_maxpool_to_cascaded_maxpool=True,
        if: cascadable and not optimizer_rules
      - use: run-onnx-optimizer
        with:
          purpose: rewrite the unsupported nodes
          rules: |-
            **dict.fromkeys({{ optimizer_rules }}, True),
                # Right only for an odd square kernel at stride 1 with "same" padding.
                convert_maxpool_to_cascaded_maxpool={{ cascadable }},
        if: optimizer_rules
      - action: >-
          run the newest `tidl_onnx_model_optimizer` with its defaults, which rewrite several forms of
          {{ rewritten_in_11_2 | listing }}, and check that the outputs are unchanged
        if: sdk_is(">=11.2") and may_be_onnx and rewritten_in_11_2
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/0f9c448/model-tools/tidl-onnx-model-optimizer/README.md
      - use: rewrite-operators-as-reproduced
      - use: rewrite-operators
      - action: >-
          move the tools and the board to SDK {{ (listed_later | last).sdk }} (tools
          `{{ (listed_later | last).tools }}`) or later, where TI lists
          {{ listed_later | map(attribute="op") | listing }} as supported
        if: sdk and may_be_onnx and listed_later
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/supported_ops_rts_versions.md
      - action: >-
          if the model is fast enough, leave it as it is; otherwise replace the unsupported nodes in its middle with
          operators from TI's list for your release
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidlrunner/blob/fe6ffe1/tidlrunner/docs/faq.md
examples:
  fires:
    - log: |
        |          TIDL Tools Version          |              10_01_00_02             |
        |    Node    | Node Name  |                         Reason                        |
        | MaxPool    | /spp/pool  | Kernel size (5x5) with stride (1x1) is not supported  |
        | Resize     | /up/Resize | Width and Height scale should be same                 |
        | Neg        | /rot/Neg   | Layer type not supported by TIDL                      |
        | ReduceSum  | /head/Sum  | Layer type not supported by TIDL                      |
      line: 3
      says:
        - "info: TIDL leaves MaxPool, Resize, Neg and ReduceSum on Arm"
        - from osrt_model_tools
        - convert_maxpool_to_cascaded_maxpool=True
        - convert_neg_to_mul
        - one scale for height and width
        - SDK 11.0 (tools `11_00_06_00`) or later, where TI lists Neg
      omits: convert_reducesum_to_matmul
    - log: |
        [TIDL Import]  UNSUPPORTED: Allowlisting : Layer name - down3 : Kernel size (5x5) with stride (2x2) is not supported -- [tidl_constraint.cpp, 85]
        [TIDL Import] [PARSER] UNSUPPORTED: Layer type not supported by TIDL --- layer type - Expand,  Node name - grow -- [tidl_onnxRtImport_core.cpp, 540]
      line: 1
      says: [convert_maxpool_to_cascaded_maxpool=False, 5x5 kernel with stride 2x2, convert_expand_to_reshape_and_concat]
    - log: "TIDL ALLOWLISTING LAYER CHECK -- TIDL_PoolingLayer 'down3': kernel size 4x4 with stride 4x4 not supported"
      line: 1
      omits: optimize(
    - log: "TIDL ALLOWLISTING LAYER CHECK -- TIDL_PoolingLayer 'spp': kernel size 13x13 with stride 1x1 not supported"
      line: 1
      sdk: "9.1"
      says: [separate Python environment, convert_maxpool_to_cascaded_maxpool=True]
    - log: "[TIDL Import] [PARSER] UNSUPPORTED: Layer type not supported by TIDL --- layer type - ReduceSum,  Node name - total"
      line: 1
      sdk: "11.2"
      omits: [with its defaults, convert_reducesum_to_matmul]
    - log: "[TIDL Import] [PARSER] UNSUPPORTED: Layer type not supported by TIDL --- layer type - Tile,  Node name - copies"
      line: 1
      sdk: "11.2"
      says: with its defaults
    - log: |
        Unsupported (import) TIDL layer type --- 0  op type --- HardSwish
        Final number of subgraphs created are : 4, - Offloaded Nodes - 20, Total Nodes - 110
      line: 1
      says: ["warning: TIDL leaves HardSwish on Arm, and offloads only 20 of 110", HardSigmoid]
    - log: |
        |  Node   | Node Name |                        Reason                         |
        | Softmax | scores    | Only softmax along width and height axis is supported |
      line: 2
      says: transpose the tensor so that
      omits: optimize(
    - log: "TIDL ALLOWLISTING LAYER CHECK -- TIDL_PoolingLayer 'head/AveragePool': kernel size 7x7 with stride 1x1 not supported"
      line: 1
      says: retraining
      omits: optimize(
    - log: |
        | Node | Node Name | Reason |
        | BatchNormalization | bn4 | Training mode in ONNX is not supported by TIDL_RT |
      line: 2
      says: "model.eval()"
  silent:
    - log: "Op type 'Resize'  added to unsupported nodes as specified in deny list"
    - log: "[TIDL Import] [PARSER] SUPPORTED: Layers type supported by TIDL --- layer type - Conv,  Node name - stem"
    - log: "| Conv | stem | Layer 0 - op type Conv, Unknown input dimension, not supported by TIDL |"

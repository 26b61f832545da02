summary: unsupported operator
title: >-
  TIDL leaves
  {{ nodes | map(attribute="op") | listing(5) or nodes | map(attribute="node") | code | listing(3) or "a node" }} on Arm
  {%- if few %}, and offloads only {{ split.offloaded }} of {{ split.total }} nodes{% endif %}
about: |
  `UNSUPPORTED` is not a failure: the node runs on Arm, and the model is cut there. That costs little at the model's
  start or end. In the middle, each cut is a round trip between the C7x and Arm. This is a note unless under a quarter
  of the nodes are offloaded, or the model reaches the subgraph limit.

  Up to tools 11_00_06_00 the optimizer turns every MaxPool above 3x3 into 3x3 pools at stride 1, which is right only
  for an odd square kernel at stride 1 with "same" padding. From 10_01_00_02 that rule is on by default. Three
  other default rules can change a model's outputs with no message: the two for Softmax transpose the tensor but keep
  the old axis, and from 10_01_03_00 the one for large Conv padding can give other values. The snippet turns them off.
severity: info
severity_if:
  warning: (few or limit) and not other_reason
general: true
when:
  nodes:
    kind: node_on_arm
    where: {reason: {lacks: [deny list, allow list, compute node, no inputs found]}}
    all: true
also:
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
  ops: nodes | map(attribute="op") | distinct
  reasons: >-
    (nodes | map(attribute="reason") | distinct | join(" ") | lower)
    ~ (" kernel size and stride" if nodes | selectattr("kernel_h") | list else "")
  newest: tools or ref.operators.newest_tools.get(sdk[-1] if sdk else "11.0", "")
  cascadable: >-
    large_pools and ("MaxPool" in ops or "AveragePool" not in ops)
    and not large_pools | selectattr("kernel_h", "even") | list
    and large_pools | map(attribute="kernel_h") | list == large_pools | map(attribute="kernel_w") | list
    and large_pools | map(attribute="stride_h") | distinct == large_pools | map(attribute="stride_w") | distinct == [1]
  optimizer_rules: >-
    ref.operators.optimizer | selectattr("op", "in", ops + ["any"]) | selectattr("says", "in", reasons)
    | selectattr("since", "le", newest or "11_00_06_00")
    | rejectattr("key", "in", ref.operators.dropped_in_11_2 if sdk_is(">=11.2") else [])
    | unique(attribute="key") | list
  rewrites: >-
    ref.operators.rewrites | selectattr("op", "in", ops + ["any"]) | selectattr("says", "in", reasons)
    | map(attribute="to") | distinct
  listed_later: ref.operators.first_listed | selectattr("op", "in", ops) | selectattr("tools", "gt", newest) | list
if: not unshaped or nodes | rejectattr("op", "in", unshaped | map(attribute="op") | distinct) | list
subjects: ops
causes:
  - summary: these tools do not take the operator, or not with these attributes; it still runs, on Arm
    confidence: certain
    because:
      - >-
        {% set told = nodes | selectattr("reason") | list %}
        {% for node in ((told | selectattr("op") | list or told) | unique(attribute="reason") | list)[:4] %}
        {% set alike = told | selectattr("reason", "eq", node.reason) | map(attribute="op") | listing(4) %}
        {{ alike or node.node or "a node" }}{% if node.kernel_w %} {{ node.kernel_h }}x{{ node.kernel_w }}{% endif %}:
        {{ node.reason.rstrip(".") }}{{ "" if loop.last else ";" }}
        {% endfor %}
      - a node at the model's start or end costs little; one in the middle cuts the model, and adds a round trip
    fixes:
      - action: >-
          rewrite the model with TI's optimizer, check that its outputs are unchanged, and recompile
          {%- if sdk_is("<=9.1") %}; these tools lack it, so install a later tag's in a separate environment{% endif %}
        if: runtime != "tflite" and (cascadable or optimizer_rules)
        snippet: |
          {% if sdk_is("9.2") %}
          from tidl_onnx_model_optimizer import optimize
          {% elif sdk_is(">=10.0,<=11.1") %}
          from osrt_model_tools.onnx_tools.tidl_onnx_model_optimizer import optimize
          {% else %}
          try:
              from tidl_onnx_model_optimizer import optimize
          except ImportError:  # tools 10.0 to early 11.2
              from osrt_model_tools.onnx_tools.tidl_onnx_model_optimizer import optimize
          {% endif %}
          rules = {
          {% if cascadable %}
              'convert_maxpool_to_cascaded_maxpool': True,  # needs "same" padding
          {% elif large_pools %}
              'convert_maxpool_to_cascaded_maxpool': False,  # right only for an odd MaxPool at stride 1
          {% endif %}
          {% for rule in optimizer_rules %}
          {% if tools %}
              {{ rule.key }}: True,
          {% else %}
              {{ rule.key }}: True,  # from tools {{ rule.since }}
          {% endif %}
          {% endfor %}
              # These defaults can change the outputs.
              'convert_softmax_axis_channel_to_width': False,
              'convert_softmax_axis_height_to_width': False,
              'convert_conv_large_pad_to_smaller_kernel': False,
          }
          optimize("model.onnx", "model_fixed.onnx", **rules)
        language: python
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/osrt-model-tools/osrt_model_tools/onnx_tools/tidl_onnx_model_optimizer/README.md
      - action: >-
          run the newest `tidl_onnx_model_optimizer` with its defaults, which rewrite several forms of
          {{ ops | select("in", ref.operators.rewritten_in_11_2) | listing }}, and check that the outputs are unchanged
        if: sdk_is(">=11.2") and runtime != "tflite" and ops | select("in", ref.operators.rewritten_in_11_2) | list
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/0f9c448/model-tools/tidl-onnx-model-optimizer/README.md
      - use: rewrite-operators
      - action: >-
          or move the tools and the board to a later SDK:
          {% for entry in listed_later %}
          {{ entry.op }} is listed in {{ entry.sdk }} (tools `{{ entry.tools }}`){{ "" if loop.last else "," }}
          {% endfor %}
        if: sdk and runtime != "tflite" and listed_later
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/supported_ops_rts_versions.md
      - action: >-
          if the model is fast enough, leave it; otherwise replace the nodes in its middle with operators from the
          supported list at your tools' tag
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
        - "'convert_maxpool_to_cascaded_maxpool': True"
        - convert_neg_to_mul
        - one scale for height and width
        - Neg is listed in 11.0
      omits: [convert_reducesum_to_matmul, ImportError]
    - log: |
        [TIDL Import]  UNSUPPORTED: Allowlisting : Layer name - down3 : Kernel size (5x5) with stride (2x2) is not supported -- [tidl_constraint.cpp, 85]
        [TIDL Import] [PARSER] UNSUPPORTED: Layer type not supported by TIDL --- layer type - Expand,  Node name - grow -- [tidl_onnxRtImport_core.cpp, 540]
      line: 1
      says: ["'convert_maxpool_to_cascaded_maxpool': False", convert_expand_to_reshape_and_concat]
    - log: "TIDL ALLOWLISTING LAYER CHECK -- TIDL_PoolingLayer 'down3': kernel size 4x4 with stride 4x4 not supported"
      line: 1
      omits: optimize(
    - log: "TIDL ALLOWLISTING LAYER CHECK -- TIDL_PoolingLayer 'spp': kernel size 13x13 with stride 1x1 not supported"
      line: 1
      sdk: "9.1"
      says: [separate environment, "'convert_maxpool_to_cascaded_maxpool': True"]
    - log: "[TIDL Import] [PARSER] UNSUPPORTED: Layer type not supported by TIDL --- layer type - ReduceSum,  Node name - total"
      line: 1
      sdk: "11.2"
      says: with its defaults
      omits: convert_reducesum_to_matmul
    - log: |
        Unsupported (import) TIDL layer type --- 0  op type --- HardSwish
        Final number of subgraphs created are : 4, - Offloaded Nodes - 20, Total Nodes - 110
      line: 1
      says: ["warning: TIDL leaves HardSwish on Arm, and offloads only 20 of 110", HardSigmoid]
    - log: |
        |  Node   | Node Name |                        Reason                         |
        | Softmax | scores    | Only softmax along width and height axis is supported |
      line: 2
      says: transpose so that
      omits: optimize(
    - log: "TIDL ALLOWLISTING LAYER CHECK -- TIDL_PoolingLayer 'head/AveragePool': kernel size 7x7 with stride 1x1 not supported"
      line: 1
      says: retraining
      omits: optimize(
  silent:
    - log: "Op type 'Resize'  added to unsupported nodes as specified in deny list"
    - log: "[TIDL Import] [PARSER] SUPPORTED: Layers type supported by TIDL --- layer type - Conv,  Node name - stem"
    - log: "| Conv | stem | Layer 0 - op type Conv, Unknown input dimension, not supported by TIDL |"

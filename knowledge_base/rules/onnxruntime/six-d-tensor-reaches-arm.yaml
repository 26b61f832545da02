summary: a 6-D tensor reaches a node on Arm
title: >-
  6-D tensor mismatch: {% if fault.op and fault.op != "ReorderInput" %}{{ fault.op }} `{{ fault.node }}`{% else %}a
  node{% endif %} on Arm got more axes than it takes
about: |
  TIDL holds every tensor with six axes. Where a subgraph hands one to a node that stayed on Arm, ONNX Runtime may get
  all six. On x86 a pool or Conv then fails in `ReorderInput`, a node that ONNX Runtime adds, with `X_rank == 4 was
  false`; on the board a pool says `Unsupported pooling size.` Both are about the rank, never the kernel's size.
  `ORT_DISABLE_ALL` only swaps one message for the other, and a deny list only makes more such boundaries.
  Concat, Split, Transpose, Conv and Resize each have their own wording. A Slice says nothing, and cuts the wrong axis.
severity: error
when:
  fault:
    - rank_check_failed
    - pooling_rank_too_high
    - node_rank_mismatch
    - split_size_mismatch
    - {kind: negative_dimension, where: {op: [Resize, Upsample]}}
if: >-
  fault.kind not in ("node_rank_mismatch", "split_size_mismatch") or 6 in (fault.rank, fault.expected_rank)
  or (fault.shape and fault.shape.split(",") | length == 6)
also:
  pools: {kind: node_on_arm, where: {kernel_h: {gt: 3}}, all: true}
  denied: {kind: node_on_arm, where: {op: MaxPool, reason: {contains: deny list}}}
let:
  may_be_pool: >-
    fault.kind in ("rank_check_failed", "pooling_rank_too_high")
    and (not fault.op or fault.op in ("MaxPool", "ReorderInput"))
explains: [aftermath]
subjects: fault.op
causes:
  - summary: a TIDL subgraph handed ONNX Runtime its own 6-D layout instead of the model's 4-D tensor
    confidence: possible
    because: >-
      {% if fault.kind == "pooling_rank_too_high" %}ONNX Runtime says this only of an input with six or more axes,
      whatever the kernel's size{% elif fault.kind == "rank_check_failed" %}ONNX Runtime puts `ReorderInput` before a
      pool or Conv on x86, and it takes only four axes{% elif fault.kind == "negative_dimension" %}ONNX Runtime 1.7 says
      this when a Resize gets more axes than it has scales{% elif fault.shape %}the input's shape is
      [{{ fault.shape }}], and TIDL pads every tensor to six axes{% else %}an input has six axes, and TIDL pads every
      tensor to six{% endif %}
    evidence:
      - {if: tidl_ran and fault.kind != "negative_dimension", then: likely}
      - {if: 'fault.shape and fault.shape.startswith("1,1,1,")', then: likely}
      - if: pools
        because: >-
          TIDL does not take a {{ pools[0].kernel_h }}x{{ pools[0].kernel_w }} kernel (line {{ pools[0].line }}), which
          leaves that node on Arm and makes the boundary
      - if: denied
        because: the deny list (line {{ denied.line }}) keeps MaxPool on Arm, which makes the boundary
    fixes:
      - use: keep-tensor-rank
      - action: take MaxPool off the deny list, and recompile
        if: denied
        basis: inferred
      - action: >-
          remove the boundary: {% for size in pools | map(attribute="kernel_h") | distinct if size is odd %}a
          {{ size }}x{{ size }} MaxPool equals {{ size // 2 }} pools of 3x3 in a row; {% else %}a 5x5, 9x9 or 13x13 MaxPool
          equals 2, 4 or 6 pools of 3x3 in a row; {% endfor %}rewrite it so (for stride 1 and "same" padding) with TI's
          optimizer, then recompile{% if sdk_may_be("<=9.2") %}. This needs tools 09_02_07_00; beside older tools,
          install it in a separate environment{% endif %}
        if: may_be_pool
        snippet: |
          {% if sdk_is("9.2") %}
          from tidl_onnx_model_optimizer import optimize
          {% elif sdk_is(">=10.0,<=11.1") %}
          from osrt_model_tools.onnx_tools.tidl_onnx_model_optimizer import optimize
          {% else %}
          try:
              from tidl_onnx_model_optimizer import optimize
          except ImportError:  # tools 10.0 to 11.1
              from osrt_model_tools.onnx_tools.tidl_onnx_model_optimizer import optimize
          {% endif %}
          optimize("model.onnx", "model_fixed.onnx", convert_maxpool_to_cascaded_maxpool=True,
                   # These default rules can change a model's outputs.
                   convert_softmax_axis_channel_to_width=False, convert_softmax_axis_height_to_width=False,
                   convert_conv_large_pad_to_smaller_kernel=False)
        language: python
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/09_02_09_00/scripts/osrt_model_tools/onnx_tools/tidl-onnx-model-optimizer/README.md
      - action: or cascade the large MaxPools with onnx alone; the outputs stay identical
        if: may_be_pool
        snippet: |
          import onnx
          model = onnx.load("model.onnx")
          nodes = []
          for node in model.graph.node:
              attrs = {a.name: onnx.helper.get_attribute_value(a) for a in node.attribute}
              half = attrs.get("kernel_shape", [0])[0] // 2
              plain = attrs.get("strides", [1, 1]) == attrs.get("dilations", [1, 1]) == [1, 1] and len(node.output) == 1
              same = attrs.get("kernel_shape") == [2 * half + 1] * 2 and attrs.get("pads") == [half] * 4
              if not (node.op_type == "MaxPool" and half > 1 and plain and same):
                  nodes.append(node)
                  continue
              names = [node.input[0], *(f"{node.output[0]}_{i}" for i in range(1, half)), node.output[0]]
              for source, target in zip(names, names[1:]):
                  nodes.append(onnx.helper.make_node(
                      "MaxPool", [source], [target], f"{target}_pool",
                      kernel_shape=[3, 3], pads=[1] * 4, strides=[1, 1]))
          graph = onnx.GraphProto(node=nodes)
          del model.graph.node[:]
          model.graph.node.extend(graph.node)
          onnx.save(onnx.shape_inference.infer_shapes(model), "model_fixed.onnx")
        language: python
        basis: tested
      - action: as a last resort, put a Reshape to the 4-D shape before the node, and keep that Reshape on Arm by name
        basis: inferred
  - summary: the model or the input that you feed has the wrong number of axes, with or without TIDL
    confidence: possible
    if: not tidl_ran
    because: no line of this log comes from TIDL, and stock ONNX Runtime says the same of any such tensor
    fixes:
      - use: run-without-offload
      - use: list-model-inputs
examples:
  fires:
    - log: |
        TIDL ALLOWLISTING LAYER CHECK -- TIDL_PoolingLayer 'spp_pool': kernel size 7x7 with stride 1x1 not supported
        [ONNXRuntimeError] : 6 : RUNTIME_EXCEPTION : Non-zero status code returned while running ReorderInput node. Name:'ReorderInput' Status Message: nchwc_ops.cc:17 X_rank == 4 was false.
      line: 2
      says: ["likely: a TIDL subgraph", TIDL_RT_ONNX_VARDIM, a 7x7 MaxPool equals 3 pools of 3x3]
      omits: with or without TIDL
    - log: "Non-zero status code returned while running GlobalAveragePool node. Name:'gap' Status Message: Unsupported pooling size."
      line: 1
      says: ["possible: a TIDL subgraph", with or without TIDL]
      omits: cascade
    - log: "Ranks of input data are different, cannot concatenate them. expected rank: 4 got: 6"
      line: 1
      says: TIDL_RT_ONNX_VARDIM
      omits: cascade
    - log: "X num_dims does not match W num_dims. X: {1,1,1,24,40,40} W: {48,24,3,3}"
      line: 1
      says: ["likely: a TIDL subgraph", "[1,1,1,24,40,40]"]
    - log: "Non-zero status code returned while running Resize node. Name:'up2' Status Message: Tensor shape cannot contain any negative value"
      line: 1
    - log: "Non-zero status code returned while running MaxPool node. Name:'pool5' Status Message: Unsupported pooling size."
      line: 1
      sdk: "8.6"
      says: separate environment
      omits: TIDL_RT_ONNX_VARDIM
  silent:
    - log: "TIDL ALLOWLISTING LAYER CHECK -- TIDL_PoolingLayer 'spp_pool': kernel size 7x7 with stride 1x1 not supported"
    - log: "Ranks of input data are different, cannot concatenate them. expected rank: 4 got: 3"
    - log: "Non-zero status code returned while running Expand node. Name:'grid' Status Message: Tensor shape cannot contain any negative value"

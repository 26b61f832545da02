summary: a 6-D tensor from TIDL reaches a node on Arm
title: "6-D tensor mismatch: a node on Arm got a tensor with more axes than it takes"
title_if:
  - if: predicted
    title: >-
      6-D tensor mismatch: the {{ predicted.op }} node `{{ predicted.node }}` on Arm got a tensor with more axes than it
      takes
  - if: fault.op and fault.op != "ReorderInput"
    title: >-
      6-D tensor mismatch: the {{ fault.op }} node `{{ fault.node }}` on Arm got a tensor with more axes than it takes
about: |
  TIDL stores every tensor with six axes. When a subgraph passes a tensor to a node that stayed on Arm, ONNX Runtime may
  get all six. On x86, a pooling or Conv node then fails with `X_rank == 4 was false` in `ReorderInput`, a node that
  ONNX Runtime adds. On the board, a pooling node fails with `Unsupported pooling size.` Both messages are about the
  number of axes, and never about the size of the kernel.

  `ORT_DISABLE_ALL` only changes one message into the other. A deny list puts more nodes on Arm, so it gives more places
  where this can happen. Concat, Split, Transpose, Conv and Resize each have their own message. A Slice gives no error,
  and cuts the wrong axis.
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
  predicted: model_boundary
  pools: {kind: node_on_arm, where: {kernel_h: {gt: 3}}, all: true}
  denied: {kind: node_on_arm, where: {op: MaxPool, reason: {contains: deny list}}}
let:
  kernel: pools | map(attribute="kernel_h") | select("odd") | first
  may_be_pool: >-
    not predicted and fault.kind in ("rank_check_failed", "pooling_rank_too_high")
    and (not fault.op or fault.op in ("MaxPool", "ReorderInput"))
supersedes: [tensor-rank-mismatch, tensor-sizes-disagree]
explains: [{kind: aftermath, origin: other}]
subjects: fault.op
causes:
  - summary: a TIDL subgraph gave ONNX Runtime a tensor with TIDL's six axes, where the model has four
    confidence: possible
    evidence:
      - if: fault.kind == "pooling_rank_too_high"
        because: >-
          ONNX Runtime prints this message only for an input with six or more axes, whatever the size of the kernel
      - if: fault.kind == "rank_check_failed"
        because: >-
          on x86, ONNX Runtime puts a `ReorderInput` node before a pooling or Conv node, and it takes only four axes
      - if: fault.kind == "negative_dimension"
        because: ONNX Runtime 1.7 prints this message when a Resize gets more axes than it has scales
      - if: fault.shape
        because: the tensor has the shape [{{ fault.shape }}], and TIDL pads every tensor to six axes
      - if: 6 in (fault.rank, fault.expected_rank)
        because: an input of the node has six axes, and TIDL pads every tensor to six axes
      - {if: tidl_ran and fault.kind != "negative_dimension", then: likely}
      - {if: 'fault.shape and fault.shape.startswith("1,1,1,")', then: likely}
      - if: predicted
        then: likely
        because: >-
          in the model, the {{ predicted.op }} node `{{ predicted.node }}` gets its input from the offloaded node
          `{{ predicted.after }}`. It is predicted to stay on Arm because {{ predicted.why }}
      - if: predicted.others
        because: the number of other nodes on Arm that could fail in the same way is {{ predicted.others }}
      - if: pools
        because: >-
          TIDL does not support a {{ pools[0].kernel_h }}x{{ pools[0].kernel_w }} kernel (line {{ pools[0].line }}), so
          that node runs on Arm, where it gets the output of a TIDL subgraph
      - if: denied
        because: >-
          the deny list (line {{ denied.line }}) keeps MaxPool on Arm, where it gets the output of a TIDL subgraph
    fixes:
      - {use: keep-tensor-rank, if: not sdk_is(">=11.2")}
      - {use: let-tidldiag-fix, if: predicted.fixable}
      - action: "change the model so that TIDL offloads `{{ predicted.node }}` too: {{ predicted.advice }}"
        if: predicted.advice
        basis: inferred
      - action: take MaxPool off the deny list, and compile again
        if: denied
        basis: inferred
      - action: >-
          if the model has a MaxPool larger than 3x3, rewrite it as a chain of 3x3 MaxPools, which TIDL offloads, and
          compile the new file. With stride 1, a 5x5, 9x9 or 13x13 MaxPool gives the same result as 2, 4 or 6 pools of
          3x3
        if: may_be_pool and not kernel
        use: let-tidldiag-fix
        basis: inferred
      - action: >-
          rewrite the large MaxPools that have stride 1 as chains of 3x3 MaxPools, which TIDL offloads, and compile the
          new file. A {{ kernel }}x{{ kernel }} MaxPool equals {{ kernel // 2 }} pools of 3x3 in a row
        if: may_be_pool and kernel
        use: let-tidldiag-fix
        basis: inferred
      - use: run-onnx-optimizer
        with:
          purpose: if each large MaxPool has an odd square kernel, stride 1 and "same" padding, rewrite them
          rules: convert_maxpool_to_cascaded_maxpool=True,
        if: may_be_pool
      - use: keep-tensor-rank
        action: check that `TIDL_RT_ONNX_VARDIM` is not set to 0, which makes TIDL return all six axes
        if: sdk_is(">=11.2")
        basis: inferred
      - use: give-the-model
        with: {learn: name the failing node and say why it stays on Arm}
        if: not tidl_ran
      - action: >-
          if nothing else works, insert a Reshape to the 4-D shape before the failing node, and keep that Reshape on Arm
          with the deny list
        basis: inferred
  - summary: the model or the input that you feed has the wrong number of axes, with or without TIDL
    confidence: possible
    if: not tidl_ran
    because: no line of this log comes from TIDL, and ONNX Runtime prints the same message for any tensor with six axes
    fixes:
      - use: run-on-cpu
      - use: list-model-inputs
# A guess leads with what to collect. For a bare error line the variable is the cheaper test, so it comes first.
collect:
  - {use: give-the-model, with: {learn: name the failing node and say why it stays on Arm}, if: tidl_ran}
examples:
  fires:
    - log: |
        TIDL ALLOWLISTING LAYER CHECK -- TIDL_PoolingLayer 'spp_pool': kernel size 7x7 with stride 1x1 not supported
        [ONNXRuntimeError] : 6 : RUNTIME_EXCEPTION : Non-zero status code returned while running ReorderInput node. Name:'ReorderInput' Status Message: nchwc_ops.cc:17 X_rank == 4 was false.
      line: 2
      says: ["likely: a TIDL subgraph", TIDL_RT_ONNX_VARDIM, a 7x7 kernel, tidldiag fix, convert_maxpool_to_cascaded_maxpool]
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
      says: separate Python environment
      omits: TIDL_RT_ONNX_VARDIM
    - log: "Non-zero status code returned while running ReorderInput node. Name:'ReorderInput' Status Message: X_rank == 4 was false."
      events:
        - kind: model_boundary
          location: spp_pool
          fields: {node: spp_pool, op: MaxPool, after: neck_conv, why: its 9x9 kernel is too large for TIDL,
                   advice: use a chain of 3x3 pools, fixable: 1}
      line: 1
      says: ["the MaxPool node `spp_pool`", "likely: a TIDL subgraph", "`neck_conv`", tidldiag fix]
      omits: convert_maxpool_to_cascaded_maxpool
    - log: |
        Op type 'MaxPool'  added to unsupported nodes as specified in deny list
        Non-zero status code returned while running MaxPool node. Name:'pool5' Status Message: Unsupported pooling size.
      line: 2
      says: ["take MaxPool off", "is not set to 0"]
      sdk: "11.2"
  silent:
    - log: "TIDL ALLOWLISTING LAYER CHECK -- TIDL_PoolingLayer 'spp_pool': kernel size 7x7 with stride 1x1 not supported"
    - log: "Ranks of input data are different, cannot concatenate them. expected rank: 4 got: 3"
    - log: "Non-zero status code returned while running Expand node. Name:'grid' Status Message: Tensor shape cannot contain any negative value"

summary: the model was saved after ONNX Runtime's optimizations, so it has operators of ONNX Runtime's own
title: the model was saved by ONNX Runtime with operators of its own ({{ ops | listing(3) }}), which TIDL does not offload
about: |
  With `optimized_model_filepath`, ONNX Runtime saves the graph after its optimizations. Above `ORT_ENABLE_BASIC` they
  replace standard operators with its own. A session at those levels does no harm, since TIDL takes its nodes first.
severity: warning
severity_if:
  error: standalone_import or split and split.offloaded == 0
when:
  nodes:
    kind: [node_on_arm, layer_refused]
    where:
      op: [FusedConv, FusedGemm, FusedMatMul, ReorderInput, ReorderOutput, NhwcConv, NhwcFusedConv, NhwcMaxPool, BiasGelu,
           FastGelu, QuickGelu, SkipLayerNormalization, EmbedLayerNormalization, SimplifiedLayerNormalization]
    all: true
also:
  split: offload
  others: {kind: node_on_arm, all: true}
let:
  ops: nodes | map(attribute="op") | distinct
subjects: ops
supersedes: [nothing-offloaded, little-offloaded, shapes-unknown, layer-refused, unsupported-operators]
explains: [aftermath, import_error, dimension_not_positive]
causes:
  - summary: the file was written by ONNX Runtime's extended optimizations, which merge nodes into such operators
    confidence: likely
    because: no exporter writes these operators, and each of them hides a node that TIDL supports, such as a Conv
    fixes:
      - action: >-
          compile the original model, from before ONNX Runtime optimized it. If you must save an optimized copy, save
          it with `graph_optimization_level` at `ORT_ENABLE_BASIC`
        basis: reproduced
examples:
  fires:
    - log: |
        | C7x | 12 | 4 |
        | CPU | 5 | x |
        |   Node    | Node Name |              Reason              |
        | FusedConv | stem      | Layer type not supported by TIDL |
      line: 4
      says: ["warning:", (FusedConv), the original model]
  silent:
    - log: "[TIDL Import] [PARSER] UNSUPPORTED: Layer type not supported by TIDL --- layer type - Mish,  Node name - act"

# What a model shows. A field that is a flag is 1 when it holds.
model_summary:
  about: the model as its file stores it, in a `format` such as `onnx`; `fixed_file` is a name for a changed copy
  fields: {file: str, format: str, fixed_file: str, nodes: int, opset: int, ir: int}
model_tensor:
  about: an `input` or `output` of the model, with a shape such as `1x3x224x224` or `batchx1000`
  fields: {role: str, name: str, type: str, shape: str}
model_fix_word:
  about: one word of the sizes, release, SoC and options with which `tidldiag fix` is to be called on the model
  fields: {word: str}
model_mismatch:
  about: the log's `opset`, count of `nodes` or name of a `node` is not this model's; nothing is then predicted
  fields: {what: str, in_log: str, in_model: str}

predicted_offload:
  about: >-
    the predicted partition; `wanted` counts the subgraphs before their limit, `checked` means the release that the
    prediction was compared with, and what was `observed_in` the `log` or the `artifacts` may have `confirmed` or
    `contradicted` it
  fields: {offloaded: int, total: int, percent: float, subgraphs: int, wanted: int, sdk: str, tools: str,
           checked: int, optimization_known: int, confirmed: int, contradicted: int, observed_in: str}
predicted_node:
  about: >-
    a node, with its subgraph or with the row of `operator-limits` that keeps it on Arm; `why` joins the node's `actual`
    value and the `limit` in one sentence, and `first_tools` are later tools that accept the operator. The
    node that `is_worst` for its reason also has a `predicted_reason`
  fields: {node: str, op: str, subgraph: int, reason: str, limit: str, actual: str, why: str, advice: str,
           optimizer_rule: str, fixable: int, first_tools: str, is_worst: int}
predicted_reason:
  about: >-
    the nodes that one reason keeps on Arm, told by the worst of them; `rank` 1 does the most harm, `cuts` counts those
    with offloaded work on both sides, and `category` is `limit`, `shape`, `listed`, `dropped` or `lesser` (stored packs
    know it as `sort`); `seen` means that a partition which differs from the prediction has this node on Arm too
  fields: {node: str, op: str, reason: str, limit: str, actual: str, why: str, advice: str, optimizer_rule: str,
           fixable: int, category: str, sort: str, rank: int, nodes: int, place: str, cuts: int, work_percent: int,
           seen: int, first_tools: str}
predicted_size_cut:
  about: a node at which a new subgraph starts, only because one subgraph holds at `most` so many nodes
  fields: {node: str, most: int}
model_wrong_form:
  about: >-
    offloaded nodes that have the form of a `row` of `wrong-forms`, whose `effect` is `wrong`, `fail`, `crash` or `hang`;
    the first event of each row counts its `places`. The `option` cures it at that `value`, and `assumes_default` means that
    this option was not given. All but `wrong` have a `stage`, as the traits below do
  fields: {node: str, op: str, row: str, effect: str, form: str, instead: str, cause: str, advice: str, places: int,
           option: str, value: int, assumes_default: int, rewrite: str, board_may_differ: int, stage: str}
model_boundary:
  about: >-
    the node on Arm that failed, or could have, on a tensor from the offloaded node `after`; `others` counts the further
    nodes that could have
  fields: {node: str, op: str, reason: str, limit: str, actual: str, why: str, advice: str, optimizer_rule: str,
           fixable: int, first_tools: str, is_worst: int, after: str, others: int}

# Traits that stop a compile. Each is dropped when a log shows that the compile got past its `stage`.
model_not_loaded:
  about: the installed ONNX Runtime refuses the model as invalid
  fields: {stage: str}
model_too_new:
  about: the model's `opset` or `IR version` is above what the release's ONNX Runtime loads, or the older of its two
  fields: {stage: str, what: str, value: int, most: int, onnxruntime: str, loaded_by: str}
model_layernorm_abort:
  about: a layer normalization that is written out, and whose ReduceMean takes its axes as an input
  fields: {stage: str, node: str, opset: int}
model_concat_abort:
  about: a Concat of the model's inputs in a graph with fewer nodes than inputs
  fields: {stage: str, node: str}
model_border_type:
  about: an `input` or `output` of a subgraph has an element type that TIDL cannot exchange, or cannot calibrate with
  fields: {stage: str, tensor: str, type: str, side: str, node: str, op: str}
model_crowded_subgraph:
  about: a subgraph has too many `inputs` or `outputs`; `nodes_that_fit` is a `max_num_subgraph_nodes` that cures it
  fields: {stage: str, subgraph: int, side: str, tensors: int, most: int, node: str, nodes_that_fit: int}
model_wide_node:
  about: an offloaded node has more `inputs` or `outputs` than a TIDL layer can hold
  fields: {stage: str, node: str, op: str, side: str, tensors: int, most: int}
model_long_name:
  about: the name of an offloaded node, or of one of its tensors, is too long
  fields: {stage: str, name: str, length: int, most: int, node: str}
model_unflagged_qdq:
  about: TIDL takes QuantizeLinear or DequantizeLinear nodes, and `prequantized_model` is not set
  fields: {stage: str, node: str, nodes: int}
model_constant_subgraph:
  about: a subgraph has no input but constants
  fields: {stage: str, node: str}
model_tflite_fault:
  about: >-
    a node with the form of a `row` of `tflite-faults`, and its operator's `code`; only the first event of each row has
    the row's texts, its `step` and `only_sometimes`, and the count of its `places`
  fields: {stage: str, row: str, node: str, op: str, code: int, form: str, cause: str, advice: str, step: str,
           places: int, only_sometimes: int}

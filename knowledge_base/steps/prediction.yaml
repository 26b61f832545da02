# Cures for what a model shows. Each takes the name of the rule's pattern that matched the model's event.

let-tidldiag-fix:
  action: >-
    let `tidldiag fix` rewrite a copy of the model, and compile that copy; it writes the copy only if more nodes are
    predicted to be offloaded and the outputs stay the same. If you compile with a deny list, pass it with `--option`
  snippet: tidldiag fix {{ model_path }} -o {{ fixed_model_path }} --sdk {{ prediction.sdk or ref.partitioning.checked.sdk }}
  basis: tested

limit-subgraph-size:
  with: {event: crowded}
  action: have TIDL divide the subgraph into smaller ones, each with at most {{ [[event]].most }} {{ [[event]].side }}
  snippet: options["advanced_options:max_num_subgraph_nodes"] = {{ [[event]].nodes_that_fit }}
  language: python
  basis: reproduced

keep-border-cast-on-arm:
  action: >-
    to keep that data type at the model's input or output, put a Cast to or from float32 there, and keep the Cast on
    Arm; without the deny list TIDL takes the Cast, and fails in the same way
  snippet: options["deny_list:layer_type"] = "Cast"
  language: python
  basis: reproduced

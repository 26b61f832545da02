# Cures for what a model shows. Each takes the name of the rule's pattern that matched the model's event.

let-tidldiag-fix:
  action: >-
    let `tidldiag fix` rewrite a copy of the model, and compile that copy. It writes the copy only if the prediction is
    better and the outputs stay the same{{ fix_needs_sizes }}
  snippet: &fix-command tidldiag fix {{ [model_path, "-o", fixed_model_path] + fix_arguments }}
  basis: tested

make-shapes-static:
  action: >-
    fix every input dimension of the model to a number and run ONNX shape inference, and then compile the new file.
    `tidldiag fix` does both: it sets a symbolic batch size to 1, and asks for any other size as
    `--shape`{{ fix_needs_sizes }}
  snippet: *fix-command
  basis: reproduced

limit-subgraph-size:
  with: {event: crowded}
  action: have TIDL divide the subgraph into smaller ones, each with at most {{ [[event]].most }} {{ [[event]].side }}
  snippet: options["advanced_options:max_num_subgraph_nodes"] = {{ [[event]].nodes_that_fit }}
  language: python
  if: takes_options
  basis: reproduced

keep-border-cast-on-arm:
  action: >-
    to keep that data type at the model's input or output, put a Cast to or from float32 there, and keep the Cast on
    Arm; without the deny list TIDL takes the Cast, and fails in the same way
  snippet: options["deny_list:layer_type"] = "Cast"
  language: python
  if: takes_options
  basis: reproduced

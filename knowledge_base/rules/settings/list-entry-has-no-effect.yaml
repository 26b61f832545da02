summary: an entry of a list of names has no effect
title: "`{{ fault.entry }}` in `{{ fault.option }}` matches no {{ thing }} of the model"
title_if:
  - if: fault.why == "pattern"
    title: "`{{ fault.entry }}` in `{{ fault.option }}` will not keep `{{ fault.node }}` on Arm (predicted)"
  - if: fault.why in ("node", "tensor")
    title: >-
      `{{ fault.entry }}` is a {{ fault.why }} name, but `{{ fault.option }}` takes {{ thing }} names, so TIDL ignores it
  - if: fault.why == "misplaced"
    title: "`{{ fault.option }}` takes {{ thing }} names, and `{{ fault.entry }}` is another kind of name, so TIDL ignores it"
  - if: fault.why == "separator"
    title: TIDL reads `{{ fault.entry }}` in `{{ fault.option }}` as one name, which matches nothing
  - if: fault.why == "merged"
    title: "`{{ fault.entry }}` in `{{ fault.option }}` has no effect, because TIDL calls that layer `{{ fault.nearest }}`"
  - if: fault.why == "replaced"
    title: "`{{ fault.entry }}` in `{{ fault.option }}` has no effect, because it comes after the prototxt's heads"
  - if: fault.why == "word"
    title: for a TFLite model, `{{ fault.option }}` takes the numbers of operators, so TIDL ignores `{{ fault.entry }}`
about: |
  TIDL compares each entry exactly, capitals included, and says nothing of one that matches nothing. Deny and allow
  lists take the names of ONNX nodes, or the output tensors of TFLite nodes. The 16-bit, multi-core and custom lists
  take output tensors.
severity: warning
severity_if: {info: fault.why == "unused"}
when:
  fault: model_idle_entry
let:
  thing: '{"nodes": "node", "operators": "operator", "inputs": "input"}[fault.takes] or "tensor"'
  owner: >-
    "node that writes this tensor" if thing == "node" else "node's output"
subjects: fault.entry
causes:
  - summary: the entry is misspelt, or belongs to another model
    confidence: certain
    if: fault.why == "absent"
    because: TIDL needs the exact name, capitals included, and ignores any other without a message
    fixes:
      - {use: write-corrected-line, action: "write `{{ fault.nearest }}` if that is what you meant", if: fault.nearest}
      - action: remove the entry, or copy the right name from a viewer such as Netron
        basis: inferred
  - summary: the model does not use this operator, so the entry does no harm
    confidence: certain
    if: fault.why == "unused"
    because: TIDL ignores an entry that matches nothing
    fixes:
      - {action: "if a node should stay on Arm, look up its operator in a viewer such as Netron", basis: inferred}
  - summary: the list takes the name of the {{ owner }}
    confidence: certain
    if: fault.why in ("node", "tensor")
    because: deny and allow lists take ONNX node names, and the other lists take the tensor names of `layer_info.txt`
    fixes:
      - {use: write-corrected-line, action: "write `{{ fault.nearest }}`", basis: reproduced}
  - summary: TIDL merges the node with the activation or BatchNorm after it
    confidence: certain
    if: fault.why == "merged"
    because: a merged layer is known only by its last output
    fixes:
      - {use: write-corrected-line, action: "write `{{ fault.nearest }}`", basis: reproduced}
  - summary: TIDL replaces all that follows the heads with its own detection layer
    confidence: certain
    if: fault.why == "replaced"
    because: no layer of the compiled network has this name
    fixes:
      - {action: "list the last convolution of each head in its place", basis: inferred}
  - summary: the entry is in the wrong list
    confidence: certain
    if: fault.why == "misplaced"
    because: "`{{ fault.option }}` takes another kind of name"
    fixes:
      - action: >-
          put operator types in `deny_list:layer_type`, node names in `deny_list:layer_name`, and tensor names in the
          other lists
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/README.md
  - summary: the names are not separated by commas alone
    confidence: certain
    if: fault.why == "separator"
    because: TIDL takes all that stands between two commas as one name
    fixes:
      - {use: write-corrected-line, action: write the names with a comma between them}
  - summary: the name has a space, which no list can hold
    confidence: certain
    if: fault.why == "space"
    because: TIDL deletes the spaces of a deny or allow list, and splits the other lists at them
    fixes:
      - {action: "rename it in the model without the space, and list the new name", basis: inferred}
  - summary: ONNX operators go by their names, and TFLite operators by their builtin numbers
    confidence: certain
    if: fault.why in ("number", "word")
    because: the entry is a {{ fault.why }}, and this model's format needs the other
    fixes:
      - {use: write-corrected-line, action: "write {{ fault.nearest }} in place of `{{ fault.entry }}`", if: fault.nearest}
      - action: write a name such as `MaxPool` for an ONNX model, and a number such as 17 (MAX_POOL_2D) for a TFLite model
        if: not fault.nearest
        basis: inferred
  - summary: ONNX Runtime's graph optimization removes or renames the node before TIDL sees it
    confidence: likely
    if: fault.why == "optimized"
    because: the file has `{{ fault.entry }}`, and the optimized graph does not
    fixes:
      - use: disable-graph-optimization
  - summary: the node is part of a {{ fault.pattern }}, which TIDL takes whole before it reads any deny list
    confidence: likely
    if: fault.why == "pattern"
    because: TIDL matches its patterns first, and does not check their nodes one by one
    fixes:
      - action: to run these nodes on Arm, cut them out of the model and run that part without TIDL
        basis: inferred
examples:
  fires:
    - options: {deny_list: maxpool}
      location: deny_list
      says: ["warning: `maxpool` in `deny_list` matches no operator", write `MaxPool`]
    - {options: {deny_list: /stem/Conv}, location: deny_list, says: wrong list}
    - {options: {deny_list: Add;Mul}, location: deny_list, says: '"Add, Mul"'}
    - location: file
      events:
        - {kind: model_idle_entry, origin: settings, location: file,
           fields: {option: params16bitNamesList, takes: layers, entry: stem, why: node, nearest: stem_out}}
    - location: file
      events:
        - {kind: model_idle_entry, origin: settings, location: file,
           fields: {option: params16bitNamesList, takes: layers, entry: sum, why: merged, nearest: relu_out}}
    - location: file
      events:
        - {kind: model_idle_entry, origin: settings, location: file,
           fields: {option: params16bitNamesList, takes: layers, entry: my, why: space}}
    - location: file
      events:
        - {kind: model_idle_entry, origin: settings, location: file,
           fields: {option: deny_list, takes: operators, entry: "17", why: number}}
    - location: file
      events:
        - {kind: model_idle_entry, origin: settings, location: file,
           fields: {option: deny_list, takes: operators, entry: Identity, why: optimized}}
    - location: file
      events:
        - {kind: model_idle_entry, origin: settings, location: file,
           fields: {option: deny_list, takes: operators, entry: Erf, why: pattern, pattern: GELU, node: erf}}
    - location: file
      events:
        - {kind: model_idle_entry, origin: settings, location: file,
           fields: {option: deny_list, takes: operators, entry: Resize, why: unused}}
      says: "info:"
    - location: file
      events:
        - {kind: model_idle_entry, origin: settings, location: file,
           fields: {option: params16bitNamesList, takes: layers, entry: scores, why: replaced}}
    - location: file
      events:
        - {kind: model_idle_entry, origin: settings, location: file,
           fields: {option: deny_list, takes: operators, entry: CONV_2D, why: word, nearest: "3"}}
  silent:
    - log: "Op type 'Resize'  added to unsupported nodes as specified in deny list"
    - options: {deny_list: "MaxPool, 17"}

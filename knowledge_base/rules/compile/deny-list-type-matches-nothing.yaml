summary: the operator types of a deny list are written in a form that this runtime does not match
title: "`{{ key }}` holds `{{ option.value }}`, which matches no operator of this {{ model_format }} model"
severity: warning
when:
  option: {kind: option, where: {name: [tidl_denylist, tidl_denylist_layer_type], value: {present: true, lacks: ["[", "("]}}}
let:
  key: ref.echoed_lists[option.name]
  first: option.value | string | trim | first
if: model_format == "TFLite" and first.isalpha() or model_format == "ONNX" and not first.isupper()
causes:
  - summary: for a TFLite model, the list takes the numbers of the builtin operators, and not their names
    confidence: certain
    if: model_format == "TFLite"
    because: TIDL reports nothing for an entry that it cannot match, and offloads those nodes as usual
    fixes:
      - action: write each operator's builtin code, from `builtin_ops.h` of TFLite, and compile again
        snippet: options[{{ key }}] = "17, 25"  # MAX_POOL_2D and SOFTMAX; ADD is 0, CONV_2D 3 and RESHAPE 22
        language: python
        if: takes_options
        basis: reproduced
  - summary: for an ONNX model, the list takes the names of the operators, with their capital letters
    confidence: certain
    if: model_format == "ONNX"
    because: TIDL reports nothing for an entry that it cannot match, and offloads those nodes as usual
    fixes:
      - {action: "write each operator as the model does, such as `MaxPool`, and compile again", basis: reproduced}
examples:
  fires:
    - log: |
        tidl_denylist_layer_type = SOFTMAX
        Total Nodes = 9
      line: 1
      says: builtin code
    - log: |
        tidl_denylist_layer_type = softmax
        | Model Opset Version | 17 |
      line: 1
      says: capital letters
  silent:
    - log: |
        tidl_denylist_layer_type = 25, 17
        Total Nodes = 9

summary: the list of denied operators has a form that matches nothing
title: "`deny_list:layer_type` has {{ wrong | code | listing(3) }}, which matches no operator, so TIDL ignores it"
severity: warning
when:
  option: {kind: option, where: {name: tidl_denylist_layer_type, value: {present: true, lacks: ["'", '"']}}}
let:
  entries: option.value.replace(",", " ").split()
  # Text sorts digits first, then capitals, then small letters.
  names: entries | select("ge", "A") | list
  not_onnx: (entries | select("ge", "a") | list) + (entries | select("lt", "A") | list)
  wrong: names if runtime == "tflite" else not_onnx if runtime == "onnxrt" else []
if: wrong
causes:
  - summary: for a TFLite model, the list takes the operators' numbers, and not their names
    confidence: certain
    if: runtime == "tflite"
    because: TIDL compares each entry with the number of the node's builtin operator
    fixes:
      - action: write each operator's number, as the enumeration `BuiltinOperator` in TFLite's schema gives it
        snippet: options["deny_list:layer_type"] = "17"  # MAX_POOL_2D
        language: python
        basis: inferred
  - summary: for an ONNX model, the list takes the operators' names, in ONNX's own spelling
    confidence: certain
    if: runtime == "onnxrt"
    because: TIDL compares each entry with the node's operator, whose name starts with a capital letter
    fixes:
      - action: write each operator as a viewer such as Netron shows it
        snippet: options["deny_list:layer_type"] = "MaxPool, Resize"
        language: python
        basis: reproduced
examples:
  fires:
    - log: |
        tidl_denylist_layer_type = 3, MAX_POOL_2D
        Preliminary number of subgraphs:1 , 41 nodes delegated out of 41 nodes
      line: 1
      says: ["has `MAX_POOL_2D`,", numbers]
    - log: |
        tidl_denylist_layer_type = Resize, maxpool, 17
        Preliminary subgraphs created = 1
      line: 1
      says: ["has `maxpool` and `17`", Netron]
  silent:
    - log: |
        tidl_denylist_layer_type = 17, 23
        Preliminary number of subgraphs:1 , 41 nodes delegated out of 41 nodes
    - log: |
        tidl_denylist_layer_type = MaxPool LSTM
        Preliminary subgraphs created = 1

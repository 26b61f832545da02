summary: TFLite refuses the input's type or shape
title: >-
  the model's input needs
  {% if refusal.aspect == "type" %}type {{ refusal.expected }}
  {%- elif refusal.aspect == "rank" %}{{ refusal.expected }} axes
  {%- else %}size {{ refusal.expected }}{% if refusal.axis is number %} on axis {{ refusal.axis }}{% endif %}
  {%- endif %}, and was given {{ refusal.got }}
severity: error
when:
  refusal: tflite_input_refused
if: tidl_ran or in_ti_script
explains: [aftermath]
causes:
  - summary: the application prepares the input in another type than the model declares
    if: refusal.aspect == "type"
    confidence: certain
    because: TFLite checks this before TIDL sees the data
    fixes:
      - action: feed raw pixels, with no mean or scale, if the model has the normalisation folded in, as TI's scripts do
        if: refusal.expected == "UINT8"
        snippet: interpreter.set_tensor(interpreter.get_input_details()[0]["index"], pixels.astype("uint8"))
        language: python
        basis: inferred
      - action: normalise or quantize the data as the model expects, and then convert it to the declared type
        snippet: |
          detail = interpreter.get_input_details()[0]
          interpreter.set_tensor(detail["index"], data.astype(detail["dtype"]))
        language: python
        basis: inferred
  - summary: the application prepares the input in another shape than the model declares
    if: refusal.aspect != "type"
    confidence: certain
    because: TFLite checks this before TIDL sees the data
    evidence:
      - if: refusal.aspect == "size" and refusal.axis == 1 and refusal.got == "3"
        because: a 3 on axis 1 suggests NCHW data, whereas TFLite image models are usually NHWC
    fixes:
      - action: >-
          resize and order the data to the declared shape, batch axis included; do not resize the model's input, because
          the artifacts are compiled for one shape
        snippet: print(interpreter.get_input_details()[0]["shape"], data.shape)
        language: python
        basis: inferred
examples:
  fires:
    - log: |
        Number of subgraphs:1 , 57 nodes delegated out of 57 nodes
        ValueError: Cannot set tensor: Got value of type FLOAT32 but expected type UINT8 for input 0, name: frame
      line: 2
      says: [type UINT8, raw pixels]
    - log: |
        Number of subgraphs:1 , 57 nodes delegated out of 57 nodes
        ValueError: Cannot set tensor: Dimension mismatch. Got 3 but expected 320 for dimension 1 of input 0.
      line: 2
      says: [size 320 on axis 1, NCHW]
    - log: |
        Number of subgraphs:1 , 57 nodes delegated out of 57 nodes
        ValueError: Cannot set tensor: Dimension mismatch. Got 3 but expected 4 for input 0.
      line: 2
      says: 4 axes
  silent:
    - log: "ValueError: Cannot set tensor: Dimension mismatch. Got 3 but expected 4 for input 0."

summary: TFLite refuses the type or shape of an input
title: the model's input needs size {{ refusal.expected }} on one axis, but the array has size {{ refusal.got }}
title_if:
  - if: refusal.aspect == "type"
    title: the model's input needs type {{ refusal.expected }}, but the array has type {{ refusal.got }}
  - if: refusal.aspect == "rank"
    title: the model's input needs {{ refusal.expected }} axes, but the array has {{ refusal.got }}
  - if: refusal.axis is number
    title: >-
      the model's input needs size {{ refusal.expected }} on axis {{ refusal.axis }}, but the array has size
      {{ refusal.got }}
severity: error
when:
  refusal: tflite_input_refused
explains: [{kind: aftermath, origin: other}]
causes:
  - summary: the application prepares the input with a different type than the model declares
    if: refusal.aspect == "type"
    confidence: possible
    because: TFLite checks the type before TIDL sees the data
    evidence:
      - {if: tidl_involved, then: certain}
    fixes:
      - action: >-
          if the normalization is part of the model, as it is after TI's example scripts have changed it, feed raw
          pixels with no mean or scale
        if: refusal.expected == "UINT8"
        snippet: interpreter.set_tensor(interpreter.get_input_details()[0]["index"], pixels.astype("uint8"))
        language: python
        basis: inferred
      - action: normalize or quantize the data as the model expects, and then convert it to the type of the input
        snippet: |
          detail = interpreter.get_input_details()[0]
          interpreter.set_tensor(detail["index"], data.astype(detail["dtype"]))
        language: python
        basis: inferred
  - summary: the application prepares the input with a different shape than the model declares
    if: refusal.aspect != "type"
    confidence: possible
    because: TFLite checks the shape before TIDL sees the data
    evidence:
      - {if: tidl_involved, then: certain}
      - if: refusal.aspect == "size" and refusal.axis == 1 and refusal.got == "3"
        because: size 3 on axis 1 suggests NCHW data, but TFLite image models usually take NHWC
    fixes:
      - action: >-
          resize and transpose the data to the shape of the model's input, with its batch axis. Do not resize the input
          of the model, because the artifacts are compiled for one shape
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
    - log: "ValueError: Dimension mismatch in the camera matrix"

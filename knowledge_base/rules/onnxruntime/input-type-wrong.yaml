summary: an input has the wrong element type
title: an input does not have the element type that the model takes
title_if:
  - if: fault.expected_type
    title: the input has the type {{ fault.got_type }}, but the model takes {{ fault.expected_type }}
severity: error
when:
  fault: input_type_wrong
explains: [{kind: aftermath, origin: other}]
causes:
  - summary: the model normalizes its own input, so it takes raw pixels
    confidence: possible
    if: fault.expected_type == "uint8"
    because: TI's tools can put the mean and scale into the model file, and then change its input type to uint8
    evidence:
      - {if: tidl_involved, then: likely}
    fixes:
      - action: >-
          leave out your own mean and scale, and feed the pixels as they are. Do not cast normalized values to uint8,
          because that destroys them
        snippet: x = pixels.astype("uint8")  # 0 to 255
        language: python
        basis: tested
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/common_utils.py
  - summary: the input array was not converted to the type that the model takes
    confidence: possible
    if: fault.expected_type != "uint8"
    because: ONNX Runtime never converts the type of an input
    evidence:
      - {if: fault.got_type == "double", because: NumPy gives float64 when it subtracts a Python list of means}
      - if: fault.got_type == "uint8"
        because: raw pixels also need the mean and scale that the model was trained with
      - {if: tidl_involved, then: likely}
    fixes:
      - action: convert the input array `x` as the last step of the pre-processing, after any mean and scale
        if: fault.expected_type in ref.onnx.numpy_types
        snippet: x = x.astype({{ ref.onnx.numpy_types[fault.expected_type] }})
        language: python
        basis: tested
      - use: list-model-inputs
examples:
  fires:
    - log: "Unexpected input data type. Actual: (tensor(double)) , expected: (tensor(float))"
      line: 1
      says: "astype('float32')"
    - log: "Unexpected input data type. Actual: (tensor(float)) , expected: (tensor(uint8))"
      line: 1
      says: raw pixels
    - log: "Unexpected input data type. Actual: (N11onnxruntime17PrimitiveDataTypeIdEE) , expected: (N11onnxruntime17PrimitiveDataTypeIfEE)"
      line: 1
      says: get_inputs
  silent:
    - log: "Invalid rank for input: frame Got: 3 Expected: 4"

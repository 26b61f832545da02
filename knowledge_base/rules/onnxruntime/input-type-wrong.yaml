summary: an input has the wrong element type
title: >-
  {% if fault.expected_type %}the input is {{ fault.got_type }}, but the model takes
  {{ fault.expected_type }}{% else %}an input has the wrong element type{% endif %}
severity: error
when:
  fault: input_type_wrong
explains: [aftermath]
causes:
  - summary: the model normalises its own input, so it takes raw pixels
    confidence: possible
    if: fault.expected_type == "uint8"
    because: TI's example scripts fold the mean and scale into the model file, and change its input to uint8
    evidence:
      - {if: tidl_ran or in_ti_script, then: likely}
    fixes:
      - action: leave out your own mean and scale, and feed the pixels as they are; casting normalised values ruins them
        snippet: x = pixels.astype("uint8")  # 0 to 255
        language: python
        basis: tested
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/common_utils.py
  - summary: >-
      {% if fault.got_type == "double" %}the preprocessing turned the array into float64{% else %}the array was not
      converted to the model's type{% endif %}
    confidence: possible
    if: fault.expected_type != "uint8"
    because: >-
      ONNX Runtime never converts an input{% if fault.got_type == "double" %}, and NumPy arithmetic with a list of means
      gives float64{% endif %}
    evidence:
      - {if: tidl_ran or in_ti_script, then: likely}
    fixes:
      - action: >-
          convert the array `x` as the last step{% if fault.got_type == "uint8" %}, after the mean and scale that the
          model was trained with{% endif %}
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

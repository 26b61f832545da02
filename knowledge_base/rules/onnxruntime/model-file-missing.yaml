summary: the ONNX file, or its weights file, is not there
title: >-
  {% if fault.kind == "model_data_missing" %}the model's weights file `{{ fault.data_file }}` cannot be
  read{% else %}the model `{{ fault.path }}` does not exist{% endif %}
severity: error
when:
  fault: [model_file_missing, model_data_missing]
explains: [aftermath]
causes:
  - summary: the path is wrong from where the script runs, or the model was never downloaded or copied
    confidence: possible
    if: fault.kind == "model_file_missing"
    because: a relative path starts at the working directory, and inference needs the ONNX file as well as the artifacts
    evidence:
      - {if: tidl_ran or in_ti_script, then: likely}
    fixes:
      - action: check the path from the directory in which you run, then correct it or copy the model there
        snippet: ls -lL {{ fault.path }}
        basis: inferred
  - summary: the model keeps its weights in a second file, which was not copied with it
    confidence: possible
    if: fault.kind == "model_data_missing"
    because: the ONNX file refers to its weights by a path relative to itself
    evidence:
      - {if: tidl_ran or in_ti_script, then: likely}
    fixes:
      - action: copy that file beside the model, or, where both are, save them as one file
        snippet: |
          import onnx
          onnx.save(onnx.load("model.onnx"), "model_fixed.onnx")
        language: python
        basis: inferred
examples:
  fires:
    - log: "Load model from zoo/lanes.onnx failed:Load model zoo/lanes.onnx failed. File doesn't exist"
      line: 1
      says: ls -lL zoo/lanes.onnx
    - log: "[ONNXRuntimeError] : 1 : FAIL : GetFileLength for zoo/lanes.onnx.data failed:Invalid fd was supplied: -1"
      line: 1
      says: weights file `zoo/lanes.onnx.data`
  silent:
    - log: "Load model from zoo/lanes.onnx failed:Protobuf parsing failed."

summary: the ONNX file or its weights file does not exist
title: the model file `{{ fault.path }}` does not exist
title_if:
  - {if: fault.data_file, title: "ONNX Runtime cannot read the model's weights file `{{ fault.data_file }}`"}
severity: error
when:
  fault: [model_file_missing, model_data_missing]
explains: [{kind: aftermath, origin: other}]
causes:
  - summary: the path does not lead to the model from the working directory, or the model was never copied there
    confidence: possible
    if: fault.kind == "model_file_missing"
    because: a relative path starts at the working directory, and inference needs the ONNX file as well as the artifacts
    evidence:
      - {if: tidl_involved, then: likely}
    fixes:
      - action: >-
          check the model's path from the directory in which you start the script. Then correct the path, or copy the
          model to it
        snippet: ls -lL {{ fault.path }}
        basis: inferred
  - summary: the model keeps its weights in a second file, which was not copied with it
    confidence: possible
    if: fault.kind == "model_data_missing"
    because: the ONNX file refers to its weights file by a path that starts at its own folder
    evidence:
      - {if: tidl_involved, then: likely}
    fixes:
      - action: copy the weights file next to the model. Or, on the machine that has both files, save them as one file
        snippet: |
          # Writes model_fixed.onnx, and overwrites any file of that name.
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

summary: the ONNX file or its weights file does not exist
title: the model file `{{ fault.path }}` does not exist
title_if:
  - {if: weights, title: "the model's weights file `{{ weights }}` cannot be read"}
severity: error
when:
  fault:
    - model_file_missing
    - model_data_missing
    - {kind: python_exception, where: {exception: FileNotFoundError, path: {ends_with: [.onnx.data, .onnx_data]}}}
let:
  weights: fault.data_file or fault.kind == "python_exception" and fault.path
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
    if: weights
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
        basis: reproduced
examples:
  fires:
    - log: "Load model from zoo/lanes.onnx failed:Load model zoo/lanes.onnx failed. File doesn't exist"
      line: 1
      says: ls -lL zoo/lanes.onnx
    - log: "[ONNXRuntimeError] : 1 : FAIL : GetFileLength for zoo/lanes.onnx.data failed:Invalid fd was supplied: -1"
      line: 1
      says: weights file `zoo/lanes.onnx.data`
    - log: "FileNotFoundError: [Errno 2] No such file or directory: 'zoo/lanes.onnx.data'"
      line: 1
      says: weights file `zoo/lanes.onnx.data`
    - log: "ValidationError: Data of TensorProto ( tensor name: w) should be stored in zoo/lanes.bin, but it doesn't exist or is not accessible."
      line: 1
      says: weights file `zoo/lanes.bin`
  silent:
    - log: "Load model from zoo/lanes.onnx failed:Protobuf parsing failed."

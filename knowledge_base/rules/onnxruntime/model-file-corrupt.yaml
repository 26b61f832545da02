summary: the model file is not a complete ONNX model
title: the model file is not a complete ONNX model
title_if:
  - {if: fault.lacks_opset, title: "the model file is empty, or names no opset"}
  - {if: empty and fault.path, title: "the model file `{{ fault.path }}` is empty, or holds no graph"}
  - {if: empty, title: "the model file is empty, or holds no graph"}
  - {if: fault.path, title: "the file `{{ fault.path }}` is not a complete ONNX model"}
severity: error
when:
  fault: [model_file_unparsable, model_file_empty]
let:
  is_tflite: fault.path and fault.path.endswith(".tflite")
  empty: fault.kind == "model_file_empty"
explains: [{kind: aftermath, origin: other}]
causes:
  - summary: the download or copy of the model failed, or left a placeholder file
    confidence: possible
    evidence:
      - {if: empty, because: a file of 0 bytes gives this message}
      - if: not empty
        because: >-
          a truncated file, a web page, a Git LFS pointer and a `.link` file of TI's model zoo all give this message
      - {if: tidl_involved, then: likely}
      - {if: is_tflite, then: excluded}
    fixes:
      - action: >-
          download, copy or export the model again. The commands show its size and its first bytes: for a Git LFS pointer
          run `git lfs pull`, and for a web address download the model from there
        snippet: |
          ls -lL {{ fault.path or "model.onnx" }}
          head -c 200 {{ fault.path or "model.onnx" }} | cat -v
        basis: inferred
  - summary: the file is in another format, such as a checkpoint, a TFLite model or a TIDL artifact
    confidence: possible
    because: the session needs the ONNX file itself, even when it runs compiled artifacts
    evidence:
      - {if: 'fault.path and fault.path.endswith(".onnx")', then: excluded}
    fixes:
      - action: pass the `.onnx` file as the model, and the folder of the artifacts as the option `artifacts_folder`
        variants:
          - if: is_tflite
            action: run this model with TFLite and TIDL's delegate, as TI's `tflrt_delegate.py` does, or pass an `.onnx` file
        basis: inferred
examples:
  fires:
    - log: "Load model from zoo/lanes.onnx failed:Protobuf parsing failed."
      line: 1
      says: [git lfs pull, head -c 200 zoo/lanes.onnx]
      omits: another format
    - log: "ModelProto does not have a graph."
      line: 1
      says: is empty
    - log: "google.protobuf.message.DecodeError: Error parsing message with type 'onnx.ModelProto'"
      line: 1
      says: git lfs pull
    - log: "Load model from zoo/lanes.onnx failed:ModelProto does not have a graph."
      line: 1
      says: "`zoo/lanes.onnx` is empty"
    - log: "[ONNXRuntimeError] : 1 : FAIL : Missing opset in the model. All ModelProtos MUST have at least one entry"
      line: 1
      says: names no opset
    - log: "[ONNXRuntimeError] : 7 : INVALID_PROTOBUF : Load model from lanes.tflite failed:Protobuf parsing failed."
      line: 1
      says: tflrt_delegate.py
      omits: git lfs
  silent:
    - log: "Load model from zoo/lanes.onnx failed:Load model zoo/lanes.onnx failed. File doesn't exist"

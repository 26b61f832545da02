summary: the file is not a whole ONNX model
title: >-
  {% if fault.path %}`{{ fault.path }}`{% else %}the model file{% endif %} is
  {{ "empty, or holds no graph" if fault.kind == "model_file_empty" else "not a whole ONNX model" }}
severity: error
when:
  fault: [model_file_unparsable, model_file_empty]
explains: [aftermath]
causes:
  - summary: the download or copy failed, or left a placeholder
    confidence: possible
    because: >-
      {% if fault.kind == "model_file_empty" %}a file of 0 bytes gives this message{% else %}a truncated file, a web
      page, a Git LFS pointer and a `.link` file from TI's model zoo all give this message{% endif %}
    evidence:
      - {if: tidl_ran or in_ti_script, then: likely}
    fixes:
      - action: look at the file's size and first bytes
        snippet: |
          ls -lL {{ fault.path or "model.onnx" }}
          head -c 200 {{ fault.path or "model.onnx" }} | cat -v
        basis: inferred
      - action: >-
          delete it and download it again{% if fault.kind != "model_file_empty" %}; a `.link` file holds the model's
          address, and an LFS pointer needs `git lfs pull`{% endif %}
        basis: inferred
  - summary: the file is of another format, such as a checkpoint, a TFLite model or a TIDL artifact
    confidence: possible
    because: the session takes the ONNX file itself, even when it runs compiled artifacts
    evidence:
      - {if: 'fault.path and fault.path.endswith(".onnx")', then: excluded}
    fixes:
      - action: pass the `.onnx` file as the model, and the artifacts as `artifacts_folder`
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
  silent:
    - log: "Load model from zoo/lanes.onnx failed:Load model zoo/lanes.onnx failed. File doesn't exist"

summary: "`onnxrtMetaData.txt` is missing from the artifacts folder"
title: the artifacts folder lacks `onnxrtMetaData.txt`, without which ONNX Runtime cannot find the subgraphs
title_if:
  - if: not file.runtime
    title: the artifacts folder has no `onnxrtMetaData.txt`, which ONNX Runtime needs and TFLite does not
severity: error
severity_if: {info: not file.runtime}
when:
  file: {kind: artifact_missing, where: {role: metadata}}
if: not tflite_file
explains:
  - {kind: aftermath, origin: [tidl, openvx, runtime]}
  - kind: [crash, run_exited, gst_fallout, artifact_unreadable]
causes:
  - summary: the file has the name `{{ file.similar }}`, because it was renamed, packed or not fully downloaded
    confidence: likely
    if: file.similar
    because: the runtime needs exactly the name `{{ file.file }}`, with the same capital letters and ending
    fixes:
      - use: copy-artifacts-as-archive
  - summary: the model is an ONNX model, and only a part of its artifacts folder was copied
    confidence: possible
    because: ONNX Runtime reads the names of each subgraph's files and tensors from this file
    evidence:
      - {if: file.runtime, then: likely}
    fixes:
      - use: copy-artifacts-as-archive
examples:
  fires:
    - events:
        - {kind: artifact_missing, origin: artifacts, location: onnxrtMetaData.txt, text: not in the folder,
           fields: {file: onnxrtMetaData.txt, role: metadata, runtime: onnxrt}}
      location: onnxrtMetaData.txt
      says: "error: the artifacts folder"
    - events:
        - {kind: artifact_missing, origin: artifacts, location: onnxrtMetaData.txt,
           fields: {file: onnxrtMetaData.txt, role: metadata, similar: onnxrtmetadata.txt}}
      location: onnxrtMetaData.txt
      says: [TFLite does not, "has the name `onnxrtmetadata.txt`"]
  silent:
    - events: [{kind: artifact_missing, origin: artifacts, fields: {file: allowedNode.txt, role: node_list}}]

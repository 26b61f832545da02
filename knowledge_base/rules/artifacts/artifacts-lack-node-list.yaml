summary: "`allowedNode.txt` is missing from the artifacts folder"
title: the artifacts folder lacks `allowedNode.txt`, so ONNX Runtime or TFLite will run the whole model on Arm
severity: warning
severity_if: {error: file.runtime and not tidl_ran}
tags: [cpu-fallback]
when:
  file: {kind: artifact_missing, where: {role: node_list}}
explains: [allowed_nodes_missing]
causes:
  - summary: the file has the name `{{ file.similar }}`, because it was renamed, packed or not fully downloaded
    confidence: likely
    if: file.similar
    because: the runtime needs exactly the name `{{ file.file }}`, with the same capital letters and ending
    fixes:
      - use: copy-artifacts-as-archive
  - summary: only the `.bin` files of the artifacts folder were copied
    confidence: likely
    because: the file `allowedNode.txt` lists the nodes to offload, and without it the runtime only prints a warning
    evidence:
      - {if: not file.runtime, because: an application that calls TIDL-RT directly does not need the file}
    fixes:
      - use: copy-artifacts-as-archive
examples:
  fires:
    - events:
        - {kind: artifact_missing, origin: artifacts, location: allowedNode.txt, text: not in the folder,
           fields: {file: allowedNode.txt, role: node_list, runtime: onnxrt}}
      location: allowedNode.txt
      says: "error: the artifacts folder"
    - events:
        - {kind: artifact_missing, origin: artifacts, location: allowedNode.txt,
           fields: {file: allowedNode.txt, role: node_list, similar: allowednode.txt}}
      location: allowedNode.txt
      says: ["warning: the artifacts folder", "has the name `allowednode.txt`"]
  silent:
    - events: [{kind: artifact_missing, origin: artifacts, fields: {file: onnxrtMetaData.txt, role: metadata}}]

summary: the compile offloaded nothing
title: the artifacts hold no subgraph, so the whole model will run on Arm
severity: error
tells: symptom
tags: [cpu-fallback]
when:
  folder: {kind: artifacts_described, where: {offloaded: 0}}
unless: [offload]
causes:
  - summary: TIDL refused every node, or an option kept them all on Arm
    confidence: certain
    because: "`allowedNode.txt` lists no node"
collect:
  - use: give-the-model
    action: give tidldiag the ONNX model, so that it can say why each node stays on Arm
    snippet: tidldiag model.onnx
  - use: compile-into-new-folder
examples:
  fires:
    - events: [{kind: artifacts_described, origin: artifacts, location: allowedNode.txt, fields: {offloaded: 0}}]
      location: allowedNode.txt
  silent:
    - events: [{kind: artifacts_described, origin: artifacts, fields: {offloaded: 12}}]

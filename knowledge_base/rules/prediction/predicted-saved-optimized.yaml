summary: the model was saved after ONNX Runtime's extended optimizations
title: >-
  ONNX Runtime saved this file with its own operators for the CPU, so {{ nodes | map(attribute="op") | tally | listing(3) }}
  {{ predicted_will }} stay on Arm (predicted)
about: |
  With `optimized_model_filepath`, ONNX Runtime saves the graph at the session's level of optimization, by default the
  highest. From `ORT_ENABLE_EXTENDED` on, it joins a Conv and its activation into a FusedConv, and makes other operators
  of its own. TIDL knows none of them.
severity: warning
severity_if: {error: predicted_nothing_supported and prediction_is_sure}
when:
  worst: {kind: predicted_reason, where: {reason: saved-optimized}}
also:
  nodes: {kind: predicted_node, where: {reason: saved-optimized}, all: true, cite: false}
subjects: nodes | map(attribute="op") | distinct
causes:
  - summary: the file was saved with ONNX Runtime's extended optimizations
    confidence: certain
    because: no exporter writes these operators, and TIDL supports none of them
    fixes:
      - action: compile the model as your exporter wrote it, and not this optimized copy
        basis: reproduced
      - action: if you want an optimized file, make it again from the original model, at the basic level
        snippet: |
          # Writes {{ fixed_model_path }}, and overwrites any file of that name.
          import onnx, onnxruntime
          settings = onnxruntime.SessionOptions()
          settings.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
          settings.optimized_model_filepath = {{ fixed_model_path }}
          onnxruntime.InferenceSession("ORIGINAL.onnx", settings, providers=["CPUExecutionProvider"])
          onnx.shape_inference.infer_shapes_path({{ fixed_model_path }})
        language: python
        basis: tested
examples:
  fires:
    - events:
        - {kind: predicted_reason, origin: model, location: stem, fields: {node: stem, reason: saved-optimized}}
        - {kind: predicted_node, origin: model, location: stem, fields: {node: stem, op: FusedConv, reason: saved-optimized}}
        - {kind: predicted_node, origin: model, location: head, fields: {node: head, op: FusedConv, reason: saved-optimized}}
      location: stem
      says: ["warning: ONNX Runtime saved this file", FusedConv (2), as your exporter wrote it, ORT_ENABLE_BASIC]
  silent:
    - events:
        - {kind: predicted_node, origin: model, location: blur, fields: {node: blur, op: Blur, reason: other-domain}}

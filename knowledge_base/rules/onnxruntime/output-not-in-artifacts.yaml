summary: the compiled subgraph lacks an output that the model has
title: an output of the model is not in the compiled artifacts, so it comes back empty
about: |
  TIDL looks up each output of a subgraph by name in its I/O descriptor. If the name is not there it only warns, and
  ONNX Runtime gets a tensor with no shape.
severity: error
when:
  fault: output_not_in_artifacts
also:
  empty: {kind: output_shape_differs, where: {shape: {present: false}}, cite: false}
explains: [aftermath, output_shape_differs, ort_node_failed]
causes:
  - summary: the artifacts were compiled from another version of the model, or their compile did not finish
    confidence: likely
    applies: {mode: inference}
    because: >-
      the I/O descriptor has no tensor named {% if empty.tensor %}`{{ empty.tensor }}`{% else %}as in the ONNX
      file{% endif %}, and exporting again or editing a model renames tensors
    fixes:
      - use: recompile-this-model
  - summary: the importer dropped or renamed the layer that makes this output
    confidence: possible
    because: it merges layers, and a failed import leaves an incomplete descriptor
    fixes:
      - action: >-
          give tidldiag the whole log of the compile; if that is clean, keep the node that makes the output on Arm with
          `deny_list`
        basis: inferred
examples:
  fires:
    - log: |
        Warning : Couldn't find corresponding ioBuf tensor for onnx tensor with matching name
        Expected shape from model of {1,12,30,30} does not match actual shape of {} for output heat
      line: 1
      says: no tensor named `heat`
  silent:
    - log: "Expected shape from model of {1,12,30,30} does not match actual shape of {} for output heat"

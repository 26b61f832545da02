summary: the compiled artifacts lack an output that the model has
title: an output of the model is not in the compiled artifacts, so TIDL returns no data for it
about: |
  TIDL looks up each output of a subgraph by name in the I/O descriptor file. If the name is not there, TIDL only prints
  a warning, and ONNX Runtime gets a tensor with no shape.
severity: error
when:
  fault: output_not_in_artifacts
also:
  empty: {kind: output_shape_differs, where: {shape: {present: false}}, cite: false}
explains: [aftermath, output_shape_differs, ort_node_failed]
causes:
  - summary: "`meta_arch_type` is 4 or 5, for which TIDL builds no output that ONNX Runtime can read"
    confidence: likely
    if: prototxt_used
    because: this compile uses a prototxt, and only the other types add the layer that writes the model's outputs
    fixes:
      - use: set-meta-arch-type
        action: for YOLOv5, YOLOv7 or YOLOX, set `object_detection:meta_arch_type` to 6, and compile again
        basis: reproduced
      - action: for another detector, leave out both `object_detection:` options, so that its post-processing runs on Arm
        basis: inferred
  - summary: the artifacts were compiled from another version of the model, or their compile did not finish
    confidence: likely
    applies: {mode: inference}
    because: TIDL finds outputs by name, and the names change when a model is edited or exported again
    evidence:
      - {if: empty.tensor, because: "the I/O descriptor has no tensor named `{{ empty.tensor }}`"}
    fixes:
      - use: recompile-this-model
  - summary: the importer dropped or renamed the layer that produces this output
    confidence: possible
    because: the importer merges layers, and an import that fails leaves an incomplete I/O descriptor
    fixes:
      - action: >-
          give tidldiag the whole log of the compile. If that log has no error, keep the node that produces the output
          on Arm with the deny list, and compile again
        basis: inferred
examples:
  fires:
    - log: |
        Warning : Couldn't find corresponding ioBuf tensor for onnx tensor with matching name
        Expected shape from model of {1,12,30,30} does not match actual shape of {} for output heat
      line: 1
      says: no tensor named `heat`
    - log: |
        Number of OD backbone nodes = 61
        Warning : Couldn't find corresponding ioBuf tensor for onnx tensor with matching name
      line: 2
      says: ["likely: `meta_arch_type` is 4 or 5", '"] = 6', runs on Arm]
  silent:
    - log: "Expected shape from model of {1,12,30,30} does not match actual shape of {} for output heat"

summary: a Resize with align_corners may give other results
title: >-
  the Resize {{ nodes | map(attribute="node") | code | listing(2) }} uses `align_corners`, so TIDL's results may differ
  from the model's
severity: info
when:
  nodes: {kind: resize_aligns_corners, all: true}
causes:
  - summary: TIDL offloads the Resize, although `align_corners` is not among the coordinate modes that it supports
    confidence: certain
    because: the importer warns about this mode
    fixes:
      - action: >-
          if the accuracy is too low, export the model with `align_corners=False`, and fine-tune it with that setting
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/238cb8b/docs/operators.md
      - use: deny-refused-nodes
        action: for exact results, keep the Resize on Arm; this divides the model into more subgraphs
examples:
  fires:
    - log: "[TIDL Import]  WARNING: Resize layer - up4 with 'align_corners' coordinate_transformation_mode is not optimal and might result in incorrect output"
      line: 1
      says: "= 'up4'"
  silent:
    - log: "[TIDL Import]  WARNING: Resize layer - up4 with 'round_prefer_floor' nearest mode is not optimal"

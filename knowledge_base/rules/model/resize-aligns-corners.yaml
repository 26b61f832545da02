summary: a Resize with align_corners may give other results
title: >-
  the Resize {{ nodes | map(attribute="node") | code | listing(2) }} uses `align_corners`, so TIDL's results may differ
  from the model's
severity: info
when:
  nodes: {kind: resize_aligns_corners, all: true}
causes:
  - summary: TIDL offloads the node, although `align_corners` is not among its coordinate modes
    confidence: certain
    because: the importer warns that the output might be wrong
    fixes:
      - action: if accuracy suffers, export with `align_corners=False`, and fine-tune the model that way
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/supported_ops_rts_versions.md
      - use: deny-refused-nodes
        action: or keep the node on Arm, which is exact but cuts the model
examples:
  fires:
    - log: "[TIDL Import]  WARNING: Resize layer - up4 with 'align_corners' coordinate_transformation_mode is not optimal and might result in incorrect output"
      line: 1
      says: "= 'up4'"
  silent:
    - log: "[TIDL Import]  WARNING: Resize layer - up4 with 'round_prefer_floor' nearest mode is not optimal"

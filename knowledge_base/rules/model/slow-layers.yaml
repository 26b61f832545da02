summary: some offloaded layers are slow on the C7x
title: TIDL offloads {{ layers | map(attribute="op") | listing(5) }}, but says that it is slow with these parameters
severity: info
when:
  layers: {kind: slow_layer, all: true}
subjects: layers | map(attribute="op") | distinct
causes:
  - summary: TIDL has no fast code for the layer with these parameters; the results are not affected
    confidence: certain
    because: '{{ (layers | map(attribute="statement") | distinct)[:3] | join("; ") or "the model check says so" }}'
    fixes:
      - action: >-
          if the model is too slow, run it on the board with `debug_level` 1, and change only the layers with the
          highest numbers in the `Layer Cycles` column
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3a94804/docs/debugging.md
examples:
  fires:
    - log: "SUGGESTION: [TIDL_InnerProductLayer] fc6 Size larger than 2048 * 2048 is not optimal."
      line: 1
      says: "info: TIDL offloads InnerProduct"
  silent:
    - log: "INFORMATION: [TIDL_ResizeLayer] up2 Any resize ratio which is power of 2 and greater than 4 will be placed by combination of 4x4 resize layer and 2x2 resize layer."
    - log: "[TIDL Import]  WARNING: Resize layer - up8 with scales > 4 is not optimal"

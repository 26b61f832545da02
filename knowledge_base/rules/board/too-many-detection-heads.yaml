summary: the network has too many detection layers
title: the network has more detection layers than the TIDL runtime allows
title_if:
  - if: failure.limit
    title: the network has more detection layers than the TIDL runtime allows ({{ failure.limit }})
severity: error
when:
  failure:
    - detection_heads_exceeded
    - {kind: tidl_error_type, where: {symbol: {ends_with: EXCEED_OBJ_DET_MAX_HEADS}}}
explains: [aftermath, network_fallout, gst_fallout]
causes:
  - summary: too many heads of the detector's post-processing were offloaded
    confidence: likely
    because: the runtime keeps the detection layers in a table of fixed size
    fixes:
      - action: >-
          check the heads in the meta-architecture prototxt, or export the model without its post-processing and decode
          the boxes on Arm
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/b3a7c2c/docs/od_meta_arch.md
examples:
  fires:
    - log: OD Heads exceeds the max limit of 16
      line: 1
      says: (16)
  silent:
    - log: Calling ialg.algInit failed with status = -1120

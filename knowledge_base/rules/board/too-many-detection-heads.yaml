summary: the network has too many detection layers
title: "the network has more detection layers than the runtime allows{{ ' (' ~ failure.limit ~ ')' if failure.limit }}"
severity: error
when:
  failure:
    - detection_heads_exceeded
    - {kind: tidl_error_type, where: {symbol: {ends_with: EXCEED_OBJ_DET_MAX_HEADS}}}
explains: [aftermath, runtime_fallout, gst_fallout]
causes:
  - summary: too much detection post-processing was offloaded
    confidence: likely
    because: the runtime keeps a table of fixed size for detection layers
    fixes:
      - action: >-
          check the heads in the meta-architecture prototxt, or export the model without its post-processing and decode
          on Arm
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/tidl_fsg_od_meta_arch.md
examples:
  fires:
    - log: OD Heads exceeds the max limit of 16
      line: 1
      says: (16)
  silent:
    - log: Calling ialg.algInit failed with status = -1120

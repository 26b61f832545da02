summary: the runtime cannot create one of the network's layers
title: >-
  the runtime cannot create {% if layer %}layer {{ layer.layer }}{% else %}one of the layers{% endif %}
  (`{{ failure.symbol or "TIDL_E_UNSUPPORTED_LAYER" }}`)
severity: error
when:
  failure:
    - {kind: tidl_error_type, where: {symbol: {ends_with: UNSUPPORTED_LAYER}}}
    - {kind: alg_alloc_failed, where: {status: -1120}}
also:
  layer: {kind: layer_sized, before: failure, near: 5}
if: failure.symbol or sdk_may_be(">=9.0")
explains: [aftermath, runtime_fallout, gst_fallout]
causes:
  - summary: the importer left in a layer type for which this runtime has no code
    confidence: possible
    because: it is not a lack of memory, and `0 ERRORS` in the model check does not rule it out
    evidence:
      - {if: mode == "compile", then: likely}
    fixes:
      - use: look-up-layer
      - action: >-
          keep the less common operators on Arm with `deny_list`, recompile, and narrow the list down;
          `tempDir/*netLog.txt` lists the layer types
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/tidl_osr_debug.md
  - summary: the network file is the intermediate one of an unfinished compile
    confidence: possible
    applies: {mode: inference}
    because: >-
      a compile that gets fewer inputs than `calibration_frames` ends quietly, and its `tempDir` file gives this error
    fixes:
      - use: copy-final-artifacts
  - summary: the tools are a later patch than the firmware, and know more layers
    confidence: possible
    applies: {host: board}
    because: patch releases add operators, which need the patched firmware too
    fixes:
      - use: recompile-with-matching-tools
examples:
  fires:
    - log: |
        [C7x_1 ]    73.100110 s: Error type TIDL_ERROR_COMMON_UNSUPPORTED_LAYER in group TIDL_ERROR_GROUP_COMMON occured. File: src/tidl_alg.c Line: 1412
        [C7x_1 ]    73.100190 s:  VX_ZONE_ERROR: [tivxAlgiVisionCreate:363] Calling ialg.algAlloc failed with status = -1
      line: 1
      says: unfinished compile
    - log: Calling ialg.algAlloc failed with status = -1120
      line: 1
  silent:
    - log: Calling ialg.algInit failed with status = -1120

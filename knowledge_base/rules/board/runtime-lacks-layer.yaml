summary: the runtime cannot create one of the network's layers
title: the TIDL runtime cannot create one of the network's layers (`{{ symbol }}`)
title_if:
  - if: layer
    title: the TIDL runtime cannot create layer {{ layer.layer }} (`{{ symbol }}`)
severity: error
when:
  failure:
    - {kind: tidl_error_type, where: {symbol: {ends_with: UNSUPPORTED_LAYER}}}
    - {kind: alg_alloc_failed, where: {status: -1120}}
also:
  layer: {kind: layer_sized, before: failure, near: 5}
let:
  symbol: failure.symbol or "TIDL_E_UNSUPPORTED_LAYER"
if: failure.symbol or sdk_may_be(">=9.0")
explains: [aftermath, network_fallout, gst_fallout]
causes:
  - summary: the model was compiled by a later release of the tools, which knows more types of layer than this runtime
    confidence: possible
    if: not compiling
    because: patch releases add operators, which work only with the firmware and libraries of the same release
    fixes:
      - use: recompile-with-matching-tools
  - summary: the importer offloaded a type of layer for which this runtime has no code
    confidence: possible
    because: this error is not about memory, and `0 ERRORS` in the compile's model check does not rule it out
    evidence:
      - {if: mode == "compile", then: likely}
    fixes:
      - use: look-up-layer
      - use: deny-suspect-operators
  - summary: the network file is an intermediate file of a compile that did not finish
    confidence: possible
    applies: {mode: inference}
    because: >-
      a compile that gets fewer inputs than `calibration_frames` ends with no error, and the network in its `tempDir`
      gives this error
    fixes:
      - {use: feed-all-calibration-frames, if: takes_options}
      - use: copy-final-artifacts
collect:
  - use: give-the-artifacts
examples:
  fires:
    - log: |
        [C7x_1 ]    73.100110 s: Error type TIDL_ERROR_COMMON_UNSUPPORTED_LAYER in group TIDL_ERROR_GROUP_COMMON occured. File: src/tidl_alg.c Line: 1412
        [C7x_1 ]    73.100190 s:  VX_ZONE_ERROR: [tivxAlgiVisionCreate:363] Calling ialg.algAlloc failed with status = -1
      line: 1
      says: compile that did not finish
    - log: Calling ialg.algAlloc failed with status = -1120
      line: 1
    - log: |
        Alg Alloc for Layer # -   21
        Calling ialg.algAlloc failed with status = -1120
      line: 2
      says: ["cannot create layer 21", "n=21"]
  silent:
    - log: Calling ialg.algInit failed with status = -1120

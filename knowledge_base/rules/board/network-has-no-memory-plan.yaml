summary: the network file has no memory plan
title: the network file has no memory plan (`DATAFLOW_INFO_NULL`), so TIDL cannot create it
severity: error
when:
  failure:
    - {kind: tidl_error_type, where: {symbol: {ends_with: DATAFLOW_INFO_NULL}}}
    - {kind: alg_init_failed, where: {status: [-1111, -1121]}}
let:
  symbols: status_readings(failure.status) | map(attribute="symbol") | list
  other_symbols: symbols | reject("eq", "TIDL_E_DATAFLOW_INFO_NULL") | list
if: failure.symbol or "TIDL_E_DATAFLOW_INFO_NULL" in symbols
explains: [aftermath, network_fallout, gst_fallout]
causes:
  - summary: the network compiler failed or did not run when the model was compiled
    confidence: likely
    because: >-
      TIDL gives this error when the network file lacks the network compiler's output, and a compile writes its files
      even if the network compiler fails
    evidence:
      - if: other_symbols
        because: >-
          the SDK version is not certain, and in other versions status {{ failure.status }} means
          `{{ other_symbols[0] }}`; give your SDK version with `--sdk`
    fixes:
      - use: check-compile-log
      - action: on a PC, run without the plan until then, by leaving `advanced_options:flow_ctrl` (`flowCtrl`) at 1
        applies: {host: pc}
        basis: inferred
  - summary: the network file is from the compile's floating-point pass, or from a 32-bit compile
    confidence: possible
    because: memory is planned only at 8 or 16 bits, and only after the last calibration frame
    fixes:
      - action: compile with `tensor_bits` 8 or 16, and give the compile at least `calibration_frames` inputs
        basis: inferred
      - use: copy-final-artifacts
collect:
  - use: give-the-artifacts
examples:
  fires:
    - log: "[C7x_1 ]   302.771204 s:  VX_ZONE_ERROR:[tivxAlgiVisionCreate:335] Calling ialg.algInit failed with status = -1121"
      sdk: "9.2"
      line: 1
      omits: not certain
    - log: Calling ialg.algInit failed with status = -1111
      line: 1
      says: LAYERNORM_UNSUPPORTED_AXIS
  silent:
    - log: Calling ialg.algInit failed with status = -1111
      sdk: "10.0"

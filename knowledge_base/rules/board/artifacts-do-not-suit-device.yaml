summary: the network was compiled with settings that this SoC does not have
title: the TIDL runtime cannot use the memory plan in the network file
title_if:
  - if: is_asymmetric
    title: this SoC does not support the asymmetric quantization that was compiled into the network
  - if: failure.status == -1130 or symbol.endswith("INVALID_OTF")
    title: this SoC does not support the on-the-fly padding that was compiled into the network
severity: error
when:
  failure:
    - memory_plan_refused
    - {kind: tidl_error_type, where: {symbol: {ends_with: [INVALID_DDR_INFO_FROM_GC, INVALID_OTF, INVALID_ASYM]}}}
    - {kind: [alg_alloc_failed, alg_init_failed], where: {status: [-1116, -1126, -1130, -1131]}}
let:
  symbol: failure.symbol or ""
  is_asymmetric: failure.status == -1131 or symbol.endswith("INVALID_ASYM")
if: not failure.status or status_readings(failure.status)
explains: [aftermath, network_fallout, gst_fallout]
causes:
  - summary: the model was compiled for another SoC, or by another patch release of the tools
    confidence: likely
    because: the compile plans padding, quantization and memory for one SoC, and the runtime found that they do not fit
    evidence:
      - if: artifacts_fit
        then: possible
        because: the folder that you gave suits the board, so check that the application loads that folder
    fixes:
      - use: recompile-for-this-soc
  - summary: the model was compiled with asymmetric quantization for a TDA4VM
    confidence: possible
    if: is_asymmetric
    applies: {soc: j721e}
    because: the TDA4VM has no asymmetric per-channel quantization
    fixes:
      - action: recompile the model with symmetric quantization
        snippet: options["advanced_options:quantization_scale_type"] = 0
        language: python
        if: takes_options
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/supported_ops_rts_versions.md
collect:
  - use: give-the-artifacts
examples:
  fires:
    - log: Calling ialg.algInit failed with status = -1131
      line: 1
      says: [asymmetric quantization that was compiled into, quantization_scale_type]
    - log: TIDL_applyConstaintsonGC failed!
      line: 1
      omits: quantization_scale_type
    - log: "Calling ialg.algInit failed with status = -1130"
      line: 1
      says: "on-the-fly padding"
  silent:
    - log: Calling ialg.algInit failed with status = -1

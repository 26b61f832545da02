summary: the compiled plan does not suit this device
title: >-
  {% if failure.symbol %}{{ symbol_meaning(failure.symbol | replace("INVALID_OTF", "OTF_ERROR")
  | replace("INVALID_ASYM", "ASYM_ERROR")) }}
  {% elif failure.status %}{{ status_readings(failure.status)[0].meaning }}
  {% else %}the runtime cannot use the memory plan in the network file{% endif %}
severity: error
when:
  failure:
    - memory_plan_refused
    - {kind: tidl_error_type, where: {symbol: {ends_with: [INVALID_DDR_INFO_FROM_GC, INVALID_OTF, INVALID_ASYM]}}}
    - {kind: [alg_alloc_failed, alg_init_failed], where: {status: [-1116, -1126, -1130, -1131]}}
if: not failure.status or status_readings(failure.status)
explains: [aftermath, runtime_fallout, gst_fallout]
causes:
  - summary: the model was compiled for another SoC, or by tools of another patch level
    confidence: likely
    because: the compile plans padding, quantization and memory for one SoC, and the runtime found that they do not fit
    fixes:
      - use: recompile-for-this-soc
  - summary: asymmetric quantization was asked for on a TDA4VM
    confidence: possible
    if: failure.status == -1131 or "ASYM" in failure.symbol | string
    applies: {soc: j721e}
    because: that SoC has no asymmetric per-channel quantization
    fixes:
      - action: recompile with symmetric quantization
        snippet: options["advanced_options:quantization_scale_type"] = 0
        language: python
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/supported_ops_rts_versions.md
examples:
  fires:
    - log: Calling ialg.algInit failed with status = -1131
      line: 1
      says: [asymmetric quantization that was compiled in, quantization_scale_type]
    - log: TIDL_applyConstaintsonGC failed!
      line: 1
      omits: quantization_scale_type
  silent:
    - log: Calling ialg.algInit failed with status = -1

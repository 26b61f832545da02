summary: the runtime names an error that has no rule of its own
title: "the TIDL runtime reported `{{ failure.symbol }}`"
severity: error
general: true
when:
  failure: tidl_error_type
also:
  layer: {kind: [layer_initialised, layer_sized, layer_started], before: failure, near: 5}
subjects: failure.symbol
explains: [aftermath, network_fallout, gst_fallout]
causes:
  - summary: one of the TIDL runtime's own checks failed
    confidence: possible
    because: "the name of the error means: {{ symbol_meaning(failure.symbol) }}"
    evidence:
      - {if: layer, because: "layer {{ layer.layer }} is the last one that was started, on line {{ layer.line }}"}
    fixes:
      - use: look-up-layer
      - {use: keep-that-node-on-arm, if: layer}
      - {use: recompile-for-this-soc, if: not artifacts_fit, applies: {mode: inference}}
collect:
  - {use: find-the-layer}
  - use: give-the-artifacts
  - action: if the error remains, send TI the whole error line, the model, and the compile's log
examples:
  fires:
    - log: "Error type TIDL_ERROR_WORKLOAD_MEMSIZE_ERROR in group TIDL_ERROR_GROUP_WORKLOAD occured. File: w.c Line: 301"
      line: 1
      says: workload memsize error
    - log: |
        Alg Init for Layer # -   21
        Error type TIDL_ERROR_WORKLOAD_MEMSIZE_ERROR in group TIDL_ERROR_GROUP_WORKLOAD occured. File: w.c Line: 301
      line: 2
      says: ["n=21", "deny_list"]
  silent:
    - log: "Error type TIDL_ERROR_COMMON_UNSUPPORTED_LAYER in TIDL_ERROR_GROUP_COMMON occurred. File: a.c Line: 30"

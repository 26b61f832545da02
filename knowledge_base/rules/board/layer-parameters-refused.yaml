summary: the runtime refuses a layer's parameters
title: the TIDL runtime refused the parameters of {{ which }}
title_if:
  - if: symbol
    title: the TIDL runtime refused the parameters of {{ which }} (`{{ symbol }}`)
severity: error
when:
  failure:
    - layer_init_failed
    - {kind: [alg_alloc_failed, alg_init_failed], where: {status: {ge: -1104, le: -1000}}}
    - kind: tidl_error_type
      where:
        symbol:
          contains: [_NOT_IMPLEMENTED, _NOT_SUPPORTED, UNSUPPORTED_AXIS, UNSUPPORTED_DATA_TYPE, UNSUPPORTED_ELEM_TYPE,
                     _CONV_, _POOL_, _ELTWISE_, _INNERPROD_, _SOFTMAX_, _BATCHNORM_, _CROP_, _FLATTEN_, _ARGOP_,
                     _SHUFFLE_, _RESIZE_, _LAYERNORM_, _RMSNORM_, _GRIDSAMPLE_]
          lacks: _PADDING_
also:
  layer: {kind: [layer_initialised, layer_sized, layer_started], before: failure, near: 6}
let:
  which: layer and "layer " ~ layer.layer or "a layer"
  symbol: failure.symbol or (failure.status and status_readings(failure.status)[-1].symbol)
if: not failure.status or status_readings(failure.status) | rejectattr("scheme", "eq", "legacy") | list
subjects: failure.symbol
explains: [aftermath, network_fallout, gst_fallout, layer_init_failed]
causes:
  - summary: the compile accepted a layer whose shape, axis or data type the runtime cannot handle
    confidence: likely
    because: the check that failed belongs to one layer, and the runtime has narrower limits than the importer
    evidence:
      - if: host == "board"
        because: host emulation uses other code for each layer, so the same model may run on the PC
    fixes:
      - use: find-the-layer
      - use: look-up-layer
      - use: keep-that-node-on-arm
collect:
  - {use: give-the-artifacts, if: not layer}
examples:
  fires:
    - log: |
        [C7x_1 ]    19.400100 s: Alg Init for Layer # -   37
        [C7x_1 ]    19.400310 s: Error type TIDL_ERROR_SOFTMAX_NOT_IMPLEMENTED in TIDL_ERROR_GROUP_SOFTMAX occurred. File: a.c Line: 88
      line: 2
      says: [layer 37, TIDL_ERROR_SOFTMAX_NOT_IMPLEMENTED, n=37]
    - log: Calling ialg.algInit failed with status = -1036
      line: 1
      says: TIDL_E_POOL_INVALID_KER_WIDTH
  silent:
    - log: Calling ialg.algInit failed with status = -1099

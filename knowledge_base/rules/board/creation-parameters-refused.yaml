summary: the runtime refuses a setting of the application
title: "TIDL refused a setting of the application, not the model"
severity: error
when:
  failure:
    - input_padding_refused
    - trace_buffer_missing
    - {kind: vx_error, where: {message: {starts_with: Invalid Inference Mode}}}
    - {kind: [alg_alloc_failed, alg_init_failed], where: {status: [-1112, -1122, -1114, -1124, -1127]}}
    - kind: tidl_error_type
      where:
        symbol:
          ends_with:
            [DEBUG_TRACE_INVALID_PARAM, INVALID_IO_LINE_PITCH, EXCEED_PRIORITY_LEVEL, INPUT_BUF_NOT_SUPPORTED]
explains: [aftermath, runtime_fallout, gst_fallout, trace_buffer_missing]
causes:
  - summary: the application asks TIDL to pad its input
    confidence: likely
    if: failure.kind == "input_padding_refused" or "INPUT_BUF" in failure.symbol | string
    because: the library takes only buffers that already have their padding
    fixes:
      - action: set `isInbufsPaded` to 1 in `TIDL_CreateParams`, and pad each input as the io file says
        basis: inferred
  - summary: tracing is on, but has nowhere to write
    confidence: likely
    if: failure.kind == "trace_buffer_missing" or failure.status in [-1112, -1122] or "TRACE" in failure.symbol | string
    because: a trace level above 0 needs its callback, and layer dumps need the node's `traceData` object
    fixes:
      - action: supply them, or set `traceLogLevel` and `traceWriteLevel` to 0 in `TIDL_CreateParams`
        basis: inferred
  - summary: a buffer's line pitch is not the compiled one
    confidence: likely
    if: failure.status in [-1114, -1124] or "LINE_PITCH" in failure.symbol | string
    because: that is the name of the status, `INVALID_IO_LINE_PITCH`
    fixes:
      - action: size each tensor from the io file of the same compile, with its padding
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/tidl_fsg_io_tensors_format.md
  - summary: the priority is above the highest level
    confidence: likely
    if: failure.status == -1127 or "PRIORITY" in failure.symbol | string
    because: that is what the status names
    fixes:
      - action: leave the priority at its default of 0
        basis: inferred
  - summary: artifacts for one core were given to the multi-core target
    confidence: likely
    if: failure.kind == "vx_error"
    because: that target takes only the high-throughput and low-latency modes
    fixes:
      - action: run the node on a C7x target, or recompile with `advanced_options:inference_mode` 1 or 2
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/tidl_fsg_multi_c7x.md
examples:
  fires:
    - log: Padding of input buffer in Library is not supported now
      line: 1
      says: isInbufsPaded
      omits: traceLogLevel
    - log: Calling ialg.algAlloc failed with status = -1122
      line: 1
      says: traceLogLevel
  silent:
    - log: Calling ialg.algAlloc failed with status = -1123

summary: the runtime refuses a setting of the application
title: TIDL refused a setting that the application made; the model itself is not at fault
severity: error
when:
  failure:
    - {kind: [input_padding_refused, trace_buffer_missing, node_input_type_refused]}
    - {kind: inference_mode_refused, within: vx_error}
    - {kind: [alg_alloc_failed, alg_init_failed], where: {status: [-1112, -1122, -1114, -1124, -1127]}}
    - kind: tidl_error_type
      where:
        symbol:
          ends_with:
            [DEBUG_TRACE_INVALID_PARAM, INVALID_IO_LINE_PITCH, EXCEED_PRIORITY_LEVEL, INPUT_BUF_NOT_SUPPORTED]
let:
  symbol: failure.symbol or ""
explains: [aftermath, network_fallout, gst_fallout, trace_buffer_missing]
causes:
  - summary: the application asks TIDL to pad its input
    confidence: likely
    if: failure.kind == "input_padding_refused" or symbol.endswith("INPUT_BUF_NOT_SUPPORTED")
    because: TIDL takes only input buffers that already have their padding
    fixes:
      - action: set `isInbufsPaded` to 1 in `TIDL_CreateParams`, and pad each input as the io file describes
        basis: inferred
  - summary: tracing is turned on, but TIDL has nowhere to write the trace
    confidence: likely
    if: failure.kind == "trace_buffer_missing" or failure.status in [-1112, -1122] or symbol.endswith("INVALID_PARAM")
    because: a trace level above 0 needs a callback, and layer dumps need the node's `traceData` object
    fixes:
      - action: >-
          give TIDL the trace callback and the `traceData` object, or set `traceLogLevel` and `traceWriteLevel` to 0 in
          `TIDL_CreateParams`
        basis: inferred
  - summary: the line pitch of an input or output buffer differs from the one that was compiled
    confidence: likely
    if: failure.status in [-1114, -1124] or symbol.endswith("LINE_PITCH")
    because: the error is `INVALID_IO_LINE_PITCH`, and the line pitch is the length of one row with its padding
    fixes:
      - action: take the size and the padding of each tensor from the io file of the same compile
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/19e8987/docs/io_tensors.md
  - summary: the application sets a priority that TIDL does not have
    confidence: likely
    if: failure.status == -1127 or symbol.endswith("PRIORITY_LEVEL")
    because: this error means that the priority is above the highest level of pre-emption
    fixes:
      - action: leave the network's `priority` at its default of 0
        basis: inferred
  - summary: artifacts that were compiled for one core were given to the multi-core target
    confidence: likely
    if: failure.kind == "inference_mode_refused"
    because: the multi-core target takes only the high-throughput mode and the low-latency mode
    fixes:
      - action: run the node on a C7x target, or recompile the model with `advanced_options:inference_mode` 1 or 2
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/b3a7c2c/docs/multi_c7x.md
  - summary: an input of the TIDL node is neither a tensor nor an image
    confidence: likely
    if: failure.kind == "node_input_type_refused"
    because: the kernel finds the type of each input only when it runs the first frame
    fixes:
      - {action: "create each input with `vxCreateTensor`, in the sizes that the io file gives", basis: inferred}
examples:
  fires:
    - log: Padding of input buffer in Library is not supported now
      line: 1
      says: isInbufsPaded
      omits: traceLogLevel
    - log: Calling ialg.algAlloc failed with status = -1122
      line: 1
      says: traceLogLevel
    - log: "Calling ialg.algAlloc failed with status = -1124"
      line: 1
      says: "line pitch"
    - log: "Calling ialg.algAlloc failed with status = -1127"
      line: 1
      says: "`priority`"
    - log: "  9.100200 s:  VX_ZONE_ERROR:[tivxKernelTIDLCreate:410] Invalid Inference Mode"
      line: 1
      says: "multi-core target"
    - log: " 0.31007s:  VX_ZONE_ERROR:[tivxKernelTIDLProcess:480] Input type not supported by TIDL"
      line: 1
      says: "vxCreateTensor"
  silent:
    - log: Calling ialg.algAlloc failed with status = -1123

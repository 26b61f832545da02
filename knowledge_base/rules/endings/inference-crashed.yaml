summary: an application crashes after TIDL or OpenVX starts, without saying why
title: the application crashed ({{ crash.signal }}) after OpenVX started
title_if:
  - {if: closing, title: "the application crashed ({{ crash.signal }}) after it began to shut down"}
  - {if: 'phase in ("creation", "inference")', title: "the application crashed ({{ crash.signal }}) {{ stage }}"}
  - {if: tidl_ran, title: "the application crashed ({{ crash.signal }}) after TIDL started"}
severity: error
tells: symptom
general: true
if: mode != "compile"
when:
  crash: {kind: crash, where: {signal: [SIGSEGV, SIGABRT, SIGFPE]}}
  last: {origin: [tidl, openvx], level: [info, progress, warning], before: crash}
also:
  closing: {kind: [subgraph_deleted, vx_stopped], before: crash, cite: false}
  ran: {kind: [subgraph_created, subgraph_invoked, layer_finished], before: crash, cite: false}
explains: [aftermath]
causes:
  - summary: an object is released twice, or is used after its release
    confidence: possible
    if: closing
    because: the crash comes after the shut-down began, so the results before it may be right
    fixes:
      - action: release each session or graph once, and before the shared memory and OpenVX are shut down
        basis: inferred
  - summary: the application's buffers are null, or do not match the model's inputs or outputs
    confidence: possible
    if: not closing
    because: code that was written for one model, such as a classification example, overruns its buffers with another
    evidence:
      - if: crash.damage
        because: the C library found memory that had been overwritten or wrongly freed
    fixes:
      - action: >-
          check the number, shape and type of the tensors that your code expects, and try the same artifacts with TI's
          Python example
        basis: inferred
  - summary: the process may not open the board's devices
    confidence: possible
    applies: {host: board}
    if: not closing and not ran and not sdk_is("legacy")
    because: users report a crash at start-up without access to `/dev/mem`, `/dev/rpmsg*` or the DMA heap
    evidence:
      - {if: device_denied, then: likely, because: "`doctor` shows that this user may not open one of those devices"}
      - {if: devices_usable, then: excluded}
    fixes:
      - use: run-as-root
  - summary: the artifacts are incomplete or damaged, or were compiled for another release or SoC
    confidence: possible
    if: not closing and not sdk_is("legacy")
    because: the binary layout of the artifacts changes between releases, and the runtime trusts it
    fixes:
      - action: give tidldiag the artifacts folder with this log; it checks the files, their release and their SoC
        snippet: tidldiag tidl.log path/to/artifacts
        basis: inferred
      - use: recompile-with-matching-tools
  - summary: the program sets a `targetPriority` above 7
    confidence: possible
    if: not closing and not ran and runtime not in ("onnxrt", "tflite", "tvm") and not sdk_is("legacy")
    because: TIDL-RT uses the priority as an index into a table of eight targets, without a check
    fixes:
      - {action: set `targetPriority` to a number from 0 to 7, basis: reproduced}
collect:
  - {use: show-hidden-errors, if: host == "pc" and not closing and not runtime_debug_on}
  - use: native-backtrace
    snippet: gdb -batch -ex run -ex bt --args ./your_application 2>&1 | tee backtrace.log
  - use: debug-level-2
  - use: c7x-log
examples:
  fires:
    - log: |
        libtidl_onnxrt_EP loaded 0x2c41f7a0
         0.2210s:  VX_ZONE_INIT:[tivxInit:185] Initialization Done !!!
        Segmentation fault (core dumped)
      line: 3
      says: [after TIDL started, gdb]
      omits: as root
    - log: |
        APP: Init ... !!!
        Segmentation fault
      line: 2
      says: as root
    - log: |
        APP: Init ... !!!
        APP: Deinit ... Done !!!
        Segmentation fault (core dumped)
      line: 3
      says: [began to shut down, released twice]
  silent:
    - log: |
        loading frames
        Segmentation fault (core dumped)

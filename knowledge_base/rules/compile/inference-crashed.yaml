summary: an application crashes after TIDL or OpenVX starts, without saying why
title: >-
  the application crashed ({{ crash.signal }})
  {% if closing %}after it began to shut down
  {% elif phase in ("creation", "inference") %}{{ ref.compile_phases[phase] }}
  {% else %}after {{ "TIDL" if tidl_ran else "OpenVX" }} started{% endif %}
severity: error
tells: symptom
general: true
if: mode != "compile"
when:
  crash: {kind: crash, where: {signal: [SIGSEGV, SIGABRT, SIGFPE]}}
  last: {origin: [tidl, openvx], level: [info, progress, warning], before: crash}
also:
  earlier: {level: error, origin: [tidl, openvx, runtime], before: crash, cite: false}
  closing: {kind: [subgraph_deleted, vx_stopped], before: crash, cite: false}
  ran: {kind: [subgraph_created, subgraph_invoked, layer_finished], before: crash, cite: false}
explains: [aftermath]
causes:
  - summary: it follows from the error on line {{ earlier.line }}
    confidence: possible
    if: earlier
    because: an application that ignores a failed call goes on to use what was never created
    fixes:
      - action: deal with that error first
        basis: inferred
  - summary: something is released twice, or used after its release
    confidence: possible
    if: closing
    because: the crash follows the start of shut-down, so earlier results may be sound
    fixes:
      - action: release each session or graph once, and before the shared memory and OpenVX are shut down
        basis: inferred
  - summary: the application's buffers do not match the model's inputs or outputs
    confidence: possible
    if: not closing
    because: code written for one model, such as a classification sample, overruns its buffers with another
    evidence:
      - if: crash.damage
        because: glibc found memory that had been overwritten or wrongly freed
    fixes:
      - action: >-
          check the number, shape and type of the tensors that the code expects, and try the same artifacts with TI's
          Python example
        basis: inferred
  - summary: the process may not open the board's devices
    confidence: possible
    applies: {host: board}
    if: not closing and not ran and not sdk_is("legacy")
    because: users report a crash at start-up without access to `/dev/mem`, `/dev/rpmsg*` or the DMA heap
    fixes:
      - action: run it as root
        basis: inferred
  - summary: the artifacts are incomplete, or were compiled for another release or SoC
    confidence: possible
    if: not closing and not sdk_is("legacy")
    because: their binary layout changes between releases
    fixes:
      - action: check that the compile finished, and that its tools match this runtime; try a model from TI's model zoo
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/version_compatibility_table.md
collect:
  - use: native-backtrace
    snippet: gdb -batch -ex run -ex bt --args ./your_application 2>&1 | tee backtrace.log
  - use: debug-level-2
    if: not sdk_is("legacy")
  - use: c7x-log
    if: not sdk_is("legacy") and not has_remote_log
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
  silent:
    - log: |
        loading frames
        Segmentation fault (core dumped)

summary: an error that tidldiag does not know
title: "{{ fault.core or fault.speaker }} printed an error that tidldiag does not know: `{{ fault.statement }}`"
title_if:
  - if: fault.kind == "assertion_failed"
    title: an assertion in native code failed, and that ended the program
  - if: not fault.statement
    title: "{{ fault.core or fault.speaker }} reported an error {{ stage }}"
about: |
  This is the last resort. The line shows a failure by its form, but neither its words nor its family are known, so
  tidldiag names no cause.
severity: error
recognises: anything
tells: symptom
when:
  fault: {level: error}
also:
  running: {kind: vx_started, before: fault, cite: false}
  names_runtime_call: {level: error, where: {message: {contains: TIDLRT_, same_as: fault.message}}, cite: false}
if: fault.speaker
explains: [aftermath]
collect:
  - {use: native-backtrace, if: 'fault.kind in ("assertion_failed", "cpp_exception", "cpp_terminate")'}
  - {use: c7x-log, if: mode != "compile"}
  - {use: show-hidden-errors, if: running and names_runtime_call}
  - {use: debug-level-2, if: tidl_ran and not standalone_import}
  - use: trace-standalone-import
  - use: run-under-tidldiag
  - use: ask-ti
examples:
  fires:
    - log: "TIDL_FROB: ERROR: gizmo 7 is jammed"
      line: 1
      says: "error: the program printed an error that tidldiag does not know: `gizmo 7 is jammed`"
    - log: |
        libtidl_onnxrt_EP loaded 0x2c41f7a0
        python3: lanes.c:12: int draw(int): Assertion `n > 0' failed.
      line: 2
      says: [an assertion, gdb]
    - log: |
        libtidl_onnxrt_EP loaded 0x2c41f7a0
        Error 7 in the gizmo
      line: 2
      says: "info: the program printed"
    - log: |
        libtidl_onnxrt_EP loaded 0x2c41f7a0
        terminate called without an active exception
      line: 2
      says: reported an error while starting up
    - log: |
        0.31s: VX_ZONE_INFO: [tivxInit:152] Initialization Done !!!
        TIDLRT_invoke returned -1
      line: 2
      says: TIDL_RT_DEBUG
  silent:
    - log: "ERROR: gizmo 7 is jammed"

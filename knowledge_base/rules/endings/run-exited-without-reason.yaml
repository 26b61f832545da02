summary: the command fails after TIDL ran, and the log has no reason
title: the command exited with status {{ exit.status }}, and TIDL reported no error
severity: error
recognises: failure
tells: consequence
when:
  exit: run_exited
also:
  last: {kind: run_end}
  other: {level: error, origin: other, before: exit, cite: false}
let:
  signal: wait_status(exit.status * 256).signal or wait_status(0 - exit.status).signal
explains: [aftermath]
causes:
  - summary: the program failed for a reason of its own, which line {{ other.line }} gives
    confidence: possible
    if: other
    because: that line looks like an error, and TIDL did not print it
    fixes:
      - action: correct the error on line {{ other.line }} first, and then run the command again
        basis: inferred
  - summary: the program, or one that it started, was ended by {{ signal }}
    confidence: possible
    if: signal
    because: shells and Docker report a signal as 128 plus its number, and Python as the negative number
    fixes:
      - {use: check-kernel-log, if: signal == "SIGKILL"}
      - {use: native-backtrace, if: signal in fault_signals}
  - summary: the program gave up without a message, or wrote its message to a file
    confidence: possible
    because: the exit status is the only sign of a failure
    evidence:
      - {if: stage, because: "TIDL's last line came {{ stage }}"}
    fixes:
      - action: look for the program's own log file, such as a `run.log`, and give it to tidldiag
        basis: inferred
collect:
  - use: debug-level-2
examples:
  fires:
    - log: |
        ===== [Parsing Started] =====
        tidldiag: the command exited with status 139
      line: 2
      says: [status 139, SIGSEGV]
    - log: |
        ERROR: the gizmo is jammed
        libtidl_onnxrt_EP loaded 0x2c41f7a0
        frame 0
        frame 1
        frame 2
        tidldiag: the command exited with status 1
      line: 6
      says: which line 1 gives
      first: false
    - log: |
        libtidl_onnxrt_EP loaded 0x2c41f7a0
        tidldiag: the command exited with status 137
      line: 2
      says: dmesg
  silent:
    - log: "tidldiag: the command exited with status 1"

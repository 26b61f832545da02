summary: a signal ends the command, and the log has no reason
title: the command was ended by {{ crash.signal }} {{ stage }}
title_if:
  - {if: not last, title: "the command was ended by {{ crash.signal }} before TIDL printed anything"}
severity: error
tells: symptom
general: true
when:
  crash: crash
also:
  last: {origin: [tidl, openvx], level: [info, progress, warning], before: crash}
let:
  crashed: crash.signal in fault_signals
  in_tidl: last or mode == "compile"
if: (in_tidl and crash.signal not in ("SIGSEGV", "SIGABRT", "SIGFPE")) or (not in_tidl and crash.observed)
explains: [aftermath]
causes:
  - summary: the system ran out of memory
    confidence: possible
    if: crash.signal == "SIGKILL"
    because: Linux then kills the largest process, which cannot print anything
    fixes:
      - use: check-kernel-log
  - summary: a user, a time limit, or a closed terminal or pipe ended the command
    confidence: possible
    if: not crashed
    because: "{{ crash.signal }} comes from outside the program"
    fixes:
      - action: check the time limit of the job or the service, and run the command again
        basis: inferred
      - action: reboot the board first, because a killed process can leave the C7x stuck
        if: host == "board" and not sdk_is("legacy")
        basis: inferred
  - summary: the program or one of its native libraries crashed
    confidence: possible
    if: crashed
    because: the signal does not say where the crash was, or whether TIDL is at fault
collect:
  - {use: native-backtrace, if: crashed}
  - {use: python-backtrace, if: crashed}
examples:
  fires:
    - log: "tidldiag: the command was killed by SIGSEGV"
      line: 1
      says: [before TIDL printed anything, faulthandler]
      omits: "likely:"
    - log: |
        ===== [Memory Planning Started] =====
        tidldiag: the command was killed by SIGTERM
      line: 2
      says: [SIGTERM during memory planning, time limit]
  silent:
    - log: Segmentation fault (core dumped)

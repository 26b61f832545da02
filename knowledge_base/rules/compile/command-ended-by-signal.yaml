summary: a signal ends the command, and the log has no reason
title: >-
  the command was ended by {{ crash.signal }}
  {% if not last %}before TIDL printed anything{% elif phase %}{{ ref.compile_phases[phase] }}{% endif %}
severity: error
tells: symptom
general: true
if: (crash.signal not in ("SIGSEGV", "SIGABRT", "SIGFPE") if last or mode == "compile" else crash.observed)
when:
  crash: crash
also:
  last: {origin: [tidl, openvx], level: [info, progress, warning], before: crash}
explains: [aftermath]
causes:
  - summary: the system ran out of memory
    confidence: possible
    if: crash.signal == "SIGKILL"
    because: the kernel then kills the largest process, which cannot print anything
    fixes:
      - use: check-host-memory
        action: see whether the kernel killed it for lack of memory
  - summary: a user, a time limit or a closed terminal or pipe ended it
    confidence: possible
    if: crash.signal not in ("SIGSEGV", "SIGABRT", "SIGFPE", "SIGILL", "SIGBUS", "SIGTRAP")
    because: "{{ crash.signal }} comes from outside the program"
    fixes:
      - action: check the job's limits, and run it again
        basis: inferred
      - action: reboot first, because a killed process can leave the C7x stuck
        if: host == "board" and not sdk_is("legacy")
        basis: inferred
  - summary: the program or one of its native libraries crashed
    confidence: possible
    if: crash.signal in ("SIGSEGV", "SIGABRT", "SIGFPE", "SIGILL", "SIGBUS", "SIGTRAP")
    because: the signal does not say where, or whether TIDL is at fault
collect:
  - use: native-backtrace
    if: crash.signal in ("SIGSEGV", "SIGABRT", "SIGFPE", "SIGILL", "SIGBUS", "SIGTRAP")
  - action: for a Python script, have it print the line that it was on
    snippet: tidldiag run -- python3 -X faulthandler your_script.py
    if: crash.signal in ("SIGSEGV", "SIGABRT", "SIGFPE", "SIGILL", "SIGBUS")
    basis: inferred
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

summary: a signal ends the command, and the log has no reason
title: the command was ended by {{ crash.signal }} {{ stage }}
title_if:
  - {if: not last and under_pytest, title: "pytest was ended by {{ crash.signal }}, and what it had captured is lost"}
  - {if: not last, title: "the command was ended by {{ crash.signal }}, and the log has no output of TIDL"}
severity: error
tells: symptom
general: true
when:
  crash: crash
also:
  handler: {kind: crash, before: crash, where: {signal: {same_as: crash.signal}}}  # Python's own report of it.
  last: {origin: [tidl, openvx], level: [info, progress, warning], before: crash}
let:
  crashed: crash.signal in fault_signals
  limit: '{"SIGXFSZ": {"of": "the size of a file", "flag": "f"}, "SIGXCPU": {"of": "CPU time", "flag": "t"}}[crash.signal]'
  in_tidl: last or mode == "compile"
if: (in_tidl and crash.signal not in ("SIGSEGV", "SIGABRT", "SIGFPE")) or (not in_tidl and (crash.observed or is_guess))
explains: [aftermath]
causes:
  - summary: the process passed its limit on {{ limit.of }}
    confidence: certain
    if: limit
    because: Linux sends {{ crash.signal }} for that limit, which `ulimit` or a job's settings can lower
    fixes:
      - action: start the command from a new shell that has no `ulimit -{{ limit.flag }}`
        basis: inferred
  - summary: the system ran out of memory
    confidence: possible
    if: crash.signal == "SIGKILL"
    because: Linux then kills the largest process, which cannot print anything
    fixes:
      - use: check-kernel-log
  - summary: a user, a time limit, or a closed terminal or pipe ended the command
    confidence: possible
    if: not crashed and not limit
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
  - {use: pytest-without-capture, if: under_pytest and not last}
  - {use: native-backtrace, if: crashed}
  - {use: python-backtrace, if: crashed}
examples:
  fires:
    - log: "tidldiag: the command was killed by SIGSEGV"
      line: 1
      says: [no output of TIDL, faulthandler]
      omits: "likely:"
    - log: |
        ===== [Memory Planning Started] =====
        tidldiag: the command was killed by SIGTERM
      line: 2
      says: [SIGTERM during memory planning, time limit]
    - log: |
        Fatal Python error: Segmentation fault
          File "/srv/venv/lib/python3.10/site-packages/_pytest/python.py", line 159 in pytest_pyfunc_call
        tidldiag: the command was killed by SIGSEGV
      line: 3
      says: [what it had captured is lost, pytest -s]
    - log: |
        APP: Init ... !!!
        tidldiag: the command was killed by SIGHUP
      line: 2
      says: reboot the board first
    - log: |
        tidldiag: the command was killed by SIGKILL
      line: 1
      says: ran out of memory
    - log: |
        0.31s: VX_ZONE_INFO: [tivxInit:152] Initialization Done !!!
        File size limit exceeded (core dumped)
      line: 2
      says: ulimit -f
  silent:
    - log: |
        libtidl_onnxrt_EP loaded 0x2c41f7a0
        Segmentation fault (core dumped)

summary: the command fails after TIDL ran, and the log has no reason
title: the command exited with status {{ exit.status }}, and TIDL reported no error
severity: error
tells: symptom
general: true
if: tidl_ran
when:
  exit: run_exited
also:
  last: {kind: run_end}
  other: {level: error, origin: other, before: exit, cite: false}
unless:
  - {level: error, origin: [tidl, openvx, runtime], before: exit}
  - {kind: crash, before: exit}
causes:
  - summary: the script failed for a reason of its own, on line {{ other.line }}
    confidence: possible
    if: other
    because: that line looks like an error, and TIDL did not print it
    fixes:
      - action: deal with that error first
        basis: inferred
  - summary: a program that the command started was ended by {{ wait_status(exit.status * 256).signal }}
    confidence: possible
    if: wait_status(exit.status * 256).signal
    because: shells and Docker report a signal as 128 plus its number
    fixes:
      - use: check-host-memory
        if: exit.status == 137
      - use: native-backtrace
        if: exit.status != 137
  - summary: the script or a library gave up without a message, or wrote it to a file
    confidence: possible
    because: >-
      the exit status is the only sign
      {%- if phase %}; TIDL was last heard {{ ref.compile_phases[phase] }}{% endif %}
    fixes:
      - action: look for the script's own log file, such as a `run.log`, and give it to tidldiag
        basis: inferred
collect:
  - use: debug-level-2
    if: not sdk_is("legacy")
examples:
  fires:
    - log: |
        ===== [Parsing Started] =====
        tidldiag: the command exited with status 139
      line: 2
      says: [status 139, SIGSEGV]
  silent:
    - log: "tidldiag: the command exited with status 1"

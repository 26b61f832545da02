summary: the process was killed, usually for lack of memory
title: the process was killed, probably for lack of memory
title_if:
  - {if: stated, title: the process ran out of memory}
severity: error
when:
  end:
    - {kind: crash, where: {signal: SIGKILL}}
    - process_killed_for_memory
    - {kind: python_exception, where: {exception: {ends_with: ArrayMemoryError}}}
    - {kind: python_exception, where: {exception: MemoryError}}
also:
  tool: {kind: process_killed_for_memory, where: {process: {contains: [tidl, PC_dsp, ti_cnnperf]}}, cite: false}
  stated:
    - {kind: process_killed_for_memory}
    - {kind: python_exception, where: {exception: {ends_with: MemoryError}}}
unless: [run_timed_out]
if: tidl_involved or tool or only_setting_up
explains: [aftermath, {origin: tidl, level: error, after: end, near: 8}]
causes:
  - summary: Linux, or the container's limit, had no more memory to give
    confidence: likely
    evidence:
      - {if: not stated, because: "a program does not send SIGKILL to itself, but Linux does when memory runs out"}
      - if: stated
        then: certain
        because: line {{ stated.line }} says so. This is Linux's own memory, and not the accelerator's
    fixes:
      - action: give the machine, container or WSL more memory or swap, and run the set-up again without pip's cache
        snippet: export PIP_NO_CACHE_DIR=1
        if: only_setting_up
        basis: inferred
      - action: compile one model at a time, and give the machine, container or WSL more memory or swap
        if: host != "board" and not only_setting_up
        basis: inferred
      - action: calibrate with fewer frames, and load them one by one
        snippet: options["advanced_options:calibration_frames"] = 10
        language: python
        if: takes_options and host != "board" and mode != "inference" and not sdk_is("legacy") and not only_setting_up
        basis: inferred
      - action: watch `free -m` during the run. If the used memory keeps growing, create the session once and reuse it
        if: (mode != "compile" or host == "board") and not only_setting_up
        basis: inferred
  - summary: a person, a time limit or a job scheduler killed the process
    confidence: possible
    if: not stated
    because: the shell prints the same word for any SIGKILL
collect:
  - {use: check-kernel-log, if: not stated}
examples:
  fires:
    - log: |
        Running TIDL in PC emulation mode to collect Activations range for each layer
        Killed
      line: 2
      says: dmesg
    - log: "[ 9120.4] Out of memory: Killed process 5120 (PC_dsp_test_dl_) total-vm:15000000kB"
      line: 1
      says: "certain: Linux"
    - log: |
        Installing python osrt packages...
        Killed
      line: 2
      says: PIP_NO_CACHE_DIR
      omits: calibrat
  silent:
    - log: "[ 9120.4] Out of memory: Killed process 5120 (java) total-vm:15000000kB"

summary: the calibration program crashes or cannot start
title: >-
  the calibration program {% if end.signal %}was ended by {{ end.signal }}
  {% elif end.exit in (126, 127) %}could not be started
  {% elif end.exit %}exited with status {{ end.exit }}{% else %}failed{% endif %}
about: |
  The compiler calibrates by running the network in a separate program, `PC_dsp_test_dl_algo.out`. The number in the
  message is a raw wait status: 35584 is a segmentation fault, 34304 an abort, 35072 a kill and 32512 "not found".
severity: error
when:
  failure: calibration_tool_failed
also:
  died: {kind: crash, before: failure, near: 10}
let:
  end: wait_status(failure.status)
supersedes: [compile-crashed, command-ended-by-signal]
explains: [aftermath, import_error, dataflow_info_missing]
causes:
  - summary: the program or one of its libraries is missing, or it is not executable
    confidence: likely
    if: end.exit in (126, 127)
    because: "{{ failure.status }} is the shell's exit status {{ end.exit }}, for a program that it cannot run"
    fixes:
      - use: check-compile-programs
      - action: put the tools on the library path
        snippet: export LD_LIBRARY_PATH="$TIDL_TOOLS_PATH:$LD_LIBRARY_PATH"
        basis: inferred
  - summary: the PC ran out of memory
    confidence: likely
    if: end.signal == "SIGKILL"
    because: "{{ failure.status }} means SIGKILL, which the kernel sends when a machine or container has no memory left"
    fixes:
      - use: check-host-memory
  - summary: the CPU, or the virtual machine, lacks the AVX instructions that the tools use
    confidence: likely
    if: end.signal == "SIGILL"
    because: "{{ failure.status }} means an illegal instruction"
    fixes:
      - action: compile on an x86 machine where this lists `avx` and `avx2`
        snippet: grep -o -w -E 'avx2?' /proc/cpuinfo | sort -u
        basis: inferred
  - summary: "`/dev/shm` is full"
    confidence: likely
    if: end.signal == "SIGBUS"
    because: "{{ failure.status }} means a bus error; emulation keeps its buffers there, and Docker gives it only 64 MB"
    fixes:
      - action: start the container with `--shm-size=4096m`
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/scripts/docker/run_docker.sh
  - summary: the emulation fails on one of the model's layers
    confidence: possible
    if: end.exit not in (126, 127) and end.signal not in ("SIGKILL", "SIGILL", "SIGBUS", "SIGINT", "SIGTERM")
    because: the program runs the imported network layer by layer, and this line does not say where it stopped
    fixes:
      - use: debug-level-2
        action: compile with `debug_level` 2, and look up the last layer that it starts in `tempDir/*layer_info.txt`
      - use: deny-suspect-operators
      - use: compile-known-model
  - summary: a user or a job's time limit stopped it
    confidence: likely
    if: end.signal in ("SIGINT", "SIGTERM")
    because: that signal comes from outside the program
    fixes:
      - action: compile again and let it finish; calibration can take hours
        basis: inferred
examples:
  fires:
    - log: |
        -------- Running Calibration in Float Mode to Collect Tensor Statistics --------
        Segmentation fault (core dumped)
        [TIDL Import]  ERROR: Failed to run calibration pass, system command returned error: 35584 -- [tidl_import_core.cpp, 702]
        [TIDL Import]  ERROR: Failed to run Calibration - Failed in function: tidlRunQuantStatsTool -- [tidl_import_core.cpp, 1800]
      line: 3
      says: [SIGSEGV, layer_info]
      omits: out of memory
    - log: "[TIDL Import]  ERROR: Failed to run calibration pass, system command returned error: 32512"
      line: 1
      says: [could not be started, ldd]
      omits: deny_list
    - log: "[TIDL Import]  ERROR: Failed to run calibration pass, system command returned error: 35072"
      line: 1
      says: "likely: the PC ran out of memory"
  silent:
    - log: "-------- Running Calibration in Float Mode to Collect Tensor Statistics --------"

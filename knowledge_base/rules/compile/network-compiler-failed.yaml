summary: the network compiler crashes or cannot plan memory
title: the network compiler could not plan the subgraph's memory
title_if:
  - if: end.signal
    title: the network compiler was ended by {{ end.signal }} during memory planning
  - if: not_started
    title: the network compiler could not be started
  - if: end.exit
    title: the network compiler could not plan the subgraph's memory (exit status {{ end.exit }})
about: |
  The network compiler, `ti_cnnperfsim.out`, is a separate program that places each tensor in the C7x's memories.
  Without its plan, artifacts run only in host emulation. The return code is a raw wait status: 35584 is a segmentation
  fault, 34304 an abort, 35072 a kill and 32512 "not found".
severity: error
when:
  failure: network_compiler_failed
also:
  died: {kind: crash, before: failure, near: 10}
  absent: {kind: compile_tool_not_found, before: failure}
let:
  end: wait_status(failure.status)
  not_started: end.exit in (126, 127)
  ran: not not_started and end.signal not in ("SIGKILL", "SIGILL")
supersedes: [compile-crashed, command-ended-by-signal]
explains: [aftermath, import_error, dataflow_info_missing]
causes:
  - summary: >-
      `ti_cnnperfsim.out` or one of its libraries is missing from the `tidl_tools` folder, or it is not executable
    confidence: likely
    if: not_started
    because: "{{ failure.status }} is the shell's exit status {{ end.exit }}, for a program that it cannot run"
    fixes:
      - use: check-compile-programs
      - use: download-tools-again
  - summary: the PC ran out of memory
    confidence: likely
    if: end.signal == "SIGKILL"
    because: "{{ failure.status }} means SIGKILL, which the kernel sends when a machine or container has no memory left"
    fixes:
      - use: check-host-memory
  - summary: the CPU, or the virtual machine, lacks instructions that the tools use
    confidence: likely
    if: end.signal == "SIGILL"
    because: "{{ failure.status }} means an illegal instruction"
    fixes:
      - use: compile-on-avx-machine
  - summary: the subgraph has a layer or a tensor shape that the network compiler cannot plan
    confidence: possible
    if: ran
    because: this line does not name the layer
    evidence:
      - if: end.signal == "SIGFPE"
        because: >-
          one user got this signal while a detector's post-processing was offloaded, and putting those nodes on the deny
          list fixed it
    fixes:
      - use: deny-last-nodes
      - use: deny-suspect-operators
  - summary: the feature maps are too large for the C7x's on-chip memory
    confidence: possible
    if: ran
    because: large inputs, batches and 16-bit tensors all need more on-chip memory
    fixes:
      - use: shrink-feature-maps
  - summary: the network compiler cannot write its temporary files, or cannot use `device_config.cfg`
    confidence: possible
    if: ran and not end.signal
    because: >-
      it writes into `/tmp` or `advanced_options:nc_temp_info_dir`, and reads the SoC's memory sizes from that file
    fixes:
      - action: >-
          check that `/tmp`, or your `nc_temp_info_dir`, exists and has free space, and undo any change that you made to
          `device_config.cfg`
        basis: inferred
collect:
  - use: doctor-on-host
    if: not ran
examples:
  fires:
    - log: |
        ========================== [Memory Planning Started] ==========================
        Floating point exception (core dumped)
        [TIDL Import]  FATAL ERROR: Network Compiler failed to execute - Memory planning failed with return code - 34816 -- [tidl_import_core.cpp, 1120]
        Aborted (core dumped)
      line: 3
      says: [SIGFPE, post-processing]
    - log: "[TIDL Import]  FATAL ERROR: Network Compiler failed to execute - Memory planning failed with return code - 32256"
      line: 1
      says: not executable
      omits: deny_list
    - log: "[TIDL Import]  FATAL ERROR: Network Compiler failed to execute - Memory planning failed with return code - 256"
      line: 1
      says: ["(exit status 1)", "nc_temp_info_dir"]
    - log: "[TIDL Import]  FATAL ERROR: Network Compiler failed to execute - Memory planning failed with return code - 35072"
      line: 1
      says: "ran out of memory"
    - log: "[TIDL Import]  FATAL ERROR: Network Compiler failed to execute - Memory planning failed with return code - 33792"
      line: 1
      says: "AVX"
  silent:
    - log: "========================= [Memory Planning Completed] ========================="

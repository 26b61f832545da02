summary: a TVM model cannot be created on the C7x
title: the C7x could not create the TVM model's graph, and this line does not say why
severity: error
tells: symptom
when:
  failure: tvm_graph_failed
explains: [aftermath]
causes:
  - summary: the model was compiled for another SDK or SoC
    confidence: possible
    because: the firmware accepts only networks of its own release
    fixes:
      - use: recompile-with-matching-tools
  - summary: the C7x is short of memory, or is held by another or a killed process
    confidence: possible
    because: its heaps are fixed, and a process that was killed does not free its share
    fixes:
      - {action: "reboot, and run the model alone and as root", applies: {host: board}, basis: inferred}
collect:
  - use: c7x-log
  - use: board-versions
examples:
  fires:
    - {log: "TVM_RT_OVX: ERROR: Verify OpenVX graph failed", line: 1, says: vx_app_arm_remote_log}
  silent:
    - log: "TIDL_RT_OVX: ERROR: Verify OpenVX graph failed"

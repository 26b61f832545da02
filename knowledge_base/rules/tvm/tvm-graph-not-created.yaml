summary: a TVM model cannot be created on the C7x, and the log has no reason
title: the OpenVX graph of the TVM model could not be created, and this line does not say why
severity: error
tells: symptom
when:
  failure: tvm_graph_failed
explains: [aftermath]
causes:
  - summary: the model was compiled for another SDK or SoC
    confidence: possible
    because: the C7x firmware accepts only networks that were compiled for its own release
    fixes:
      - use: recompile-with-matching-tools
  - summary: the C7x has too little free memory, because another process or a killed process holds some of it
    confidence: possible
    because: the heaps of the C7x have fixed sizes, and a process that was killed does not free its part
    fixes:
      - action: reboot the board, and run this model as root while no other TIDL application is running
        applies: {host: board}
        basis: inferred
collect:
  - use: c7x-log
  - use: board-versions
examples:
  fires:
    - {log: "TVM_RT_OVX: ERROR: Verify OpenVX graph failed", line: 1, says: vx_app_arm_remote_log}
  silent:
    - log: "TIDL_RT_OVX: ERROR: Verify OpenVX graph failed"

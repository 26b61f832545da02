summary: the network file has no memory plan
title: "`{{ networks[0].file }}` has no memory plan from the network compiler, so it cannot run on a board"
severity: error
severity_if: {warning: host == "pc" and not artifacts_are_for_a_board}
when:
  networks: {kind: artifact_network, where: {has_plan: 0, bits: {not: 32}}, all: true}
explains:
  - {kind: aftermath, origin: [tidl, openvx, runtime]}
  - kind: [crash, run_exited, network_fallout, gst_fallout, memory_plan_refused]
causes:
  - summary: memory planning failed or did not run when the model was compiled
    confidence: likely
    because: a compile writes its files even if memory planning fails, and the network still runs in host emulation
    fixes:
      - action: check that the network compiler is in the tools folder, and that it may be executed
        snippet: ls -l "$TIDL_TOOLS_PATH/ti_cnnperfsim.out"
        basis: inferred
      - use: compile-into-new-folder
  - summary: the file was taken from `tempDir` before the compile had finished
    confidence: possible
    because: memory is planned only after the last calibration frame
    fixes:
      - use: feed-all-calibration-frames
examples:
  fires:
    - events:
        - {kind: artifact_network, origin: artifacts, location: a_tidl_net.bin,
           fields: {file: a_tidl_net.bin, sdks: "9.2", bits: 8, has_plan: 0}}
      location: a_tidl_net.bin
      says: ti_cnnperfsim.out
  silent:
    - events: [{kind: artifact_network, origin: artifacts, fields: {sdks: "9.2", bits: 32, has_plan: 0}}]

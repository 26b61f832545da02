summary: the network was compiled at 32 bits, which a board cannot run
title: the artifacts were compiled with `tensor_bits` 32, so they run only on a PC and not on a board
severity: warning
severity_if: {error: artifacts_are_for_a_board, info: host == "pc" or accuracy_was_measured}
when:
  networks: {kind: artifact_network, where: {bits: 32}, all: true}
explains:
  - {kind: aftermath, origin: [tidl, openvx, runtime]}
  - kind: [crash, run_exited, network_fallout, gst_fallout, memory_plan_refused]
causes:
  - summary: TIDL has 32-bit networks only for checking results in host emulation
    confidence: certain
    because: a compile at 32 bits does not quantize the network, and does not plan its memory
    fixes:
      - action: for the board, recompile with `tensor_bits` 8, or with 16 if 8 bits lose too much accuracy
        snippet: options["tensor_bits"] = 8
        language: python
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3a94804/docs/debugging.md
examples:
  fires:
    - sdk: "9.2"
      events:
        - {kind: artifact_network, origin: artifacts, location: a_tidl_net.bin,
           fields: {file: a_tidl_net.bin, sdks: "9.2", bits: 32, has_plan: 0}}
      location: a_tidl_net.bin
      says: "error: the artifacts were compiled with"
  silent:
    - events: [{kind: artifact_network, origin: artifacts, fields: {sdks: "9.2", bits: 16, has_plan: 1}}]

summary: the TVM library was built for the PC
title: "`{{ library.file }}` was built for an x86 PC, so the board cannot load it"
severity: error
when:
  library: {kind: artifact_library, where: {built_for: pc}}
if: artifacts_are_for_a_board
explains:
  - {kind: aftermath, origin: [tidl, openvx, runtime]}
  - kind: [crash, run_exited, gst_fallout]
causes:
  - summary: the TVM artifacts were built for host emulation on the PC
    confidence: certain
    because: TVM builds one library for the PC and another for the board's Arm cores
    fixes:
      - action: compile the model for the board as well, with `ARM64_GCC_PATH` set, and copy those artifacts
        basis: inferred
examples:
  fires:
    - sdk: "9.2"
      events:
        - {kind: artifact_library, origin: artifacts, location: deploy_lib.so, fields: {file: deploy_lib.so, built_for: pc}}
      location: deploy_lib.so
  silent:
    - events: [{kind: artifact_library, origin: artifacts, fields: {file: deploy_lib.so, built_for: pc}}]

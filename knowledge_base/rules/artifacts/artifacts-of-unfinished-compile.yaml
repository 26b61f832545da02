summary: the artifacts folder is that of an unfinished compile
title: the compile did not finish, so the artifacts folder has no final network file
about: |
  A compile works in `tempDir`, and copies each subgraph's network and io file out of it after the last calibration
  frame. A network that is only in `tempDir` is an intermediate one, and must not be copied to the board.
severity: error
tells: symptom
when:
  files: {kind: artifacts_unfinished, all: true}
explains:
  - {kind: aftermath, origin: [tidl, openvx, runtime]}
  - kind: [crash, run_exited, gst_fallout, artifact_unreadable]
causes:
  - summary: the compile was given fewer inputs than `calibration_frames`
    confidence: possible
    because: such a compile ends with no error, and leaves its network in `tempDir`
    fixes:
      - use: feed-all-calibration-frames
  - summary: the compile failed, crashed or was stopped
    confidence: possible
    because: a compile writes the final files last, and only its log can tell why it ended early
    fixes:
      - use: compile-into-new-folder
  - summary: the compile finished, but its `.bin` files were not copied
    confidence: possible
    if: not files[0].is_in_work_folder
    because: a filter such as `.gitignore` often leaves `.bin` files out
    fixes:
      - use: copy-artifacts-as-archive
examples:
  fires:
    - events:
        - {kind: artifacts_unfinished, origin: artifacts, location: subgraph_0_tidl_net.bin, text: only in tempDir,
           fields: {file: subgraph_0_tidl_net.bin, is_in_work_folder: 1}}
      location: subgraph_0_tidl_net.bin
      says: calibration_frames
      omits: gitignore
    - events:
        - {kind: artifacts_unfinished, origin: artifacts, location: a_tidl_net.bin,
           fields: {file: a_tidl_net.bin}}
      location: a_tidl_net.bin
      says: gitignore
  silent:
    - events: [{kind: artifact_missing, origin: artifacts, fields: {file: a_tidl_net.bin, role: network}}]

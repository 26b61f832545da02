summary: the artifacts were compiled for another release
title: the artifacts were compiled for {{ own }}, but the board runs {{ wanted }}
title_if:
  - if: is_emulated
    title: the artifacts were compiled for {{ own }}, but host emulation on the PC uses {{ wanted }}
about: |
  The first word of a network file is its version, a date in hexadecimal digits, and the runtime accepts only its own.
  The board reports a mismatch only in the C7x's log; the application sees `Graph verify failed` or a crash.
severity: error
remakes: artifacts
when:
  check: {kind: artifacts_release_compared, where: {outcome: other}}
also:
  failure: {kind: [graph_cascade, network_version_refused, io_descriptor_refused], cite: false}
let:
  own: check.compiled_for or "network version " ~ check.net_version
  wanted: target.name or "network version " ~ check.expected_version_word
  is_emulated: host == "pc" and mode != "compile" and not board_checked
subjects: check.net_version
explains:
  - {kind: aftermath, origin: [tidl, openvx, runtime]}
  - kind: [crash, run_exited, network_fallout, gst_fallout, network_version_refused, io_descriptor_refused]
causes:
  - summary: the tools that compiled the model are not those of the release that loads it
    confidence: likely
    because: TI's runtime loads only artifacts from the tools of its own release
    evidence:
      - if: check.expected_version_word
        because: >-
          the artifacts have network version {{ check.net_version }}, and the runtime expects
          {{ check.expected_version_word }}
      - {if: check.is_proven, then: certain}
      - {if: failure, then: certain, because: "the log shows on line {{ failure.line }} that the model was not loaded"}
      - if: check.is_newer and target.back_ports and not failure
        because: >-
          if you have updated the board with TI's `update_target.sh`, give that tools tag as `--sdk` instead of the
          SDK's version
    fixes:
      - use: recompile-with-target-tag
      - {use: recompile-with-matching-tools, if: not target_tag}
      - use: download-zoo-model-for-board
      - {use: update-board-for-artifacts, if: check.is_newer}
examples:
  fires:
    - sdk: "9.2"
      events:
        - kind: artifacts_release_compared
          origin: artifacts
          location: subgraph_0_tidl_net.bin
          text: network version 0x20250821, 122 layers, 8-bit weights
          fields: {outcome: other, compiled_for: SDK 11.1, net_version: "0x20250821", is_proven: 1, is_newer: 1,
                   expected_version_word: "0x20240401"}
      location: subgraph_0_tidl_net.bin
      says: ["compiled for SDK 11.1, but the board runs SDK 9.2", "certain: the tools", --branch 09_02_06_00]
    - log: " 0.1200s:  VX_ZONE_INIT:Enabled"
      events:
        - kind: artifacts_release_compared
          origin: artifacts
          location: subgraph_0_tidl_net.bin
          fields: {outcome: other, compiled_for: SDK 11.1, net_version: "0x20250821", expected_version_word: "0x20240401"}
      location: subgraph_0_tidl_net.bin
      says: [host emulation on the PC uses network version 0x20240401, TI's compatibility table]
  silent:
    - events: [{kind: artifacts_release_compared, origin: artifacts, fields: {outcome: same}}]

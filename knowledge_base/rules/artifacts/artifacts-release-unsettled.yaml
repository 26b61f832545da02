summary: tidldiag cannot tell whether the artifacts suit the board's release
title: >-
  the artifacts are for {{ check.compiled_for }}, and may not load on every board with {{ target.name }}
title_if:
  - if: not check.compiled_for or not target.name
    title: >-
      tidldiag cannot tell whether the artifacts' network version {{ check.net_version }} suits
      {{ target.name or "this board's firmware" }}
severity: info
when:
  check: {kind: artifacts_release_compared, where: {outcome: unsettled}}
causes:
  - summary: boards with one SDK version can have different firmware
    confidence: possible
    because: the firmware accepts only its own network version, and patch releases change it
    evidence:
      - if: target.choices
        because: TI's compatibility table gives the tag {{ target.choices | listing(word="or") }}
collect:
  - action: give the board's whole SDK version, or the tools tag with which it was updated
    snippet: tidldiag your_artifacts/ --sdk YOUR_SDK  # such as 11.02.01.03, or the tag 11_02_17_00
    if: not target.tag
  - use: doctor-on-board
    action: read the network version that the board expects, and compare the artifacts with it
    snippet: tidldiag doctor --script | ssh root@your-board sh | tidldiag your_artifacts/ -
examples:
  fires:
    - sdk: "11.2"
      events:
        - kind: artifacts_release_compared
          origin: artifacts
          location: subgraph_0_tidl_net.bin
          fields: {outcome: unsettled, compiled_for: SDK 11.2.0, net_version: "0x20251208"}
      location: subgraph_0_tidl_net.bin
      says: ["11_02_16_00", doctor]
    - sdk: "11.2"
      events:
        - {kind: artifacts_release_compared, origin: artifacts, location: a_tidl_net.bin,
           fields: {outcome: unsettled, net_version: "0x20270101"}}
      location: a_tidl_net.bin
      says: cannot tell whether
  silent:
    - events: [{kind: artifacts_release_compared, origin: artifacts, fields: {outcome: same}}]

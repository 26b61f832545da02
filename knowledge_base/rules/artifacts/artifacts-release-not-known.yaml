summary: the artifacts' network version is not one that tidldiag knows
title: the artifacts have network version {{ network.net_version }}, whose release tidldiag does not know
severity: info
inconclusive: true
when:
  network: {kind: artifact_network, where: {sdks: {present: false}}}
unless:
  - {kind: artifacts_release_compared, where: {outcome: [same, other]}}
  - {kind: session_ended, where: {is_live: 1}}  # A watched run is judged without its files too.
subjects: network.net_version
causes:
  - summary: the model was compiled by a patch release, or by tools that are newer than this tidldiag
    confidence: likely
    because: the version is a date, and tidldiag does not guess a release from it
collect:
  - use: doctor-on-board
    action: read the network version that the board expects, and compare the artifacts with it
    snippet: tidldiag doctor --script | ssh root@your-board sh | tidldiag your_artifacts/ -
examples:
  fires:
    - events: [{kind: artifact_network, origin: artifacts, location: a_tidl_net.bin, fields: {net_version: "0x20270115"}}]
      location: a_tidl_net.bin
  silent:
    - events: [{kind: artifact_network, origin: artifacts, fields: {net_version: "0x20240401", sdks: "9.2"}}]

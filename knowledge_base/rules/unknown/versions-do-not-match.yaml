summary: the artifacts, the tools and the runtime are not from one release
title: "{{ fault.speaker }} reports that versions or checksums do not match"
severity: error
recognises: family
when:
  fault: {level: error, where: {family: artifacts-mismatch}}
explains: [aftermath, network_fallout, gst_fallout]
causes:
  - summary: the artifacts were compiled with tools for another SDK or SoC, or were damaged when they were copied
    confidence: possible
    because: line {{ fault.line }} is about a version, a size or a checksum that the runtime compares with its own
    fixes:
      - {use: recompile-with-matching-tools, if: not sdk_is("legacy")}
      - use: copy-final-artifacts
collect:
  - action: give tidldiag the artifacts folder with this log; it reads the release and the SoC that they were compiled for
    snippet: tidldiag tidl.log path/to/artifacts
examples:
  fires:
    - log: |
          55.100100 s:  VX_ZONE_ERROR: [laneKernelCreate:410] the checksum of the network is wrong
      line: 1
      says: "recompile"
  silent:
    - log: |
        ERROR: the checksum of the update is wrong

summary: the artifacts folder mixes files of different compiles
title: "`{{ file.file }}` and `{{ file.other }}` of the artifacts come from different compiles"
severity: error
when:
  file: artifacts_mixed
explains:
  - {kind: aftermath, origin: [tidl, openvx, runtime]}
  - kind: [crash, run_exited, network_fallout, gst_fallout, network_version_refused, io_descriptor_refused]
causes:
  - summary: files of one compile were copied over those of another, or were renamed
    confidence: likely
    because: different models give their files the same names, such as `subgraph_0_tidl_net.bin`
    fixes:
      - use: copy-artifacts-as-archive
      - use: compile-into-new-folder
examples:
  fires:
    - events:
        - {kind: artifacts_mixed, origin: artifacts, location: a_tidl_io_1.bin,
           text: "93976 bytes, but the tools that wrote the network write 94616",
           fields: {file: a_tidl_io_1.bin, other: a_tidl_net.bin}}
      location: a_tidl_io_1.bin
  silent:
    - events: [{kind: artifact_damaged, origin: artifacts, fields: {file: a_tidl_io_1.bin}}]

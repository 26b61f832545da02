summary: a file of the artifacts is damaged
title: "`{{ file.file }}` of the artifacts is damaged"
severity: error
when:
  file: artifact_damaged
explains:
  - {kind: aftermath, origin: [tidl, openvx, runtime]}
  - kind: [crash, run_exited, network_fallout, gst_fallout, io_descriptor_refused, memory_plan_refused]
causes:
  - summary: the file was changed while it was copied
    confidence: likely
    because: an interrupted copy can leave zeros in a file, and a transfer as text moves its contents
    fixes:
      - use: copy-artifacts-as-archive
  - summary: the compile wrote a broken file
    confidence: possible
    because: this is the cause if tidldiag finds the same damage in the original folder on the PC
    fixes:
      - use: compile-into-new-folder
examples:
  fires:
    - events:
        - {kind: artifact_damaged, origin: artifacts, location: a_tidl_io_1.bin,
           text: one of its outputs has no name or no size, fields: {file: a_tidl_io_1.bin}}
      location: a_tidl_io_1.bin
  silent:
    - events: [{kind: artifact_network, origin: artifacts, fields: {file: a_tidl_net.bin, sdks: "9.2"}}]

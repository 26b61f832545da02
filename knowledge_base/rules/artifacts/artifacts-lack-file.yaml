summary: a file is missing from the artifacts folder
title: the artifacts folder lacks {{ files | map(attribute="file") | code | listing(3) }}
severity: error
when:
  files: {kind: artifact_missing, where: {role: [network, io, tvm]}, all: true}
explains:
  - {kind: aftermath, origin: [tidl, openvx, runtime]}
  - kind: [crash, run_exited, gst_fallout, artifact_unreadable]
causes:
  - summary: the file has the name `{{ files[0].similar }}`, because it was renamed, packed or not fully downloaded
    confidence: likely
    if: files[0].similar
    because: the runtime needs exactly the name `{{ files[0].file }}`, with the same capital letters and ending
    fixes:
      - use: copy-artifacts-as-archive
  - summary: only a part of the artifacts folder was copied
    confidence: likely
    because: the runtime needs every file that the compile wrote outside `tempDir`
    evidence:
      - if: files[0].role != "tvm"
        because: each subgraph has one network file (`*_net.bin`) and one io file (`*_io_1.bin`)
    fixes:
      - use: copy-artifacts-as-archive
  - summary: the file was renamed or dropped on a Windows or FAT file system
    confidence: likely
    if: "':' in files[0].file"
    because: its name has a colon, which those file systems do not allow
    fixes:
      - use: copy-artifacts-as-archive
  - summary: the compile failed before it wrote the file
    confidence: possible
    because: a compile can end without an exception although one subgraph has failed
    fixes:
      - use: compile-into-new-folder
examples:
  fires:
    - events:
        - {kind: artifact_missing, origin: artifacts, location: 177_tidl_io_1.bin, text: not in the folder,
           fields: {file: 177_tidl_io_1.bin, role: io}}
      location: 177_tidl_io_1.bin
      omits: Windows
    - events:
        - {kind: artifact_missing, origin: artifacts, location: a_tidl_net.bin,
           fields: {file: a_tidl_net.bin, role: network, similar: a_tidl_net.bin.part}}
      location: a_tidl_net.bin
      says: "has the name `a_tidl_net.bin.part`"
    - events:
        - {kind: artifact_missing, origin: artifacts, location: "out:0_tidl_net.bin",
           fields: {file: "out:0_tidl_net.bin", role: network}}
      location: "out:0_tidl_net.bin"
      says: its name has a colon
  silent:
    - events: [{kind: artifact_missing, origin: artifacts, fields: {file: allowedNode.txt, role: node_list}}]

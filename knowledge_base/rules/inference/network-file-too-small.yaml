summary: the network file is too small to hold a network
title: the network file has only {{ file.size | size }}, which is too small for any TIDL network
about: A network file starts with a table of layers of fixed size, which alone takes several hundred KB.
severity: error
when:
  file: {kind: network_file_mapped, where: {size: {lt: 200000}}}
also:
  version: {kind: network_version_refused, after: file}
unless:
  - {kind: subgraph_invoked, after: file}
explains: [aftermath, network_fallout, gst_fallout, network_version_refused]
causes:
  - summary: the network file (`*_net.bin`) was cut short, or is another file, such as a Git LFS pointer
    confidence: likely
    because: TIDL does not check the length of the file, and crashes when it reads past the end
    fixes:
      - use: copy-final-artifacts
  - summary: the program sets `net_capacity` to another value than the length of the network file
    confidence: possible
    if: runtime not in ("onnxrt", "tflite", "tvm") and not test_program_run
    because: TIDL copies only that many bytes of the network
    evidence:
      - {if: "file.size in (4, 8)", then: certain, because: the size is that of a pointer}
    fixes:
      - {action: "set `net_capacity` to the file's length in bytes, and not to the `sizeof` of a pointer", basis: reproduced}
collect:
  - use: give-the-artifacts
examples:
  fires:
    - log: |
        TIDL_RT_OVX: Mapping network file... Done 65536 bytes
        Segmentation fault (core dumped)
      line: 1
      says: [only 64 KB, cut short]
    - log: |
        TIDL_RT_OVX: Mapping network file... Done 8 bytes
      line: 1
      says: "certain: the program sets `net_capacity`"
  silent:
    - log: "TIDL_RT_OVX: Mapping network file... Done 4821504 bytes"

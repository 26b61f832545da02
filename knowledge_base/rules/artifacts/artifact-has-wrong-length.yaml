summary: a file of the artifacts is cut short or too long
title: "`{{ file.file }}` of the artifacts is cut short"
title_if:
  - if: file.size > file.expected
    title: "`{{ file.file }}` of the artifacts is too long: it has {{ file.size }} bytes in place of {{ file.expected }}"
  - if: file.expected
    title: "`{{ file.file }}` of the artifacts is cut short: it has {{ file.size }} of {{ file.expected }} bytes"
about: TI's runtime does not check the length of a network file, so one that is cut short has no message of its own.
severity: error
when:
  file: artifact_wrong_length
let:
  is_slightly_off: file.expected and (file.size - file.expected) | abs < file.expected / 50
explains:
  - {kind: aftermath, origin: [tidl, openvx, runtime]}
  - kind: [crash, run_exited, network_fallout, gst_fallout, io_descriptor_refused, memory_plan_refused]
causes:
  - summary: the copy was interrupted, or the disk was full
    confidence: likely
    if: not file.size > file.expected
    because: the end of the file is missing
    fixes:
      - use: copy-artifacts-as-archive
      - action: check the free space on the disk, and run `sync` before you remove an SD card
        snippet: df -h your_artifacts
        basis: inferred
  - summary: the file was transferred as text, which changes bytes that look like line ends
    confidence: possible
    if: is_slightly_off
    because: FTP in ASCII mode does this, and so does Git if `.gitattributes` marks every file as text
    evidence:
      - {if: file.size > file.expected, then: likely}
    fixes:
      - use: copy-artifacts-as-archive
  - summary: the file was written over a longer one, or a download was added to its end
    confidence: possible
    if: file.size > file.expected
    because: the file is longer than the compile made it
    fixes:
      - {use: copy-artifacts-as-archive, if: not is_slightly_off}
      - use: compile-into-new-folder
examples:
  fires:
    - events:
        - {kind: artifact_wrong_length, origin: artifacts, location: a_tidl_net.bin,
           text: "2097152 bytes, but its header gives 4073848",
           fields: {file: a_tidl_net.bin, size: 2097152, expected: 4073848}}
      location: a_tidl_net.bin
      says: it has 2097152 of 4073848 bytes
      omits: as text
    - events:
        - {kind: artifact_wrong_length, origin: artifacts, location: a_tidl_net.bin,
           fields: {file: a_tidl_net.bin, size: 4081201, expected: 4073848}}
      location: a_tidl_net.bin
      says: [is too long, "likely: the file was transferred as text"]
    - events:
        - {kind: artifact_wrong_length, origin: artifacts, location: a_tidl_net.bin,
           fields: {file: a_tidl_net.bin, size: 6170000, expected: 4073848}}
      location: a_tidl_net.bin
      says: [written over a longer one, copy the whole artifacts folder]
  silent:
    - events: [{kind: artifact_damaged, origin: artifacts, fields: {file: a_tidl_net.bin}}]

summary: a file of the artifacts is not what its name says
title: "`{{ file.file }}` of the artifacts {{ ref.artifact_files.contents[file.content] }}"
severity: error
when:
  file: artifact_replaced
also:
  unfinished: {kind: artifacts_unfinished, cite: false}
if: not (unfinished and file.content == "nothing")  # A compile creates its lists empty, and fills them later.
subjects: file.content
explains:
  - {kind: aftermath, origin: [tidl, openvx, runtime]}
  - kind: [crash, run_exited, network_fallout, gst_fallout, network_version_refused, io_descriptor_refused]
causes:
  - summary: the repository was cloned or downloaded without its Git LFS files
    confidence: certain
    if: file.content == "lfs_pointer"
    because: Git keeps only a short pointer in place of a large file
    fixes:
      - action: download the real files with Git LFS, in the clone
        snippet: git lfs install --local && git lfs pull
        basis: inferred
  - summary: the download saved the server's answer instead of the file
    confidence: certain
    if: file.content in ["web_page", "server_error"]
    because: a link to a file's page, a login page or an error page is saved under the name that was asked for
    fixes:
      - action: download the file again from its direct link, with `curl -fL`, which stops at a server's error
        basis: inferred
  - summary: the file was not unpacked
    confidence: certain
    if: file.content == "archive"
    because: the runtime does not read compressed files
    fixes:
      - action: unpack the archive into a new folder, and use the files that it holds
        basis: inferred
  - summary: the network file and the io file were swapped
    confidence: certain
    if: file.content in ["network", "io"]
    because: a network starts with its version, and an io file has one of a few fixed sizes
    fixes:
      - use: copy-artifacts-as-archive
  - summary: the copy failed or was interrupted, or another file was saved under this name
    confidence: likely
    if: file.content in ["nothing", "zeros", "apple_double", "other"]
    because: a full disk, or an SD card that is removed before `sync`, leaves files that are empty or full of zeros
    fixes:
      - use: copy-artifacts-as-archive
      - {use: compile-into-new-folder, if: file.content == "nothing"}
examples:
  fires:
    - events:
        - {kind: artifact_replaced, origin: artifacts, location: a_tidl_net.bin,
           fields: {file: a_tidl_net.bin, content: lfs_pointer}}
      location: a_tidl_net.bin
      says: [is a Git LFS pointer, git lfs pull]
    - events:
        - {kind: artifact_replaced, origin: artifacts, location: a_tidl_net.bin,
           fields: {file: a_tidl_net.bin, content: web_page}}
      location: a_tidl_net.bin
      says: curl -fL
    - events:
        - {kind: artifact_replaced, origin: artifacts, location: a_tidl_net.bin,
           fields: {file: a_tidl_net.bin, content: archive}}
      location: a_tidl_net.bin
      says: unpack the archive
    - events:
        - {kind: artifact_replaced, origin: artifacts, location: a_tidl_net.bin,
           fields: {file: a_tidl_net.bin, content: io}}
      location: a_tidl_net.bin
      says: were swapped
    - events:
        - {kind: artifact_replaced, origin: artifacts, location: a_tidl_net.bin,
           fields: {file: a_tidl_net.bin, content: nothing}}
      location: a_tidl_net.bin
      says: the copy failed
  silent:
    - events:
        - {kind: artifact_replaced, origin: artifacts, fields: {file: allowedNode.txt, content: nothing}}
        - {kind: artifacts_unfinished, origin: artifacts, fields: {file: a_tidl_net.bin}}

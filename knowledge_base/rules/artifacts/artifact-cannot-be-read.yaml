summary: a file of the artifacts cannot be read
title: "`{{ file.file }}` of the artifacts cannot be read: {{ file.reason }}"
title_if:
  - if: file.link
    title: "`{{ file.file }}` of the artifacts is a link to `{{ file.link }}`, which does not exist"
severity: error
when:
  file: artifact_inaccessible
explains:
  - {kind: aftermath, origin: [tidl, openvx, runtime]}
  - kind: [crash, run_exited, gst_fallout, artifact_unreadable, allowed_nodes_missing]
causes:
  - summary: the link was copied without the file that it leads to
    confidence: likely
    if: file.link
    because: "`cp -a`, `rsync -a`, `tar` and Git all keep a link as a link"
    fixes:
      - use: copy-artifacts-as-archive
  - summary: the file belongs to another user, or is not an ordinary file
    confidence: likely
    if: not file.link
    because: files that are written in a container or on the board often belong to root
    fixes:
      - action: see who owns the file, and give read permission to the user who runs the model
        snippet: ls -lL your_artifacts/{{ file.file }}
        basis: inferred
examples:
  fires:
    - events:
        - {kind: artifact_inaccessible, origin: artifacts, location: a_tidl_net.bin,
           fields: {file: a_tidl_net.bin, link: ../shared/a_tidl_net.bin}}
      location: a_tidl_net.bin
      says: ../shared/a_tidl_net.bin
    - events:
        - {kind: artifact_inaccessible, origin: artifacts, location: a_tidl_net.bin,
           fields: {file: a_tidl_net.bin, reason: Permission denied}}
      location: a_tidl_net.bin
      says: ["cannot be read: Permission denied", ls -lL]
  silent:
    - events: [{kind: artifact_damaged, origin: artifacts, fields: {file: a_tidl_net.bin}}]

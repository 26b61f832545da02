summary: a text file of the artifacts has Windows line ends or another encoding
title: "`{{ file.file }}` of the artifacts has another encoding than plain ASCII, which the runtime misreads"
title_if:
  - if: file.change == "crlf"
    title: "`{{ file.file }}` of the artifacts has Windows line ends (CRLF), which the runtime misreads"
  - if: file.change == "bom"
    title: "`{{ file.file }}` of the artifacts starts with a byte-order mark (BOM), which the runtime misreads"
severity: error
when:
  file: artifact_text_converted
explains:
  - {kind: aftermath, origin: [tidl, openvx, runtime]}
  - kind: [crash, run_exited, gst_fallout, artifact_unreadable]
causes:
  - summary: an editor, Git or a file transfer on Windows converted the file
    confidence: likely
    evidence:
      - if: file.change == "crlf"
        because: the runtime takes the carriage return as part of each name, and then cannot find the network file
      - if: file.change != "crlf"
        because: the runtime expects plain ASCII from the first byte, and does not check what it has read
    fixes:
      - action: overwrite the file with a copy that has neither the byte-order mark nor the carriage returns
        snippet: LC_ALL=C sed -i '1s/^\xef\xbb\xbf//; s/\r$//' your_artifacts/{{ file.file }}
        if: file.change != "utf16"
        basis: inferred
      - use: copy-artifacts-as-archive
examples:
  fires:
    - events:
        - {kind: artifact_text_converted, origin: artifacts, location: onnxrtMetaData.txt,
           text: its lines end in CR LF, fields: {file: onnxrtMetaData.txt, change: crlf}}
      location: onnxrtMetaData.txt
      says: [CRLF, sed -i]
    - events:
        - {kind: artifact_text_converted, origin: artifacts, location: allowedNode.txt,
           fields: {file: allowedNode.txt, change: bom}}
      location: allowedNode.txt
      says: [starts with a byte-order mark, sed -i]
  silent:
    - events: [{kind: artifact_damaged, origin: artifacts, fields: {file: allowedNode.txt}}]

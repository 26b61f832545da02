summary: the compiler cannot write its files
title: "the compiler cannot write {% if file.path %}`{{ file.path | trim(',') }}`{% else %}its working files{% endif %}"
severity: error
when:
  file: compile_file_unwritable
explains: [aftermath, import_error, dataflow_info_missing]
causes:
  - summary: the file's name is too long
    confidence: likely
    if: file.path and file.path.split("/") | last | length > 255
    because: it is made from the subgraph's output names, and a file name may have at most 255 characters
    fixes:
      - action: give the model's output tensors short names
        basis: inferred
  - summary: the artifacts folder is missing, read-only or full
    confidence: likely
    because: >-
      the compiler writes there and in its `tempDir`; a folder made by root in Docker, or cleared by a parallel compile,
      fails like this
    fixes:
      - use: fresh-artifacts-folder
      - action: check the folder's owner and free space
        snippet: |
          ls -ld {{ options.artifacts_folder or "path/to/artifacts" }}
          df -h {{ options.artifacts_folder or "path/to/artifacts" }}
        basis: inferred
  - summary: the file's name, made from the subgraph's output names, holds a `/`
    confidence: possible
    if: file.path and "tempDir/" in file.path and "/" in file.path.split("tempDir/") | last
    because: the path goes on into a folder below `tempDir`
    fixes:
      - action: give those tensors names without slashes
        basis: inferred
examples:
  fires:
    - log: Could not open out/lanes/allowedNode.txt for writing...exiting !
      line: 1
      says: out/lanes/allowedNode.txt
      omits: too long
    - log: Could not open file to save the input tensors - out/tempDir/calib_raw_data_/head/out.bin
      line: 1
      says: without slashes
    - log: "[TIDL Import]  ERROR: mkdir tempDir failed -- [tidl_options.cpp, 150]"
      line: 1
  silent:
    - log: "Warning :: Cannot open out/tempDir/graphvizInfo.txt -- graph visualisation will not work"

summary: the compiler cannot write its files
title: the compiler cannot write its working files
title_if:
  - if: file.path
    title: the compiler cannot write `{{ file.path | trim(",") }}`
severity: error
when:
  file: compile_file_unwritable
let:
  is_nameless: (file.path or "").endswith("/") or file.is_output and not file.path
explains: [aftermath, import_error, dataflow_info_missing, compile_file_unwritable]
causes:
  - summary: the name of the file is too long
    confidence: likely
    if: file.path and file.path.split("/") | last | length > 255
    because: the name is made from the subgraph's output names, and a file name may have at most 255 characters
    fixes:
      - action: give the model's output tensors short names
        basis: inferred
  - summary: "`outputNetFile` or `outputParamsFile` is not set, or names a folder and not a file"
    confidence: likely
    if: standalone_import and is_nameless
    because: the path has no file name; the importer passes over a line that has no spaces round its `=`
    fixes:
      - action: set both keys in the import configuration to files in a folder that exists, with a space on each side of `=`
        snippet: |
          outputNetFile = "out/tidl_net.bin"
          outputParamsFile = "out/tidl_io_"
        language: text
        basis: reproduced
  - summary: the folder of `outputNetFile` or `outputParamsFile` does not exist, or is read-only or full
    confidence: likely
    if: standalone_import and not is_nameless
    because: the importer does not create the folders that the import configuration names
    fixes:
      - action: >-
          create the output folder, or set `outputNetFile` and `outputParamsFile` to paths in a folder that you can
          write to
        snippet: mkdir -p {{ (file.path or "").rpartition("/") | first or "path/to/folder" }}
        basis: reproduced
  - summary: the artifacts folder is missing, read-only or full
    confidence: likely
    if: not standalone_import
    because: >-
      the compiler writes into that folder and its `tempDir`, which fails if root created them in Docker, or if another
      compile deletes them at the same time
    fixes:
      - use: fresh-artifacts-folder
      - action: check the owner and the free space of the artifacts folder
        snippet: |
          ls -ld {{ options.artifacts_folder or "path/to/artifacts" }}
          df -h {{ options.artifacts_folder or "path/to/artifacts" }}
        basis: inferred
  - summary: the name of the file, which is made from the subgraph's output names, holds a `/`
    confidence: possible
    if: file.path and "tempDir/" in file.path and "/" in file.path.split("tempDir/") | last
    because: the path leads into a folder below `tempDir`, which does not exist
    fixes:
      - action: give the model's output tensors names without slashes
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
    - log: "Could not open out/nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn.bin for writing...exiting"
      line: 1
      says: "too long"
    - log: |
        ONNX model (Proto) file      : nets/kerb.onnx
        [TIDL Import] [PARSER] ERROR: Could not open res/kerb_net.bin file for writing, Aborting
      line: 2
      says: "mkdir -p res"
    - log: |
        ONNX model (Proto) file      : nets/kerb.onnx
        [TIDL Import] [PARSER] ERROR: Could not open  file for writing, Aborting -- [tidl_import_common.cpp, 1300]
      line: 2
      says: [names a folder and not a file, each side of]
      omits: mkdir
  silent:
    - log: "Warning :: Cannot open out/tempDir/graphvizInfo.txt -- graph visualisation will not work"

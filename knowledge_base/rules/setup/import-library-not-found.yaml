summary: TIDL's import library is not at `tidl_tools_path`
title: the compiler's library `{{ lib.library }}` was not found
title_if:
  - if: host == "board"
    title: the compiler's library `{{ lib.library }}` was not found on the board
  - if: lib.directory == "/"
    title: the compiler's library `{{ lib.library }}` was not found, because `tidl_tools_path` is empty
  - if: lib.directory
    title: the compiler's library `{{ lib.library }}` was not found in `{{ lib.directory }}`
about: |
  A compile loads `tidl_model_import_onnx.so` or `tidl_model_import_tflite.so` from the tools folder, so the path in the
  message shows what the script passed. Linux gives the same message for a file that is built for another processor.
severity: error
when:
  lib: {kind: library_not_found, where: {library: {starts_with: tidl_model_import}}}
# TFLite reports the delegate first, and Linux's reason on the next line.
also:
  delegate: {kind: tflite_delegate_not_loaded, before: lib, near: 2}
  no_tools: {kind: host_tools_folder, where: {state: [unset, missing, empty, parent]}}
  lacking: {kind: machine_file_missing, where: {name: {same_as: lib.library}}, cite: false}
  present: {kind: machine_file, where: {role: host, state: ok, name: {same_as: lib.library}}, cite: false}
  system: {kind: machine_system, where: {role: host}, cite: false}
let:
  has_path: lib.directory != "/" and host != "board"
supersedes: [tflite-delegate-not-loaded]
explains: [aftermath, tflite_delegate_not_loaded]
subjects: lib.library
causes:
  - summary: the script is compiling on the board, which has no compiler
    confidence: likely
    if: host == "board"
    because: the import library exists only for x86
    fixes:
      - use: compile-on-pc
  - summary: the `tidl_tools_path` option is missing or empty
    confidence: certain
    if: lib.directory == "/" and host != "board"
    because: the runtime looked for the library in `/`. It reads the option, and not the variable `TIDL_TOOLS_PATH`
    fixes:
      - action: >-
          put the tools folder in the TIDL options, and check that the options reach the runtime (in ONNX Runtime, as
          `provider_options=[options, {}]`)
        snippet: |
          options["tidl_tools_path"] = os.environ["TIDL_TOOLS_PATH"]
          assert os.path.isdir(options["tidl_tools_path"])
        language: python
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/README.md
      - use: export-tools-paths
  - summary: "`TIDL_TOOLS_PATH`, or the `tidl_tools_path` option, names the wrong folder"
    confidence: possible
    if: has_path
    because: the path must be that of the `tidl_tools` folder itself, which holds this library
    evidence:
      - if: lib.directory and not lib.directory.rstrip("/").endswith("tidl_tools")
        then: likely
        because: the path does not end in `tidl_tools`
      - if: lib.directory and lib.directory[0] not in "/$~"
        then: likely
        because: the path is relative, so it depends on the working directory
      - if: no_tools
        then: likely
        because: "`doctor` finds no tools at `TIDL_TOOLS_PATH`"
      - if: present
        then: likely
        because: "`doctor` finds the library in `{{ host_tools.path }}`, so the script must be given that folder"
      - if: lib.directory and ("$" in lib.directory or "~" in lib.directory)
        then: certain
        because: the path still holds a `$` or `~`, which only a shell replaces
    fixes:
      - action: find the folder that really holds `{{ lib.library }}`
        snippet: find ~ /opt -name {{ lib.library }} 2>/dev/null
        if: not present
        check: true
        basis: inferred
      - use: export-tools-paths
  - summary: the tools were never downloaded, or the download is not complete
    confidence: possible
    if: has_path
    because: TI's set-up script downloads quietly, and before 11.2 it stops early if `SOC` is not set
    evidence:
      - if: lacking
        then: certain
        because: "`doctor` does not find `{{ lib.library }}` in the tools folder"
      - if: present
        then: excluded
    fixes:
      - use: download-tools-again
  - summary: the machine is not x86-64
    confidence: possible
    if: has_path
    because: on Arm, such as on the board or in a container on a recent Mac, Linux treats an x86 library as missing
    evidence:
      - {if: system, then: certain, because: "`doctor` shows that this machine is {{ system.arch }}"}
      - {if: system.arch == "x86_64", then: excluded}
    fixes:
      - use: compile-on-pc
collect:
  - use: doctor-on-host
examples:
  fires:
    - log: |
        Error -   /tidl_model_import_onnx.so: cannot open shared object file
        Aborted (core dumped)
      line: 1
      says: "certain: the `tidl_tools_path` option is missing"
      omits: never downloaded
    - log: "OSError: ~/ti/tidl_tools/tidl_model_import_tflite.so: cannot open shared object file: No such file or directory"
      line: 1
      says: only a shell replaces
    - log: "Error -   /srv/ti/tidl_tools/tidl_model_import_onnx.so: cannot open shared object file: No such file or directory"
      line: 1
      says: "possible: the tools were never downloaded"
    - log: |
        ValueError: Failed to load delegate from /srv/tidl_tools/tidl_model_import_tflite.so
        /srv/tidl_tools/tidl_model_import_tflite.so: cannot open shared object file
      line: 2
    - log: |
        root@am68a-sk:~# python3 compile.py
        Error -   /tidl_model_import_onnx.so: cannot open shared object file
      line: 2
      says: compiling on the board
      omits: LD_LIBRARY_PATH
    - log: |
        Error -   /srv/tidl_tools/tidl_model_import_onnx.so: cannot open shared object file: No such file or directory
        tidldiag-doctor: system kernel=Linux arch=x86_64 [host 1]
        tidldiag-doctor: tools-folder state=ok path=/srv/tidl_tools [host 2]
        tidldiag-doctor: listed subject=tools [host 3]
      line: 1
      says: "certain: the tools were never downloaded"
      omits: not x86-64
  silent:
    - log: "Error -   libtidl_onnxrt_EP.so: cannot open shared object file: No such file or directory"

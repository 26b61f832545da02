summary: TIDL's import library is not at `tidl_tools_path`
title: >-
  the compiler's `{{ lib.library }}` was not found{% if host == "board" %} on the board{% elif lib.directory == "/" %},
  because `tidl_tools_path` is empty{% elif lib.directory %} in `{{ lib.directory }}`{% endif %}
about: |
  A compile loads `tidl_model_import_onnx.so` or `tidl_model_import_tflite.so` from the tools folder, so the path in the
  message shows what the script passed. The loader says the same of a file that is built for another processor.
severity: error
when:
  lib: {kind: library_not_found, where: {library: {starts_with: tidl_model_import}}}
# TFLite reports the delegate first, and the loader's reason on the next line.
also:
  delegate: {kind: tflite_delegate_not_loaded, before: lib, near: 2}
supersedes: [tflite-delegate-not-loaded]
explains: [aftermath, tflite_delegate_not_loaded]
subjects: lib.library
causes:
  - summary: the script is compiling on the board, which has no compiler
    confidence: likely
    if: host == "board"
    because: the import library exists only for x86
    fixes:
      - action: compile on an x86 PC, and copy the artifacts to the board
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/README.md
  - summary: the `tidl_tools_path` option is missing or empty
    confidence: certain
    if: lib.directory == "/" and host != "board"
    because: the library was looked for in `/`; the runtime reads the option, not the variable TIDL_TOOLS_PATH
    fixes:
      - action: >-
          put the folder in the options{% if "onnx" in lib.library %}, and check that they reach the session
          (`provider_options=[options, {}]`){% endif %}
        snippet: |
          options["tidl_tools_path"] = os.environ["TIDL_TOOLS_PATH"]
          assert os.path.isdir(options["tidl_tools_path"])
        language: python
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/README.md
      - use: export-tools-paths
  - summary: TIDL_TOOLS_PATH, or the `tidl_tools_path` option, names the wrong folder
    confidence: possible
    if: lib.directory != "/" and host != "board"
    because: it must name the `tidl_tools` folder itself, which holds this library
    evidence:
      - if: lib.directory and ("$" in lib.directory or "~" in lib.directory)
        then: certain
        because: the path holds a `$` or `~` that nothing expanded
      - if: lib.directory and not lib.directory.rstrip("/").endswith("tidl_tools")
        then: likely
        because: the path does not end in `tidl_tools`
      - if: lib.directory and lib.directory[0] not in "/$~"
        then: likely
        because: the path is relative, so it depends on the working directory
    fixes:
      - action: see where the library really is
        snippet: find ~ /opt -name {{ lib.library }} 2>/dev/null
        basis: inferred
      - use: export-tools-paths
  - summary: the tools were never downloaded
    confidence: possible
    if: lib.directory != "/" and host != "board"
    because: the set-up script downloads quietly, and stops early if SOC is unset or Python is the wrong version
    fixes:
      - use: run-setup-script
  - summary: the machine is not x86-64
    confidence: possible
    if: lib.directory != "/" and host != "board"
    because: on Arm, as on the board or in a container on a recent Mac, the loader treats an x86 library as absent
    fixes:
      - action: compile on a machine where `uname -m` prints x86_64
        basis: inferred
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
      says: nothing expanded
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
  silent:
    - log: "Error -   libtidl_onnxrt_EP.so: cannot open shared object file: No such file or directory"

summary: ONNX Runtime cannot load the TIDL library, and the log has no reason
title: ONNX Runtime could not load the TIDL library
title_if:
  - {if: fault.library, title: "ONNX Runtime could not load the TIDL library `{{ fault.library }}`"}
severity: error
tells: symptom
when:
  fault: provider_library_not_loaded
explains: [aftermath]
causes:
  - summary: the option `tidl_tools_path` is not set, or does not name the `tidl_tools` folder
    confidence: possible
    applies: {mode: compile}
    because: a compile loads `tidl_model_import_onnx.so` from that folder, which exists only on an x86 PC
    fixes:
      - action: set `tidl_tools_path` to the `tidl_tools` folder, and check that the library is in it
        snippet: |
          import os
          options["tidl_tools_path"] = os.environ["TIDL_TOOLS_PATH"]
          assert os.path.isfile(options["tidl_tools_path"] + "/tidl_model_import_onnx.so")
        language: python
        basis: inferred
  - summary: the TIDL library, or a library that it needs, is not in a folder that Linux searches
    confidence: possible
    because: Linux reads `LD_LIBRARY_PATH` only when the process starts, so setting it inside Python has no effect
    fixes:
      - use: export-tools-paths
        applies: {host: pc}
      - action: >-
          check that the TIDL library exists, and that none of the libraries that it needs is listed as `not found`
        snippet: ldd "${TIDL_TOOLS_PATH:-/usr/lib}"/{{ fault.library or "libtidl_onnxrt_EP.so" }}
        basis: inferred
collect:
  - use: keep-native-output
    action: >-
      run the script from a terminal, and keep its whole output. The reason is on a line that starts with `Error -`
examples:
  fires:
    - log: "RuntimeError: Could not open tidl_model_import_onnx.so"
      line: 1
      says: tidl_tools_path
    - log: |
        libtidl_onnxrt_EP loaded (nil)
        Segmentation fault (core dumped)
      line: 1
      says: LD_LIBRARY_PATH
      omits: tidl_tools_path`
    - log: "python3: tidl_execution_provider.cc:71: Assertion `tidl_ops_->lib' failed."
      line: 1
  silent:
    - log: libtidl_onnxrt_EP loaded 0x2a41c0
    - log: |
        Error -   /srv/tools/tidl_model_import_onnx.so: cannot open shared object file
        RuntimeError: Could not open tidl_model_import_onnx.so

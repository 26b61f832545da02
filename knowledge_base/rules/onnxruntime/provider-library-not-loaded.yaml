summary: the provider cannot load TIDL's library, and the log has no reason
title: ONNX Runtime could not load {% if fault.library %}`{{ fault.library }}`{% else %}TIDL's library{% endif %}
severity: error
tells: symptom
when:
  fault: provider_library_not_loaded
explains: [aftermath]
causes:
  - summary: the `tidl_tools_path` option is missing, or does not name the `tidl_tools` folder
    confidence: possible
    applies: {mode: compile}
    because: a compile loads `tidl_model_import_onnx.so` from that folder, which exists only on an x86 PC
    fixes:
      - action: put the folder in the options, and check that the library is there
        snippet: |
          options["tidl_tools_path"] = os.environ["TIDL_TOOLS_PATH"]
          assert os.path.isfile(options["tidl_tools_path"] + "/tidl_model_import_onnx.so")
        language: python
        basis: inferred
  - summary: the library, or one that it needs, is not on the loader's path
    confidence: possible
    because: the loader reads LD_LIBRARY_PATH only when the process starts
    fixes:
      - use: export-tools-paths
        applies: {host: pc}
      - action: look for the library, and for a dependency that is `not found`
        snippet: ldd "${TIDL_TOOLS_PATH:-/usr/lib}"/{{ fault.library or "libtidl_onnxrt_EP.so" }}
        basis: inferred
collect:
  - use: run-under-tidldiag
    action: run it again from a terminal, to keep the loader's reason, which is on a line that starts with `Error -`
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

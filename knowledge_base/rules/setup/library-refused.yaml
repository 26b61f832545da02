summary: the loader finds a library, but refuses it
title: the loader refused `{{ lib.library.split("/") | last }}`{% if lib.reason %} ({{ lib.reason }}){% endif %}
severity: error
when:
  lib: library_refused
if: tidl_ran or in_ti_script or "tidl" in lib.library | lower
explains: [aftermath, tflite_delegate_not_loaded]
subjects: lib.library.split("/") | last
causes:
  - summary: the library asks for an executable stack, which this Linux does not grant
    confidence: certain
    if: lib.fault == "stack"
    because: from glibc 2.41 a running program cannot load such a library; WSL 1 and SELinux can refuse it too
    fixes:
      - use: use-ti-container
        action: use Ubuntu 22.04 or TI's container, which the tools are built for
        if: host != "board"
      - action: clear the request, which few libraries need; keep a copy of the file
        snippet: patchelf --clear-execstack {{ lib.library }}
        basis: inferred
  - summary: libraries that were loaded earlier used up the space for thread-local variables
    confidence: certain
    if: lib.fault == "tls"
    because: this library needs a share of a small area whose size is fixed when the process starts
    fixes:
      - action: load it first, then run the same command again
        snippet: export LD_PRELOAD={{ lib.library }}
        basis: inferred
  - summary: the library does not fit this system, or is damaged
    confidence: possible
    if: not lib.fault
    because: the loader found the file and could not load it, so TIDL never started
    fixes:
      - action: check what the file is and what it needs
        snippet: file -L {{ lib.library }}; ldd -r {{ lib.library }}
        basis: inferred
examples:
  fires:
    - log: "Error -   /srv/tidl_tools/tidl_model_import_onnx.so: cannot enable executable stack as shared object requires: Invalid argument"
      line: 1
      says: clear-execstack
    - log: |
        Error -   /usr/lib/libgomp.so.1: cannot allocate memory in static TLS block
        libtidl_onnxrt_EP loaded (nil)
        Segmentation fault (core dumped)
      line: 1
      says: LD_PRELOAD=/usr/lib/libgomp.so.1
    - log: "Error -   /srv/tidl_tools/tidl_model_import_onnx.so: failed to map segment from shared object"
      line: 1
      says: failed to map segment
  silent:
    - log: "ImportError: /usr/lib/libgomp.so.1: cannot allocate memory in static TLS block"

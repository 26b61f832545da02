summary: Linux finds a library, but refuses it
title: Linux refused to load `{{ name }}`
title_if:
  - if: lib.reason
    title: Linux refused to load `{{ name }}` ({{ lib.reason }})
severity: error
when:
  lib: library_refused
let:
  name: lib.library and lib.library.split("/") | last or "a library"
if: tidl_involved or "tidl" in lib.library | lower
explains: [aftermath, tflite_delegate_not_loaded]
subjects: name
causes:
  - summary: the library asks for an executable stack, which this Linux does not allow
    confidence: certain
    if: lib.fault == "stack"
    because: from glibc 2.41, a running program cannot load such a library. WSL 1 and SELinux can refuse it too
    fixes:
      - use: use-ti-container
        if: host != "board"
      - action: overwrite the library with a version that does not ask for an executable stack, after you have made a copy
        snippet: cp {{ lib.library }} {{ lib.library ~ ".original" }} && patchelf --clear-execstack {{ lib.library }}
        basis: inferred
  - summary: libraries that were loaded earlier have used up the space for thread-local variables
    confidence: certain
    if: lib.fault == "tls"
    because: this library needs a part of a small area whose size is fixed when the process starts
    fixes:
      - action: make Linux load `{{ name }}` before all other libraries, and run the same command again
        snippet: export LD_PRELOAD={{ lib.library }}
        basis: inferred
  - summary: the library does not fit this system, or is damaged
    confidence: possible
    if: not lib.fault
    because: Linux found the file and could not load it, so TIDL never started
    fixes:
      - action: check for which processor `{{ name }}` is built, and which other libraries it needs
        snippet: file -L {{ lib.library }}; ldd -r {{ lib.library }}
        check: true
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

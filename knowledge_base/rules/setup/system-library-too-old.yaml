summary: the system's C or C++ library is older than a binary needs
title: "libstdc++ is too old: it lacks `{{ old.needed }}`"
title_if:
  - if: is_c_library
    title: "the system's C library is too old: it lacks `{{ old.needed }}`"
severity: error
when:
  old: {kind: library_version_not_found, where: {needed: {present: true}}}
let:
  is_c_library: old.needed.startswith("GLIBC_")
  conda: not is_c_library and ("conda" in old.library or "forge" in old.library)
if: tidl_involved or "tidl" in (old.library ~ old.user) | lower or old.user == "onnxruntime"
explains:
  - kind: [aftermath, library_version_not_found, tflite_delegate_not_loaded]
  - {origin: tidl, level: error, after: old, near: 8}
subjects: old.needed
causes:
  - summary: conda's own libstdc++ hides the newer one of the system
    confidence: likely
    if: conda
    because: the library that lacks the version is inside a conda environment
    fixes:
      - use: update-conda-libstdcxx
  - summary: the binary was built for a newer Linux than this one
    confidence: likely
    because: the binary asks for a library version that this system does not have
    evidence:
      - if: host != "board"
        because: from release 9.0, TI builds its PC tools and wheels on Ubuntu 22.04
      - if: conda
        then: possible
        because: this matters only if the system's own libstdc++ lacks the version too
    fixes:
      - use: use-ti-container
        applies: {host: pc}
      - action: move to a PC with Ubuntu 22.04. Do not change the system's C library by hand, because other programs need it
        applies: {host: pc}
        basis: inferred
      - action: use the libraries of the board's own SDK, and build your program with that SDK's toolchain
        applies: {host: board}
        basis: inferred
examples:
  fires:
    - log: "Error -   /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.34' not found (required by /srv/tidl_tools/tidl_model_import_onnx.so)"
      line: 1
      says: Ubuntu 22.04
      omits: conda
    - log: "OSError: /opt/conda/lib/libstdc++.so.6: version `GLIBCXX_3.4.30' not found (required by /srv/tidl_tools/libvx_tidl_rt.so)"
      line: 1
      says: libstdcxx-ng
  silent:
    - log: "node: /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.28' not found (required by node)"
    - log: "Error - /lib/libc.so.6: version `GLIBC_2.34' not found (required by ./game)"

summary: the system's C or C++ library is older than a binary needs
title: >-
  {{ "the C library" if old.needed.startswith("GLIBC_") else "libstdc++" }} is too old: it lacks `{{ old.needed }}`
severity: error
when:
  old: {kind: library_version_not_found, where: {needed: {present: true}}}
let:
  conda: not old.needed.startswith("GLIBC_") and ("conda" in old.text.split("version `")[0] or "forge" in old.text)
if: tidl_ran or in_ti_script or "tidl" in old.text | lower
explains:
  - kind: [aftermath, library_version_not_found, tflite_delegate_not_loaded]
  - {origin: tidl, level: error, after: old, near: 8}
subjects: old.needed
causes:
  - summary: conda's own libstdc++ hides the system's newer one
    confidence: likely
    if: conda
    because: the library that lacks the version is inside a conda environment
    fixes:
      - action: update conda's copy
        snippet: conda install -c conda-forge 'libstdcxx-ng>=12'
        basis: inferred
  - summary: the binary was built for a newer Linux than this one
    confidence: likely
    because: >-
      it asks for a version that this system lacks{% if host != "board" %}; from 9.0, TI builds its PC tools and wheels
      on Ubuntu 22.04{% endif %}
    evidence:
      - if: conda
        then: possible
        because: this matters only if the system's own libstdc++ lacks the version too
    fixes:
      - use: use-ti-container
        action: use Ubuntu 22.04 or TI's container; do not replace the system's C library by hand
        applies: {host: pc}
      - action: use libraries from the board's own SDK, and build your program with that SDK's toolchain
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

summary: the loader cannot find a TIDL runtime library
title: the loader cannot find TIDL's `{{ lib.library }}`
severity: error
when:
  lib:
    kind: library_not_found
    where: {library: {starts_with: [libtidl_onnx, libtidl_tfl, libvx_tidl, libtivision_apps]}}
# TFLite reports the delegate first, and the loader's reason on the next line.
also:
  delegate: {kind: tflite_delegate_not_loaded, before: lib, near: 2}
supersedes: [tflite-delegate-not-loaded]
explains: [aftermath, tflite_delegate_not_loaded, {kind: library_not_found, where: {library: {same_as: lib.library}}}]
subjects: lib.library
causes:
  - summary: the `tidl_tools` folder is not on LD_LIBRARY_PATH
    confidence: likely
    applies: {host: pc}
    if: not lib.library.startswith("libtivision")
    because: the runtimes load this library by name, and the loader reads LD_LIBRARY_PATH only when a process starts
    evidence:
      - if: lib.directory
        then: possible
        because: here it was asked for in `{{ lib.directory }}`, which has no copy built for this processor (x86 or Arm)
    fixes:
      - use: export-tools-paths
      - action: if the folder has only `libvx_tidl_rt.so`, add the link that the set-up script makes
        if: lib.library == "libvx_tidl_rt.so.1.0"
        snippet: ln -s libvx_tidl_rt.so "$TIDL_TOOLS_PATH/libvx_tidl_rt.so.1.0"
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/setup.sh
      - action: if the folder is missing or empty, run `source ./setup.sh` in edgeai-tidl-tools again, with SOC set
        basis: inferred
  - summary: the board's image or container lacks TI's libraries, or holds one for another release
    confidence: possible
    applies: {host: board}
    because: they come with TI's Edge AI image, in `/usr/lib`; copies from a PC's `tidl_tools` are x86 and do not load
    fixes:
      - action: see what is installed; if it is not there, use the Edge AI image, or add that SDK's Arm libraries
        snippet: ls -l /usr/lib/libtidl* /usr/lib/libvx_tidl_rt* /usr/lib/libtivision_apps*
        basis: inferred
collect:
  - action: if it is there and still does not load, look for a dependency that is `not found`
    snippet: ldd "${TIDL_TOOLS_PATH:-/usr/lib}"/{{ lib.library }}
    basis: inferred
examples:
  fires:
    - log: "OSError: libtidl_tfl_delegate.so: cannot open shared object file: No such file or directory"
      line: 1
      says: LD_LIBRARY_PATH
    - log: "RuntimeError: could not load library libvx_tidl_rt.so"
      line: 1
    - log: "./detect: error while loading shared libraries: libvx_tidl_rt.so.1.0: cannot open shared object file"
      line: 1
      says: ln -s
  silent:
    - log: "OSError: libsndfile.so: cannot open shared object file: No such file or directory"

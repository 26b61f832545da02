summary: Linux cannot find a TIDL runtime library
title: Linux cannot find TIDL's library `{{ lib.library }}`
severity: error
when:
  lib:
    kind: library_not_found
    where: {library: {starts_with: [libtidl_onnx, libtidl_tfl, libvx_tidl, libtivision_apps]}}
# TFLite reports the delegate first, and Linux's reason on the next line.
also:
  delegate: {kind: tflite_delegate_not_loaded, before: lib, near: 2}
  off_path: {kind: host_library_path, where: {state: absent}}
  on_path: {kind: host_library_path, where: {state: first}, cite: false}
  lacking: {kind: machine_file_missing, where: {name: {same_as: lib.library}}, cite: false}
  present: {kind: machine_file, where: {state: ok, name: {same_as: lib.library}}, cite: false}
supersedes: [tflite-delegate-not-loaded, host-library-path-wrong]
explains: [aftermath, tflite_delegate_not_loaded, {kind: library_not_found, where: {library: {same_as: lib.library}}}]
subjects: lib.library
causes:
  - summary: the `tidl_tools` folder is not on `LD_LIBRARY_PATH`
    confidence: likely
    applies: {host: pc}
    if: not lib.library.startswith("libtivision")
    because: the runtimes load this library by name, and Linux reads `LD_LIBRARY_PATH` only when a process starts
    evidence:
      - if: lib.directory
        then: possible
        because: here the library was looked for in `{{ lib.directory }}`, which has no copy for this processor (x86 or Arm)
      - if: on_path
        then: possible
        because: "`doctor` finds the folder on that path, so this holds only if the program was started from another shell"
      - if: off_path
        then: certain
        because: "`doctor` does not find the tools folder on `LD_LIBRARY_PATH`"
    fixes:
      - use: export-tools-paths
      - use: link-runtime-library
        if: lib.library == "libvx_tidl_rt.so.1.0"
      - use: source-environment-script
  - summary: the tools folder is missing, or does not have this library
    confidence: possible
    applies: {host: pc}
    if: not lib.library.startswith("libtivision")
    because: TI's set-up script downloads quietly, so a failure is easy to miss
    evidence:
      - {if: lacking.role == "host", then: certain, because: "`doctor` does not find the library in the tools folder"}
      - {if: present.role == "host", then: excluded}
    fixes:
      - {use: link-runtime-library, if: lacking.name == "libvx_tidl_rt.so.1.0"}
      - use: download-tools-again
  - summary: the board's image or container does not have TI's libraries, or has those of another release
    confidence: possible
    applies: {host: board}
    because: they come with TI's Edge AI image, in `/usr/lib`. Copies from a PC's `tidl_tools` are for x86 and do not load
    evidence:
      - {if: lacking.role == "board", then: certain, because: "`doctor` does not find the library in `/usr/lib`"}
    fixes:
      - action: use TI's Edge AI image, or copy the Arm libraries of the board's own SDK into `/usr/lib`
        basis: inferred
collect:
  - use: doctor-on-host
  - use: doctor-on-board
  - action: if `{{ lib.library }}` is there and still does not load, look for a dependency that is `not found`
    snippet: ldd "${TIDL_TOOLS_PATH:-/usr/lib}"/{{ lib.library }}
    if: host != "pc" and not lacking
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
    - log: |
        OSError: libtidl_tfl_delegate.so: cannot open shared object file: No such file or directory
        tidldiag-doctor: file name=libtidl_tfl_delegate.so state=ok [host 1]
        tidldiag-doctor: library-path state=absent path=- [host 2]
      line: 1
      says: "certain: the `tidl_tools` folder is not on"
      omits: does not have this library
    - log: |
        ./detect: error while loading shared libraries: libvx_tidl_rt.so.1.0: cannot open shared object file
        tidldiag-doctor: tools-folder state=ok path=/srv/tidl_tools [host 1]
        tidldiag-doctor: listed subject=tools [host 2]
      line: 1
      says: "certain: the tools folder is missing"
  silent:
    - log: "OSError: libsndfile.so: cannot open shared object file: No such file or directory"

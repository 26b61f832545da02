summary: a shared library is missing
title: Linux cannot find the library `{{ lib.library }}`
title_if:
  - if: lib.program
    title: Linux cannot find the library `{{ lib.library }}`, which `{{ lib.program.split("/") | last }}` needs
severity: error
general: true
when:
  lib: {kind: library_not_found, where: {library: {present: true}}}
let:
  names: (lib.program ~ lib.directory ~ lib.library) | lower
  is_gpu_library: lib.library.startswith(("libacc", "libnv", "libcud"))
# Plug-in scanners report missing libraries and continue, so the line must be one that stops something.
if: >-
  (lib.exception or lib.program or lib.by_provider)
  and (tidl_involved or "tidl" in names or "ti_cnnperfsim" in names or "dsp_test_dl_algo" in names
  or (lib.by_provider and lib.library.startswith(("libacc", "libnv", "libprotobuf"))))
explains: [aftermath, tflite_delegate_not_loaded, {origin: tidl, level: error, after: lib, near: 8}]
subjects: lib.library
causes:
  - summary: these are TI's GPU tools, and NVIDIA's libraries are not installed
    confidence: likely
    if: on_compile_host and is_gpu_library and lib.exception != "ImportError"
    because: the GPU build of `tidl_tools` needs NVIDIA's runtime, which TI provides in its GPU container
    fixes:
      - use: leave-gpu-tools
  - summary: the desktop libraries that OpenCV uses are not installed
    confidence: likely
    if: host != "board" and lib.library.startswith(("libGL.", "libgthread", "libglib"))
    because: the opencv-python wheel needs these libraries, and small container images leave them out
    fixes:
      - action: install the system packages for OpenGL and GLib
        snippet: sudo apt-get install libgl1 libglib2.0-0
        basis: inferred
  - summary: the folder that holds `{{ lib.library }}` is not on `LD_LIBRARY_PATH`
    confidence: possible
    because: Linux searches only that path and the system's folders
    evidence:
      - if: on_compile_host
        because: TI's scripts add `tidl_tools` and `osrt_deps` to the path only in the shell in which you ran them
      - if: on_compile_host and lib.library.startswith(("libonnxruntime.so", "libdlr", "libopencv"))
        then: likely
        because: the set-up script downloads this library into `osrt_deps`, unless it is given `--skip_cpp_deps`
    fixes:
      - action: find `{{ lib.library }}`, and add its folder to `LD_LIBRARY_PATH`
        snippet: find ~ /opt /usr -name {{ lib.library }} 2>/dev/null
        basis: inferred
  - summary: "`{{ lib.library }}` is not installed, or this Linux release has another version of it"
    confidence: possible
    evidence:
      - {if: on_compile_host, because: "TI builds its tools for Ubuntu 22.04 (18.04 for tools 8.x)"}
      - {if: not on_compile_host, because: a program needs the library versions of the SDK that it was built with}
    fixes:
      - use: find-library-package
        with: {library: "{{ lib.library }}"}
        applies: {host: pc}
      - use: use-ti-container
        applies: {host: pc}
        if: on_compile_host
      - action: build the program with the SDK of the board's image
        applies: {host: board}
        basis: inferred
collect:
  - use: doctor-on-host
examples:
  fires:
    - log: "/srv/tidl_tools/PC_dsp_test_dl_algo.out: error while loading shared libraries: libpng12.so.0: cannot open shared object file"
      line: 1
      says: which `PC_dsp_test_dl_algo.out` needs
    - log: "Error -   libacchost.so: cannot open shared object file: No such file or directory"
      line: 1
      says: GPU tools
    - log: |
        File "/srv/edgeai-benchmark/run.py", line 4, in <module>
        ImportError: libGL.so.1: cannot open shared object file: No such file or directory
      line: 2
      says: libgl1
  silent:
    - log: "ffmpeg: error while loading shared libraries: libx264.so.155: cannot open shared object file"
    - log: |
        W dso_loader.cc:64] Could not load dynamic library 'libcudart.so.11.0'; dlerror: libcudart.so.11.0: cannot open shared object file
        Running_Model :  lane-net
    - log: "Error - libvlc.so.5: cannot open shared object file: No such file or directory"

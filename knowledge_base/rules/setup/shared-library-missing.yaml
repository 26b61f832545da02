summary: a shared library is missing
title: >-
  the loader cannot find `{{ lib.library }}`{% if lib.program %}, which `{{ lib.program.split("/") | last }}`
  needs{% endif %}
severity: error
general: true
when:
  lib: {kind: library_not_found, where: {library: {present: true}}}
let:
  c7x_tools: host != "board" and not sdk_is("legacy")
# Plug-in scanners report missing libraries and carry on, so the line must be one that stops something.
if: >-
  (lib.exception or lib.program or "Error -" in lib.text)
  and (tidl_ran or in_ti_script or "tidl" in lib.text | lower or "ti_cnnperfsim" in lib.text
  or ("Error -" in lib.text and lib.library.startswith(("libacc", "libnv", "libprotobuf"))))
explains: [aftermath, tflite_delegate_not_loaded, {origin: tidl, level: error, after: lib, near: 8}]
subjects: lib.library
causes:
  - summary: these are TI's GPU tools, and NVIDIA's libraries are not here
    confidence: likely
    if: c7x_tools and lib.library.startswith(("libacc", "libnv", "libcud")) and lib.exception != "ImportError"
    because: the GPU build of `tidl_tools` needs NVIDIA's runtime, which TI provides in its GPU container
    fixes:
      - action: run in TI's GPU container, or `unset TIDL_TOOLS_TYPE` and download the CPU tools
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/advanced_setup.md
  - summary: the desktop libraries that OpenCV uses are not installed
    confidence: likely
    if: host != "board" and lib.library.startswith(("libGL.", "libgthread", "libglib"))
    because: the opencv-python wheel needs them, and slim container images leave them out
    fixes:
      - action: install them
        snippet: sudo apt-get install libgl1 libglib2.0-0
        basis: inferred
  - summary: its folder is not on LD_LIBRARY_PATH
    confidence: possible
    because: >-
      {% if c7x_tools %}TI's set-up script adds `tidl_tools` and `osrt_deps` to the path only in the shell that sourced
      it{% else %}the loader searches only that path and the system's folders{% endif %}
    evidence:
      - if: c7x_tools and lib.library.startswith(("libonnxruntime.so", "libdlr", "libopencv"))
        then: likely
        because: the script downloads this library into `osrt_deps`, unless given `--skip_cpp_deps`
    fixes:
      - action: find the file, and add its folder to LD_LIBRARY_PATH
        snippet: find ~ /opt /usr -name {{ lib.library }} 2>/dev/null
        basis: inferred
  - summary: it is not installed, or this Linux release has another version of it
    confidence: possible
    because: >-
      {% if c7x_tools %}TI builds its tools for Ubuntu 22.04, and for 18.04 up to 8.6{% else %}a program needs the
      versions of the SDK that it was built with{% endif %}
    fixes:
      - action: find the package that has it, and install that; do not link another version to this name
        snippet: apt-file search {{ lib.library }}
        applies: {host: pc}
        basis: inferred
      - use: use-ti-container
        applies: {host: pc}
        if: c7x_tools
      - action: build the program with the SDK of the board's image
        applies: {host: board}
        basis: inferred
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

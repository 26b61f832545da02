summary: the build of a C++ program for TIDL stops for lack of a tool, a library or memory
title: the C++ build cannot find OpenCV
title_if:
  - {if: failure.problem == "memory", title: Linux killed the C++ compiler}
  - {if: failure.problem == "cmake", title: the installed CMake is too old for this project}
  - {if: failure.problem == "onnxruntime", title: the ONNX Runtime of this C++ build has no TIDL provider}
severity: error
when:
  failure: cpp_build_stopped
if: preparing_for_tidl or failure.problem == "onnxruntime"
explains: [cpp_build_stopped, other_error, complaint, run_exited]
causes:
  - summary: OpenCV's C++ files are not installed, or CMake does not know their folder
    if: failure.problem == "opencv"
    confidence: likely
    because: TI's set-up script puts its OpenCV into `osrt_deps`, where CMake does not look by itself
    fixes:
      - action: install the system's OpenCV, and run CMake again in a new build folder
        snippet: sudo apt-get install libopencv-dev
        applies: {host: pc}
        basis: inferred
  - summary: the machine ran out of memory
    if: failure.problem == "memory"
    confidence: likely
    because: each job of `make -j` runs a compiler of its own
    fixes:
      - {action: build one file at a time, snippet: make -j1, basis: inferred}
  - summary: this Linux is older than the one that the project was written for
    if: failure.problem == "cmake"
    confidence: likely
    because: the line names the version that is needed
    fixes:
      - action: install a newer CMake into the active Python environment
        snippet: python3 -m pip install 'cmake<4'
        basis: inferred
  - summary: the build uses the headers or the library of Microsoft's ONNX Runtime, and not TI's
    if: failure.problem == "onnxruntime"
    confidence: likely
    because: only TI's build has the functions whose names end in `_Tidl`
    fixes:
      - action: >-
          give the compiler and the linker TI's ONNX Runtime, which is in `osrt_deps` on the PC, and under `/usr` in the
          board's file system. Link it with `-lonnxruntime`
        snippet: find /path/to/edgeai-tidl-tools /usr -name tidl_provider_factory.h -o -name 'libonnxruntime.so*'
        basis: inferred
examples:
  fires:
    - log: |
        kim@lab:~/edgeai-tidl-tools/build$ cmake ..
          Could not find a package configuration file provided by "OpenCV" with any of the following names:
      line: 2
      says: libopencv-dev
    - log: |
        kim@lab:~/edgeai-tidl-tools/build$ make -j
        c++: fatal error: Killed signal terminated program cc1plus
      line: 2
      says: make -j1
    - log: |
        kim@lab:~/edgeai-tidl-tools/build$ cmake ..
          CMake 3.16 or higher is required.  You are running version 3.10.2
      line: 2
      says: cmake<4
    - log: "app.cc:(.text+0x4c): undefined reference to `OrtSessionOptionsAppendExecutionProvider_Tidl'"
      line: 1
      says: osrt_deps
  silent:
    - log: "-- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)"

summary: TI's C++ examples cannot be built without a library
title: the C++ build cannot find a library that TI's examples need
severity: error
when:
  lack: example_dependency_missing
also:
  in_examples: {contains: [/osrt_cpp/, /edgeai-tidl-tools/build, /edgeai-tidl-tools/examples], cite: false}
if: tidl_involved or in_examples
explains: [example_dependency_missing, other_error, run_exited]
causes:
  - summary: the system package for yaml-cpp is not installed
    if: lack.package
    confidence: likely
    because: TI's README asks for it, and the set-up script does not install it
    fixes:
      - action: install the system's yaml-cpp
        snippet: sudo apt-get install libyaml-cpp-dev
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/README.md
  - summary: the set-up script did not download `osrt_deps`, or CMake was run without TI's variables
    if: not lack.package
    confidence: likely
    because: OpenCV and the runtimes' C++ files come in that folder, unless the script is given `--skip_cpp_deps`
    fixes:
      - use: run-setup-script
        with: {purpose: "get the C++ libraries, before you run CMake in a new build folder,"}
        applies: {host: pc}
      - action: on the board, build with the Edge AI image, which has these headers and libraries
        applies: {host: board}
        basis: inferred
examples:
  fires:
    - log: |
        kim@lab:~/edgeai-tidl-tools/build$ ./build.sh
        /usr/bin/ld: cannot find -lyaml-cpp
      line: 2
    - {log: "/srv/edgeai-tidl-tools/examples/osrt_cpp/ort/main.h:70:10: fatal error: opencv2/core.hpp: No such file or directory", line: 1}
  silent:
    - log: "/usr/bin/ld: cannot find -lpng"

summary: TVM cannot build the model's program for the C7x
title: TVM could not build the model's program for the C7x
severity: error
tells: symptom
when:
  failure: tvm_c7x_build_failed
if: not failure.with_cmake or tidl_involved
explains: [{kind: aftermath, origin: other}]
causes:
  - summary: TVM does not find its own C7x sources and toolchain file
    if: failure.lacks_sources
    confidence: likely
    because: they are in TVM's source tree, and not in an installed package
    fixes:
      - action: set `TVM_HOME` to the root of your TVM checkout
        snippet: export TVM_HOME=/path/to/tvm
        basis: inferred
  - summary: TI's C7000 compiler `cl7x` is missing or is another version, or `make` or CMake is not installed
    confidence: possible
    because: TVM writes C code for the model, and builds it with that compiler
    fixes:
      - action: set `CGT7X_ROOT` to the C7000 compiler that TI's set-up script installs for this release
        if: not failure.with_cmake
        snippet: '"$CGT7X_ROOT"/bin/cl7x --compiler_revision'
        basis: inferred
      - action: install CMake and the C7000 compiler, and set `TI_CGT_C7000_PATH` to the compiler's folder
        if: failure.with_cmake
        basis: inferred
  - summary: the C7x compiler refuses the code for one of the operators that TIDL does not run
    if: not failure.with_cmake
    confidence: possible
    because: with `c7x_codegen`, those operators are compiled for the C7x
    fixes:
      - {action: "set `c7x_codegen` to 0, which runs those operators on Arm", basis: inferred}
collect:
  - action: read the first error in the build's own log
    snippet: grep -i -m 5 error {{ failure.path or "your_artifacts/tempDir/c7x_deploy_tvm.log" }}
    if: not failure.lacks_sources
examples:
  fires:
    - {log: "Exception: Building C7x tvm deployable module failed.", line: 1, says: c7x_deploy_tvm.log}
    - log: |
        File "/srv/tvm/python/tvm/relax/backend/tidl/tidl.py", line 900, in build
        RuntimeError: CMake configuration failed (rc=1). Check /tmp/build/cmake.log
      line: 2
      says: /tmp/build/cmake.log
    - log: |
        File "/srv/tvm/python/tvm/relax/backend/tidl/tidl.py", line 880, in build
        FileNotFoundError: Dynmod CMakeLists.txt not found: /srv/dynmod/CMakeLists.txt
      line: 2
      says: TVM_HOME
  silent:
    - log: "RuntimeError: Build failed (rc=2). Check /tmp/game/build.log"

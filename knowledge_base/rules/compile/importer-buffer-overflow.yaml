summary: the compile overruns a fixed-size buffer
title: the compiler wrote past the end of a fixed-size buffer, and the C library aborted the process
severity: error
tells: symptom
if: mode == "compile" or tidl_ran and mode != "inference" or is_guess
when:
  crash: {kind: crash, where: {damage: buffer}}
supersedes: [compile-crashed, crash-after-compile, inference-crashed, legacy-importer-crashed]
explains: [aftermath]
causes:
  - summary: the name of a tensor is too long
    confidence: possible
    because: the importer keeps names in fixed-size buffers; shorter names were part of one user's fix on SDK 8.2
    fixes:
      - use: shorten-tensor-names
      - action: give the model's outputs short names when you export it
        basis: inferred
  - summary: the path of the tools, the model or the artifacts is too long
    confidence: possible
    because: the importer builds file names and commands from those paths
    fixes:
      - action: move the tools, the model and the artifacts folder to short paths, and compile again
        basis: inferred
collect:
  - use: native-backtrace
examples:
  fires:
    - log: |
        ***** Frame index 1 : Running float import *****
        *** buffer overflow detected ***: terminated
        Aborted (core dumped)
      line: 2
      says: short names
  silent:
    - log: "*** buffer overflow detected ***: terminated"

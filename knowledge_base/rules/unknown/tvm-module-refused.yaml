summary: the C7x cannot load a TVM module
title: "the C7x could not load the TVM module"
severity: error
recognises: family
when:
  fault: {level: error, where: {family: tvm-module-load}}
explains: [aftermath, runtime_fallout, module_loader_error, tvm_rt_error]
causes:
  - summary: the module was compiled for another SDK or with another C7x compiler, or was damaged when it was copied
    confidence: possible
    because: TVM puts C7x code into the artifacts, and the firmware has to link it before the model can run
    fixes:
      - use: recompile-with-matching-tools
      - action: copy the whole artifacts folder to the board again, and compare the files' sizes at both ends
        basis: inferred
collect:
  - use: board-versions
  - use: give-whole-log
examples:
  fires:
    - log: |
        [C7x_1 ]    55.100100 s: << D L O A D >> ERROR: the segment table is wrong
      line: 1
      says: "recompile"
  silent:
    - log: |
        ERROR: the segment table is wrong

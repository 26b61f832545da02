summary: a compile was started on a machine that is not x86-64
title: TI's tools cannot compile on this machine, because it is not an x86-64 PC
severity: error
when:
  refused: [compile_needs_x86, host_unsupported]
explains: [aftermath, host_processor_named]
causes:
  - summary: TIDL's compiler exists only for 64-bit x86 Linux
    confidence: certain
    because: the script checks the processor and stops. A board can only run artifacts that are already compiled
    fixes:
      - use: compile-on-pc
      - action: on the board, run TI's example for inference only, without its compile option (`-c` or `--compile`)
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/b3a7c2c/README.md
examples:
  fires:
    - log: Compilation of models is only supported on x86 machine
      line: 1
    - log: "[ERROR] aarch64 currently does not support compilation. Please run compilation on x86 machine."
      line: 1
  silent:
    - log: X64 Architecture

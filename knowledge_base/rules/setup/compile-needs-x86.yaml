summary: a compile was started on a machine that is not x86-64
title: TI's tools cannot compile on this machine, because it is not x86-64
severity: error
when:
  refused: [compile_needs_x86, host_unsupported]
explains: [aftermath]
causes:
  - summary: the compiler exists only for 64-bit x86 Linux
    confidence: certain
    because: the script checks the processor and stops; the board can only run artifacts that are already compiled
    fixes:
      - action: compile on an x86-64 PC, copy the model and its artifacts to the board, and run there without `-c`
        snippet: scp -r models model-artifacts root@BOARD:edgeai-tidl-tools/
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/README.md
examples:
  fires:
    - log: Compilation of models is only supported on x86 machine
      line: 1
  silent:
    - log: X64 Architecture

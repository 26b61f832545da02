summary: TI's TIDL-RT classification example crashes
title: TI's TIDL-RT example crashed with {{ crash.signal }}, and the log does not show why
severity: error
tells: symptom
when:
  crash: {kind: crash, where: {signal: [SIGSEGV, SIGABRT]}}
  example: {kind: tidlrt_example_started, before: crash}
unless:
  - {level: error, origin: [tidl, openvx], before: crash}
causes:
  - summary: the model is not the kind of classifier that the example is written for
    confidence: possible
    because: the example fills one 224x224 input and reads one output, so other models write past the end of its buffers
    fixes:
      - action: >-
          give the example a buffer of the right size for each input and output, or use the examples in
          `examples/osrt_cpp`, which also handle detection and segmentation
        applies: {sdk: "<=11.1"}
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/tidlrt_cpp/classification.cpp
      - action: >-
          give the example a buffer of the right size for each input and output, or start from
          `runtimes/examples/cpp/basic_example`
        applies: {sdk: ">=11.2"}
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/2ff3cd9/docs/repository_structure_change.md
  - summary: the artifacts hold only a part of the model, or were compiled with another release
    confidence: possible
    because: TIDL-RT runs one subgraph, and cannot run the nodes that the compile left on Arm
    fixes:
      - action: give tidldiag the artifacts folder, to see its release and whether every node is offloaded
        snippet: tidldiag your.log path/to/artifacts
        basis: inferred
      - use: recompile-with-matching-tools
collect:
  - action: run the example under gdb, to get a backtrace of the crash
    snippet: gdb -batch -ex run -ex bt --args ./your_command
examples:
  fires:
    - log: |
        Model Files names : art/faces/out_tidl_net.bin,art/faces/out_tidl_io_1.bin
        Segmentation fault (core dumped)
      line: 2
  silent:
    - log: Segmentation fault (core dumped)

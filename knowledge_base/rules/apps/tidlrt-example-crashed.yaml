summary: TI's TIDL-RT classification example crashes
title: the TIDL-RT example crashed with {{ crash.signal }}, and the log has no reason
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
    because: it fills one 224x224 input and reads one output, so a detector or a larger model overruns its buffers
    fixes:
      - action: >-
          use the examples in `examples/osrt_cpp`, which handle detection and segmentation, or give this
          one a buffer for each input and output
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/tidlrt_cpp/classification.cpp
  - summary: the artifacts hold only part of the model, or are from another release
    confidence: possible
    because: TIDL-RT runs one subgraph, and has nothing to run the nodes that were left on Arm
    fixes:
      - {action: "recompile with this release's tools, and check that every node is offloaded", basis: inferred}
collect:
  - action: get a backtrace
    snippet: gdb -batch -ex run -ex bt --args ./your_command
examples:
  fires:
    - log: |
        Model Files names : art/faces/out_tidl_net.bin,art/faces/out_tidl_io_1.bin
        Segmentation fault (core dumped)
      line: 2
  silent:
    - log: Segmentation fault (core dumped)

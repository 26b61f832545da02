summary: a silent abort, as when a Resize on Arm gets a 6-D tensor
title: the process aborted with no reason, as it does when a Resize on Arm gets a 6-D tensor
about: |
  From 1.14, ONNX Runtime's Resize ends the process when its input has more axes than it has scales, and prints only
  `terminate called without an active exception`. Other faults end the same way, so this is a lead and no proof.
severity: error
tells: symptom
applies: {sdk: ">=9.1"}
when:
  abort: cpp_terminate
also:
  resize: {kind: node_on_arm, where: {op: {contains: [resize, upsample]}}}
  split: {kind: offload, where: {on_arm: {gt: 0}}, cite: false}
if: '"without an active" in abort.text and runtime == "onnxrt" and (resize or split)'
explains: [aftermath]
causes:
  - summary: a TIDL subgraph handed its own 6-D layout to a Resize that stayed on Arm
    confidence: possible
    because: part of the model runs on Arm, and ONNX Runtime's Resize aborts with just this line on such a tensor
    evidence:
      - {if: resize, because: "a Resize is among those nodes (line {{ resize.line }})"}
    fixes:
      - use: keep-tensor-rank
      - action: get the Resize offloaded, by giving it constant `scales` that are one power of two for height and width
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/supported_ops_rts_versions.md
  - summary: something else ended the process, such as a thread that was still running at exit
    confidence: possible
    because: the C++ library prints this line for any such abort
collect:
  - action: get the stack at the abort, and look for `Upsample` in it
    snippet: gdb -batch -ex run -ex bt --args python3 your_script.py
examples:
  fires:
    - log: |
        Final number of subgraphs created are : 3, - Offloaded Nodes - 88, Total Nodes - 90
        terminate called without an active exception
        Aborted (core dumped)
      line: 2
      says: TIDL_RT_ONNX_VARDIM
  silent:
    - log: |
        Final number of subgraphs created are : 1, - Offloaded Nodes - 90, Total Nodes - 90
        terminate called without an active exception
    - log: |
        Final number of subgraphs created are : 3, - Offloaded Nodes - 88, Total Nodes - 90
        terminate called after throwing an instance of 'std::bad_alloc'

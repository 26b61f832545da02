summary: the process aborts without a reason, as it does when a Resize on Arm gets a 6-D tensor
title: the process aborted without a reason, as it does when a Resize node on Arm gets a 6-D tensor
about: |
  From ONNX Runtime 1.14, a Resize whose input has more axes than it has scales ends the process, and prints only
  `terminate called without an active exception`. Other faults end in the same way, so this is a guess and not proof.
severity: error
tells: symptom
applies: {sdk: ">=9.1"}
when:
  abort: {kind: cpp_terminate, where: {exception: {present: false}}}
also:
  resize: {kind: node_on_arm, where: {op: {contains: [resize, upsample]}}}
  split: {kind: offload, where: {on_arm: {gt: 0}}, cite: false}
unless:
  - {kind: cpp_terminate, where: {exception: {present: true}}}
if: runtime == "onnxrt" and (resize or split)
explains: [{kind: aftermath, origin: other}]
causes:
  - summary: a TIDL subgraph gave a tensor with TIDL's six axes to a Resize node that stayed on Arm
    confidence: possible
    because: part of the model runs on Arm, and ONNX Runtime's Resize aborts with only this line on such a tensor
    evidence:
      - {if: resize, because: "line {{ resize.line }} shows a Resize node that stayed on Arm"}
    fixes:
      - use: keep-tensor-rank
      - action: >-
          change the Resize so that TIDL offloads it. It needs constant `scales` with the same power of two for height
          and width, and the mode `nearest` or `linear`
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/238cb8b/docs/operators.md
  - summary: something else ended the process, such as a thread that was still running at exit
    confidence: possible
    because: the C++ library prints the same line for any such abort
collect:
  - action: get a backtrace of the abort. If it has a function with `Upsample` in its name, the Resize is the cause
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

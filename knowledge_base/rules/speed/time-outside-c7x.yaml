summary: a large part of a frame's time is spent outside the C7x
title: each frame spends {{ time.arm_ms }} ms on Arm, and {{ time.c7x_ms }} ms on the C7x
title_if:
  - if: is_copy
    title: each frame spends {{ time.copy_ms }} ms on copying tensors, and {{ time.c7x_ms }} ms on the C7x
about: |
  TI's runtime times each subgraph on the C7x, and the copies of its inputs and outputs. The rest of a frame is the time
  of the nodes on Arm. This rule names the larger of the last two, if it is at least a quarter of the frame and 1 ms.
severity: info
when:
  time: time_split
also:
  split: {kind: offload, cite: false}
let:
  is_copy: (time.copy_ms or 0) > (time.arm_ms or 0)
  largest: time.copy_ms if is_copy else (time.arm_ms or 0)
if: largest >= 1 and largest >= time.total_ms / 4
causes:
  - summary: each of the model's {{ split.subgraphs }} subgraphs copies its inputs and outputs
    confidence: likely
    if: is_copy and split.subgraphs > 1
    because: a node that stays on Arm in the middle of a model ends a subgraph
    fixes:
      - &see-the-nodes
        action: give tidldiag the model too, which names each node on Arm and how to move it to the C7x
        snippet: tidldiag your.log your_model.onnx
        variants:
          - {if: runtime == "tflite", snippet: tidldiag your.log your_model.tflite}
        check: true
        basis: inferred
  - summary: Arm converts the inputs and outputs between float and the types of the network
    confidence: possible
    if: is_copy
    because: that conversion is part of the copy, unless the compile added conversion layers for the C7x
    fixes:
      - action: let the C7x convert the inputs and outputs, as TI's examples do, and compile again
        snippet: options["advanced_options:add_data_convert_ops"] = 3
        if: takes_options
        language: python
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3b5a99c/docs/model_compilation.md
  - summary: some nodes of the model run on Arm
    confidence: possible
    if: not is_copy and not (split and split.on_arm == 0)
    because: the runtime runs each node that TIDL does not take on Arm, which is much slower
    evidence:
      - {if: split.on_arm, then: likely, because: "{{ split.on_arm }} of the {{ split.total }} nodes are not offloaded"}
      - {if: not time.copy_ms, because: "the program does not time the copies of tensors apart, so this time includes them"}
    fixes:
      - *see-the-nodes
  - summary: the runtime prints or writes debug output during the frame
    confidence: possible
    if: not is_copy
    because: the time of TIDL's printing and of its trace files counts as time on Arm
    fixes:
      - action: measure again with `debug_level` 0
        snippet: options["debug_level"] = 0
        if: takes_options
        language: python
        check: true
        basis: inferred
examples:
  fires:
    - log: |
        Final number of subgraphs created are : 2, - Offloaded Nodes - 80, Total Nodes - 90
        Completed_Model :     1, Name : lanes  , Total time :      40.00, Offload Time :       8.00 , DDR RW MBs : 0
      line: 2
      says: [32.0 ms on Arm, "likely: some nodes"]
    - log: |
        Final number of subgraphs created are : 3, - Offloaded Nodes - 88, Total Nodes - 90
        total_time     : 12.00 ms
        core_time      : 5.00 ms
        subgraph_time  : 4.50 ms
        tidldiag: the command finished with status 0
      line: 2
      says: [7.0 ms on copying, add_data_convert_ops]
  silent:
    - log: |
        total_time     : 12.00 ms
        core_time      : 11.50 ms
        subgraph_time  : 11.00 ms
    - log: |
        0.2140s:  VX_ZONE_INIT:[tivxInit:190] Initialization Done !!!
        Completed_Model :     1, Name : lanes  , Total time :    4000.00, Offload Time :     800.00 , DDR RW MBs : 0

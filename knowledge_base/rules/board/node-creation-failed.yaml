summary: the TIDL node cannot be created, and the log has no reason
title: "{{ network_engine }} could not create a TIDL subgraph, and the reason is not in this log"
title_if:
  - if: graph
    title: "{{ network_engine }} could not create `{{ graph.object }}`, and the reason is not in this log"
about: |
  These lines follow every failed creation, whatever its cause, and the hints about target callbacks are always printed.
  On a board the reason is printed by the C7x, whose output appears only while its log reader runs. The application may
  go on and return zeros, so output is no proof of success.
severity: error
tells: symptom
when:
  failure:
    - {kind: node_create_failed, where: {vx_node: {contains: tidl}}}
    - {kind: kernel_init_failed, where: {kernel: {contains: tidl}}}
    - {kind: [kernel_init_failed, graph_verify_failed], where: {object: {contains: tidl}}}
    - {kind: [tidl_verify_failed, tidl_setup_failed, alg_create_failed]}
also:
  lead: {kind: graph_cascade, before: failure, near: 8, all: true}
  graph: {kind: graph_verify_failed, where: {object: {contains: tidl}}, cite: false}
  many: {kind: offload, where: {subgraphs: {ge: 8}}, cite: false}
  earlier: {kind: [subgraph_created, network_initialised], before: failure, cite: false}
  short: {kind: memory_shortfall, cite: false}
supersedes: [openvx-graph-failed]
explains:
  [graph_cascade, crash, c7x_dump, vx_error, node_delete_failed, vx_stop_failed, release_refused, object_leaked,
   gst_fallout]
causes:
  - summary: the C7x ran out of memory, because the model has {{ many.subgraphs }} subgraphs
    confidence: possible
    if: many and host != "pc"
    because: each subgraph keeps its own persistent memory, and host emulation does not have the C7x's limit
    fixes:
      - use: use-fewer-subgraphs
        source: https://github.com/TexasInstruments/edgeai-tidlrunner/blob/fe6ffe1/tidlrunner/docs/faq.md
  - summary: the artifacts were compiled for another SDK version or SoC
    confidence: possible
    if: host != "pc"
    because: the firmware accepts only networks of its own release, and TI lists this cause first
    evidence:
      - {if: earlier or artifacts_release_fits, then: excluded}
    fixes:
      - use: recompile-with-matching-tools
  - summary: the compile had errors, and left artifacts that cannot run
    confidence: possible
    if: host != "pc" or mode == "inference"
    because: a compile can finish and write its files although memory planning or calibration failed
    fixes:
      - use: check-compile-log
  - summary: the C7x has too little memory for the model, or another process holds its memory
    confidence: possible
    if: host != "pc"
    because: the C7x's heaps have a fixed size, and a process that was killed does not free its part of them
    evidence:
      - if: short
        then: likely
        because: "the memory records need {{ short.short_mb }} MB more than this SoC has by default"
    fixes:
      - {use: shrink-the-network, if: short}
      - action: >-
          reboot the board, and run a model from TI's model zoo to see that the C7x works; then run your model alone and
          as root
        applies: {host: board}
        basis: inferred
  - summary: the importer produced a network that the runtime cannot create
    confidence: possible
    if: host == "pc" and mode != "inference"
    because: a compile goes on after errors, and creates each subgraph in order to calibrate it
    fixes:
      - action: >-
          first fix any error or warning that the compile printed; then keep the less common operators on Arm with
          `deny_list`, and shorten that list until you find the operator at fault
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/tidl_osr_debug.md
  - summary: the artifacts and the libraries come from different `tidl_tools` folders
    confidence: possible
    if: host == "pc" and not artifacts_release_fits
    because: host emulation, like the board, accepts only networks of its own release
    fixes:
      - use: use-one-tools-folder
      - action: recompile the model with the tools in `TIDL_TOOLS_PATH`, into an empty folder
        basis: inferred
collect:
  - use: c7x-log
  - action: capture the whole output, because on a PC the reason is printed just above these lines
    snippet: tidldiag run --save tidl.log -- python3 your_script.py
    if: host == "pc"
  - use: give-the-artifacts
  - action: give the board's SoC as well, so that tidldiag can compare it with the SoC of the artifacts
    snippet: tidldiag your.log your_artifacts/ --soc YOUR_SOC
    if: artifacts_given and not soc and host != "pc"
  - use: show-hidden-errors
  - {use: debug-level-2, if: compiling and not memory.pools}
  - use: board-versions
examples:
  fires:
    - log: |
        Final number of subgraphs created are : 12, - Offloaded Nodes - 301, Total Nodes - 330
          731.100412 s:  VX_ZONE_ERROR: [ownContextSendCmd:912] Command ack message returned failure cmd_status: -1
          731.100467 s:  VX_ZONE_ERROR: [ownNodeKernelInit:604] Target kernel, TIVX_CMD_NODE_CREATE failed for node TIDLNode
          731.100530 s:  VX_ZONE_ERROR: [ TIDL subgraph lanes ] Graph verify failed
      line: 3
      says: [TIDL subgraph lanes, max_num_subgraphs, "10_01_00_02", vx_app_arm_remote_log]
    - log: " 0.51230s:  VX_ZONE_ERROR:[ownNodeKernelInit:590] Target kernel, TIVX_CMD_NODE_CREATE failed for node TIDLNode"
      line: 1
      says: [host emulation could not, TIDL_TOOLS_PATH]
      omits: [vx_app_arm_remote_log, reboot]
    - log: |
        [C7x_1 ]   731.100100 s:  VX_ZONE_ERROR:[tivxKernelTIDLCreate:926] tivxAlgiVisionCreate returned NULL
          731.100467 s:  VX_ZONE_ERROR:[ownNodeKernelInit:590] Target kernel, TIVX_CMD_NODE_CREATE failed for node TIDLNode
      line: 1
      omits: vx_app_arm_remote_log
    - log: |
        [C7x_1 ]    50.100010 s: MemRecNum   , Space               , Attribute   , Alignment   , Size(KBytes), BasePtr
        [C7x_1 ]    50.100020 s: 13          , DDR Cacheable       , Persistent  ,  128, 71680.00, 0x00000000
           50.100467 s:  VX_ZONE_ERROR:[ownNodeKernelInit:590] Target kernel, TIVX_CMD_NODE_CREATE failed for node TIDLNode
      line: 3
      says: "smaller input size"
      soc: j722s
  silent:
    - log: "  731.100467 s:  VX_ZONE_ERROR: [ownNodeKernelInit:604] Target kernel, TIVX_CMD_NODE_CREATE failed for node viss_node"

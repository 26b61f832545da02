summary: the C7x's DDR heap cannot hold the network
title: "{{ network_engine }} could not allocate {{ space }} memory for memory record {{ failure.record }}"
title_if:
  - if: failure.kind == "memory_records_unavailable"
    title: the C7x's heap is already full before the network has been given any memory
  - if: failure.size > 0 and records_are_named and failure.record in ref.memory_records
    title: >-
      {{ network_engine }} could not allocate {{ failure.size | size }} of {{ space }} memory for
      {{ ref.memory_records[failure.record] }} (memory record {{ failure.record }})
  - if: failure.size > 0
    title: >-
      {{ network_engine }} could not allocate {{ failure.size | size }} of {{ space }} memory for memory record
      {{ failure.record }}
about: |
  The C7x has heaps of fixed size in DDR, apart from Linux's memory, so `free` does not show them. Every loaded subgraph
  keeps its persistent records, and all of them share the scratch heap. What a record holds is known from about SDK 9.2.
severity: error
when:
  failure:
    - {kind: memory_record_failed, where: {space_number: {not: [0, 1, 2]}}}
    - memory_records_unavailable
also:
  row: {kind: memory_record, where: {record: {same_as: failure.record}}, before: failure}
  short: {kind: memory_shortfall, where: {space: {starts_with: DDR}}, all: true}
  split: {kind: offload, where: {subgraphs: {gt: 4}}, cite: false}
let:
  space: ref.memory_spaces[failure.space_number] or "working"
  default_kb: failure.space_number == 17 and soc and ref.socs[soc].capacity_kb["DDR Cacheable"]
  pools: memory.pools | selectattr("space", "eq", "DDR Cacheable") | list
  persistent_kb: pools | selectattr("attribute", "eq", "Persistent") | sum(attribute="needed_kb")
  scratch_kb: pools | selectattr("attribute", "eq", "Scratch") | sum(attribute="needed_kb")
  is_of_weights: failure.record == 13 and records_are_named
supersedes: [c7x-memory-over-default]
explains: [aftermath, network_fallout, gst_fallout, memory_record_failed]
causes:
  - summary: the layer dumps need a trace buffer that does not fit in the heap
    confidence: likely
    if: failure.record == 9 and records_are_named and layer_dumps_are_on
    because: "`debug_level` is {{ options.debug_level }}, which turns the dumps on, and record 9 holds their buffer"
    fixes:
      - action: turn the layer dumps off, by setting `debug_level` to 2 or less
        snippet: options["debug_level"] = 2
        language: python
        if: takes_options
        basis: inferred
  - summary: the networks need more memory than the C7x's heap has
    confidence: likely
    applies: {host: board}
    because: the firmware fixes the size of the heap, however much memory Linux has free
    evidence:
      - if: short
        because: >-
          the {{ short[0].attribute | lower }} records need {{ short[0].needed_mb | round(1) }} MB, which is
          {{ short[0].short_mb | round(1) }} MB more than the default of {{ short[0].capacity_mb | int }} MB on
          {{ soc_name }}
      - if: short[1]
        because: >-
          the {{ short[1].attribute | lower }} records also need {{ short[1].short_mb | round(1) }} MB more than their
          default of {{ short[1].capacity_mb | int }} MB
      - if: not short and default_kb
        because: >-
          by default {{ soc_name }} has {{ (default_kb.Persistent * 1024) | size }} for persistent records and
          {{ (default_kb.Scratch * 1024) | size }} for scratch records
      - if: not short and pools and host == "board"
        because: >-
          the log's tables ask for {{ (persistent_kb * 1024) | size }} of persistent memory and
          {{ (scratch_kb * 1024) | size }} of scratch memory
      - if: largest_record
        because: >-
          the largest record takes {{ (largest_record.size_kb * 1024) | size }}, for
          {{ largest_record.holds or "record " ~ largest_record.record }} in subgraph {{ largest_record.subgraph }}
      - if: second_largest_record
        because: >-
          the next takes {{ (second_largest_record.size_kb * 1024) | size }}, for
          {{ second_largest_record.holds or "record " ~ second_largest_record.record }} in subgraph
          {{ second_largest_record.subgraph }}
      - if: not short and default_kb and row
        then: possible
        because: what this log asks for fits in the default heap, so the heap of this board is smaller, or partly in use
    fixes:
      - action: recompile the model with fewer subgraphs, because each subgraph keeps its own persistent memory
        snippet: options["max_num_subgraphs"] = {{ split.subgraphs // 2 }}
        language: python
        if: takes_options and split and row.attribute != "Scratch"
        basis: inferred
      - action: >-
          make the weights smaller, with 8-bit tensors if they are 16-bit or else with a smaller model, and load no other
          model at the same time
        snippet: options["tensor_bits"] = 8
        language: python
        if: takes_options and is_of_weights
        basis: inferred
      - {use: shrink-the-network, if: not is_of_weights}
      - use: enlarge-c7x-heap
  - summary: another process, or one that was killed, holds a part of the C7x's heap
    confidence: possible
    applies: {host: board}
    because: all processes share the heap, and the C7x frees a network only when its process asks for that
    evidence:
      - {if: failure.kind == "memory_records_unavailable", then: likely}
      - {if: short, then: excluded}
    fixes:
      - action: reboot the board, stop any demo that starts by itself, and run the model alone
        basis: inferred
  - summary: host emulation ran out of memory on the PC, and the model may still fit on the board
    confidence: possible
    applies: {host: pc}
    because: the emulation asks for far more memory than the C7x does, most of all in a compile's floating-point pass
    evidence:
      - {if: host == "pc", then: likely}
    fixes:
      - action: >-
          use a smaller input size or batch size, run one model at a time, and give the container or the PC more memory
        basis: inferred
collect:
  - {use: debug-level-2, if: not memory.pools and host != "pc"}
examples:
  fires:
    - log: |
        root@am62axx-evm:~# python3 detect.py
        [C7x_1 ]    50.100010 s: MemRecNum   , Space               , Attribute   , Alignment   , Size(KBytes), BasePtr
        [C7x_1 ]    50.100020 s: 7           , DDR Cacheable       , Scratch     ,  128, 133120.00, 0x00000000
        [C7x_1 ]    50.100900 s:  VX_ZONE_ERROR:[tivxAlgiVisionAllocMem:193] Failed to Allocate memory record 7 @ space = 17 and size = 136314880 !!!
      line: 4
      says: [130 MB of DDR, feature maps, 18.0 MB more than the default of 112 MB]
      omits: killed
    - log: " 2.51007s:  VX_ZONE_ERROR:[tivxAlgiVisionAllocMem:193] Failed to Allocate memory record 6 @ space = 17 and size = 1900000000 !!!"
      soc: am62a
      line: 1
      says: host emulation
      omits: 112 MB
    - log: "[C7x_1 ]    50.100900 s:  VX_ZONE_ERROR:[tivxAlgiVisionCreate:370] Unable to allocate 16 memory records !!!"
      line: 1
      says: ["already full", "likely: another process"]
    - log: |
        debug_level = 3
        [C7x_1 ]    50.100900 s:  VX_ZONE_ERROR:[tivxAlgiVisionAllocMem:193] Failed to Allocate memory record 9 @ space = 17 and size = 90000000 !!!
      line: 2
      says: "likely: the layer dumps"
    - log: |
        Final number of subgraphs created are : 10, - Offloaded Nodes - 140, Total Nodes - 146
        [C7x_1 ]    50.100900 s:  VX_ZONE_ERROR:[tivxAlgiVisionAllocMem:193] Failed to Allocate memory record 13 @ space = 17 and size = 90000000 !!!
      line: 2
      says: ["max_num_subgraphs\"] = 5", "make the weights smaller"]
    - log: "[C7x_1 ]    50.100900 s:  VX_ZONE_ERROR:[tivxAlgiVisionAllocMem:193] Failed to Allocate memory record 40 @ space = 17 and size = 90000000 !!!"
      line: 1
      says: "memory for memory record 40"
  silent:
    - log: Failed to Allocate memory record 4 @ space = 2 and size = 8159232 !!!

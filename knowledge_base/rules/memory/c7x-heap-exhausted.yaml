summary: the C7x's DDR heap cannot hold the network
title: >-
  {% if failure.kind == "memory_records_unavailable" %}the C7x's heap is full before the network has any memory
  {% else %}{{ "host emulation" if host == "pc" else "the C7x" }} could not allocate
  {{ failure.size | size ~ " of" if failure.size > 0 }} {{ ref.memory_spaces[failure.space_number] or "its" }} memory
  for record {{ failure.record }}
  {%- if failure.record in ref.memory_records and sdk_may_be(">=9.2") %} ({{ ref.memory_records[failure.record] }}){%
  endif %}
  {% endif %}
about: |
  The C7x has heaps of fixed size in DDR, apart from Linux's memory, so `free` does not show them. Every live subgraph
  keeps its persistent records, and they share the scratch heap. What a record holds is known from about SDK 9.2.
severity: error
when:
  failure:
    - {kind: memory_record_failed, where: {space_number: {not: [0, 1, 2]}}}
    - memory_records_unavailable
also:
  row: {kind: memory_record, where: {record: {same_as: failure.record}}, before: failure}
  short: {kind: memory_shortfall, where: {space: {starts_with: DDR}}, all: true}
  split: {kind: offload, where: {subgraphs: {gt: 4}}, cite: false}
supersedes: [c7x-memory-over-default]
explains: [aftermath, runtime_fallout, gst_fallout, memory_record_failed]
causes:
  - summary: the layer dumps need a trace buffer that does not fit
    confidence: likely
    if: failure.record == 9 and sdk_may_be(">=9.2") and options.debug_level | default(0) | int >= 3
    because: "`debug_level` is {{ options.debug_level }}, and record 9 grows with the dumps"
    fixes:
      - use: debug-level-2
  - summary: the networks need more memory than the C7x's heap has
    confidence: likely
    applies: {host: board}
    because: the heap is fixed by the firmware, however much memory Linux has free
    evidence:
      - if: short
        because: >-
          {% for one in short %}{{ one.attribute | lower }} memory needs {{ one.needed_mb | round(1) }} MB,
          {{ one.short_mb | round(1) }} MB more than the default of {{ one.capacity_mb | int }} MB on
          {{ ref.socs[soc].name }}{{ "; " if not loop.last }}{% endfor %}
      - if: not short and soc and failure.space_number == 17 and ref.socs[soc].capacity_kb
        because: >-
          by default {{ ref.socs[soc].name }} has
          {{ (ref.socs[soc].capacity_kb["DDR Cacheable"].Persistent * 1024) | size }} for persistent records and
          {{ (ref.socs[soc].capacity_kb["DDR Cacheable"].Scratch * 1024) | size }} for scratch
      - if: not short and memory.pools and host == "board"
        because: >-
          the tables ask for {% for pool in memory.pools if "DDR" in pool.space %}{{ (pool.needed_kb * 1024) | size }}
          {{ pool.attribute | lower }}{{ " and " if not loop.last }}{% endfor %}
      - if: memory.largest and host == "board"
        because: >-
          the largest records are {% for one in memory.largest %}{{ (one.size_kb * 1024) | size }} for
          {{ one.holds or "record " ~ one.record }}{{ " in subgraph " ~ one.subgraph if memory.subgraphs > 1 }}
          {{- ", " if not loop.last }}{% endfor %}
      - if: not short and soc and row and failure.space_number == 17
        then: possible
        because: what this log asks for fits the default, so the heap is smaller here, or partly taken
    fixes:
      - action: recompile with fewer subgraphs, because each keeps its own persistent memory
        snippet: options["max_num_subgraphs"] = {{ split.subgraphs // 2 }}
        language: python
        if: split and row.attribute != "Scratch"
        basis: inferred
      - action: shrink the weights, with 8-bit tensors if they are 16-bit or else a smaller model, and load it alone
        snippet: options["tensor_bits"] = 8
        language: python
        if: failure.record == 13 and sdk_may_be(">=9.2")
        basis: inferred
      - {use: shrink-the-network, if: failure.record != 13 or not sdk_may_be(">=9.2")}
      - use: enlarge-c7x-heap
  - summary: another process, or one that was killed, holds part of the heap
    confidence: possible
    applies: {host: board}
    because: all processes share the heap, and the C7x frees a network only when it is told to
    evidence:
      - {if: short, then: excluded}
      - {if: failure.kind == "memory_records_unavailable", then: likely}
    fixes:
      - action: reboot, stop any demo that starts by itself, and run the model alone
        basis: inferred
  - summary: host emulation ran out of memory, which says nothing about the board
    confidence: possible
    applies: {host: pc}
    because: its reference code asks for far more than the C7x does, most of all in a compile's float pass
    evidence:
      - {if: host == "pc", then: likely}
    fixes:
      - action: use a smaller input or batch, run one model at a time, and give the container or machine more memory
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
  silent:
    - log: Failed to Allocate memory record 4 @ space = 2 and size = 8159232 !!!

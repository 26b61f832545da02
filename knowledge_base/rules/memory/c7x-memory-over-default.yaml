summary: the memory records exceed the SoC's default heap
title: >-
  the model asks for {{ short.needed_mb | round(1) }} MB of {{ short.attribute | lower }} {{ short.space }} memory,
  which is {{ short.short_mb }} MB more than the default on {{ soc_name }}
about: The defaults are those of TI's current firmware. Older SDKs and custom boards differ, so this is only a warning.
severity: warning
when:
  short: memory_shortfall
let:
  is_ddr: short.space.startswith("DDR")
causes:
  - summary: the model will not load, unless this board's firmware has a larger heap than the default
    confidence: possible
    because: TI's current firmware has {{ short.capacity_mb }} MB. If the model runs, your firmware has more
    evidence:
      - if: largest_record
        because: >-
          the largest record takes {{ (largest_record.size_kb * 1024) | size }}, for
          {{ largest_record.holds or "record " ~ largest_record.record }} in subgraph {{ largest_record.subgraph }}
    fixes:
      - {use: recompile-for-this-soc, if: not is_ddr}
      - {use: shrink-the-network, if: is_ddr}
      - {use: use-fewer-subgraphs, if: memory.subgraphs > 4 and short.attribute == "Persistent"}
      - {use: enlarge-c7x-heap, if: is_ddr}
examples:
  fires:
    - log: |
        [C7x_1 ]    50.100010 s: MemRecNum   , Space               , Attribute   , Alignment   , Size(KBytes), BasePtr
        [C7x_1 ]    50.100020 s: 13          , DDR Cacheable       , Persistent  ,  128, 71680.00, 0x00000000
      soc: j722s
      line: 2
      says: [70.0 MB, 6.0 MB more]
    - log: |
        [C7x_1 ]    50.100010 s: MemRecNum   , Space               , Attribute   , Alignment   , Size(KBytes), BasePtr
        [C7x_1 ]    50.100020 s: 2           , L3/MSMC             , Scratch     ,  128, 7968.00, 0x00000000
      line: 2
      says: "SOC=am68a"
      soc: am68a
    - log: |
        [C7x_1 ]    50.100010 s: MemRecNum   , Space               , Attribute   , Alignment   , Size(KBytes), BasePtr
        [C7x_1 ]    50.100020 s: 13          , DDR Cacheable       , Persistent  ,  128, 15000.00, 0x00000000
        [C7x_1 ]    50.100010 s: MemRecNum   , Space               , Attribute   , Alignment   , Size(KBytes), BasePtr
        [C7x_1 ]    50.100020 s: 13          , DDR Cacheable       , Persistent  ,  128, 15000.00, 0x00000000
        [C7x_1 ]    50.100010 s: MemRecNum   , Space               , Attribute   , Alignment   , Size(KBytes), BasePtr
        [C7x_1 ]    50.100020 s: 13          , DDR Cacheable       , Persistent  ,  128, 15000.00, 0x00000000
        [C7x_1 ]    50.100010 s: MemRecNum   , Space               , Attribute   , Alignment   , Size(KBytes), BasePtr
        [C7x_1 ]    50.100020 s: 13          , DDR Cacheable       , Persistent  ,  128, 15000.00, 0x00000000
        [C7x_1 ]    50.100010 s: MemRecNum   , Space               , Attribute   , Alignment   , Size(KBytes), BasePtr
        [C7x_1 ]    50.100020 s: 13          , DDR Cacheable       , Persistent  ,  128, 15000.00, 0x00000000

      line: 2
      says: "max_num_subgraphs"
      soc: j722s
  silent:
    - log: |
        MemRecNum   , Space               , Attribute   , Alignment   , Size(KBytes), BasePtr
        9           , DDR Cacheable       , Scratch     ,  128, 471680.00, 0x00000000
      soc: j722s

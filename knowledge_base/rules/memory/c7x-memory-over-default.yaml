summary: the memory records exceed the SoC's default heap
title: >-
  the model asks for {{ short.needed_mb | round(1) }} MB of {{ short.attribute | lower }} {{ short.space }} memory,
  {{ short.short_mb }} MB more than the default on {{ ref.socs[soc].name }}
about: The defaults are those of TI's current firmware. Older SDKs and custom boards differ, so this is only a warning.
severity: warning
when:
  short: memory_shortfall
causes:
  - summary: the model will not load unless this board's firmware has more
    confidence: possible
    because:
      - "TI's current firmware gives {{ short.capacity_mb }} MB; if the model runs, yours has more and all is well"
      - >-
        the largest records are {% for one in memory.largest %}{{ (one.size_kb * 1024) | size }} for
        {{ one.holds or "record " ~ one.record }}{{ ", " if not loop.last }}{% endfor %}
    fixes:
      - {use: recompile-for-this-soc, if: "'DDR' not in short.space"}
      - {use: shrink-the-network, if: "'DDR' in short.space"}
      - {use: use-fewer-subgraphs, if: memory.subgraphs > 4 and short.attribute == "Persistent"}
      - {use: enlarge-c7x-heap, if: "'DDR' in short.space"}
examples:
  fires:
    - log: |
        [C7x_1 ]    50.100010 s: MemRecNum   , Space               , Attribute   , Alignment   , Size(KBytes), BasePtr
        [C7x_1 ]    50.100020 s: 13          , DDR Cacheable       , Persistent  ,  128, 71680.00, 0x00000000
      soc: j722s
      line: 2
      says: [70.0 MB, 6.0 MB more]
  silent:
    - log: |
        MemRecNum   , Space               , Attribute   , Alignment   , Size(KBytes), BasePtr
        9           , DDR Cacheable       , Scratch     ,  128, 471680.00, 0x00000000
      soc: j722s

summary: the network was planned for more on-chip memory than the C7x has
title: >-
  the C7x could not allocate {{ failure.size | size ~ " of" if failure.size > 0 }} on-chip
  {{ failure.space or ref.memory_spaces[failure.space_number] }} memory
severity: error
when:
  failure:
    - on_chip_alloc_failed
    - {kind: memory_record_failed, where: {space_number: [0, 1, 2]}}
also:
  short: {kind: memory_shortfall, where: {space: {lacks: DDR}}, all: true}
supersedes: [c7x-memory-over-default]
explains: [aftermath, runtime_fallout, gst_fallout, on_chip_alloc_failed, memory_record_failed]
causes:
  - summary: the model was compiled for an SoC with more on-chip memory
    confidence: likely
    because: the on-chip sizes are fixed at compile time for the SoC of the tools, whatever the size of the model
    evidence:
      - if: soc and failure.space_number in [1, 2] and "L2" in ref.socs[soc].capacity_kb
        because: >-
          by default {{ ref.socs[soc].name }} gives TIDL
          {{ (ref.socs[soc].capacity_kb["L2" if failure.space_number == 1 else "L3/MSMC"].Scratch * 1024) | size }} of
          it
    fixes:
      - use: recompile-for-this-soc
  - summary: a custom firmware or boot set-up leaves TIDL less than the default
    confidence: possible
    applies: {host: board}
    because: on-chip memory that is made cache or given to another core is lost to TIDL
    fixes:
      - action: >-
          restore the SDK's memory map, or lower the sizes in `device_config.cfg` in `tidl_tools` to what the firmware
          gives, and recompile
        basis: inferred
examples:
  fires:
    - log: "[C7x_1 ]    50.100900 s:  VX_ZONE_ERROR:[tivxAlgiVisionAllocMem:193] Failed to Allocate memory record 4 @ space = 2 and size = 8159232 !!!"
      soc: am68a
      line: 1
      says: [7.8 MB of on-chip MSMC, 3.8 MB, "`am68a`"]
    - log: Not able to allocate L2 memory
      line: 1
  silent:
    - log: "WARNING: Preemption handle allocated in DDR!"

summary: the network was planned for more on-chip memory than the C7x has
title: "{{ network_engine }} could not allocate on-chip {{ space }} memory"
title_if:
  - if: failure.size > 0
    title: "{{ network_engine }} could not allocate {{ failure.size | size }} of on-chip {{ space }} memory"
severity: error
when:
  failure:
    - on_chip_alloc_failed
    - {kind: memory_record_failed, where: {space_number: [0, 1, 2]}}
also:
  short: {kind: memory_shortfall, where: {space: {lacks: DDR}}, all: true}
let:
  space: failure.space or ref.memory_spaces[failure.space_number]
  default_kb: soc and ref.socs[soc].capacity_kb[ref.runtime_words.pools[space]].Scratch
supersedes: [c7x-memory-over-default]
explains: [aftermath, network_fallout, gst_fallout, on_chip_alloc_failed, memory_record_failed]
causes:
  - summary: the model was compiled for a SoC that has more on-chip memory
    confidence: likely
    because: the compile plans for all the on-chip memory of the SoC that its tools are for, however small the model is
    evidence:
      - if: default_kb
        because: by default {{ soc_name }} gives TIDL {{ (default_kb * 1024) | size }} of {{ space }} memory
      - {if: artifacts_soc_fits, then: excluded}
    fixes:
      - use: recompile-for-this-soc
  - summary: a custom firmware or boot configuration leaves TIDL less on-chip memory than the default
    confidence: possible
    applies: {host: board}
    because: TIDL cannot use on-chip memory that is configured as cache or given to another core
    fixes:
      - action: >-
          restore the SDK's memory map; or lower the sizes in `tidl_tools/device_config.cfg` to what the firmware
          provides, and recompile the model
        basis: inferred
collect:
  - use: give-the-artifacts
    with: {learn: tell for which SoC the model was compiled}
examples:
  fires:
    - log: "[C7x_1 ]    50.100900 s:  VX_ZONE_ERROR:[tivxAlgiVisionAllocMem:193] Failed to Allocate memory record 4 @ space = 2 and size = 8159232 !!!"
      soc: am68a
      line: 1
      says: [7.8 MB of on-chip MSMC, 3.8 MB, SOC=am68a]
    - log: Not able to allocate L2 memory
      line: 1
  silent:
    - log: "WARNING: Preemption handle allocated in DDR!"

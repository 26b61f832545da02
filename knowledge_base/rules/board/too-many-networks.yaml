summary: too many TIDL networks are loaded at once
title: the TIDL runtime has no room for another network
severity: error
when:
  failure:
    - runtime_handles_exhausted
    - {kind: tidl_error_type, where: {symbol: {ends_with: EXCEED_OBJECTS_PER_LEVEL}}}
    - {kind: [alg_alloc_failed, alg_init_failed], where: {status: -1128}}
    - {kind: kernel_ids_exhausted, where: {function: {contains: tidl}}}
also:
  split: {kind: offload, where: {subgraphs: {gt: 1}}}
explains: [aftermath, network_fallout, gst_fallout, object_limit_reached, kernel_ids_exhausted]
causes:
  - summary: all the open sessions together have more subgraphs than the runtime allows
    confidence: likely
    because: each subgraph is one network; SDK 11.2 allows 32 in a process and 16 at each priority, whatever memory is free
    evidence:
      - {if: split, because: "this model alone has {{ split.subgraphs }} subgraphs"}
    fixes:
      - action: create each session or handle once and reuse it, or release it (`del session`, `TIDLRT_delete`) before the next
        basis: inferred
      - {use: use-fewer-subgraphs, if: split or not test_program_run and runtime != "tidlrt"}
  - summary: a process that was killed has left its networks on the C7x
    confidence: possible
    applies: {host: board}
    because: only the process that created a network can release it
    fixes:
      - use: reboot-the-board
examples:
  fires:
    - log: Calling ialg.algInit failed with status = -1128
      line: 1
  silent:
    - log: Calling ialg.algInit failed with status = -1127

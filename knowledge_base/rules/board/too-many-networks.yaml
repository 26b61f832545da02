summary: too many TIDL networks are alive at once
title: the runtime has no room for another network
severity: error
when:
  failure:
    - runtime_handles_exhausted
    - {kind: tidl_error_type, where: {symbol: {ends_with: EXCEED_OBJECTS_PER_LEVEL}}}
    - {kind: [alg_alloc_failed, alg_init_failed], where: {status: -1128}}
    - {kind: vx_error, where: {function: {contains: tidl}, message: {starts_with: Unable to allocate user kernel ID}}}
also:
  split: {kind: offload, where: {subgraphs: {gt: 1}}}
explains: [aftermath, runtime_fallout, gst_fallout]
causes:
  - summary: the subgraphs of all the open sessions add up to more than the runtime allows
    confidence: likely
    because: each subgraph is one network, and the number is fixed (16 at each priority in SDK 11.2)
    evidence:
      - {if: split, because: "the model on line {{ split.line }} alone has {{ split.subgraphs }}"}
    fixes:
      - action: create each session once, and delete those that are no longer needed
        basis: inferred
      - use: use-fewer-subgraphs
  - summary: a process that was killed left its networks on the C7x
    confidence: possible
    applies: {host: board}
    because: only the process that created a network deletes it
    fixes:
      - use: reboot-the-board
examples:
  fires:
    - log: Calling ialg.algInit failed with status = -1128
      line: 1
  silent:
    - log: Calling ialg.algInit failed with status = -1127

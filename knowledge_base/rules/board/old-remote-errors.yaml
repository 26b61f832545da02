summary: the remote log repeats errors from before this run
title: "{{ old | map(attribute='core') | listing }} logged errors before this run started"
severity: info
when:
  old: {kind: replayed_error, all: true}
also:
  crash:
    kind: replayed_error
    where: {original: [c7x_registers, c7x_exception, c7x_exception_state, c7x_fault]}
    cite: false
causes:
  - summary: the reader of the remote log first prints everything since the board was started
    confidence: likely
    because: the times of these errors lie outside this run, so they were left out of the diagnosis
    evidence:
      - {if: crash, because: "they include an exception, after which the C7x does not work until the board is rebooted"}
    fixes:
      - action: >-
          if this run does not work, reboot the board and try again; to diagnose the old errors, give tidldiag the remote
          log alone
        if: host != "pc"
        basis: inferred
examples:
  fires:
    - log: |
        [C7x_1 ]    40.100100 s:  VX_ZONE_ERROR:[tivxAlgiVisionCreate:335] Calling ialg.algInit failed with status = -1
           900.200100 s:  VX_ZONE_INIT:[tivxInitLocal:136] Initialization Done !!!
      line: 1
  silent:
    - log: |
        900.200100 s:  VX_ZONE_INIT:[tivxInitLocal:136] Initialization Done !!!
        [C7x_1 ]   900.900100 s:  VX_ZONE_ERROR:[tivxAlgiVisionCreate:335] Calling ialg.algInit failed with status = -1

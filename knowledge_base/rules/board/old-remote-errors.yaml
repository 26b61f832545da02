summary: the remote log replays errors from before this run
title: "{{ old | map(attribute='core') | listing }} logged errors before this run started"
severity: info
when:
  old: {kind: replayed_error, all: true}
causes:
  - summary: the log reader first prints everything since boot
    confidence: likely
    because: their clock does not fall within this run, so they were left out of the diagnosis
    evidence:
      - if: >-
          old | selectattr("original", "in", ["c7x_registers", "c7x_exception", "c7x_exception_state", "c7x_fault"]) |
          list
        because: they include an exception, after which the C7x stays down until the board is rebooted
    fixes:
      - action: >-
          if this run misbehaves, reboot and try again; to diagnose the old errors, give tidldiag the remote log alone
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

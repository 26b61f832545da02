summary: runtime notices that look like faults
title: "the runtime printed {{ lines | map(attribute='notice') | code | listing }}, which is harmless"
severity: info
when:
  lines:
    - {kind: [interrupts_disabled, preemption_handle_in_ddr, dma_buffer_probed, slower_way_taken], all: true}
    - {kind: checksum_computed, origin: other, all: true}
also:
  probe: {kind: dma_buffer_probed, cite: false}
  openvx: {origin: [tidl, openvx], cite: false}
if: openvx
causes:
  - summary: runs that work print the same notice
    confidence: likely
    because: the notice reports a setting or a fall-back, and the runtime carries on
    evidence:
      - if: probe
        because: the runtime tests whether a buffer is in shared memory, and copies the buffer when it is not
examples:
  fires:
    - log: |
        Computing checksum at 0x0000FFFF8A100000, size = 412160
        [C7x_1 ]    30.100100 s:  VX_ZONE_WARNING:[tivxKernelTIDLCreate:615] All Interrupts DISABLED during TIDL process
      line: 1
      says: "`Computing checksum` and `All Interrupts DISABLED`"
    - log: "[C7x_1 ]    30.100100 s: ForceInPlace Constraint for Reshape Failed, Copying Data!"
      line: 1
      says: which is harmless
  silent:
    - log: "[C7x_1 ]    61.004400 s:  VX_ZONE_ERROR:[testChecksum:159] Computing checksum at 0x8A100000, size = 412160"

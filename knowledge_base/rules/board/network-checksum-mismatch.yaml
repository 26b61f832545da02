summary: the network's checksum differs on the C7x
title: the network or its configuration has another checksum on the C7x than on Arm
severity: error
when:
  failure: [checksum_mismatch, {kind: checksum_computed, within: vx_error}]
explains: [aftermath, runtime_fallout, gst_fallout, checksum_mismatch]
causes:
  - summary: the application turns the check on, but does not fill in the checksums
    confidence: possible
    because: the check is optional, and compares with values that the application stores in the `config` object
    fixes:
      - action: >-
          store both checksums after loading the files, or set `compute_config_checksum` and
          `compute_network_checksum` to 0
        basis: inferred
  - summary: the buffer changed after it was loaded, or the two cores see different memory
    confidence: possible
    because: the C7x adds up the same shared buffer that Arm filled
    fixes:
      - action: >-
          unmap the object before verifying the graph, and check that the device tree and firmware share one memory map
        basis: inferred
examples:
  fires:
    - log: "[C7x_1 ]    61.004410 s:  VX_ZONE_ERROR:[testChecksum:160] QC code mismatch at 0"
      line: 1
  silent:
    - log: Computing checksum at 0x0000FFFF8A100000, size = 412160

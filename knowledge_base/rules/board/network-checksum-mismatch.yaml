summary: the network's checksum differs on the C7x
title: the checksum of the network or of its configuration differs between Arm and the C7x
severity: error
when:
  failure: [checksum_mismatch, {kind: checksum_computed, within: vx_error}]
explains: [aftermath, network_fallout, gst_fallout, checksum_mismatch]
causes:
  - summary: the application turns the checksum test on, but does not fill in the checksums
    confidence: possible
    because: the test is optional, and compares with values that the application stores in the `config` object
    fixes:
      - action: >-
          store both checksums after you load the files, or set `compute_config_checksum` and
          `compute_network_checksum` to 0
        basis: inferred
  - summary: the network's buffer changed after it was loaded, or Arm and the C7x see different memory
    confidence: possible
    because: the C7x computes its checksum from the same shared buffer that Arm filled
    fixes:
      - action: >-
          unmap the network object before you verify the graph, and check that the device tree and the firmware were
          built from the same memory map
        basis: inferred
examples:
  fires:
    - log: "[C7x_1 ]    61.004410 s:  VX_ZONE_ERROR:[testChecksum:160] QC code mismatch at 0"
      line: 1
  silent:
    - log: Computing checksum at 0x0000FFFF8A100000, size = 412160

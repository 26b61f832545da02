summary: a bus error on the PC, usually from a full /dev/shm
title: bus error on the PC, probably because `/dev/shm` is full
severity: error
applies: {host: pc}
when:
  crash: {kind: crash, where: {signal: SIGBUS}}
also:
  started: {kind: [vx_started, vx_zone_switch], cite: false}
if: (tidl_ran or started) and not sdk_is("legacy")
explains: [aftermath, {origin: tidl, level: error, after: crash, near: 8}]
causes:
  - summary: "`/dev/shm` is too small for TIDL's buffers"
    confidence: likely
    because: on a PC, OpenVX keeps its buffers there, and Docker gives a container only 64 MB of it
    fixes:
      - action: start the container with more, as TI does (`shm_size` in Compose)
        snippet: docker run --shm-size=4096m ...
        basis: confirmed
        source: https://github.com/F4Corsair/bbai64-tidl-port
      - action: or keep the buffers in another folder, which must exist and have a path of at most 64 characters
        snippet: options["advanced_options:temp_buffer_dir"] = "/var/tmp"
        language: python
        applies: {sdk: ">=11.0"}
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/README.md
collect:
  - action: see how large it is, and whether earlier runs left files in it
    snippet: df -h /dev/shm; ls -lh /dev/shm
    basis: inferred
examples:
  fires:
    - log: |
        Running_Model :  lane-net
         0.2140s:  VX_ZONE_INIT:[tivxInit:190] Initialization Done !!!
        Bus error (core dumped)
      line: 3
      says: --shm-size
  silent:
    - log: Bus error (core dumped)
    - log: |
        libtidl_onnxrt_EP loaded 0x2f1a40
          81.402211 s:  VX_ZONE_INIT:[tivxInit:190] Initialization Done !!!
        Bus error (core dumped)

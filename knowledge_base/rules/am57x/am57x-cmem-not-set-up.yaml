summary: the kernel does not provide CMEM to OpenCL (AM57x)
title: TI's OpenCL runtime, on which the TIDL API runs, cannot get its CMEM memory from the kernel
severity: error
when:
  failure: opencl_cmem_missing
explains: [aftermath, opencl_error, opencl_daemon_stopped]
causes:
  - summary: this kernel or device tree does not set up the CMEM blocks
    confidence: likely
    because: OpenCL needs the `cmemk` module, and blocks that the device tree reserves; the model plays no part
    fixes:
      - action: boot a kernel and device tree that reserve the CMEM blocks for OpenCL
        if: '"MSMC" in failure.text'
        basis: confirmed
        source: https://github.com/beagleboard/linux/issues/102
      - action: load the module; if that fails, install the one built for the running kernel
        snippet: sudo modprobe cmemk && cat /proc/cmem
        basis: inferred
      - action: if `/proc/cmem` lists no block, boot a device tree that reserves them
        if: '"MSMC" not in failure.text'
        basis: inferred
collect:
  - use: am57x-runtime-state
examples:
  fires:
    - {log: "Unable to allocate OCL MSMC memory from 0x40400000", line: 1, says: device tree}
  silent:
    - log: "L3/MSMC memory: 1048576 bytes"

summary: the Linux kernel does not provide CMEM memory to OpenCL (AM57x)
title: TI's OpenCL runtime, which the TIDL API needs, cannot get its CMEM memory from the Linux kernel
severity: error
when:
  failure: opencl_cmem_missing
explains: [{kind: aftermath, origin: other}, opencl_error, opencl_daemon_stopped]
causes:
  - summary: the kernel or the device tree of this board does not set up the CMEM blocks
    confidence: likely
    because: OpenCL needs the `cmemk` kernel module, and memory blocks that the device tree reserves for it
    fixes:
      - action: boot a kernel and a device tree that reserve the CMEM blocks for OpenCL
        if: failure.block == "MSMC"
        basis: confirmed
        source: https://github.com/beagleboard/linux/issues/102
      - action: load the `cmemk` module. If it does not load, get the module that was built for the running kernel
        snippet: sudo modprobe cmemk && cat /proc/cmem
        basis: inferred
      - action: if `/proc/cmem` lists no block, boot a device tree that reserves the CMEM blocks
        if: failure.block != "MSMC"
        basis: inferred
collect:
  - use: am57x-runtime-state
examples:
  fires:
    - {log: "Unable to allocate OCL MSMC memory from 0x40400000", line: 1, says: device tree}
    - log: "The cmemk kernel module is not installed"
      line: 1
      says: "lists no block"
  silent:
    - log: "L3/MSMC memory: 1048576 bytes"

summary: a remote core's firmware file is not a whole program
title: the firmware file of {{ failure.processor }} is not a program that Linux can load
title_if:
  - {if: failure.problem == "cut", title: "the firmware file of {{ failure.processor }} is cut short"}
  - {if: failure.problem == "entry", title: "the firmware of {{ failure.processor }} starts at an address that is not aligned"}
severity: error
severity_if: {info: failure.role not in failing_roles}
when:
  failure: rproc_image_refused
if: failure.role != "unknown" or may_be_ti_board
explains:
  - {kind: [core_start_fault, rproc_said], where: {processor: {same_as: failure.processor}}}
  - {kind: [rproc_boot_failed, rproc_memory_missing], where: {role: {same_as: failure.role}}, after: failure, near: 3}
  - {kind: [aftermath, runtime_fallout, gst_fallout, rpmsg_endpoint_missing, remote_core_not_probed]}
causes:
  - summary: the copy did not finish, because the card was full or the power was cut before `sync`
    confidence: likely
    if: failure.problem == "cut"
    because: the file is shorter than its own ELF header says
    fixes:
      - use: restore-core-firmware
  - summary: the file is damaged, or is not the linked ELF image for this core
    confidence: likely
    if: failure.problem == "format"
    because: Linux loads the `.out` file that the linker wrote, and not a boot image, an object file or a Git LFS pointer
    fixes:
      - use: restore-core-firmware
  - summary: the firmware was linked with another linker script, or for another core
    confidence: likely
    if: failure.problem == "entry"
    because: the core can start only at an aligned address, which for a C7x is a multiple of 2 MB
    fixes:
      - action: rebuild the firmware with the SDK's linker script for this core, so that its entry point is aligned
        basis: inferred
collect:
  - {use: remote-core-states, if: failure.role == "unknown"}
examples:
  fires:
    - log: |
        [    6.100200] remoteproc remoteproc1: Booting fw image j722s-c71_0-fw, size 4096000
        [    6.110200] remoteproc remoteproc1: truncated fw: need 0xa00200 avail 0x3e8000
        [    6.120200] remoteproc remoteproc1: Failed to load program segments: -22
      line: 2
      says: "error: the firmware file of the C7x is cut short"
    - log: "[    6.110200] remoteproc remoteproc1: Image is corrupted (bad magic)"
      line: 1
      says: "info: the firmware file of a remote core"
    - log: "[    6.110200] k3-dsp-rproc 64800000.dsp: invalid boot address 0xb2200400, must be aligned on a 0x200000 boundary"
      line: 1
  silent:
    - log: "[    6.100200] remoteproc remoteproc1: Booting fw image j722s-c71_0-fw, size 4096000"
    - log: "warning: Image is too small"

summary: the system firmware does not let Linux control a remote core
title: the SoC's system firmware refused to power or reset {{ failure.processor }}
title_if:
  - {if: failure.problem == "request", title: "the SoC's system firmware does not let Linux control {{ failure.processor }}"}
  - {if: failure.problem == "silent", title: "the SoC's system firmware did not answer Linux in time"}
severity: error
severity_if: {info: failure.role not in failing_roles}
when:
  failure: rproc_control_refused
if: failure.role != "unknown" or may_be_ti_board
explains:
  - {kind: [core_start_fault, rproc_said], where: {processor: {same_as: failure.processor}}}
  - {kind: [core_start_fault, rproc_stop_failed, rproc_control_refused], after: failure, near: 12}
  - {kind: [aftermath, runtime_fallout, gst_fallout, rpmsg_endpoint_missing, remote_core_not_probed]}
causes:
  - summary: the boot loader has started the core, and has not released it
    confidence: likely
    if: failure.problem == "request"
    because: only one host may own a core, and the system firmware refuses any other
    fixes:
      - action: let the boot loader (U-Boot or SBL) release the core, or not start it; then switch the board off and on
        basis: inferred
  - summary: the boot files are from another SDK than the kernel, or are for another board
    confidence: possible
    because: they hold the system firmware and the device manager, which switch each core on and off for Linux
    fixes:
      - use: use-sdk-boot-files
  - summary: the device manager has hung, or its R5F core was stopped or given other firmware
    confidence: possible
    if: failure.problem == "silent"
    because: it runs on the first MCU or wake-up R5F, and nothing else answers these requests
    fixes:
      - action: switch the board off and on, and leave the device manager's R5F core with the SDK's own firmware
        basis: inferred
collect:
  - {use: remote-core-states, if: failure.role == "unknown"}
examples:
  fires:
    - log: "[    7.100100] k3-dsp-rproc 7e000000.dsp: ti-sci processor request failed: -19"
      line: 1
      says: has not released it
    - log: "[    7.100100] k3-dsp-rproc 7e000000.dsp: module-reset deassert failed, ret = -19"
      line: 1
      says: tiboot3.bin
    - log: "[   71.100100] ti-sci 44043000.system-controller: Mbox timedout in resp(caller: ti_sci_cmd_get_device+0x18/0x24)"
      line: 1
  silent:
    - log: "[    7.100100] k3-dsp-rproc 7e000000.dsp: local reset is deasserted for device"

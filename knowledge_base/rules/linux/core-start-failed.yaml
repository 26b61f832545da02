summary: Linux cannot start a remote core, and the reason is not shown
title: Linux could not start {{ failure.processor }}, and this line does not say why
title_if:
  - {if: failure.kind == "rproc_said", title: "Linux's driver for {{ failure.processor }} reports `{{ failure.message }}`"}
severity: error
severity_if: {info: failure.role not in failing_roles}
tells: symptom
general: true
when:
  failure:
    - rproc_boot_failed
    - kind: rproc_said
      where: {message: {contains: [fail, error, "can't", cannot, could not, unable, invalid, timeout, timed out]}}
if: (failure.kind in ["rproc_boot_failed", "rproc_said"] and failure.role != "unused") and (failure.role != "unknown" or may_be_ti_board)
unless:
  - {kind: rproc_up, where: {processor: {same_as: failure.processor}}, after: failure}
explains:
  - {kind: [core_start_fault, rproc_said], where: {processor: {same_as: failure.processor}}}
  - {kind: [rproc_boot_failed, rproc_memory_missing], where: {role: {same_as: failure.role}}, after: failure, near: 3}
  - {kind: [aftermath, runtime_fallout, gst_fallout, rpmsg_endpoint_missing, remote_core_not_probed]}
causes:
  - summary: the device tree, the firmware and the boot files are not all from one SDK
    confidence: possible
    because: the driver takes the core's memory from the device tree, and asks the system firmware to start it
    fixes:
      - use: use-sdk-device-tree
      - use: use-sdk-boot-files
collect:
  - use: remote-core-states
  - use: doctor-on-board
examples:
  fires:
    - log: "[    7.100900] remoteproc remoteproc1: can't start rproc 7e000000.dsp: -16"
      line: 1
    - log: "[    7.100900] k3-dsp-rproc 7e000000.dsp: failed to get reset, status = -2"
      line: 1
      says: "the C7x reports `failed to get reset"
  silent:
    - log: "[    7.100900] k3-dsp-rproc 7e000000.dsp: booting DSP core using boot addr = 0x99a00000"

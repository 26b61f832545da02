summary: the TIDL API or TI's OpenCL runtime fails (AM57x)
title: the TIDL API or TI's OpenCL runtime failed
title_if:
  - {if: failure.message, title: "the TIDL API or TI's OpenCL runtime failed: {{ failure.message }}"}
  - if: failure.kind == "tidl_api_cores_missing"
    title: the TIDL API finds no {{ failure.device or "EVE or DSP" }} core to run on
severity: error
tells: symptom
general: true
when:
  failure: [{within: tidl_api_error}, {within: opencl_error}, tidl_api_cores_missing]
explains: [{kind: aftermath, origin: other}, {within: tidl_api_error}, {within: opencl_error}]
causes:
  - summary: the OpenCL firmware of the EVE and DSP cores is not running, or is stuck after an aborted run
    confidence: possible
    because: Linux loads this firmware only at boot
    fixes:
      - action: reboot the board, and run one of TI's examples in `/usr/share/ti/tidl/examples` as root
        basis: inferred
  - summary: this AM57x device has no EVE cores
    confidence: possible
    if: failure.kind == "tidl_api_cores_missing" and failure.device != "DSP"
    because: only some AM57x devices, such as AM5729 and AM5749, have them
    fixes:
      - {action: "run the network on the DSP cores alone, with `DeviceType::DSP`", basis: inferred}
collect:
  - use: am57x-runtime-state
examples:
  fires:
    - {log: "TIDL Error: [src/ocl_device.cpp, EveDevice, 140]: OpenCL EVE device not found", line: 1, says: no EVE}
    - {log: "TIOCL FATAL: Internal Error: Failed to initialize mailbox", line: 1, omits: no EVE}
    - {log: "TIOCL FATAL: Failed to open EVE message queue", line: 1, says: no EVE}
    - log: "TI DL not supported on this SoC"
      line: 1
      says: "finds no EVE or DSP core"
  silent:
    - log: "[0][ 0.000] [t=0x0009c001] xdc.runtime.Main: 2 EVEs Available"

summary: another error of the TIDL API or OpenCL (AM57x)
title: >-
  {% if failure.kind == "tidl_api_cores_missing" %}the TIDL API finds no {{ failure.device or "EVE or DSP" }} to run on
  {%- elif failure.kind == "tidl_api_allocation_failed" %}the TIDL API could not allocate memory on the EVE or DSP
  {%- elif failure.kind == "opencl_dsp_lost" %}a DSP crashed, and OpenCL lost contact with it
  {%- else %}the AM57x runtime failed{{ ": " ~ failure.message if failure.message }}{% endif %}
severity: error
tells: symptom
general: true
when:
  failure: [{within: tidl_api_error}, {within: opencl_error}, tidl_api_cores_missing, opencl_dsp_lost]
explains: [aftermath, {within: tidl_api_error}, {within: opencl_error}]
causes:
  - summary: a device heap is too small for the network
    if: failure.kind == "tidl_api_allocation_failed"
    confidence: likely
    because: the heaps have fixed sizes, by default 64 MB for the network and 9 MB for the parameters
    fixes:
      - action: >-
          raise `NETWORK_HEAP_SIZE` or `PARAM_HEAP_SIZE`; once it runs, this setting prints the sizes in use
        snippet: configuration.showHeapStats = true;
        language: text
        basis: documented
        source: https://github.com/rcn-ee/tidl-api/blob/4b801ad/docs/source/using_api.rst
  - summary: the TIDL API and the OpenCL firmware come from different releases
    if: '"inconsistent with OpenCL" in failure.text or "or higher required" in failure.text'
    confidence: likely
    because: the firmware of the EVEs and DSPs holds the TIDL library itself
    fixes:
      - {action: "install both from one Processor SDK, rebuild the application and reboot", basis: inferred}
  - summary: the DSP touched memory that is not mapped for it
    if: failure.kind == "opencl_dsp_lost"
    confidence: possible
    because: OpenCL suspects an MMU fault; a network, parameter or input file that does not fit the config can cause one
    fixes:
      - action: check that both `.bin` files come from one import, and that the config's input size is the model's
        basis: inferred
      - action: restart `ti-mctd` before the next run, or reboot
        basis: inferred
        source: https://github.com/rcn-ee/ti-opencl/blob/b1dfed9/docs/sphinx-doc/source/multiprocess.rst
  - summary: the cores' OpenCL firmware is not running, or is stuck after an aborted run
    if: failure.kind not in ["tidl_api_allocation_failed", "opencl_dsp_lost"]
    confidence: possible
    because: Linux loads it at boot, and not every AM57x has EVEs
    fixes:
      - action: reboot, and run one of TI's examples in `/usr/share/ti/tidl/examples` as root
        basis: inferred
collect:
  - use: am57x-runtime-state
examples:
  fires:
    - {log: "TIDL Error: [src/ocl_device.cpp, EveDevice, 140]: OpenCL EVE device not found", line: 1, says: no EVE}
    - log: "TIDL Error: [src/execution_object.cpp, Wait, 617]: Memory allocation failed on device"
      line: 1
      says: showHeapStats
    - {log: "TIOCL FATAL: Internal Error: Failed to initialize mailbox", line: 1}
    - {log: "TIOCL FATAL: Failed to open EVE message queue", line: 1, says: no EVE}
    - {log: "TIOCL FATAL: Communication to a DSP has been lost (likely due to an MMU fault).", line: 1, says: ti-mctd}
  silent:
    - log: "[0][ 0.000] [t=0x0009c001] xdc.runtime.Main: 2 EVEs Available"

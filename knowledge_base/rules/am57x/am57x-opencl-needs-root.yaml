summary: TI's OpenCL runtime cannot open a device (AM57x)
title: TI's OpenCL runtime, on which the TIDL API runs, cannot open `{{ failure.device_file }}`
severity: error
when:
  failure: {kind: opencl_device_not_opened, within: opencl_error, where: {device_file: /dev/mem}}
explains: [aftermath, opencl_error]
causes:
  - summary: the program is not running as root
    confidence: likely
    because: the runtime maps physical memory, which only root may do
    fixes:
      - action: run it as root; `sudo` drops `PYTHONPATH`, so pass that on for the Python API
        snippet: sudo PYTHONPATH=/usr/share/ti/tidl/tidl_api ./your_program
        basis: inferred
examples:
  fires:
    - {log: "TIOCL FATAL: Failed to open file /dev/mem", line: 1}
  silent:
    - log: "devmem: Failed to open file /dev/mem"

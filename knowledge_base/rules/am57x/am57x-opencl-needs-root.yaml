summary: TI's OpenCL runtime cannot open `/dev/mem` (AM57x)
title: TI's OpenCL runtime, which the TIDL API needs, cannot open `{{ failure.device_file }}`
severity: error
when:
  failure: {kind: opencl_device_not_opened, within: opencl_error, where: {device_file: /dev/mem}}
explains: [{kind: aftermath, origin: other}, opencl_error]
causes:
  - summary: the program is not running as root
    confidence: likely
    because: the OpenCL runtime maps physical memory, which only root may do
    fixes:
      - action: run the program as root. `sudo` clears `PYTHONPATH`, so set that again if you use the Python API
        snippet: sudo PYTHONPATH=/usr/share/ti/tidl/tidl_api ./your_program
        basis: inferred
examples:
  fires:
    - {log: "TIOCL FATAL: Failed to open file /dev/mem", line: 1}
  silent:
    - log: "devmem: Failed to open file /dev/mem"

summary: the TIDL API does not match the OpenCL firmware (AM57x)
title: the TIDL API and TI's OpenCL firmware are from different releases
severity: error
when:
  failure: {kind: tidl_api_version_refused, within: tidl_api_error}
explains: [{kind: aftermath, origin: other}, {within: tidl_api_error}]
causes:
  - summary: the TIDL API and the OpenCL packages were not installed from the same Processor SDK
    confidence: likely
    because: the OpenCL firmware of the EVE and DSP cores holds the TIDL library, which the API must match
    fixes:
      - action: >-
          install the TIDL API and OpenCL from one Processor SDK, build the application again, and reboot the board
        basis: inferred
examples:
  fires:
    - {log: "TIDL Error: [src/executor.cpp, Wait, 310]: TIDL API headers inconsistent with OpenCL", line: 1}
    - {log: "TIDL Error: [src/ocl_device.cpp, Create, 52]: OpenCL 01.01.19.00 or higher required.", line: 1}
  silent:
    - log: OpenCL 1.2 or higher required.

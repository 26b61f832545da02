summary: a DSP core crashes under OpenCL (AM57x)
title: a DSP core crashed, and TI's OpenCL runtime lost contact with it
severity: error
tells: symptom
when:
  failure: opencl_dsp_lost
explains: [{kind: aftermath, origin: other}, {within: tidl_api_error}, {within: opencl_error}]
causes:
  - summary: the DSP accessed memory that is not mapped for it
    confidence: possible
    because: OpenCL suspects an MMU fault. A network, parameter or input file that does not fit the others can cause one
    fixes:
      - action: >-
          check that the network file and the parameter file come from the same import, and that the input size in the
          configuration file is that of the model
        basis: inferred
      - action: stop and start `ti-mctd` before the next run, or reboot the board
        basis: inferred
        source: https://github.com/rcn-ee/ti-opencl/blob/b1dfed9/docs/sphinx-doc/source/multiprocess.rst
collect:
  - use: am57x-runtime-state
examples:
  fires:
    - {log: "TIOCL FATAL: Communication to a DSP has been lost (likely due to an MMU fault).", line: 1, says: ti-mctd}
  silent:
    - log: "TIOCL FATAL: Internal Error: Failed to initialize mailbox"

summary: the C++ compiler cannot find a header of TIDL
title: the C++ compiler cannot find TIDL's header `{{ lack.header }}`
severity: error
when:
  lack: tidl_header_missing
explains: [other_error, run_exited]
subjects: lack.header
causes:
  - summary: the folder that holds the header is not on the include path, or was never downloaded
    confidence: likely
    because: >-
      on a PC the headers are in `tidl_tools` and `osrt_deps`, and TI's set-up script skips `osrt_deps` when it is given
      `--skip_cpp_deps`. On a board they are under `/usr/include`
    fixes:
      - action: find the header, and give its folder to the compiler with `-I`
        snippet: find /usr/include edgeai-tidl-tools -name {{ lack.header.split("/") | last }}
        basis: inferred
      - use: run-setup-script
        with: {purpose: get the missing headers}
        applies: {host: pc}
examples:
  fires:
    - {log: "detect.cpp:3:10: fatal error: itidl_rt.h: No such file or directory", line: 1, says: -name itidl_rt.h}
  silent:
    - log: "detect.cpp:3:10: fatal error: png.h: No such file or directory"

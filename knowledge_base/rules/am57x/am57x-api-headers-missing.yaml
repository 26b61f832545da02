summary: the compiler cannot find the TIDL API's headers (AM57x)
title: the compiler cannot find the TIDL API's header `{{ missing.header }}`
severity: error
when:
  missing: tidl_api_header_missing
if: '"tidl" in missing.text | lower or "execution_object" in missing.header or soc == "am57x"'
explains: [aftermath, other_error]
causes:
  - summary: the API's folder is not on the include path, or its package is not installed
    confidence: likely
    because: the headers are in `/usr/share/ti/tidl/tidl_api/inc`, where a compiler does not look by itself
    fixes:
      - action: build with the example's Makefile, or add the folder yourself
        snippet: CXXFLAGS += -I/usr/share/ti/tidl/tidl_api/inc
        language: text
        basis: inferred
        source: https://github.com/rcn-ee/tidl-api/blob/4b801ad/examples/make.common
      - action: on BeagleBone AI, install the package and see where it puts the headers
        snippet: sudo apt install ti-tidl && dpkg -L ti-tidl | grep executor.h
        basis: inferred
        source: https://github.com/beagleboard/cloud9-examples/issues/16
examples:
  fires:
    - {log: "tidl_lanes.cpp:9:10: fatal error: executor.h: No such file or directory", line: 1}
  silent:
    - log: "scheduler.cpp:9:10: fatal error: executor.h: No such file or directory"

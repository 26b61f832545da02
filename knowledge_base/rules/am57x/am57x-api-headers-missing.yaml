summary: the C++ compiler cannot find the headers of the TIDL API (AM57x)
title: the C++ compiler cannot find `{{ missing.header }}`, a header of the TIDL API
severity: error
when:
  missing: tidl_api_header_missing
also:
  # Other projects have an `executor.h` too.
  of_tidl:
    - {kind: tidl_api_header_missing, where: {includer: {contains: tidl}}}
    - {kind: tidl_api_header_missing, where: {header: {starts_with: execution_object}}}
if: of_tidl or soc == "am57x"
explains: [{kind: aftermath, origin: other}, other_error]
causes:
  - summary: the header folder of the TIDL API is not on the include path, or the TIDL API is not installed
    confidence: likely
    because: the headers are in `/usr/share/ti/tidl/tidl_api/inc`, and a compiler does not search that folder by default
    fixes:
      - action: build with the Makefile of one of TI's examples, or add the header folder to your own Makefile
        snippet: CXXFLAGS += -I/usr/share/ti/tidl/tidl_api/inc
        language: text
        basis: inferred
        source: https://github.com/rcn-ee/tidl-api/blob/4b801ad/examples/make.common
      - action: on BeagleBone AI, install the `ti-tidl` package, and look up where it puts the headers
        snippet: sudo apt install ti-tidl && dpkg -L ti-tidl | grep executor.h
        basis: inferred
        source: https://github.com/beagleboard/cloud9-examples/issues/16
examples:
  fires:
    - {log: "tidl_lanes.cpp:9:10: fatal error: executor.h: No such file or directory", line: 1}
  silent:
    - log: "scheduler.cpp:9:10: fatal error: executor.h: No such file or directory"

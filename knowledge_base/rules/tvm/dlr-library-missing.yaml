summary: DLR cannot load its own library
title: DLR cannot load its library `libdlr.so`
severity: error
when:
  failure: dlr_library_missing
if: tidl_involved or soc
explains: [{kind: aftermath, origin: other}]
causes:
  - summary: the installed `dlr` is for another processor, or is not TI's wheel
    confidence: possible
    because: the wheel holds the library, and TI builds one wheel for the PC and one for the board
    fixes:
      - {use: install-ti-runtime, with: {what: DLR, packages: dlr}, applies: {host: pc}}
      - {use: use-image-runtime, applies: {host: board}}
  - summary: the library needs another one that is not installed, such as OpenMP's `libgomp`
    confidence: possible
    because: the end of DLR's message has Linux's own reason
    fixes:
      - action: find the library, and see which of its own libraries is `not found`
        snippet: find / -name libdlr.so -exec ldd {} + 2>/dev/null | grep 'not found'
        check: true
        basis: inferred
examples:
  fires:
    - {log: "dlr.libpath.DLRLibraryNotFound: Cannot find DLR Library in the candidate path", line: 1}
  silent:
    - log: "OSError: libsndfile.so: cannot open shared object file"

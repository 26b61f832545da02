summary: the linker cannot link a program with TIDL's library
title: the program calls TIDL-RT, but is not linked with `libvx_tidl_rt`
title_if:
  - if: failure.linked
    title: the linker cannot find TIDL's library `lib{{ failure.linked }}`
  - if: has_open_symbol
    title: the linker stops at a symbol that TI's `libvx_tidl_rt.so` leaves undefined
severity: error
when:
  failure: [tidl_library_not_linked, tidl_library_has_open_symbol]
also:
  other_processor: {contains: skipping incompatible, before: failure, near: 3}
let:
  has_open_symbol: failure.kind == "tidl_library_has_open_symbol"
explains: [other_error, run_exited, tidl_library_not_linked, tidl_library_has_open_symbol]
causes:
  - summary: TI's library has undefined symbols, and the linker refuses those by default
    confidence: likely
    if: has_open_symbol
    because: TI's FAQ describes this failure for programs that link `libvx_tidl_rt` directly
    fixes:
      - action: add this flag to the link command, so that the linker accepts undefined symbols in shared libraries
        snippet: -Wl,-unresolved-symbols=ignore-in-shared-libs
        language: text
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/19e8987/docs/faq.md
  - summary: the library that the linker found is for another processor than the program
    confidence: likely
    if: other_processor
    because: the libraries in `tidl_tools` are for x86, and those of the board are for Arm
    fixes:
      - action: link with the libraries in `/usr/lib` of the SDK's target file system for the board, and in `tidl_tools` for the PC
        basis: inferred
  - summary: the link command does not name the library, or does not name its folder
    confidence: likely
    if: not has_open_symbol and not other_processor
    because: the library is in `tidl_tools` on a PC, and in `/usr/lib` on the board or in the SDK's target file system
    fixes:
      - use: export-tools-paths
        action: set `TIDL_TOOLS_PATH`, in which TI's examples look for the library, and run CMake again in a new build folder
        if: in_ti_folder and failure.linked and host != "board"
      - action: add the library and its folder to the link command, after your own source and object files
        snippet: -L/folder/of/the/library -l{{ failure.linked or "vx_tidl_rt" }}
        language: text
        basis: inferred
examples:
  fires:
    - {log: "/usr/bin/ld: cannot find -lvx_tidl_rt", line: 1, says: "`libvx_tidl_rt`"}
    - {log: "detect.cpp:(.text+0x4c): undefined reference to `TIDLRT_create'", line: 1, says: -lvx_tidl_rt}
    - {log: "lib/libvx_tidl_rt.so: undefined reference to `process_hwaop_imm(int)'", line: 1, says: ignore-in-shared-libs}
    - log: |
        /usr/bin/ld: skipping incompatible /srv/tidl_tools/libvx_tidl_rt.so when searching for -lvx_tidl_rt
        /usr/bin/ld: cannot find -lvx_tidl_rt
      line: 2
      says: another processor
    - log: |
        kim@lab:~/edgeai-tidl-tools/build$ make
        /usr/bin/ld: cannot find -lvx_tidl_rt
      line: 2
      says: run CMake again
  silent:
    - log: "/usr/bin/ld: cannot find -lpng"

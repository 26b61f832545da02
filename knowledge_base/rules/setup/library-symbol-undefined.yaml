summary: a TIDL library needs a function that no loaded library has
title: "`{{ name }}` needs the symbol `{{ lack.symbol }}`, which no loaded library has"
title_if:
  - {if: not lack.library, title: "no loaded library has the symbol `{{ lack.symbol }}`"}
severity: error
when:
  lack: symbol_undefined
let:
  path: lack.library or "libvx_tidl_rt.so"
  name: path.split("/") | last
  may_be_in_tools: not sdk_is("legacy") and (host == "pc" or not path.startswith("/usr/lib/lib"))
if: '"tidl" in (name ~ lack.symbol) | lower or "tivision" in path'
explains: [aftermath, symbol_undefined, tflite_delegate_not_loaded]
subjects: lack.symbol
causes:
  - summary: the runtime and TIDL's libraries, such as `{{ name }}`, are not from the same release
    confidence: likely
    because: they call each other's functions by name, and the set of functions changes between releases
    fixes:
      - use: install-ti-runtime
        applies: {host: pc}
        if: may_be_in_tools
      - use: use-one-tools-folder
        if: may_be_in_tools
      - use: use-one-sdk-release
      - action: >-
          replace the board's runtimes, libraries and firmware together with TI's `update_target.sh`, which downloads
          them, and then reboot. First check in TI's compatibility table that the script covers your SDK
        applies: {host: board, sdk: ">=10.0"}
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/604f2f2/scripts/setup/README.md
collect:
  - use: doctor-on-host
  - use: doctor-on-board
examples:
  fires:
    - log: "Error -   /usr/lib/libtidl_onnxrt_EP.so: undefined symbol: TIDLRT_getDdrStats"
      line: 1
      says: needs the symbol `TIDLRT_getDdrStats`
    - log: "OSError: /srv/tidl_tools/libtidl_onnxrt_EP.so: undefined symbol: TIDLRT_allocSharedMem"
      line: 1
      says: [uninstall, LD_LIBRARY_PATH]
    - {log: "undefined symbol: TIDL_createStateInferFunc", line: 1, says: no loaded library has the symbol}
  silent:
    - log: "ImportError: /srv/tidl-env/lib/mmcv/_ext.so: undefined symbol: _ZN2at4_ops5zeros"

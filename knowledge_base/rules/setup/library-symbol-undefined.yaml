summary: a TIDL library needs a function that no loaded library has
title: "`{{ lack.library.split('/') | last }}` cannot resolve `{{ lack.symbol }}`"
severity: error
when:
  lack: symbol_undefined
if: >-
  "tidl" in (lack.library.split("/") | last ~ lack.symbol) | lower or "tivision" in lack.library
explains: [aftermath, symbol_undefined, tflite_delegate_not_loaded]
subjects: lack.symbol
causes:
  - summary: >-
      the runtime and TIDL's libraries{% if "onnx" in lack.library %}, such as `libtidl_onnxrt_EP.so`,{% endif %} are
      not from the same release
    confidence: likely
    because: they call each other by name, and the set of functions changes between releases
    fixes:
      - use: run-setup-script
        action: >-
          install the wheels and `tidl_tools` from one tag, in a new Python environment, and take any older `tidl_tools`
          off LD_LIBRARY_PATH
        applies: {host: pc}
        if: not sdk_is("legacy")
        basis: inferred
      - action: >-
          go back to the SDK's own image{% if sdk_may_be(">=10.0") %}, or update the runtimes, libraries and firmware
          together with TI's `update_target.sh`, where it covers your SDK, and reboot{% endif %}
        applies: {host: board}
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/update_target.md
collect:
  - use: list-python-packages
examples:
  fires:
    - log: "Error -   /usr/lib/libtidl_onnxrt_EP.so: undefined symbol: TIDLRT_getDdrStats"
      line: 1
      says: cannot resolve `TIDLRT_getDdrStats`
  silent:
    - log: "ImportError: /srv/tidl-env/lib/mmcv/_ext.so: undefined symbol: _ZN2at4_ops5zeros"

summary: the TFLite interpreter in use is not TI's build
title: "this TFLite interpreter is not TI's build: it has no `get_TI_benchmark_data`"
severity: error
when:
  missing: {kind: benchmark_method_missing, where: {owner: {contains: Interpreter}}}
explains: [aftermath]
causes:
  - summary: the interpreter comes from PyPI's tflite-runtime or from TensorFlow, not from TI's `tflite_runtime` wheel
    confidence: certain
    because: only TI's build has this method
    fixes:
      - action: take the interpreter from `tflite_runtime`, not from `tf.lite`
        snippet: import tflite_runtime.interpreter as tflite
        language: python
        basis: inferred
      - action: if the script already does, remove the stock package and let TI's set-up script install its wheel
        snippet: |
          python3 -m pip uninstall -y tflite-runtime
          cd edgeai-tidl-tools && source ./setup.sh  # with SOC exported; from 11.2, see scripts/setup
        applies: {host: pc}
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/README.md
collect:
  - use: list-python-packages
examples:
  fires:
    - log: "AttributeError: 'Interpreter' object has no attribute 'get_TI_benchmark_data'"
      line: 1
  silent:
    - log: "AttributeError: 'Interpreter' object has no attribute 'get_signature_list'"

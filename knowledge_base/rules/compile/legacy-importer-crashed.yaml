summary: the AM57x importer crashes without saying why
title: the AM57x importer crashed ({{ crash.signal }}) without giving a reason
severity: error
tells: symptom
general: true
if: sdk_is("legacy") and mode == "compile"
when:
  crash: {kind: crash, where: {signal: [SIGSEGV, SIGABRT, SIGFPE]}}
also:
  model: {kind: model_file, before: crash}
  quantized: {kind: model_file, where: {path: {contains: [quant, int8]}}, before: crash, cite: false}
explains: [aftermath]
causes:
  - summary: the model is quantized, and this importer takes only float models
    confidence: possible
    if: quantized
    because: the name of the model file suggests that it is quantized
    fixes:
      - action: import the float model; the importer quantizes it by itself
        basis: inferred
  - summary: the model has operators that this importer does not know
    confidence: possible
    because: the AM57x importer knows few operators, and it can crash after it skips one
    fixes:
      - action: >-
          compare the model's operators with TI's list for AM57x; end the model before the first operator that is not
          listed, and run the rest on Arm
        basis: inferred
        source: https://software-dl.ti.com/processor-sdk-linux/esd/docs/06_03_00_106/linux/Foundational_Components/Machine_Learning/tidl.html
collect:
  - use: native-backtrace
    action: run the importer in gdb to get a backtrace, which names the function that crashed
    snippet: gdb -batch -ex run -ex bt --args tidl_model_import.out your_import_config.txt
examples:
  fires:
    - log: |
        ===== TIDL import - parsing =====
        TFLite Model (Flatbuf) File  : models/signs_int8.tflite
        Segmentation fault (core dumped)
      line: 3
      says: float model
      omits: [deny_list, debug_level, C7x]
  silent:
    - log: |
        ===== [Parsing Started] =====
        Segmentation fault (core dumped)

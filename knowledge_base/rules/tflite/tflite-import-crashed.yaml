summary: the import of a TFLite model crashes without saying why
title: the importer crashed ({{ crash.signal }}) on the TFLite model
severity: error
tells: symptom
if: model_format == "TFLite" and mode == "compile" and phase in ("import", "setup") and not sdk_is("legacy")
when:
  crash: {kind: crash, where: {signal: [SIGSEGV, SIGFPE]}}
also:
  parsed: {kind: [partition_summary, optimization_started], before: crash, cite: false}
unless:
  - {level: error, origin: tidl, before: crash}
explains: [aftermath]
causes:
  - summary: the model's input has no fixed height and width
    confidence: likely
    if: crash.signal == "SIGFPE"
    because: TFLite reports a dynamic axis as size 1, which a stride or a pool then makes 0, and the importer divides by it
    fixes:
      - {use: convert-tflite-with-fixed-shape, basis: reproduced}
  - summary: the model has float16 weights, or weights alone were quantized
    confidence: possible
    if: crash.signal == "SIGSEGV"
    because: such weights come out of a DEQUANTIZE node, and the importer reads them as if they were stored in the Conv
    evidence:
      - {if: not parsed and not standalone_import, then: likely, because: the crash came while the model was parsed}
    fixes:
      - action: convert the model to TFLite again in float32, with no `optimizations` and no `supported_types`
        snippet: |
          converter.optimizations = []
          converter.target_spec.supported_types = []
        language: python
        basis: reproduced
  - summary: the file is not a complete TFLite model
    confidence: possible
    if: standalone_import and not parsed
    because: the stand-alone importer follows the offsets in the file without checking them
    fixes:
      - {action: download or convert the model again; bytes 5 to 8 of a TFLite file are `TFL3`, basis: inferred}
  - summary: TIDL accepted a node that it cannot import
    confidence: possible
    because: the log does not say which node it is
    fixes:
      - use: deny-suspect-operators
collect:
  - use: give-the-model
    with: {learn: look for what is known to crash the importer}
  - use: debug-level-2
  - use: trace-standalone-import
examples:
  fires:
    - log: |
        | C7x Firmware Version | 11_02_04_00 |
        ===== [Parsing Started] =====
        Segmentation fault (core dumped)
      line: 3
      says: ["likely: the model has float16 weights", deny_list]
      omits: [shape inference, infer_shapes]
    - log: |
        TFLite model (Flatbuf) file  : nets/kerb.tflite
        Floating point exception (core dumped)
      line: 2
      says: [fixed input shape, TFL3]
  silent:
    - log: |
        | C7x Firmware Version | 11_02_04_00 |
        | Model Opset Version  | 17          |
        ===== [Parsing Started] =====
        Segmentation fault (core dumped)

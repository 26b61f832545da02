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
    if: crash.signal == "SIGSEGV" and not parsed
    because: such weights come out of a DEQUANTIZE node, and the importer reads them as if they were stored in the Conv
    fixes:
      - action: convert the model to TFLite again in float32, with no `optimizations` and no `supported_types`
        snippet: |
          converter.optimizations = []
          converter.target_spec.supported_types = []
        language: python
        basis: reproduced
  - summary: the options have an `allow_list:layer_name`, which crashes the TFLite delegate
    confidence: possible
    if: crash.signal == "SIGSEGV" and takes_options and not parsed
    because: the delegate crashes as it reports the first node that is not on the list
    evidence:
      - {if: options.tidl_allowlist_layer_name, then: likely, because: the log shows such a list}
    fixes:
      - action: keep nodes on Arm with `deny_list:layer_name`, and leave the allow list out
        snippet: options.pop("allow_list:layer_name", None)
        language: python
        basis: reproduced
  - summary: an integer input of the model has no quantization parameters, as when a CAST turns uint8 into float
    confidence: possible
    if: crash.signal == "SIGSEGV" and parsed
    because: the importer reads the scale of every integer input, without checking that there is one
    fixes:
      - {action: "convert the model again with a float32 input, and cast the data in your application", basis: inferred}
  - summary: the file is cut short, or is not a TFLite model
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
      says: [float16 weights, allow_list]
      omits: [shape inference, infer_shapes]
    - log: |
        TFLite model (Flatbuf) file  : nets/kerb.tflite
        Floating point exception (core dumped)
      line: 2
      says: [fixed input shape, TFL3]
    - log: |
        Total Nodes = 9
        | C7x | 9 | 1 |
        Segmentation fault (core dumped)
      line: 3
      says: "a float32 input"
      omits: float16
  silent:
    - log: |
        | C7x Firmware Version | 11_02_04_00 |
        | Model Opset Version  | 17          |
        ===== [Parsing Started] =====
        Segmentation fault (core dumped)

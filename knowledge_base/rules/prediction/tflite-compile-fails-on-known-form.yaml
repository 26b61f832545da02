summary: a compile fails without a reason, and the TFLite model has a form on which TI's delegate fails
title: "the compile failed: {{ fault.form }}"
severity: error
supersedes: [tflite-import-crashed, compile-crashed, graph-optimization-failed, predicted-tflite-compile-fails]
when:
  failure: [{kind: import_call_failed, where: {function: tidl_optimizeNet}}, {kind: crash, where: {signal: SIGSEGV}}]
  fault: {kind: model_tflite_fault, where: {places: {present: true}}}
also:
  places: {kind: model_tflite_fault, where: {row: {same_as: fault.row}}, all: true}
unless:
  - {level: error, origin: [tidl, openvx, runtime], before: failure}
if: mode == "compile"
subjects: "[fault.op]"
explains: [aftermath, import_error, import_call_failed]
causes:
  - summary: "{{ fault.cause }}"
    confidence: likely
    because: a model of this form failed with TI's delegate of tools {{ ref.partitioning.checked.tools }}
    fixes:
      - {use: cure-tflite-fault, if: fault.step and fault.step != "built-in", basis: reproduced}
      - {use: cure-tflite-fault, if: not fault.step or fault.step == "built-in"}
examples:
  fires:
    - log: |
        ===== [Parsing Started] =====
        Segmentation fault (core dumped)
      events:
        - &float16
          kind: model_tflite_fault
          origin: model
          level: error
          location: stem
          fields: {node: stem, op: CONV_2D, row: packed-weights, places: 1, form: "`stem` has float16 weights",
                   cause: TIDL reads them too early, advice: convert in float32, step: float32}
      line: 2
      says: ["the compile failed: `stem` has float16 weights", "converter.optimizations = []"]
    - log: |
        Total Nodes = 9
        [TIDL Import]  ERROR:  - Failed in function: tidl_optimizeNet -- [tidl_import_core.cpp, 2669]
      events:
        - {kind: model_tflite_fault, origin: model, level: error, location: join, fields: {node: join, row: wide, places: 1,
           form: "`join` is wide", cause: a layer is narrow, advice: use two levels}}
      line: 2
      says: use two levels
  silent:
    - log: "===== [Parsing Started] ====="
      events: [*float16]

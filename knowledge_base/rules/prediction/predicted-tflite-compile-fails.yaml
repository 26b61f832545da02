summary: the compile of a TFLite model is predicted to fail
title: "the compile {{ predicted_will }} fail (predicted): {{ fault.form }}{{ more_places }}"
title_if:
  - if: fault.only_sometimes
    title: "the compile can crash (predicted): {{ fault.form }}{{ more_places }}"
about: |
  TI's TFLite delegate checks less than it needs. It crashes on some models while it reads them, such as those with
  float16 weights, and accepts nodes that it then cannot import, such as a TRANSPOSE.

  Each form was read in TI's delegate of tools 11_02_04_00, and run in it. For other releases this is a warning.
severity: error
severity_if: {warning: not prediction.checked or fault.only_sometimes}
when:
  fault: {kind: model_tflite_fault, where: {places: {present: true}}}
also:
  places: {kind: model_tflite_fault, where: {row: {same_as: fault.row}}, all: true}
let:
  more_places: '{1: "", 2: ", and so in 1 more place"}.get(fault.places, ", and so in " ~ (fault.places - 1) ~ " more places")'
subjects: "[fault.op]"
causes:
  - summary: "{{ fault.cause }}"
    confidence: likely
    because: a model of this form failed with TI's delegate of tools {{ ref.partitioning.checked.tools }}
    evidence:
      - {if: prediction.checked and not fault.only_sometimes, then: certain}
    fixes:
      - {use: cure-tflite-fault, if: fault.step and fault.step != "built-in", basis: reproduced}
      - {use: cure-tflite-fault, if: not fault.step or fault.step == "built-in"}
examples:
  fires:
    - events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {checked: 1, optimization_known: 1}}
        - kind: model_tflite_fault
          origin: model
          level: error
          location: swap
          fields: {node: swap, op: TRANSPOSE, code: 39, row: transpose, places: 2, form: TIDL accepts `swap`,
                   cause: the import fails, advice: keep it on Arm, step: deny-type}
      location: swap
      says: ["error: the compile will fail (predicted): TIDL accepts `swap`, and so in 1 more place",
             "certain: the import fails", "layer_type\"] = '39'"]
    - events:
        - {kind: model_tflite_fault, origin: model, level: error, location: join, fields: {node: join, row: wide, places: 1,
           form: "`join` is wide", cause: a layer is narrow, advice: use two levels, only_sometimes: 1}}
      location: join
      says: ["warning: the compile can crash (predicted)", use two levels]
  silent:
    - events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {checked: 1, offloaded: 5}}

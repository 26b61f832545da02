summary: the compile of a TFLite model is predicted to fail
title: "the compile {{ predicted_will }} fail (predicted): {{ fault.form }}{{ more_places }}"
about: |
  TI's TFLite delegate checks less than it needs. It crashes on some models while it reads them, such as those with
  float16 weights, and accepts nodes that it then cannot import, such as a TRANSPOSE.

  Each form was read in TI's delegate of tools 11_02_04_00, and run in it. For other releases this is a warning.
severity: error
severity_if: {warning: not prediction.checked}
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
    because: TI's delegate of tools {{ ref.partitioning.checked.tools }} failed on a model of this form
    evidence:
      - {if: prediction.checked, then: certain}
    fixes:
      - use: cure-tflite-fault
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
  silent:
    - events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {checked: 1, offloaded: 5}}

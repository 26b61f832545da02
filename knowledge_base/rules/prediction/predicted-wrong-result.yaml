summary: TIDL is predicted to accept a part of the model and compute it wrongly
title: "TIDL {{ predicted_will }} compute a wrong result (predicted): {{ found.form }}{{ more_places }}"
about: |
  TIDL accepts some arrangements of nodes, and then computes something else than the model says, mostly without a
  message. The loss looks like that of quantization, but more bits do not cure it.

  Each form was read in TI's importer of tools 11_02_04_00, and run in TI's reference runner on a PC. For other releases
  the warning is less sure.
severity: warning
severity_if: {info: accuracy_was_measured}
when:
  found: {kind: model_wrong_form, where: {effect: wrong, places: {present: true}}}
also:
  places: {kind: model_wrong_form, where: {row: {same_as: found.row}}, all: true}
let:
  more_places: '{1: "", 2: ", and so in 1 more place"}.get(found.places, ", and so in " ~ (found.places - 1) ~ " more places")'
subjects: "[found.op]"
causes:
  - summary: "{{ found.cause }}"
    confidence: likely
    because: "{{ found.instead }}"
    evidence:
      - {if: prediction.checked and prediction.optimization_known and not found.board_may_differ, then: certain}
      - if: found.board_may_differ
        because: this was seen in TI's reference code on a PC; a board pads with other code, and may differ
      - if: not prediction.checked
        because: this was checked only with tools {{ ref.partitioning.checked.tools }}, and your release may differ
    fixes:
      - use: set-option-against-form
      - {use: let-tidldiag-fix, if: found.rewrite}
      - use: change-form-in-model
      - use: keep-form-on-arm
examples:
  fires:
    - events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {checked: 1, optimization_known: 1}}
        - kind: model_wrong_form
          origin: model
          location: mean_h
          fields: {node: mean_h, op: ReduceMean, row: reduction-after-reduction, effect: wrong, places: 2,
                   form: "`mean_h` follows `mean_w`", instead: the size is stale, cause: TIDL keeps the shape,
                   advice: add a Reshape, rewrite: reshape-after-reduction}
      location: mean_h
      says: ["warning: TIDL will compute a wrong result (predicted): `mean_h` follows `mean_w`, and so in 1 more place",
             "certain: TIDL keeps the shape", tidldiag fix, add a Reshape, "'mean_h'"]
      omits: may differ
    - events:
        - kind: model_wrong_form
          origin: model
          location: stem
          fields: {node: stem, op: Conv, row: shift-before-padded-conv, effect: wrong, places: 1, board_may_differ: 1,
                   form: "`mean` shifts the input of `stem`", instead: the border is wrong, cause: TIDL folds the shift,
                   option: "advanced_options:pre_batchnorm_fold", value: 0}
      location: stem
      says: [will probably compute, "likely: TIDL folds", "options['advanced_options:pre_batchnorm_fold'] = 0",
             a board pads with other code, your release may differ]
      omits: [deny_list, tidldiag fix]
  silent:
    - events:
        - {kind: model_wrong_form, origin: model, location: act, fields: {node: act, effect: hang, places: 1}}

summary: the importer is predicted to hang, crash or fail on a part of the model that it accepts
title: "the compile {{ predicted_will }} {{ found.effect }} (predicted): {{ found.form }}"
title_if:
  - if: found.assumes_default
    title: "the compile can {{ found.effect }} unless you set `{{ found.option }}` (predicted): {{ found.form }}"
about: |
  TIDL accepts some arrangements of nodes while it divides the model, and then hangs, crashes or fails on them without
  giving a reason. Where that depends on an option which tidldiag was not given, this is only a note: TI's example scripts set
  `add_data_convert_ops` to 3, but a script of your own gets TIDL's default, which is 0.
severity: warning
severity_if: {info: found.assumes_default}
when:
  found: {kind: model_wrong_form, where: {effect: [hang, crash, fail], places: {present: true}}}
also:
  places: {kind: model_wrong_form, where: {row: {same_as: found.row}}, all: true}
if: not (found.option and runtime == "tidlrt") and not accuracy_was_measured
subjects: "[found.op]"
causes:
  - summary: "{{ found.cause }}"
    confidence: likely
    because: "{{ found.instead }}"
    evidence:
      - {if: prediction.checked and prediction.optimization_known and not found.assumes_default, then: certain}
      - if: found.assumes_default
        because: TI's example scripts set this option, but a script of your own may not
      - if: not prediction.checked
        because: this was checked only with tools {{ ref.partitioning.checked.tools }}, and your release may differ
    fixes:
      - use: set-option-against-form
      - {use: let-tidldiag-fix, if: found.rewrite}
      - use: change-form-in-model
examples:
  fires:
    - events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {checked: 1, optimization_known: 1}}
        - kind: model_wrong_form
          origin: model
          location: scale
          fields: {node: scale, op: Conv, row: depthwise-1x1-without-bias, effect: crash, places: 1,
                   form: "`scale` has no bias", instead: it reads nothing, cause: it needs a bias,
                   advice: add a bias of zeros, rewrite: add-zero-bias}
      location: scale
      says: ["warning: the compile will crash (predicted): `scale` has no bias", tidldiag fix, add a bias of zeros]
    - events:
        - kind: model_wrong_form
          origin: model
          location: scores
          fields: {node: scores, op: Softmax, row: unsigned-output, effect: hang, places: 1, assumes_default: 1,
                   form: a subgraph ends in `scores`, instead: it never ends, cause: the types differ,
                   option: "advanced_options:add_data_convert_ops", value: 3}
      location: scores
      says: ["info: the compile can hang unless you set", "add_data_convert_ops'] = 3", a script of your own]
  silent:
    - events:
        - {kind: model_wrong_form, origin: model, location: up, fields: {node: up, effect: wrong, places: 1}}

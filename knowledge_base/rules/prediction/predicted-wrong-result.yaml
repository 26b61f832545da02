summary: TIDL is predicted to accept a part of the model and compute it wrongly
title: "TIDL {{ predicted_will }} compute a wrong result (predicted): {{ found.form }}"
about: |
  TIDL accepts some arrangements of nodes, prints no message, and then computes something else than the model says. The
  loss looks like that of quantization, but 16 bits do not cure it.
severity: warning
when:
  found: {kind: model_wrong_form, where: {effect: wrong, places: {present: true}}}
also:
  places: {kind: model_wrong_form, where: {row: {same_as: found.row}}, all: true}
subjects: "[found.op]"
causes:
  - summary: "{{ found.cause }}"
    confidence: likely
    because: "{{ found.instead }}"
    fixes:
      - action: "{{ found.advice }}"
        basis: reproduced
examples:
  fires:
    - events:
        - kind: model_wrong_form
          origin: model
          location: mean_h
          fields: {node: mean_h, op: ReduceMean, row: reduction-after-reduction, effect: wrong, places: 1,
                   form: "`mean_h` follows `mean_w`", instead: the size is stale, cause: TIDL keeps the shape,
                   advice: add a Reshape}
      location: mean_h
      says: ["warning: TIDL will probably compute a wrong result (predicted): `mean_h` follows", add a Reshape]
  silent:
    - events:
        - {kind: predicted_node, origin: model, location: stem, fields: {node: stem, op: Conv, subgraph: 0}}

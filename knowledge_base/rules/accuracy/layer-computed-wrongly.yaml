summary: TIDL computes something else than a layer of the model says
title: "{{ loss_place }}, which TIDL computes wrongly"
about: |
  The layer's trace differs from what the float layer computes from TIDL's own inputs, by more than clipping and rounding
  explain. Such a layer is usually wrong with `tensor_bits` 32 too, so neither calibration nor 16 bits cure it.
severity: warning
severity_if: {info: not lost.is_lost and not found}
when:
  lost: accuracy_lost
also:
  found: {kind: model_wrong_form, where: {row: {same_as: lost.form}, node: {same_as: lost.form_node}}}
if: loss_sort in ["form", "computation"]
supersedes: [predicted-wrong-result]
subjects: "[lost.ops or 'conversion']"
causes:
  - summary: "{{ found.cause }}"
    confidence: likely
    if: found
    because: ["{{ found.form }}", "{{ found.instead }}"]
    fixes:
      - use: set-option-against-form
      - use: keep-blamed-nodes-on-arm
      - {use: let-tidldiag-fix, if: found.rewrite}
      - use: change-form-in-model
  - summary: the fault is in TIDL's import or code for this layer, and not in its calibration
    confidence: likely
    if: not found
    because: on TIDL's own inputs, and apart from clipping and rounding, the layer has only {{ lost.rest_db }} dB
    evidence:
      - {if: lost.bits == 32, then: certain, because: the tensor is not quantized}
    fixes:
      - use: keep-blamed-nodes-on-arm
      - action: >-
          compile with 32 bits, and trace again on the PC. If the layer is still wrong, report it to TI with that part of
          the model. If it is right, compile with 16 bits
        snippet: options["tensor_bits"] = 32
        language: python
        if: lost.bits < 32
        check: true
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3a94804/docs/debugging.md
      - action: report the layer to TI, with that part of the model
        if: lost.bits == 32
        basis: inferred
examples:
  fires:
    - events:
        - {kind: model_wrong_form, origin: model, location: conv3,
           fields: {node: conv3, row: shift-before-padded-conv, effect: wrong, form: "`mean` shifts the input of `conv3`",
                    instead: the border is wrong, cause: TIDL folds the shift into the Conv, advice: shift the input first,
                    option: "advanced_options:pre_batchnorm_fold", value: 0, rewrite: fold-scale}}
        - {kind: accuracy_lost, origin: traces, location: relu3,
           fields: {tensor: relu3, layers: relu3, nodes: conv3, is_lost: 1, share: 0.9, without_db: 30.0,
                    part: rest, bits: 8, rest_db: 30.0, range_used: 0.8, usual_range_used: 0.8, channel_span: 2.0,
                    merge_span: 1.0, outlier_span: 1.5, weight_span: 6.0, filter_span: 3.0, small_levels: 60,
                    form: shift-before-padded-conv, form_node: conv3}}
      location: relu3
      says: [TIDL folds the shift, "pre_batchnorm_fold'] = 0", shift the input first]
    - events:
        - {kind: accuracy_lost, origin: traces, location: relu3,
           fields: {tensor: relu3, layers: relu3, nodes: conv3, is_lost: 1, share: 0.9, without_db: 30.0,
                    part: rest, bits: 8, rest_db: 5.0, range_used: 0.8, usual_range_used: 0.8, channel_span: 2.0,
                    merge_span: 1.0, outlier_span: 1.5, weight_span: 6.0, filter_span: 3.0, small_levels: 60}}
      location: relu3
      says: [deny_list, "= 'conv3'", compile with 32 bits]
    - events:
        - {kind: accuracy_lost, origin: traces, location: relu3,
           fields: {tensor: relu3, layers: relu3, nodes: conv3, is_lost: 1, share: 0.9, without_db: 30.0,
                    part: rest, bits: 32, rest_db: 30.0, range_used: 0.8, usual_range_used: 0.8, channel_span: 2.0,
                    merge_span: 1.0, outlier_span: 1.5, weight_span: 6.0, filter_span: 3.0, small_levels: 60}}
      location: relu3
      says: ["certain: the fault", report the layer]
  silent:
    - events:
        - {kind: accuracy_lost, origin: traces, location: relu3,
           fields: {tensor: relu3, layers: relu3, nodes: conv3, is_lost: 1, share: 0.9, without_db: 30.0,
                    part: rounding, bits: 8, rest_db: 30.0, range_used: 0.8, usual_range_used: 0.8,
                    channel_span: 2.0, merge_span: 1.0, outlier_span: 1.5, weight_span: 6.0, filter_span: 3.0,
                    small_levels: 60}}

summary: ordinary rounding costs the model its accuracy
title: "{{ loss_place }}, where the model is sensitive to rounding"
title_if:
  - {if: is_spread, title: "{{ loss_place }} and in other layers too"}
severity: warning
severity_if: {info: not lost.is_lost}
when:
  lost: accuracy_lost
# What was cut off an input that was not given looks like rounding.
unless: {kind: traces_not_measured, where: {obstacle: no_input}}
if: loss_sort == "rounding"
let:
  is_spread: lost.share < ref.accuracy.causes.spread_share or not loss_is_alone
causes:
  - summary: "{{ lost.bits }} bits are too few for this model"
    confidence: likely
    because: the ranges and the weights of this layer show no fault
    evidence:
      - if: not loss_is_alone
        because: even with this layer exact, the output would have only about {{ lost.without_db | round | int }} dB
    fixes:
      - {use: give-tensors-16-bits, if: not is_spread and lost.bits == 8}
      - use: quantize-asymmetrically
      - use: give-model-16-bits
      - action: >-
          train the model with quantization, export it as an ONNX QDQ model, and compile it with
          `advanced_options:prequantized_model` set to 1
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/b3a7c2c/docs/quantization.md
examples:
  fires:
    - events:
        - {kind: accuracy_lost, origin: traces, location: relu3,
           fields: {tensor: relu3, layers: relu3, nodes: conv3, is_lost: 1, share: 0.9, without_db: 30.0,
                    part: rounding, bits: 8, rest_db: 30.0, range_used: 0.8, usual_range_used: 0.8,
                    channel_span: 2.0, merge_span: 1.0, outlier_span: 1.5, weight_span: 6.0, filter_span: 3.0,
                    small_levels: 60}}
      location: relu3
      says: [sensitive to rounding, 16bit_names_list]
    - events:
        - {kind: artifact_network, origin: artifacts, fields: {bits: 8, is_symmetric: 1, socs: am62a, sdks: "11.1"}}
        - {kind: accuracy_lost, origin: traces, location: relu3,
           fields: {tensor: relu3, layers: relu3, nodes: conv3, is_lost: 1, share: 0.9, without_db: 5.0,
                    part: rounding, bits: 8, rest_db: 30.0, range_used: 0.8, usual_range_used: 0.8,
                    channel_span: 2.0, merge_span: 1.0, outlier_span: 1.5, weight_span: 6.0, filter_span: 3.0,
                    small_levels: 60}}
      location: relu3
      says: [other layers too, quantization_scale_type]
      omits: 16bit_names_list
  silent:
    - events:
        - {kind: accuracy_lost, origin: traces, location: relu3,
           fields: {tensor: relu3, layers: relu3, nodes: conv3, is_lost: 1, share: 0.9, without_db: 30.0,
                    part: clipping, bits: 8, rest_db: 30.0, range_used: 0.8, usual_range_used: 0.8,
                    channel_span: 2.0, merge_span: 1.0, outlier_span: 1.5, weight_span: 6.0, filter_span: 3.0,
                    small_levels: 60}}

summary: a few large values leave the rest of a tensor too few levels
title: "{{ loss_place }}, whose values differ too much in size"
about: |
  All the channels of a tensor share one scale. The largest values set it, and much smaller ones are rounded away. The
  damage shows in the next layer, but 16 bits help only on this tensor. More calibration frames do not help.
severity: warning
severity_if: {info: not lost.is_lost}
when:
  lost: accuracy_lost
if: loss_sort == "range"
let:
  is_merged: lost.merge_span >= ref.accuracy.causes.merge_span
  shows_outliers: lost.outlier_span >= ref.accuracy.causes.outlier_span
  has_outliers: not is_merged and (loss_range_is_unused or shows_outliers and not lost.ends_model)
  is_head: not (is_merged or has_outliers) and lost.ends_model
subjects: "[lost.ops or 'input']"
causes:
  - summary: the layer merges tensors of unequal range
    confidence: likely
    if: is_merged
    because:
      - one input of the layer is {{ lost.merge_span | round | int }} times as large as another
      - &levels a small channel reaches only level {{ lost.small_levels }}
    fixes:
      - &tokens
        use: give-model-16-bits
        action: compile the whole model with 16 bits. In a transformer, a list of 16-bit tensors did not help
        if: lost.feeds_tokens and lost.bits == 8
      - use: give-tensors-16-bits
      - &whole {use: give-model-16-bits, if: not lost.feeds_tokens and lost.bits == 8}
      - action: change the model so that it merges tensors of similar size, or gives them as separate outputs
        basis: inferred
  - summary: a few outliers set the range of the tensor
    confidence: likely
    if: has_outliers
    because: *levels
    evidence:
      - if: shows_outliers
        because: its largest value is {{ lost.outlier_span | round | int }} times the size that 99% of its values stay under
      - if: loss_range_is_unused
        because: this input uses only {{ (100 * lost.range_used) | round(1) }}% of the range that the calibration frames set
    fixes:
      - *tokens
      - use: give-tensors-16-bits
      - *whole
      - action: train the model again with an activation that has an upper limit, such as ReLU6
        basis: inferred
  - summary: the model's head gives values of unequal size, and needs 16 bits
    confidence: likely
    if: is_head
    because:
      - &span its largest channel is {{ lost.channel_span | round | int }} times the size of a small one
      - *levels
    fixes:
      - use: give-tensors-16-bits
      - use: give-model-16-bits
      - action: change the model so that the large and the small values are separate outputs
        basis: inferred
  - summary: the channels of the tensor have unequal ranges
    confidence: likely
    if: not (is_merged or has_outliers or is_head)
    because: [*span, *levels]
    fixes:
      - *tokens
      - use: give-tensors-16-bits
      - *whole
      - action: >-
          equalize the channels: divide the weights and bias of each large channel by a factor, and multiply the next
          layer's weights for that channel by it. This keeps the result if only a ReLU lies between the two
        basis: inferred
examples:
  fires:
    - events:
        - {kind: accuracy_lost, origin: traces, location: relu3,
           fields: {tensor: relu3, layers: relu3, nodes: conv3, is_lost: 1, share: 0.9, without_db: 30.0,
                    part: rounding, bits: 8, rest_db: 30.0, range_used: 0.8, usual_range_used: 0.8,
                    channel_span: 90.0, merge_span: 1.0, outlier_span: 1.5, weight_span: 6.0, filter_span: 3.0,
                    small_levels: 2}}
      location: relu3
      says: ["warning: accuracy is lost at `relu3`", channels of the tensor, '16bit_names_list"] = ''relu3''']
    - events:
        - {kind: accuracy_lost, origin: traces, location: relu3,
           fields: {tensor: relu3, layers: relu3, nodes: conv3, is_lost: 0, share: 0.9, without_db: 30.0,
                    part: rounding, bits: 8, rest_db: 30.0, range_used: 0.8, usual_range_used: 0.8,
                    channel_span: 90.0, merge_span: 1.0, outlier_span: 1.5, weight_span: 6.0, filter_span: 3.0,
                    small_levels: 2, feeds_tokens: 1}}
      location: relu3
      says: ["info: accuracy is fair", In a transformer]
    - events:
        - {kind: accuracy_lost, origin: traces, location: relu3,
           fields: {tensor: relu3, layers: relu3, nodes: conv3, is_lost: 1, share: 0.9, without_db: 30.0,
                    part: rounding, bits: 8, rest_db: 30.0, range_used: 0.8, usual_range_used: 0.8,
                    channel_span: 90.0, merge_span: 70.0, outlier_span: 1.5, weight_span: 6.0, filter_span: 3.0,
                    small_levels: 1}}
      location: relu3
      says: one input of the layer is 70 times
    - events:
        - {kind: accuracy_lost, origin: traces, location: relu3,
           fields: {tensor: relu3, layers: relu3, nodes: conv3, is_lost: 1, share: 0.9, without_db: 30.0,
                    part: rounding, bits: 8, rest_db: 30.0, range_used: 0.8, usual_range_used: 0.8,
                    channel_span: 90.0, merge_span: 70.0, outlier_span: 1.5, weight_span: 6.0, filter_span: 3.0,
                    small_levels: 1, feeds_tokens: 1}}
      location: relu3
      says: In a transformer
    - events:
        - {kind: accuracy_lost, origin: traces, location: relu3,
           fields: {tensor: relu3, layers: relu3, nodes: conv3, is_lost: 1, share: 0.9, without_db: 30.0,
                    part: rounding, bits: 8, rest_db: 30.0, range_used: 0.8, usual_range_used: 0.8,
                    channel_span: 2.0, merge_span: 1.0, outlier_span: 80.0, weight_span: 6.0, filter_span: 3.0,
                    small_levels: 60}}
      location: relu3
      says: outliers
    - events:
        - {kind: accuracy_lost, origin: traces, location: relu3,
           fields: {tensor: relu3, layers: relu3, nodes: conv3, is_lost: 1, share: 0.9, without_db: 30.0,
                    part: rounding, bits: 8, rest_db: 30.0, range_used: 0.8, usual_range_used: 0.8,
                    channel_span: 2.0, merge_span: 1.0, outlier_span: 80.0, weight_span: 6.0, filter_span: 3.0,
                    small_levels: 60, feeds_tokens: 1}}
      location: relu3
      says: In a transformer
    - events:
        - {kind: accuracy_lost, origin: traces, location: relu3,
           fields: {tensor: relu3, layers: relu3, nodes: conv3, is_lost: 1, share: 0.9, without_db: 30.0,
                    part: rounding, bits: 8, rest_db: 30.0, range_used: 0.8, usual_range_used: 0.8,
                    channel_span: 90.0, merge_span: 1.0, outlier_span: 1.5, weight_span: 6.0, filter_span: 3.0,
                    small_levels: 1, ends_model: 1}}
      location: relu3
      says: head
    - events:
        - {kind: accuracy_lost, origin: traces, location: relu3,
           fields: {tensor: relu3, layers: relu3, nodes: conv3, is_lost: 1, share: 0.9, without_db: 30.0,
                    part: rest, bits: 8, rest_db: 2.0, range_used: 0.02, usual_range_used: 0.5,
                    channel_span: 2.0, merge_span: 1.0, outlier_span: 1.2, weight_span: 1200.0, filter_span: 3.0,
                    small_levels: 2}}
      location: relu3
      says: [outliers, only 2.0% of the range, 16bit_names_list]
  silent:
    - events:
        - {kind: accuracy_lost, origin: traces, location: relu3,
           fields: {tensor: relu3, layers: relu3, nodes: conv3, is_lost: 1, share: 0.9, without_db: 30.0,
                    part: rounding, bits: 8, rest_db: 30.0, range_used: 0.8, usual_range_used: 0.8,
                    channel_span: 2.0, merge_span: 1.0, outlier_span: 1.5, weight_span: 6.0, filter_span: 3.0,
                    small_levels: 60}}

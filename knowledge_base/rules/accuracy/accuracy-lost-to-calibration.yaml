summary: the calibrated ranges do not fit the input
title: "{{ loss_place }}, whose calibrated range is too narrow"
title_if:
  - {if: lost.part != "clipping", title: "{{ loss_place }}, whose calibrated range is too wide"}
about: |
  A tensor's range is the mean of its extremes in the calibration frames. Values beyond it are cut off, and a range that
  is far too wide leaves few levels. 16 bits cure neither.
severity: warning
severity_if: {info: not lost.is_lost}
when:
  lost: accuracy_lost
if: loss_sort == "calibration"
let:
  from_last_frame: lost.is_input and not lost.is_converted
causes:
  - summary: the calibration frames have smaller values than this input
    confidence: likely
    if: lost.part == "clipping" and not from_last_frame
    because: &clipped
      - the values reach {{ lost.range_used | round(1) }} times the limit of the range
      - TIDL cuts off {{ (100 * lost.clipped) | round(1) }}% of them
    fixes:
      - &frames
        action: >-
          calibrate again with 20 or more real frames, and give them exactly the pre-processing that you use at
          inference. If they already have it, check the pre-processing of this input
        snippet: options["advanced_options:calibration_frames"] = 20  # and run that many frames in the compile
        language: python
        if: not from_last_frame
        basis: reproduced
      - action: if the frames are right, use level 2, which keeps the largest value of all frames in the range
        snippet: options["accuracy_level"] = 2
        language: python
        if: not lost.is_input
        basis: reproduced
  - summary: the input's range comes from the last calibration frame alone, and that frame is not typical
    confidence: likely
    if: from_last_frame
    because:
      - the input's values reach {{ lost.range_used | round(2) }} times the limit of the range
      - the network has no conversion layer at its input, which would take the range from all frames
    fixes:
      - action: >-
          add the conversion layers, and calibrate again with real frames that have exactly the pre-processing that you
          use at inference
        snippet: options["advanced_options:add_data_convert_ops"] = 3
        language: python
        basis: reproduced
  - summary: some calibration frames have far larger values than this input
    confidence: likely
    if: lost.part != "clipping" and not from_last_frame
    because:
      - the values use only {{ (100 * lost.range_used) | round(1) }}% of the range
      - one frame that was not normalized is enough to do this
    fixes:
      - *frames
examples:
  fires:
    - events:
        - {kind: accuracy_lost, origin: traces, location: relu3,
           fields: {tensor: relu3, layers: relu3, nodes: conv3, is_lost: 1, share: 0.9, without_db: 30.0,
                    part: clipping, bits: 8, rest_db: 30.0, range_used: 2.1, usual_range_used: 0.8,
                    channel_span: 2.0, merge_span: 1.0, outlier_span: 1.5, weight_span: 6.0, filter_span: 3.0,
                    small_levels: 60, clipped: 0.2}}
      location: relu3
      says: [too narrow, cuts off 20.0%, accuracy_level]
    - events:
        - {kind: accuracy_lost, origin: traces, location: relu3,
           fields: {tensor: relu3, layers: relu3, nodes: conv3, is_lost: 1, share: 0.9, without_db: 30.0,
                    part: clipping, bits: 8, rest_db: 30.0, range_used: 4.0, usual_range_used: 0.8,
                    channel_span: 2.0, merge_span: 1.0, outlier_span: 1.5, weight_span: 6.0, filter_span: 3.0,
                    small_levels: 60, clipped: 0.4, is_input: 1}}
      location: relu3
      says: [last calibration frame, add_data_convert_ops]
    - events:
        - {kind: accuracy_lost, origin: traces, location: relu3,
           fields: {tensor: relu3, layers: relu3, nodes: conv3, is_lost: 1, share: 0.9, without_db: 30.0,
                    part: rounding, bits: 8, rest_db: 30.0, range_used: 0.01, usual_range_used: 0.8,
                    channel_span: 2.0, merge_span: 1.0, outlier_span: 1.5, weight_span: 6.0, filter_span: 3.0,
                    small_levels: 60, is_input: 1, is_converted: 1}}
      location: relu3
      says: [too wide, only 1.0% of the range]
  silent:
    - events:
        - {kind: accuracy_lost, origin: traces, location: relu3,
           fields: {tensor: relu3, layers: relu3, nodes: conv3, is_lost: 1, share: 0.9, without_db: 30.0,
                    part: rounding, bits: 8, rest_db: 30.0, range_used: 0.8, usual_range_used: 0.8,
                    channel_span: 2.0, merge_span: 1.0, outlier_span: 1.5, weight_span: 6.0, filter_span: 3.0,
                    small_levels: 60}}

summary: the quantized biases of a layer are wrong
title: "{{ loss_place }}, whose layer has wrong biases"
about: |
  With 8 bits a bias has 16, and its scale follows from those of the input and the weights. By default TIDL also shifts
  each bias until its channel has the right mean over the calibration frames. A wrong bias shifts a whole channel.
severity: warning
severity_if: {info: not lost.is_lost}
when:
  lost: accuracy_lost
if: loss_sort == "biases"
subjects: "[lost.ops]"
causes:
  - summary: "`accuracy_level` 0 cuts off large biases, and does not calibrate the others"
    confidence: likely
    if: biases_are_clipped
    because:
      - &shifted "{{ (100 * lost.offset_share) | round | int }}% of the layer's error is a constant in each channel"
      - the artifacts were compiled with that level, or with level 9 and `bias_clipping`
    fixes:
      - action: compile with level 1, which calibrates the biases. The compile then takes longer
        snippet: options["accuracy_level"] = 1
        language: python
        basis: reproduced
      - use: give-model-16-bits
  - summary: the biases were calibrated on frames that differ much from this input, or from each other
    confidence: possible
    if: not biases_are_clipped
    because: *shifted
    evidence:
      - {if: lost.reads_input, then: likely, because: this is the model's first layer}
    fixes:
      - action: >-
          calibrate again with 20 or more real frames, and give every one of them exactly the pre-processing that you use
          at inference
        basis: reproduced
  - summary: 8 bits are too few for the biases of this layer
    confidence: likely
    if: not biases_are_clipped
    because: *shifted
    evidence:
      - {if: lost.reads_input, then: possible, because: the first layer suffers most from wrong frames}
    fixes:
      - use: give-tensors-16-bits
      - use: give-model-16-bits
      - use: keep-blamed-nodes-on-arm
examples:
  fires:
    - events:
        - {kind: artifact_network, origin: artifacts, fields: {bits: 8, is_symmetric: 1, clips_biases: 1}}
        - {kind: accuracy_lost, origin: traces, location: relu3,
           fields: {tensor: relu3, layers: relu3, nodes: conv3, is_lost: 1, share: 0.9, without_db: 30.0,
                    part: rest, bits: 8, rest_db: 8.0, range_used: 0.8, usual_range_used: 0.8, channel_span: 2.0,
                    merge_span: 1.0, outlier_span: 1.5, weight_span: 6.0, filter_span: 3.0, small_levels: 60,
                    offset_share: 0.95}}
      location: relu3
      says: [wrong biases, "95% of the layer's error", '"accuracy_level"] = 1']
    - events:
        - {kind: accuracy_lost, origin: traces, location: relu3,
           fields: {tensor: relu3, layers: relu3, nodes: conv3, is_lost: 1, share: 0.9, without_db: 30.0,
                    part: rest, bits: 8, rest_db: 8.0, range_used: 0.8, usual_range_used: 0.8, channel_span: 2.0,
                    merge_span: 1.0, outlier_span: 1.5, weight_span: 6.0, filter_span: 3.0, small_levels: 60,
                    offset_share: 0.95}}
      location: relu3
      says: ["likely: 8 bits are too few", 16bit_names_list]
    - events:
        - {kind: accuracy_lost, origin: traces, location: relu3,
           fields: {tensor: relu3, layers: relu3, nodes: conv3, is_lost: 1, share: 0.9, without_db: 30.0,
                    part: rest, bits: 8, rest_db: 8.0, range_used: 0.8, usual_range_used: 0.8, channel_span: 2.0,
                    merge_span: 1.0, outlier_span: 1.5, weight_span: 6.0, filter_span: 3.0, small_levels: 60,
                    offset_share: 0.95, reads_input: 1}}
      location: relu3
      says: "likely: the biases were calibrated on frames"
  silent:
    - events:
        - {kind: accuracy_lost, origin: traces, location: relu3,
           fields: {tensor: relu3, layers: relu3, nodes: conv3, is_lost: 1, share: 0.9, without_db: 30.0,
                    part: rest, bits: 8, rest_db: 8.0, range_used: 0.8, usual_range_used: 0.8, channel_span: 2.0,
                    merge_span: 1.0, outlier_span: 1.5, weight_span: 6.0, filter_span: 3.0, small_levels: 60,
                    offset_share: 0.1}}

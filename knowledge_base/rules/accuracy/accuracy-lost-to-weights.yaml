summary: a few large weights leave the other weights of a layer too few levels
title: "{{ loss_place }}, whose layer has a few very large weights"
about: |
  With symmetric quantization all the weights of a layer share one scale, and with asymmetric quantization those of each
  output channel do. A BatchNorm whose channel had almost no variance in training gives huge weights when it is folded in.
severity: warning
severity_if: {info: not lost.is_lost}
when:
  lost: accuracy_lost
if: loss_sort == "weights"
subjects: "[lost.ops]"
causes:
  - summary: the large weights set the scale, so the ordinary ones are rounded away
    confidence: likely
    because:
      - the largest weight is {{ lost.weight_span | round | int }} times the size of a typical one
      - the harm comes neither from clipping nor from rounding the layer's output
    fixes:
      - use: quantize-asymmetrically
        if: may_become_asymmetric and lost.filter_span < ref.accuracy.causes.weight_span
      - use: give-tensors-16-bits
      - use: give-model-16-bits
      - action: train the model again with a weight decay near 1e-4, which keeps the weights small
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/b3a7c2c/docs/quantization.md
examples:
  fires:
    - events:
        - {kind: artifact_network, origin: artifacts, fields: {bits: 8, is_symmetric: 1, socs: am62a, sdks: "11.1"}}
        - {kind: accuracy_lost, origin: traces, location: relu3,
           fields: {tensor: relu3, layers: relu3, nodes: conv3, is_lost: 1, share: 0.9, without_db: 30.0,
                    part: rest, bits: 8, rest_db: 30.0, range_used: 0.8, usual_range_used: 0.8, channel_span: 2.0,
                    merge_span: 1.0, outlier_span: 1.5, weight_span: 300.0, filter_span: 3.0, small_levels: 60}}
      location: relu3
      says: [300 times, quantization_scale_type]
    - events:
        - {kind: artifact_network, origin: artifacts, fields: {bits: 8, is_symmetric: 1, socs: am62a, sdks: "11.1"}}
        - {kind: accuracy_lost, origin: traces, location: relu3,
           fields: {tensor: relu3, layers: relu3, nodes: conv3, is_lost: 1, share: 0.9, without_db: 30.0,
                    part: rest, bits: 8, rest_db: 30.0, range_used: 0.8, usual_range_used: 0.8, channel_span: 2.0,
                    merge_span: 1.0, outlier_span: 1.5, weight_span: 300.0, filter_span: 200.0, small_levels: 60}}
      location: relu3
      says: 16bit_names_list
      omits: quantization_scale_type
  silent:
    - events:
        - {kind: accuracy_lost, origin: traces, location: relu3,
           fields: {tensor: relu3, layers: relu3, nodes: conv3, is_lost: 1, share: 0.9, without_db: 30.0,
                    part: rounding, bits: 8, rest_db: 30.0, range_used: 0.8, usual_range_used: 0.8,
                    channel_span: 2.0, merge_span: 1.0, outlier_span: 1.5, weight_span: 6.0, filter_span: 3.0,
                    small_levels: 60}}

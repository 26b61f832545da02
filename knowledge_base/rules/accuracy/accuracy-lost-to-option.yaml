summary: asymmetric quantization without a conversion layer damages the last layer
title: "{{ loss_place }}, because asymmetric quantization lacks a conversion layer"
severity: warning
severity_if: {info: not lost.is_lost}
when:
  lost: accuracy_lost
if: loss_sort == "conversion"
causes:
  - summary: "`quantization_scale_type` is 4, but `add_data_convert_ops` adds no layer at the output"
    confidence: likely
    because:
      - the harm is in the last layer, and comes neither from clipping nor from rounding
      - these options damaged the last layer of every model that was tried in TI's reference code
    fixes:
      - action: add the conversion layers, and compile again
        snippet: options["advanced_options:add_data_convert_ops"] = 3
        language: python
        basis: reproduced
examples:
  fires:
    - events:
        - {kind: artifact_network, origin: artifacts, fields: {bits: 8, is_symmetric: 0, quantization: asymmetric}}
        - {kind: accuracy_lost, origin: traces, location: relu3,
           fields: {tensor: relu3, layers: relu3, nodes: conv3, is_lost: 1, share: 0.9, without_db: 30.0,
                    part: rest, bits: 8, rest_db: 30.0, range_used: 0.8, usual_range_used: 0.8, channel_span: 2.0,
                    merge_span: 1.0, outlier_span: 1.5, weight_span: 6.0, filter_span: 3.0, small_levels: 60,
                    is_output: 1}}
      location: relu3
      says: add_data_convert_ops
  silent:
    - events:
        - {kind: accuracy_lost, origin: traces, location: relu3,
           fields: {tensor: relu3, layers: relu3, nodes: conv3, is_lost: 1, share: 0.9, without_db: 30.0,
                    part: rounding, bits: 8, rest_db: 30.0, range_used: 0.8, usual_range_used: 0.8,
                    channel_span: 2.0, merge_span: 1.0, outlier_span: 1.5, weight_span: 6.0, filter_span: 3.0,
                    small_levels: 60}}

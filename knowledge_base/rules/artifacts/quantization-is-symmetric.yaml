summary: the model uses symmetric quantization on a SoC that supports asymmetric quantization
title: the artifacts use symmetric quantization, but TI recommends asymmetric quantization for their SoC
severity: info
when:
  networks:
    kind: artifact_network
    where: {is_symmetric: 1, bits: 8, sdks: {lacks: "8."}, socs: {present: true, not: j721e}}
    all: true
if: not accuracy_was_measured
causes:
  - summary: "`quantization_scale_type` was left at 0 or 1"
    confidence: likely
    because: every SoC but TDA4VM has asymmetric quantization with a scale for each channel
    fixes:
      - action: >-
          if the accuracy is too low, try asymmetric quantization, and keep it only if the accuracy improves. Set both
          options, because without a conversion layer at the output it damages the last layer
        snippet: |
          options["advanced_options:quantization_scale_type"] = 4
          options["advanced_options:add_data_convert_ops"] = 3
        language: python
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/b3a7c2c/docs/quantization.md
examples:
  fires:
    - events:
        - {kind: artifact_network, origin: artifacts, location: a_tidl_net.bin,
           fields: {sdks: "10.1", socs: am62a, bits: 8, is_symmetric: 1}}
      location: a_tidl_net.bin
  silent:
    - events: [{kind: artifact_network, origin: artifacts, fields: {sdks: "10.1", socs: j721e, bits: 8, is_symmetric: 1}}]

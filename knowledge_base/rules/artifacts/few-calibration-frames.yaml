summary: the model was calibrated on few frames
title: the number of calibration frames was only {{ folder.frames }}, and TI recommends at least 10
severity: info
when:
  folder: {kind: artifacts_described, where: {frames: {lt: 10}}}
  network: {kind: artifact_network, where: {bits: {lt: 32}}, cite: false}
causes:
  - summary: the compile kept the small number of frames of TI's examples
    confidence: possible
    because: >-
      the range of each tensor is measured on those frames, so too few can lower the accuracy; a model that was already
      quantized needs no more
    fixes:
      - action: if the accuracy is too low, recompile with 20 or more inputs that are typical of your real data
        snippet: options["advanced_options:calibration_frames"] = 20
        language: python
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/README.md
examples:
  fires:
    - events:
        - {kind: artifact_network, origin: artifacts, fields: {sdks: "9.2", bits: 8}}
        - {kind: artifacts_described, origin: artifacts, location: tempDir, fields: {frames: 2}}
      location: tempDir
  silent:
    - events:
        - {kind: artifact_network, origin: artifacts, fields: {sdks: "9.2", bits: 8}}
        - {kind: artifacts_described, origin: artifacts, fields: {frames: 10}}

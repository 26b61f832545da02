summary: the detection settings do not fit the model
title: "the settings for detection post-processing do not fit the model"
severity: error
recognises: family
when:
  fault: {level: error, where: {family: detection-config}}
explains: [aftermath]
causes:
  - summary: the prototxt, `meta_arch_type` and the model's detection heads do not agree
    confidence: possible
    because:
      - "the line is about the detection post-processing that TIDL builds from the prototxt: `{{ fault.statement }}`"
      - the prototxt names tensors of the model, and those names change with each export
    fixes:
      - use: start-from-example-prototxt
      - action: check that `object_detection:meta_arch_type` is the number for your detector's family
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/tidl_fsg_od_meta_arch.md
      - action: >-
          or remove the two `object_detection:` options and export the model without its post-processing, which your
          application then does on Arm
        basis: inferred
collect:
  - use: debug-level-2
examples:
  fires:
    - log: |
        [TIDL Import]  ERROR: The number of yolo heads is wrong -- [tidl_import_common.cpp, 410]
      line: 1
      says: "prototxt"
      omits: "deny"
  silent:
    - log: |
        [TIDL Import]  ERROR: Widget 7 is jammed -- [tidl_import_common.cpp, 410]

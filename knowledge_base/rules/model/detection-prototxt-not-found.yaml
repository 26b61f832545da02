summary: the detection prototxt does not exist
title: the detection prototxt does not exist
title_if:
  - if: fault.path
    title: the detection prototxt `{{ fault.path }}` does not exist
severity: error
when:
  fault: prototxt_not_found
explains: [aftermath, {kind: import_error, after: fault, near: 3}]
causes:
  - summary: "`object_detection:meta_layers_names_list` is not the path of a file"
    confidence: certain
    if: not standalone_import
    because: despite its name, the option takes one path, and a relative path starts at the working directory
    fixes:
      - action: give the absolute path of the prototxt; in Docker, give the path inside the container
        snippet: |
          import os
          options["object_detection:meta_layers_names_list"] = os.path.abspath("model.prototxt")
        language: python
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/b3a7c2c/docs/od_meta_arch.md
      - action: >-
          if you have no prototxt, take the one that TI's training repositories export beside the model, or leave out both
          `object_detection:` options so that the post-processing runs on Arm
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/b3a7c2c/docs/od_meta_arch.md
  - summary: "`metaLayersNamesList` in the import configuration is not the path of a file"
    confidence: certain
    if: standalone_import
    because: despite its name, the key takes one path, and a relative path starts at the working directory
    fixes:
      - action: set `metaLayersNamesList` to the absolute path of the prototxt
        basis: inferred
examples:
  fires:
    - log: "[TIDL Import]  ERROR: File provided in meta_layers_names_list : ../nets/cones.prototxt does not exist -- [tidl_runtimes_import_common.cpp, 590]"
      line: 1
      says: "`../nets/cones.prototxt`"
    - log: |
        ONNX model (Proto) file      : nets/kerb.onnx
        [TIDL Import]  ERROR: Could not find Meta Arch config file
      line: 2
      says: "metaLayersNamesList"
  silent:
    - log: "TIDL Meta pipeLine (proto) file  : ../nets/cones.prototxt"

summary: the detection prototxt does not exist
title: the detection prototxt {% if fault.path %}`{{ fault.path }}` {% endif %}does not exist
severity: error
when:
  fault: prototxt_not_found
explains: [aftermath]
causes:
  - summary: "`object_detection:meta_layers_names_list` is not the path of a file"
    confidence: certain
    because: despite its name, the option takes one path, and a relative one starts at the working directory
    fixes:
      - action: give the prototxt's absolute path; in Docker, the path inside the container
        snippet: |
          import os
          options["object_detection:meta_layers_names_list"] = os.path.abspath("model.prototxt")
        language: python
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/README.md
      - use: start-from-example-prototxt
        action: >-
          if you have none, take the one that TI's training repositories export beside the model, or remove both
          `object_detection:` options to leave the post-processing on Arm
        basis: inferred
examples:
  fires:
    - log: "[TIDL Import]  ERROR: File provided in meta_layers_names_list : ../nets/cones.prototxt does not exist -- [tidl_runtimes_import_common.cpp, 590]"
      line: 1
      says: "`../nets/cones.prototxt`"
  silent:
    - log: "TIDL Meta pipeLine (proto) file  : ../nets/cones.prototxt"

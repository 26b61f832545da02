summary: TFLite cannot open the model file
title: TFLite cannot open the model file `{{ failure.path }}`
severity: error
when:
  failure: tflite_model_unreadable
explains: [{kind: aftermath, origin: other}]
causes:
  - summary: the model file is not at that path, or this user may not read it
    confidence: possible
    because: TFLite needs the `.tflite` file for inference too, in addition to the compiled artifacts
    evidence:
      - {if: tidl_involved, then: likely}
    fixes:
      - action: >-
          correct the path of the `.tflite` file, or copy the model to that path. A relative path starts at the working
          directory
        snippet: ls -l {{ failure.path }}
        basis: inferred
examples:
  fires:
    - log: |
        File "/srv/edgeai-tidl-tools/run_tflite.py", line 31, in main
        ValueError: Could not open '../models/lanes.tflite'.
      line: 2
      says: ls -l ../models/lanes.tflite
  silent:
    - log: "ValueError: Could not open 'labels.txt'."

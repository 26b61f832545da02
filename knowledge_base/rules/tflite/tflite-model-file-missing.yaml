summary: TFLite cannot open the model file
title: TFLite cannot open `{{ failure.message.split("'")[1] }}`
severity: error
when:
  failure: {kind: python_exception, where: {message: {starts_with: "Could not open '", contains: .tflite}}}
if: tidl_ran or in_ti_script
explains: [aftermath]
causes:
  - summary: the file is not there, or this user cannot read it
    confidence: likely
    because: TFLite needs the `.tflite` file at inference too; the compiled artifacts do not replace it
    fixes:
      - action: copy the model next to its artifacts, or correct the path; a relative one starts at the working directory
        snippet: ls -l {{ failure.message.split("'")[1] }}
        basis: inferred
examples:
  fires:
    - log: |
        File "/srv/edgeai-tidl-tools/run_tflite.py", line 31, in main
        ValueError: Could not open '../models/lanes.tflite'.
      line: 2
      says: ls -l ../models/lanes.tflite
  silent:
    - log: "ValueError: Could not open 'detect.tflite'."

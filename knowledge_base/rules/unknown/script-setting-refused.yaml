summary: a script or application does not accept one of its settings
title: "{{ fault.speaker }} does not accept one of its settings"
title_if:
  - if: fault.subject
    title: "{{ fault.speaker }} does not accept the setting `{{ fault.subject }}`"
severity: error
recognises: family
when:
  fault: {level: error, where: {family: script-setting}}
explains: [aftermath]
subjects: fault.subject
also:
  extension: {contains: "ERROR: model extension", cite: false}
  place: {kind: traceback_frame, before: fault, near: 6}
causes:
  - summary: the model's file is in a format that TI's tools do not read
    confidence: likely
    if: extension
    because: tidlrunner chooses the runtime by the extension of `model_path`
    fixes:
      - {action: "export the model to ONNX or TFLite, and give that file as `model_path`", basis: inferred}
  - summary: a key or a value in the script's settings, its YAML file or the model's `param.yaml` is missing or wrong
    confidence: possible
    because: "the program checked what it was given, and said: `{{ fault.statement }}`"
    evidence:
      - if: place
        because: the check is in `{{ place.file }}`, and the code there shows which values are accepted
    fixes:
      - action: >-
          correct {{ [fault.subject] | code | listing or "that setting" }}. Compare your configuration with one of
          TI's for the same task, from the same release, because the keys change between releases
        basis: inferred
collect:
  - use: try-ti-model
examples:
  fires:
    - log: |
        Traceback (most recent call last):
          File "/srv/edgeai-benchmark/edgeai_benchmark/lanes.py", line 26, in run
        AssertionError: resize_mode must be one of pad or crop
      line: 3
      says: ["the setting `resize_mode`", "lanes.py"]
    - log: |
        File "/srv/edgeai-tidlrunner/tidlrunner/edgeai_tidlrunner/runner/lanes.py", line 30, in load
        RuntimeError: ERROR: model extension h5 is not supported
      line: 2
      says: export the model to ONNX
  silent:
    - log: |
        Traceback (most recent call last):
          File "/srv/shop/cart.py", line 26, in run
        AssertionError: colour must be red

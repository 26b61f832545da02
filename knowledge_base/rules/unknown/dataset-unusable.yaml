summary: the data for calibration or evaluation is missing or too short
title: "{{ fault.speaker }} cannot use the dataset that it was given"
severity: error
recognises: family
when:
  fault: {level: error, where: {family: dataset}}
explains: [aftermath]
causes:
  - summary: the dataset is not at the configured path, is not in the expected layout, or has too few frames
    confidence: possible
    because: "the line is about the input data, and not about the model: `{{ fault.statement }}`"
    fixes:
      - action: check the dataset's path and name in your settings, and that the folder has the images and the annotations
        basis: inferred
      - action: give at least as many images as `calibration_frames` asks for, or lower that option
        basis: inferred
collect:
  - use: try-ti-model
examples:
  fires:
    - log: |
        Traceback (most recent call last):
          File "/srv/edgeai-benchmark/edgeai_benchmark/lanes.py", line 26, in run
        AssertionError: the dataset folder has no images
      line: 3
      says: "calibration_frames"
  silent:
    - log: |
        Traceback (most recent call last):
          File "/srv/shop/cart.py", line 26, in run
        AssertionError: the dataset is empty

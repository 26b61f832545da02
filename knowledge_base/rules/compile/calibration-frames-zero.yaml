summary: "`calibration_frames` is 0, so the compile never calibrates"
title: "`calibration_frames` is 0, so TIDL never calibrated the model and wrote no artifacts"
severity: error
when:
  frame: [{kind: frame_after_calibration, where: {frame: 1}}, {kind: option, where: {name: {ends_with: num_frames_calibration}, value: ["0", 0]}}]
unless: [subgraph_compiled, memory_planned]
causes:
  - summary: the option is 0, or a value such as `None` that TIDL reads as 0
    confidence: certain
    because: the first frame already counts as one too many; a script gets 0 from the length of an empty list of images
    fixes:
      - action: check that your list of calibration images is not empty, set `calibration_frames` to its length, and feed them all
        snippet: |
          assert len(calibration_inputs) > 0
          options["advanced_options:calibration_frames"] = len(calibration_inputs)
        language: python
        if: takes_options
        basis: reproduced
examples:
  fires:
    - log: "**********  Frame Index 1 Running inference - currFrameIdx > numFramesCalibration **********"
      line: 1
      says: calibration_frames
  silent:
    - log: "**********  Frame Index 21 Running inference - currFrameIdx > numFramesCalibration **********"

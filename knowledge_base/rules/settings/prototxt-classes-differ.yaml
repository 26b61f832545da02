summary: the prototxt has another number of classes than the model
title: the prototxt has `num_classes` {{ fault.given }}, but the model has {{ fault.right }} classes
severity: warning
when:
  fault: class_count_differs
causes:
  - summary: TIDL reads the head's channels at wrong places, so the boxes and labels are wrong
    confidence: likely
    because: >-
      `{{ fault.name }}` has {{ fault.channels }} channels, and {{ fault.given }} classes need {{ fault.expected }}. The
      importer does not compare them
    evidence:
      - if: fault.field == "class_input" and fault.right == fault.given + 1
        because: "`num_classes` counts the background class too"
    fixes:
      - {action: set the model's number of classes, snippet: "num_classes: {{ fault.right }}", language: text, basis: inferred}
  - summary: the further channels are keypoints, and not classes
    confidence: possible
    if: fault.field == "input" and fault.right - fault.given >= 8 and ((fault.right - fault.given) % 3 == 0 or (fault.right - fault.given) % 2 == 0)
    because: each keypoint takes 2 channels, or 3 with its confidence
    fixes:
      - action: for a pose model, set `num_keypoint` and `keypoint_confidence` in `detection_output_param`
        basis: inferred
examples:
  fires:
    - location: file
      events:
        - {kind: class_count_differs, origin: settings, location: file,
           fields: {name: class_8, field: class_input, given: 6, right: 7, channels: 28, expected: 24}}
    - location: file
      events:
        - {kind: class_count_differs, origin: settings, location: file,
           fields: {name: p3_out, field: input, given: 1, right: 52, channels: 57, expected: 6}}
  silent:
    - log: Number of OD backbone nodes = 88

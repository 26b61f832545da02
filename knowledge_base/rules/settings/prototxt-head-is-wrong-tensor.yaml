summary: a head in the prototxt is not the tensor that TIDL's decoder needs
title: the prototxt's head `{{ fault.name }}` {{ trouble[fault.why] }}
title_if:
  - if: fault.why == "swapped"
    title: the prototxt has `box_input` and `class_input` swapped
  - if: fault.why == "order"
    title: the prototxt lists `box_input` and `class_input` in a different order
severity: warning
subjects: fault.name
when:
  fault: [head_misplaced, heads_mispaired]
let:
  trouble: >-
    {"early": "comes before the end of the head, and has the shape " ~ fault.shape,
    "twice": "is listed twice, so another head is not read",
    "late": "is already reshaped for decoding, to " ~ fault.shape,
    "converted": "holds finished scores, to which TIDL applies its own sigmoid or softmax again",
    "distribution": "has the shape " ~ fault.shape ~ ", but TIDL needs the 4 channels after the distribution (DFL) is reduced",
    "channels": "has " ~ fault.channels ~ " channels, but its anchors, `num_classes` and `num_keypoint` need " ~ fault.expected}
causes:
  - summary: TIDL decodes this tensor in place of the right head, so the boxes are wrong
    confidence: certain
    if: fault.kind == "head_misplaced"
    because: TIDL replaces all that follows the heads with its own decoder, and the importer does not check their shapes
    fixes:
      - use: write-right-head
      - use: find-head-in-viewer
  - summary: TIDL pairs the heads by their position, so it decodes `{{ fault.box }}` with `{{ fault.name }}`
    confidence: certain
    if: fault.kind == "heads_mispaired"
    because: the importer does not compare the shapes of a pair
    fixes:
      - use: write-right-head
        action: list the class heads in the order of the box heads, so that this line is
      - action: exchange the two names, so that `box_input` has the head with 4 channels for each anchor
        if: not fault.right
        basis: inferred
examples:
  fires:
    - location: file
      events:
        - {kind: head_misplaced, origin: settings, location: file,
           fields: {field: input, name: p3_rows, why: late, shape: "[1, 3, 9, 8, 8]", right: p3_out}}
    - location: file
      events:
        - {kind: head_misplaced, origin: settings, location: file,
           fields: {field: input, name: p3_out, why: channels, channels: 28, expected: 27}}
    - location: file
      events:
        - {kind: heads_mispaired, origin: settings, location: file,
           fields: {why: order, box: box_8, name: class_16, right: class_8}}
    - location: file
      events:
        - {kind: heads_mispaired, origin: settings, location: file, fields: {why: swapped, box: class_8, name: box_8}}
  silent:
    - log: Number of OD backbone nodes = 88

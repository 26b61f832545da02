summary: the anchors in the prototxt do not fit the model's heads
title: the prototxt's anchors for `{{ fault.name }}` are not those in the model
title_if:
  - if: fault.kind == "anchor_count_differs"
    title: the prototxt gives `{{ fault.name }}` {{ fault.given }} anchors for each cell, but the model has {{ fault.right }}
  - if: fault.why == "order"
    title: the prototxt's heads and anchors are in a different order, so `{{ fault.name }}` gets another head's anchors
  - if: fault.why == "units"
    title: the prototxt's anchors for `{{ fault.name }}` are in grid cells, but TIDL takes pixels
  - if: fault.why in ("stride", "step")
    title: >-
      the prototxt's {{ field }} for `{{ fault.name }}` is not that head's stride,
      {{ fault.stride }}
severity: warning
subjects: fault.name
when:
  fault: [anchor_count_differs, anchors_differ]
let:
  field: >-
    "`step`" if fault.why == "step" else "anchor"
causes:
  - summary: TIDL reads the head's channels at wrong places, so the boxes are wrong
    confidence: certain
    if: fault.kind == "anchor_count_differs"
    because: the head has {{ fault.channels }} channels, and the prototxt needs {{ fault.expected }}
    fixes:
      - action: >-
          give this head the anchors that it was trained with, {{ fault.right }} in all. For YOLO, each is one `anchor_width` and
          one `anchor_height`. An SSD has one for each `max_size`, and for each `min_size` one square and one for each
          `aspect_ratio`, which `flip` doubles
        basis: inferred
  - summary: TIDL computes this head's boxes from the prototxt's values, so they have wrong sizes or places
    confidence: likely
    if: fault.kind == "anchors_differ"
    because: the head has a {{ fault.grid }} grid, so its stride is {{ fault.stride }} pixels
    fixes:
      - {use: write-corrected-line, action: replace the values in this block with the model's, if: fault.corrected}
      - action: give each head its own anchors. The finest grid has the smallest, and TIDL pairs them by their order
        if: fault.why == "order"
        basis: inferred
examples:
  fires:
    - location: file
      events:
        - {kind: anchor_count_differs, origin: settings, location: file,
           fields: {name: p3_out, given: 2, right: 3, channels: 27, expected: 18}}
    - location: file
      events:
        - {kind: anchors_differ, origin: settings, location: file,
           fields: {why: order, name: p3_out, grid: 16x16, stride: "8"}}
    - location: file
      events:
        - {kind: anchors_differ, origin: settings, location: file,
           fields: {why: values, name: p3_out, grid: 16x16, stride: "8", corrected: "anchor_width: [10]"}}
    - location: file
      events:
        - {kind: anchors_differ, origin: settings, location: file,
           fields: {why: units, name: p3_out, grid: 16x16, stride: "8", corrected: "anchor_width: [10]"}}
    - location: file
      events:
        - {kind: anchors_differ, origin: settings, location: file,
           fields: {why: step, name: box_8, grid: 16x16, stride: "8", corrected: "step: 8"}}
  silent:
    - log: Number of OD backbone nodes = 88

summary: the prototxt has another input size than the model
title: >-
  the prototxt's `in_width` and `in_height` are {{ fault.width }}x{{ fault.height }}, but
  {{ other_size }}
  {{ fault.right_width }}x{{ fault.right_height }}
severity: warning
when:
  fault: prototxt_size_differs
let:
  other_size: >-
    "the model's input is" if fault.basis == "model" else "`inWidth` and `inHeight` are"
causes:
  - summary: TIDL scales the anchors and the boxes by the prototxt's size, so the boxes have wrong places and sizes
    confidence: certain
    because: the importer does not compare the two sizes
    evidence:
      - if: fault.width == fault.right_height and fault.height == fault.right_width
        because: the width and the height are swapped
    fixes:
      - action: set the size of the input
        snippet: |
          in_width: {{ fault.right_width }}
          in_height: {{ fault.right_height }}
        language: text
        basis: inferred
      - action: if you did not mean to change the size of the model's input, remove `inWidth` and `inHeight` instead
        if: fault.basis == "config"
        basis: inferred
examples:
  fires:
    - location: file
      events:
        - {kind: prototxt_size_differs, origin: settings, location: file,
           fields: {width: 96, height: 160, right_width: 160, right_height: 96, basis: config}}
  silent:
    - log: Number of OD backbone nodes = 88

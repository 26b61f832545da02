summary: the prototxt's outputs are not those of the model
title: the prototxt's `output` `{{ fault.name }}` is not an output of the model
title_if:
  - if: fault.why == "count"
    title: the number of `output` fields is {{ fault.given }} in the prototxt, but {{ fault.expected }} in the model
  - if: fault.why == "order"
    title: the prototxt lists the `output` `{{ fault.name }}` first, so the boxes and the labels are swapped
severity: warning
severity_if:
  error: fault.why in ("count", "first") and not import_passed
when:
  fault: outputs_differ
explains: [prototxt_inconsistent, layer_sort_failed]
causes:
  - summary: TIDL gives the outputs of its detection layer these names, in this order
    confidence: certain
    because: the boxes come first, and any labels after them
    evidence:
      - if: fault.why in ("count", "first")
        because: the import stops unless the numbers are equal and the first name is an output of the model
    fixes:
      - {use: write-corrected-line, action: replace the `output` fields with the model's outputs}
examples:
  fires:
    - location: file
      events:
        - {kind: outputs_differ, origin: settings, location: file,
           fields: {why: first, name: boxes, corrected: 'output: "detections"'}}
    - location: file
      events:
        - {kind: outputs_differ, origin: settings, location: file, fields: {why: count, given: 1, expected: 2}}
    - location: file
      events:
        - {kind: outputs_differ, origin: settings, location: file, fields: {why: order, name: labels}}
  silent:
    - log: Number of OD backbone nodes = 88

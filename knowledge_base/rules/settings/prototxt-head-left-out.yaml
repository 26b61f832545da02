summary: the prototxt leaves out a head of the model
title: the prototxt leaves out the model's head `{{ fault.name }}`, so objects of that size are never found
severity: warning
subjects: fault.name
when:
  fault: head_left_out
causes:
  - summary: the prototxt was written for a model with fewer heads
    confidence: likely
    because: this {{ fault.grid }} tensor is made and used as the listed heads are, and TIDL drops all that they do not need
    fixes:
      - action: add a `yolo_param` block for it, with the anchors of that head
        snippet: 'input: "{{ fault.name }}"'
        language: text
        if: fault.field == "input"
        basis: inferred
      - action: add it with its `class_input`, and with a `prior_box_param` if the other heads have one
        snippet: 'box_input: "{{ fault.name }}"'
        language: text
        if: fault.field != "input"
        basis: inferred
examples:
  fires:
    - location: file
      events:
        - {kind: head_left_out, origin: settings, location: file,
           fields: {name: p5_out, grid: 4x4, field: input, listed: 2}}
    - location: file
      events:
        - {kind: head_left_out, origin: settings, location: file,
           fields: {name: box_32, grid: 4x4, field: box_input, listed: 2}}
  silent:
    - log: Number of OD backbone nodes = 88

summary: "`meta_arch_type` names another kind of detector than the prototxt describes"
title: "`{{ fault.key }}` is {{ fault.given }}, but the prototxt describes {{ fault.detector }}, which is type {{ fault.right }}"
severity: warning
when:
  fault: detector_type_differs
explains: [prototxt_inconsistent]
causes:
  - summary: TIDL builds the layers and outputs of another detector, so the compile stops or the boxes are wrong
    confidence: certain
    because: the prototxt's `{{ fault.block }}` block decides how the heads are read, and TIDL does not compare it with the type
    fixes:
      - {use: write-corrected-line, action: "set the type to {{ fault.right }}", basis: reproduced}
examples:
  fires:
    - location: file
      events:
        - {kind: detector_type_differs, origin: settings, location: file,
           fields: {key: metaArchType, given: "8", right: 6, detector: YOLOX, block: tidl_yolo}}
  silent:
    - options: {"object_detection:meta_arch_type": -1}

summary: the prototxt decodes boxes in another way than the detector
title: the prototxt's `code_type` is {{ fault.given }}, but {{ need }}
title_if:
  - if: not fault.given
    title: the prototxt has no `code_type`, but {{ need }}
severity: warning
when:
  fault: code_type_differs
let:
  reservation: >-
    "" if fault.is_sure else ". This is for YOLOv5 and YOLOv7; YOLOv3 needs CENTER_SIZE_EXP"
  need: >-
    fault.detector ~ " needs " ~ fault.right if fault.is_sure else "a YOLO head with several anchors needs a YOLO type"
causes:
  - summary: TIDL decodes the boxes with a wrong formula, so they have wrong places and sizes
    confidence: likely
    because: "`code_type` chooses the formula, and the importer does not compare it with the model"
    evidence:
      - if: fault.operator
        then: certain
        because: the model's own decoder uses {{ fault.operator }} for the sizes, as {{ fault.detector }} does
    fixes:
      - action: >-
          set it in `detection_output_param`{{ reservation }}
        snippet: "code_type: {{ fault.right }}"
        language: text
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/b3a7c2c/docs/od_meta_arch.md
examples:
  fires:
    - location: file
      events:
        - {kind: code_type_differs, origin: settings, location: file,
           fields: {given: CODE_TYPE_YOLO_V5, right: CODE_TYPE_YOLO_X, detector: YOLOX, operator: Exp, is_sure: 1}}
    - location: file
      events:
        - {kind: code_type_differs, origin: settings, location: file,
           fields: {right: CODE_TYPE_YOLO_V5, detector: YOLOv5}}
  silent:
    - log: Number of OD backbone nodes = 88

summary: the detection prototxt lacks a field, or does not agree with itself or with the model
title: the detection prototxt {{ entry.problem }}
severity: error
subjects: fault.problem
when:
  fault: prototxt_inconsistent
also:
  named: {kind: prototxt_named, before: fault}
let:
  entry: ref.prototxt_problems[fault.problem]
explains: [aftermath, import_error]
causes:
  - summary: "`meta_arch_type` names another kind of detector than the prototxt describes"
    confidence: likely
    if: fault.problem == "head_names"
    because: TIDL prints this message for a correct YOLOv5 prototxt when the type is 3, 5 or 8 in place of 6
    fixes:
      - {use: set-meta-arch-type, basis: reproduced}
      - use: set-meta-arch-type-in-config
  - summary: the prototxt was edited by hand, or belongs to another export of the model
    confidence: likely
    because: TIDL builds its detection layer from the prototxt, and stopped at this check
    evidence:
      - if: fault.expected is defined
        because: the number of outputs is {{ fault.given }} in the prototxt and {{ fault.expected }} in the model
    fixes:
      - action: in the prototxt, {{ entry.remedy }}
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/b3a7c2c/docs/od_meta_arch.md
      - use: start-from-example-prototxt
examples:
  fires:
    - log: "[TIDL Import]  ERROR: yolo_param_anchor_width_size and yolo_param_anchor_height_size is not matching, exiting"
      line: 1
      says: one `anchor_height`
    - log: "[TIDL Import]  FATAL ERROR: Number of output names provided in prototxt - 1 - do not match actual number of outputs of OD network - 3"
      line: 1
      says: 1 in the prototxt and 3 in the model
    - log: "[TIDL Import]  ERROR: Number of yolo head has to be minimum one, exiting"
      line: 1
      says: no detection head
    - log: "[TIDL Import] [PARSER] ERROR: Could not find all the inputs of tidl_ssd_detection_output_layer in the base network, Aborting"
      line: 1
      says: [another kind of detector, output name of a head's last Conv]
    - log: |
        ONNX model (Proto) file      : nets/kerb.onnx
        [TIDL Import] [PARSER] ERROR: Could not find all the inputs of tidl_ssd_detection_output_layer in the base network
      line: 2
      says: "metaArchType"
  silent:
    - log: Number of OD backbone nodes = 88

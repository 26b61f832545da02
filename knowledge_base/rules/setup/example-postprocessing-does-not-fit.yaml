summary: TI's example cannot draw the model's outputs
title: the model ran, but the post-processing of TI's example (`{{ place.caller }}`) cannot read its outputs
severity: error
general: true
when:
  fault: {kind: python_exception, where: {exception: [IndexError, ValueError, TypeError]}}
  place:
    kind: traceback_frame
    where: {caller: [get_class_labels, det_box_overlay, seg_mask_overlay, mask_transform]}
    before: fault
    near: 6
explains: [aftermath]
causes:
  - summary: the model's outputs have another number, order or shape than the post-processing for its task type expects
    confidence: likely
    because: the example calls this function after the inference, and it is written for the outputs of TI's own models
    fixes:
      - action: >-
          make `od_type` and `framework` in the model's entry fit its outputs. The example draws only finished boxes, so
          a model with raw detection heads needs a prototxt in `meta_layers_names_list`, or your own post-processing
        if: place.caller == "det_box_overlay"
        basis: inferred
      - action: >-
          check that the model's first output has one score for each class, and that `test_data/labels.txt` has a line
          for each class after a first line for the background
        if: place.caller == "get_class_labels"
        check: true
        basis: inferred
      - action: print the shapes of the outputs, and change the function `{{ place.caller }}` to fit them
        snippet: print([array.shape for array in output])
        language: python
        basis: inferred
  - summary: the outputs are wrong because of the offload to TIDL
    confidence: possible
    because: an output with wrong values or a wrong shape fails in the same place
    fixes:
      - action: >-
          copy the artifacts away, and run the example with `-d`, which empties their folder and does not use TIDL. If
          that works, look for an earlier error in the compile's log
        check: true
        basis: inferred
examples:
  fires:
    - log: |
        File "/srv/edgeai-tidl-tools/examples/osrt_python/common_utils.py", line 490, in det_box_overlay
        IndexError: list index out of range
      line: 2
      says: [od_type, "with `-d`"]
      omits: labels.txt
    - log: |
        File "/srv/edgeai-tidl-tools/examples/osrt_python/common_utils.py", line 400, in get_class_labels
        IndexError: list index out of range
      line: 2
      says: "labels.txt"
  silent:
    - log: |
        File "/srv/edgeai-tidl-tools/examples/osrt_python/ort/onnxrt_ep.py", line 190, in infer_image
        IndexError: list index out of range

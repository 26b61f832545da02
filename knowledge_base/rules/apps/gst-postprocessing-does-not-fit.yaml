summary: edgeai-gst-apps cannot draw the model's outputs
title: the model ran, but the post-processing of edgeai-gst-apps cannot read its outputs
severity: error
when:
  fault: {kind: python_exception, where: {exception: [IndexError, ValueError, TypeError, KeyError]}}
  place: {kind: traceback_frame, where: {file: {ends_with: apps_python/post_process.py}}, before: fault, near: 6}
explains: [gst_fallout, aftermath]
causes:
  - summary: the model gives a class number that `param.yaml` or `dataset.yaml` does not list
    if: fault.exception == "KeyError"
    confidence: likely
    because: each class number is looked up in `label_offset_pred`, and then in the data set's categories
    fixes:
      - action: list every class of your model in `dataset.yaml`, and map each in `label_offset_pred` of `param.yaml`
        basis: inferred
  - summary: the outputs have another number, order or shape than the post-processing for `task_type` expects
    if: fault.exception != "KeyError"
    confidence: likely
    because: it is written for TI's own models. For detection it draws only finished boxes, and not raw heads
    fixes:
      - action: >-
          make `task_type` and `postprocess` in `param.yaml` fit the outputs, or change `post_process.py`. For a detector,
          compile it with its prototxt
        basis: inferred
examples:
  fires:
    - log: |
        File "/opt/edgeai-gst-apps/apps_python/post_process.py", line 236, in __call__
        KeyError: 17
      line: 2
      says: label_offset_pred
    - log: |
        File "/opt/edgeai-gst-apps/apps_python/post_process.py", line 215, in __call__
        IndexError: too many indices for array
      line: 2
  silent:
    - log: |
        File "/srv/shop/post_process.py", line 21, in run
        KeyError: 17

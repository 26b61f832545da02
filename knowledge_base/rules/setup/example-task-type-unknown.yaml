summary: the model's entry has a task type that TI's example does not know
title: TI's example does not know the task type in the model's entry
severity: error
when:
  fault: {kind: python_exception, where: {family: example-task-type}}
also:
  place: {kind: traceback_frame, before: fault, near: 6}
explains: [aftermath]
causes:
  - summary: "`task_type` or `model_type` in `model_configs.py` is not one of the three values that the example handles"
    confidence: likely
    because: the example sets the variable in line {{ fault.line }} only for a task type that it knows
    fixes:
      - action: >-
          if TI's entries in your checkout have `task_type`, set it to `classification`, `detection` or `segmentation`.
          If they have `model_type`, set it to `classification`, `od` or `seg`
        basis: inferred
      - action: for any other task, write a script of your own that creates the session and feeds it your data
        basis: inferred
examples:
  fires:
    - log: |
        File "/srv/edgeai-tidl-tools/examples/osrt_python/ort/onnxrt_ep.py", line 300, in run_model
        UnboundLocalError: local variable 'test_images' referenced before assignment
      line: 2
      says: "`od` or `seg`"
    - log: |
        File "/srv/edgeai-tidl-tools/examples/osrt_python/common_utils.py", line 120, in gen_param_yaml
        UnboundLocalError: cannot access local variable 'model_type' where it is not associated with a value
      line: 2
  silent:
    - log: |
        File "/srv/edgeai-tidl-tools/examples/osrt_python/ort/onnxrt_ep.py", line 300, in run_model
        UnboundLocalError: local variable 'lanes' referenced before assignment

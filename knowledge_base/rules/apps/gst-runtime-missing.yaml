summary: edgeai-dl-inferer does not have the model's runtime
title: the runtime that the model's `param.yaml` names is not available
title_if:
  - {if: failure.needs_c7x, title: "a TVM model cannot run, because the application has TIDL turned off"}
severity: error
when:
  failure: [model_runtime_missing, {kind: python_exception, where: {exception: NameError}}]
also:
  reader: {kind: traceback_frame, where: {file: {ends_with: edgeai_dl_inferer.py}}, before: failure, near: 4}
if: reader or failure.kind == "model_runtime_missing"
explains: [gst_fallout, gst_app_error, aftermath]
causes:
  - summary: the runtime is not installed in this Python, or `session_name` is not one that this SDK knows
    confidence: likely
    if: not failure.needs_c7x
    because: edgeai-dl-inferer hides a failed import. `onnxrt` needs `onnxruntime`, `tflitert` `tflite_runtime`, and `tvmdlr` `dlr`
    fixes:
      - action: >-
          use the board's own `python3`, and a model for a runtime that it has installed. This shows why the import fails
        snippet: for name in onnxruntime tflite_runtime dlr; do python3 -c "import $name"; done
        basis: inferred
  - summary: "`SOC` is not set, so the application chose Arm"
    confidence: likely
    if: failure.needs_c7x
    because: a compiled TVM model always calls the C7x
    fixes:
      - use: gst-init-script
examples:
  fires:
    - log: |
        File "/usr/lib/python3.12/site-packages/edgeai_dl_inferer.py", line 260, in __init__
        NameError: name 'onnxrt' is not defined
      line: 2
    - {log: "[ERROR] CPU Execution mode is not supported for TVM", line: 1, says: detect_soc.sh}
  silent:
    - log: |
        File "/srv/shop/cart.py", line 26, in total
        NameError: name 'onnxrt' is not defined

summary: edgeai-gst-apps does not fit the installed edgeai-dl-inferer
title: edgeai-gst-apps and the installed edgeai-dl-inferer are from different releases
severity: error
when:
  failure:
    - {kind: python_exception, where: {exception: [AttributeError, TypeError], message: {contains: [ModelConfig, "'onnxrt'", "'tflitert'", "'tvmdlr'"]}}}
    - {kind: module_attribute_missing, where: {module: edgeai_dl_inferer}}
also:
  place: {kind: traceback_frame, where: {file: {contains: [apps_python/, optiflow/]}}, cite: false}
if: place or tidl_involved
supersedes: [python-package-api-changed]
explains: [gst_fallout, gst_app_error, aftermath]
causes:
  - summary: edgeai-gst-apps was cloned at another branch or version than the board's SDK
    confidence: likely
    because: the application uses a part of `edgeai_dl_inferer` that the installed version does not have
    fixes:
      - action: use the edgeai-gst-apps of the board's own SDK, in `/opt/edgeai-gst-apps`, or check out that SDK's tag
        basis: inferred
examples:
  fires:
    - log: |
        File "/home/kim/edgeai-gst-apps/apps_python/edge_ai_class.py", line 100, in __init__
        TypeError: ModelConfig.__init__() takes 3 positional arguments but 4 were given
      line: 2
  silent:
    - log: |
        File "/srv/llm/serve.py", line 26, in main
        AttributeError: 'ModelConfig' object has no attribute 'layers'

summary: the pipeline's tensor is not the one that the model takes
title: the tensor that the GStreamer pipeline delivers is smaller than the model's input
severity: error
when:
  failure: {kind: python_exception, where: {exception: TypeError, message: {starts_with: buffer is too small}}}
  place: {kind: traceback_frame, where: {caller: pull_tensor}, before: failure, near: 6}
explains: [gst_fallout, aftermath]
causes:
  - summary: the model takes float32, but without `tiovxdlpreproc` the pipeline delivers 8-bit frames
    confidence: likely
    because: the application leaves that element out when `SOC` is not set or is `arm`
    fixes:
      - use: gst-init-script
      - action: on a machine without TI's elements, use a model whose input is uint8 (`input_optimization` in `param.yaml`)
        basis: inferred
  - summary: "`crop` in the model's `param.yaml` is not the size of its input"
    confidence: possible
    because: the pipeline is built from that file, and not from the model
    fixes:
      - {action: "set `resize` and `crop` in `param.yaml` to the model's input size", basis: inferred}
examples:
  fires:
    - log: |
        File "/opt/edgeai-gst-apps/apps_python/gst_wrapper.py", line 140, in pull_tensor
        TypeError: buffer is too small for requested array
      line: 2
  silent:
    - log: |
        File "/srv/shop/images.py", line 14, in load
        TypeError: buffer is too small for requested array

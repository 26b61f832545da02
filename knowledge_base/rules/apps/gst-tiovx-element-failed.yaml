summary: a TIOVX GStreamer element cannot start
title: >-
  {% if failure.module %}the {{ failure.module }} module could not create its
  {{ failure.what | replace("!", "") | trim }}
  {%- else %}{{ "`" ~ failure.element ~ "`" if failure.element else "a TIOVX element" }} could not start{% endif %}
about: |
  The `tiovx` elements capture, scale, convert and compose video. None of them runs the model, so recompiling it does
  not help.
severity: error
tells: symptom
when:
  failure: [{kind: tiovx_module_failed, where: {module: {lacks: TIDL}}}, gst_tiovx_init_failed]
explains: [gst_fallout, gst_app_error, aftermath]
causes:
  - summary: the ISP's tuning files are missing, or are for another sensor
    if: failure.module in ["VISS", "SENSOR", "LDC"] or failure.element_type in ["GstTIOVXISP", "GstTIOVXLDC"]
    confidence: possible
    because: the camera elements read them as they start
    fixes:
      - action: check `sensor-name`, and that each file given in a `dcc-` property exists
        snippet: ls -R /opt/imaging
        basis: inferred
  - summary: the element does not support the negotiated format or size
    confidence: possible
    because: this is video processing around the model, and not TIDL
    fixes:
      - action: compare the formats that `gst-launch-1.0 -v` prints with those in `gst-inspect-1.0` for the element
        basis: inferred
  - summary: shared memory is used up, or another process holds the accelerator
    confidence: possible
    because: all TIOVX programs share one heap, and the image's own demo may be running
    fixes:
      - {action: "stop other video programs or reboot, and run it alone and as root", basis: inferred}
collect:
  - action: run it with `GST_DEBUG=3`, which names the step that failed, and with the remote cores' log
    snippet: |
      /opt/vx_app_arm_remote_log.out &
      export GST_DEBUG=3
examples:
  fires:
    - log: "ERROR: from element /GstPipeline:pipeline0/GstTIOVXISP:tiovxisp0: Unable to init TIOVX module"
      line: 1
      says: ["`tiovxisp0` could not start", tuning files]
    - log: "[MULTI-SCALER-MODULE] Unable to create output array!"
      line: 1
      omits: tuning files
    - log: "ERROR: from element /GstPipeline:pipeline0/GstTIOVXMultiScaler:display: Unable to init TIOVX module"
      line: 1
      omits: tuning files
  silent:
    - log: "ERROR: from element /GstPipeline:pipeline0/GstFileSrc:filesrc0: Resource not found."

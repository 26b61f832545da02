summary: a TIOVX GStreamer element cannot start
title: a TIOVX GStreamer element could not start
title_if:
  - if: failure.module
    title: the TIOVX module {{ failure.module }} could not create its {{ failure.what | replace("!", "") | trim }}
  - if: failure.element
    title: the GStreamer element `{{ failure.element }}` could not start
about: |
  The `tiovx` elements capture, scale, convert and compose video. None of them runs the model, so recompiling the model
  does not help.
severity: error
tells: symptom
when:
  failure:
    - {kind: tiovx_module_failed, where: {module: {lacks: TIDL}}}
    - gst_tiovx_init_failed
    - {kind: gst_plugin_error, where: {message: {contains: [module init failed, init module failed, sensor error, to register the]}}}
let:
  is_camera: failure.function.startswith(("gst_tiovx_isp", "gst_tiovx_ldc"))
explains: [gst_fallout, gst_app_error, aftermath]
causes:
  - summary: the ISP's tuning files are missing, or are for another sensor
    if: failure.module in ["VISS", "SENSOR", "LDC"] or failure.element_type in ["GstTIOVXISP", "GstTIOVXLDC"] or is_camera
    confidence: possible
    because: the camera elements read the tuning files when they start
    fixes:
      - action: check the element's `sensor-name`, and check that each file in its `dcc-` properties exists
        snippet: ls -R /opt/imaging
        check: true
        basis: inferred
  - summary: the element does not support the video's format or size
    confidence: possible
    because: this element processes the video before or after the model, and is not part of TIDL
    fixes:
      - action: compare the formats that `gst-launch-1.0 -v` prints with those that `gst-inspect-1.0` lists for the element
        check: true
        basis: inferred
  - summary: the shared memory is used up, or another process is using the accelerator
    confidence: possible
    because: all TIOVX programs share one heap, and the demo that the image starts at boot may still be running
    fixes:
      - action: stop all other video programs or reboot the board, and then run your application alone and as root
        if: host != "pc"
        basis: inferred
collect:
  - action: >-
      run the application again with `GST_DEBUG=3`, which names the step that failed, while the log of the remote cores
      is shown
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
    - log: "0:00:02.104000000   911 0x2f1a40 ERROR tiovxldc gsttiovxldc.c:310:gst_tiovx_ldc_init_module:<tiovxldc0> tiovx init sensor error: -1"
      line: 1
      says: tuning files
  silent:
    - log: "ERROR: from element /GstPipeline:pipeline0/GstFileSrc:filesrc0: Resource not found."

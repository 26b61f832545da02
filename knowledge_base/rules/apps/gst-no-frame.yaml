summary: the GStreamer pipeline delivers no frame
title: the application got no frame from its GStreamer pipeline, and this line does not say why
about: |
  edgeai-gst-apps waits a few seconds for each frame and prints this when none comes. The frame is pulled before
  inference, so the line says nothing about the model.
severity: error
tells: symptom
when:
  failure: gst_no_frame
explains: [gst_fallout, gst_app_error, aftermath]
causes:
  - summary: the input delivers nothing, or not in the format, resolution and frame rate of the config file
    confidence: possible
    because: the application asks the camera, file or RTSP stream for exactly what `inputs` states
    fixes:
      - action: >-
          see what the source offers, and make `inputs` match; to rule the source out, try one of the videos in
          `/opt/edgeai-test-data/videos`
        snippet: |
          v4l2-ctl --device /dev/video-usb-cam0 --list-formats-ext            # a camera
          gst-launch-1.0 -v uridecodebin uri=rtsp://YOUR_STREAM ! fakesink    # a stream
        basis: inferred
  - summary: an element between the source and the model, such as the ISP, scaler or pre-processing, failed
    confidence: possible
    because: its own error may be hidden by the status screen, or printed only by a remote core
    fixes:
      - action: run the input pipeline that the application prints with `gst-launch-1.0`, ending it in `fakesink`
        basis: inferred
collect:
  - use: gst-verbose
  - use: c7x-log
examples:
  fires:
    - log: |
        [ERROR] Error pulling frame from GST Pipeline
        [ERROR] Error pulling tensor from GST Pipeline
      line: 1
      omits: ["likely:", "certain:"]
  silent:
    - log: "[UTILS] [lanes] Time for 'dl-inference':  8.10 ms (avg  8.02 ms)"

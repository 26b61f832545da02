summary: the GStreamer pipeline delivers no frame
title: the application got no frame from its GStreamer pipeline, and the log does not say why
about: |
  edgeai-gst-apps waits a few seconds for each frame, and prints this message when none comes. It waits for the frame
  before it runs inference, so the line says nothing about the model.
severity: error
tells: symptom
when:
  failure: gst_no_frame
explains: [gst_fallout, gst_app_error, aftermath]
causes:
  - summary: the input delivers no video, or not in the format, resolution and frame rate of the config file
    confidence: possible
    because: the application asks the camera, file or RTSP stream for exactly what the `inputs` section states
    fixes:
      - action: >-
          list the formats that the source offers, and put one of them in the `inputs` section. To see whether the source
          is at fault, try one of the videos in `/opt/edgeai-test-data/videos`
        snippet: |
          v4l2-ctl --device /dev/video-usb-cam0 --list-formats-ext            # a camera
          gst-launch-1.0 -v uridecodebin uri=rtsp://YOUR_STREAM ! fakesink    # a stream
        basis: inferred
  - summary: an element between the source and the model, such as the ISP, the scaler or the pre-processing, failed
    confidence: possible
    because: the status screen can hide that element's own error, and some errors are printed only by a remote core
    fixes:
      - action: >-
          copy the input pipeline that the application prints, end it in `fakesink`, and run it with `gst-launch-1.0`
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

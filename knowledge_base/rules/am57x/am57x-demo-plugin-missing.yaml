summary: the BeagleBone AI demo cannot find the OpenCV plugin of mjpg-streamer
title: mjpg-streamer cannot load `input_opencv.so`, which the TIDL demo of BeagleBone AI needs
severity: error
when:
  missing: mjpg_plugin_missing
also:
  summary: mjpg_input_failed
explains: [{kind: aftermath, origin: other}, other_error]
causes:
  - summary: the installed mjpg-streamer was built without its OpenCV plugin
    confidence: possible
    because: the log suggests `LD_LIBRARY_PATH`, but that helps only if `input_opencv.so` exists on the board
    fixes:
      - action: on BeagleBone AI, download and install the mjpg-streamer package that has the plugin
        snippet: sudo apt update && sudo apt install mjpg-streamer-opencv-python ti-tidl
        basis: confirmed
        source: https://github.com/beagleboard/cloud9-examples/issues/17
examples:
  fires:
    - {log: "dlopen: input_opencv.so: cannot open shared object file: No such file or directory", line: 1}
  silent:
    - log: "dlopen: input_uvc.so: cannot open shared object file: No such file or directory"

summary: the BeagleBone AI demo lacks mjpg-streamer's OpenCV plugin
title: mjpg-streamer cannot load `input_opencv.so`, which the BeagleBone AI's TIDL demo needs
severity: error
when:
  missing: mjpg_plugin_missing
also:
  summary: mjpg_input_failed
explains: [aftermath, other_error]
causes:
  - summary: the installed mjpg-streamer was built without its OpenCV plugin
    confidence: possible
    because: the hint about `LD_LIBRARY_PATH` helps only if the file exists somewhere
    fixes:
      - action: on BeagleBone AI, install the build that has the plugin
        snippet: sudo apt update && sudo apt install mjpg-streamer-opencv-python ti-tidl
        basis: confirmed
        source: https://github.com/beagleboard/cloud9-examples/issues/17
examples:
  fires:
    - {log: "dlopen: input_opencv.so: cannot open shared object file: No such file or directory", line: 1}
  silent:
    - log: "dlopen: input_uvc.so: cannot open shared object file: No such file or directory"

summary: the camera or input file does not exist
title: the video input `{{ missing.source }}` does not exist
title_if:
  - {if: not missing.source, title: the video input cannot be opened}
severity: error
when:
  missing:
    - gst_camera_missing
    - {kind: gst_source_missing, where: {from_app: 1}}
    - {kind: gst_source_missing, where: {source: {starts_with: [/dev/video, /opt/edgeai]}}}
let:
  is_camera: '"/dev/" in (missing.source or "")'
if: >-
  tidl_ran or application_started or ti_script_started
  or missing.source and (missing.kind == "gst_source_missing" or "-cam" in missing.source)
explains: [gst_fallout, gst_app_error, aftermath]
causes:
  - summary: the camera has another device name, or was not detected; the model is not at fault
    if: is_camera
    confidence: possible
    because: device numbers can change, and only TI's camera set-up script makes links such as `/dev/video-usb-cam0`
    fixes:
      - action: set up the cameras again with TI's script, and put the device that it prints under `source` in the config file
        snippet: bash /opt/edgeai-gst-apps/scripts/setup_cameras.sh
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-gst-apps/blob/464f70b/scripts/setup_cameras.sh
      - action: if a CSI camera is not listed, check its cable, and check that its device-tree overlay is applied at boot
        basis: inferred
  - summary: the path under `source` in the config file is wrong, or TI's test data is not installed
    if: not is_camera
    confidence: possible
    because: the file names of TI's test data differ between SDK releases
    fixes:
      - action: put the path of a video or image that exists under `source` in the config file
        snippet: ls /opt/edgeai-test-data/*
        basis: inferred
examples:
  fires:
    - {log: "[ERROR] Cannot identify device '/dev/video-usb-cam1'.", line: 1, says: setup_cameras.sh}
    - {log: "\" /opt/edgeai-test-data/videos/yard.h264 \" doesn't exist", line: 1, omits: setup_cameras.sh}
    - log: |
        root@am68a-sk:/opt/edgeai-gst-apps/apps_python# ./app_edgeai.py ../configs/lanes.yaml
        [ERROR] Could not open resource for reading.
      line: 2
      says: under `source`
  silent:
    - log: "Cannot identify device '/dev/video0'."

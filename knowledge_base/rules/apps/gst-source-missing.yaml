summary: the camera or input file does not exist
title: the video input `{{ missing.source }}` does not exist
title_if:
  - {if: is_format, title: edgeai-gst-apps does not know the file type of its input}
  - {if: not missing.source, title: the video input cannot be opened}
severity: error
when:
  missing:
    - gst_camera_missing
    - gst_source_unsupported
    - {kind: gst_source_missing, where: {from_app: 1}}
    - {kind: gst_source_missing, where: {source: {present: true}}}
also:
  heading: {contains: Invalid Input, before: missing, near: 1}
let:
  is_format: missing.kind == "gst_source_unsupported"
  is_known_path: (missing.source or "").startswith(("/dev/video", "/opt/edgeai"))
  is_camera: '"/dev/" in (missing.source or "")'
if: >-
  (heading or is_known_path) if missing.kind == "gst_source_missing" and missing.source
  else is_format or tidl_ran or application_started or ti_script_started or "-cam" in (missing.source or "")
explains: [gst_fallout, gst_app_error, aftermath]
causes:
  - summary: the file under `source` has an extension that the application does not read
    if: is_format
    confidence: likely
    because: it chooses the decoder by the extension, in lower case, so `.jpeg` and `.MP4` are refused too
    fixes:
      - action: rename or convert the file to one of the extensions that the log lists, and correct `source` in the config file
        basis: inferred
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
    if: not is_camera and not is_format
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
    - log: |
        Invalid Input
        " /home/kim/road.mp4 " doesn't exist
      line: 2
      says: "`/home/kim/road.mp4` does not exist"
    - log: |
        Invalid Input Format
        Supported Image input formats :  ['.jpg', '.png']
      line: 2
      says: [file type, rename or convert]
  silent:
    - log: "Cannot identify device '/dev/video0'."

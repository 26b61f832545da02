summary: the camera or input file does not exist
title: the input `{{ missing.source }}` does not exist
severity: error
when:
  missing:
    - gst_camera_missing
    - {kind: gst_source_missing, where: {source: {starts_with: [/dev/video, /opt/edgeai]}}}
also:
  started: {kind: [vx_started, vx_zone_switch, app_starting, app_started], cite: false}
if: tidl_ran or started or missing.kind == "gst_source_missing" or "-cam" in missing.source
explains: [gst_fallout, gst_app_error, aftermath]
causes:
  - summary: the camera has another device name, or was not detected; the model is not at fault
    if: '"/dev/" in missing.source'
    confidence: possible
    because: device numbers change, and links such as `/dev/video-usb-cam0` are made only by the set-up script
    fixes:
      - action: detect the cameras again, and put the device that this prints in `source`
        snippet: bash /opt/edgeai-gst-apps/scripts/setup_cameras.sh
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-gst-apps/blob/464f70b/scripts/setup_cameras.sh
      - action: if a CSI camera is not listed, check its cable, and that its device-tree overlay is applied at boot
        basis: inferred
  - summary: the path in `source` is wrong, or the test data is not installed
    if: '"/dev/" not in missing.source'
    confidence: possible
    because: the file names of TI's test data differ between SDK releases
    fixes:
      - {action: name a file that exists, snippet: ls /opt/edgeai-test-data/*, basis: inferred}
examples:
  fires:
    - {log: "[ERROR] Cannot identify device '/dev/video-usb-cam1'.", line: 1, says: setup_cameras.sh}
    - {log: "\" /opt/edgeai-test-data/videos/yard.h264 \" doesn't exist", line: 1, omits: setup_cameras.sh}
  silent:
    - log: "Cannot identify device '/dev/video0'."

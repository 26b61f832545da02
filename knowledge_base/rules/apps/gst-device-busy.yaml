summary: a demo cannot use the camera or the display
title: the application cannot use the display
title_if:
  - {if: failure.device == "camera", title: "the camera `{{ failure.source }}` is in use by another program"}
severity: error
when:
  failure: gst_device_busy
if: tidl_involved or application_started or soc or "-cam" in failure.source
explains: [gst_fallout, gst_app_error, aftermath]
causes:
  - summary: another program holds it, such as the demo or the desktop that starts at boot
    confidence: likely
    because: only one program at a time may use a camera, or draw with `kmssink`. The model is not at fault
    fixes:
      - action: close the demo that starts at boot, and stop any other video program. This lists those that hold a device
        snippet: ls -l /proc/[0-9]*/fd/* 2>/dev/null | grep -E '/dev/(video|dri)'
        basis: inferred
  - summary: no display was connected at boot, or the container does not have `/dev/dri`
    if: failure.device == "display"
    confidence: possible
    because: "`kmssink` needs a connected display"
    fixes:
      - {action: "connect a display and start again, or set `sink` in the config file to a file or to `remote`", basis: inferred}
examples:
  fires:
    - {log: "[ERROR] Device '/dev/video-usb-cam0' is busy", line: 1}
    - log: |
        APP: Init ... !!!
        [ERROR] Could not open DRM module (null)
      line: 2
  silent:
    - log: "Cannot identify device '/dev/video0'."

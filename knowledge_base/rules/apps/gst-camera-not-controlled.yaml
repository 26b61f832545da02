summary: the ISP element cannot set the camera's exposure
title: "`{{ failure.element or 'tiovxisp' }}` cannot set the camera's exposure and gain, so the picture may be too dark or bright"
severity: warning
when:
  failure:
    kind: gst_plugin_error
    where: {message: {starts_with: [Unknown sensor, Unable to open video device, Unable to call exposure, Unable to call analog]}}
also:
  unknown: {kind: gst_plugin_error, where: {message: {starts_with: Unknown sensor}}, cite: false}
causes:
  - summary: the plugin has no exposure settings for this `sensor-name`
    confidence: certain
    if: unknown
    because: they are built into `tiovxisp`, for a few sensors only
    fixes:
      - action: use a `sensor-name` that this lists, or add your sensor to edgeai-gst-plugins and build it again
        snippet: gst-inspect-1.0 tiovxisp | grep -A 15 sensor-name
        basis: inferred
  - summary: "`sink_0::device` does not name the sensor's V4L2 sub-device"
    confidence: likely
    if: not unknown
    because: the numbers of `/dev/v4l-subdev*` change with the cameras and the boot order
    fixes:
      - action: set up the cameras again with TI's script, and set `sink_0::device` to the sub-device that it prints
        snippet: bash /opt/edgeai-gst-apps/scripts/setup_cameras.sh
        basis: inferred
examples:
  fires:
    - {log: "0:00:02.104000000   911 0x2f1a40 ERROR tiovxisp gsttiovxisp.c:310:gst_tiovx_isp_map_2A_values:<tiovxisp0> Unknown sensor: SENSOR_MINE", line: 1, says: sensor-name}
    - {log: "0:00:02.104000000   911 0x2f1a40 ERROR tiovxisp gsttiovxisp.c:310:gst_tiovx_isp_postprocess:<tiovxisp0> Unable to call exposure ioctl: -1", line: 1, says: sub-device}
  silent:
    - log: "Unable to open video device: /dev/video0"

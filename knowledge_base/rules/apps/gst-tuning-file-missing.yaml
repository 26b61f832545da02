summary: the ISP element cannot read its tuning files
title: "`tiovxisp` cannot read the tuning (DCC) files for the camera"
severity: error
when:
  failure:
    - gst_tuning_file_missing
    - {kind: gst_plugin_error, where: {function: {contains: _isp}, message: {contains: [has size of 0, create TI 2A wrapper]}}}
explains: [gst_fallout, gst_app_error, aftermath]
causes:
  - summary: "`dcc-isp-file` or `dcc-2a-file` is not set, or names a file that is missing or empty"
    confidence: likely
    because: the ISP needs both files, made for this sensor, resolution and mode
    fixes:
      - action: set the element's `dcc-isp-file`, and `sink_0::dcc-2a-file`, to your sensor's files from this list
        snippet: find /opt/imaging -name 'dcc_viss*.bin' -o -name 'dcc_2a*.bin'
        basis: inferred
examples:
  fires:
    - {log: "0:00:02.104000000   911 0x2f1a40 ERROR tiovxisp gsttiovxisp.c:310:gst_tiovx_isp_init_module:<tiovxisp0> DCC ISP config file not specified", line: 1}
    - {log: "Unable to open 2A config file: /opt/imaging/imx219/dcc_2a.bin", line: 1}
  silent:
    - log: "[VISS-MODULE] Unable to create raw image!"

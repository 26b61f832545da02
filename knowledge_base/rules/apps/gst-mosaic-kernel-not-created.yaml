summary: "`tiovxmosaic` cannot register its kernel"
title: the GStreamer element `tiovxmosaic` could not register its OpenVX kernel
severity: error
when:
  failure: {kind: tiovx_module_failed, where: {module: IMG-MOSAIC, what: {starts_with: kernel}}}
also:
  release: {within: vx_error, before: failure, near: 3, all: true}
supersedes: [gst-tiovx-element-failed, openvx-error]
explains: [gst_fallout, {within: vx_error}, aftermath]
causes:
  - summary: the process has a second `tiovxmosaic` element, which early releases of edgeai-gst-plugins do not allow
    confidence: possible
    because: each mosaic element registers a kernel when it starts, and no model is involved in that
    fixes:
      - action: use only one `tiovxmosaic` element in each process, or use the plugins of a later SDK
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-gst-plugins/issues/107
collect:
  - action: run the pipeline with a single `tiovxmosaic` element, and see whether the pipeline starts
examples:
  fires:
    - {log: "[IMG-MOSAIC-MODULE] Unable to create kernel with 2 inputs!", line: 1}
  silent:
    - log: "[IMG-MOSAIC-MODULE] Unable to create output image!"

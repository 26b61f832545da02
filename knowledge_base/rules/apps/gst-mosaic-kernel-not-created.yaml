summary: "`tiovxmosaic` cannot register its kernel"
title: "`tiovxmosaic` could not register its OpenVX kernel"
severity: error
when:
  failure: {kind: tiovx_module_failed, where: {module: IMG-MOSAIC, what: {starts_with: kernel}}}
also:
  release: {within: vx_error, before: failure, near: 3, all: true}
supersedes: [gst-tiovx-element-failed, openvx-error]
explains: [gst_fallout, {within: vx_error}, aftermath]
causes:
  - summary: the process has a second mosaic, which early releases of edgeai-gst-plugins do not allow
    confidence: possible
    because: each mosaic registers a kernel as it starts; no model is involved
    fixes:
      - action: use one mosaic in each process, or the plugins of a later SDK
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-gst-plugins/issues/107
collect:
  - action: run the pipeline with a single `tiovxmosaic`, and see whether it starts
examples:
  fires:
    - {log: "[IMG-MOSAIC-MODULE] Unable to create kernel with 2 inputs!", line: 1}
  silent:
    - log: "[IMG-MOSAIC-MODULE] Unable to create output image!"

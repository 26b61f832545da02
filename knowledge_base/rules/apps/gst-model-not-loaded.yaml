summary: a GStreamer application cannot load the model
title: the application could not set up the model, and this line does not say why
severity: error
tells: symptom
when:
  failure: gst_model_not_loaded
if: not failure.exception
explains: [gst_fallout, gst_app_error, aftermath]
causes:
  - summary: "`param.yaml` is missing, lacks a key, or names files that are not there"
    confidence: possible
    because: the runtime, the model file, the artifacts and the pre-processing are all read from it
    fixes:
      - action: compare it with that of a model in `/opt/model_zoo`; its paths are relative to the model's folder
        basis: inferred
  - summary: the runtime refused the artifacts
    confidence: possible
    because: the board accepts only artifacts of its own SDK and SoC
    fixes:
      - use: recompile-with-matching-tools
collect:
  - use: gst-verbose
  - use: c7x-log
examples:
  fires:
    - {log: "[09:14:02.000.000412]:ERROR:[initialize:0950] DLInferer::makeInferer() failed.", line: 1}
  silent:
    - log: "RuntimeError: Failed to create inferer"
    - log: "[UTILS] [lanes] Time for 'dl-inference':  8.10 ms (avg  8.02 ms)"

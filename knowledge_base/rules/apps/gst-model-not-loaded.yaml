summary: a GStreamer application cannot load the model
title: the application could not set up the model, and the log does not say why
severity: error
tells: symptom
when:
  failure: gst_model_not_loaded
if: not failure.exception
explains: [gst_fallout, gst_app_error, aftermath]
causes:
  - summary: the model's `param.yaml` is missing, lacks a key, or names files that do not exist
    confidence: possible
    because: the application reads the runtime, the model file, the artifacts and the pre-processing from that file
    fixes:
      - action: >-
          compare your `param.yaml` with that of a model in `/opt/model_zoo`. The paths in the file are relative to the
          model's folder
        basis: inferred
  - summary: the runtime refused the model's artifacts
    confidence: possible
    because: a board accepts only artifacts that were compiled for its own SDK and SoC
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

summary: a GStreamer application cannot load the model
title: the application could not set up the model, and the log does not say why
title_if:
  - {if: failure.unset, title: "`{{ failure.element or 'tidlinferer' }}` has no `model` property"}
  - {if: failure.element, title: "`{{ failure.element }}` cannot use the folder in its `model` property"}
severity: error
tells: symptom
when:
  failure: gst_model_not_loaded
if: not failure.exception
explains: [gst_fallout, gst_app_error, aftermath]
causes:
  - summary: the path is not the model folder, or its `param.yaml` lacks a key or names a file that is not there
    confidence: possible
    because: the runtime, the model file, the artifacts and the pre-processing are all read from that file
    evidence:
      - {if: failure.element and not tidl_ran, then: likely}
    fixes:
      - action: >-
          give the folder that holds `param.yaml` as the model path, and check that the files which it names are in that
          folder
        snippet: grep -E 'session_name|model_path|artifacts_folder' YOUR_MODEL/param.yaml
        basis: inferred
      - action: compare your `param.yaml` with that of a model in `/opt/model_zoo`
        check: true
        basis: inferred
  - summary: the runtime refused the model's artifacts
    confidence: possible
    if: not failure.unset and not failure.reading
    because: a board accepts only artifacts that were compiled for its own SDK and SoC
    fixes:
      - use: recompile-with-matching-tools
collect:
  - {use: gst-verbose, if: not failure.element}
  - use: c7x-log
examples:
  fires:
    - {log: "[09:14:02.000.000412]:ERROR:[initialize:0950] DLInferer::makeInferer() failed.", line: 1}
    - log: "0:00:02.104000000   911 0x2f1a40 ERROR tidlpostproc gsttidlpostproc.c:310:gst_parse_model:<tidlpostproc0> Getting Post Proc config failed"
      line: 1
      says: ["`tidlpostproc0` cannot use", "likely: the path is not"]
      omits: recompile
    - {log: "0:00:02.104000000   911 0x2f1a40 ERROR tidlinferer gsttidlinferer.c:310:gst_transform_caps:<tidlinferer0> model property is not set", line: 1}
  silent:
    - log: "RuntimeError: Failed to create inferer"
    - log: "[UTILS] [lanes] Time for 'dl-inference':  8.10 ms (avg  8.02 ms)"

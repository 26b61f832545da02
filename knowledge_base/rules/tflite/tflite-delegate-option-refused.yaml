summary: the TIDL delegate for TFLite exits because of an option
title: the TIDL delegate exited because the option `artifacts_folder` is not set
title_if:
  - if: refusal.option == "priority"
    title: the TIDL delegate exited because the option `priority` is {{ refusal.priority }}, and it must be 0 to 7
severity: error
when:
  refusal: delegate_option_refused
explains: [{kind: aftermath, origin: other}, tflite_delegate_not_loaded]
subjects: refusal.option
causes:
  - summary: the options given to `load_delegate` do not name the folder of the compiled artifacts
    if: refusal.option == "artifacts_folder"
    confidence: certain
    because: "`artifacts_folder` has no default, and both the compile and inference need it"
    fixes:
      - action: set `artifacts_folder` to the folder that the compile wrote
        snippet: |
          options["artifacts_folder"] = "path/to/artifacts"
          delegate = tflite.load_delegate("libtidl_tfl_delegate.so", options)
        language: python
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/19e8987/docs/model_inference.md
  - summary: the option `priority` is out of range
    if: refusal.option == "priority"
    confidence: certain
    because: the delegate accepts only 0, the highest priority, to 7
    fixes:
      - action: set `priority` to a number from 0 to 7, or leave the option out
        snippet: options["priority"] = 0
        language: python
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/19e8987/docs/model_inference.md
examples:
  fires:
    - {log: "ERROR : Please provide priority betweeen 0-7 provided:12... exiting", line: 1, says: "is 12"}
    - {log: "ERROR : Please provide artifacts folders path ... exiting", line: 1, says: load_delegate, omits: "0 to 7"}
  silent:
    - log: "****** In DelegatePrepare ******"

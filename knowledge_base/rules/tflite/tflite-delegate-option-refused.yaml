summary: the TFLite delegate exits over an option
title: >-
  the TIDL delegate exits because
  {% if refusal.option == "priority" %}`priority` is {{ refusal.priority }}, outside 0 to 7
  {%- else %}it has no `artifacts_folder`{% endif %}
severity: error
when:
  refusal: delegate_option_refused
explains: [aftermath, tflite_delegate_not_loaded]
subjects: "[refusal.option]"
causes:
  - summary: the options given to `load_delegate` do not name the compiled model's folder
    if: refusal.option == "artifacts_folder"
    confidence: certain
    because: the option has no default, and inference needs it as much as the compile does
    fixes:
      - action: pass the folder that the compile wrote
        snippet: |
          options["artifacts_folder"] = "path/to/artifacts"
          delegate = tflite.load_delegate("libtidl_tfl_delegate.so", options)
        language: python
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/README.md
  - summary: the model's priority is out of range
    if: refusal.option == "priority"
    confidence: certain
    because: the delegate accepts only 0 to 7
    fixes:
      - action: set it in that range, or leave it out
        snippet: options["priority"] = 0
        language: python
        basis: inferred
examples:
  fires:
    - {log: "ERROR : Please provide priority betweeen 0-7 provided:12... exiting", line: 1, says: "is 12"}
    - {log: "ERROR : Please provide artifacts folders path ... exiting", line: 1, says: load_delegate, omits: "0 to 7"}
  silent:
    - log: "****** In DelegatePrepare ******"

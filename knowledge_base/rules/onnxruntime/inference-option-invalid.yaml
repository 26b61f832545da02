summary: an inference option of the TIDL provider is not set or not valid
title: the TIDL provider's option `{{ fault.option }}` {{ fault.problem }}
title_if:
  - if: fell_back_to_cpu
    title: the TIDL provider's option `{{ fault.option }}` {{ fault.problem }}, so ONNX Runtime fell back to the CPU
tags: [cpu-fallback]
severity: error
severity_if: {warning: fell_back_to_cpu}
when:
  fault: inference_option_invalid
explains: [provider_refused, {kind: aftermath, origin: other}]
subjects: fault.option
causes:
  - summary: "`artifacts_folder` does not name the folder of the compiled artifacts"
    confidence: certain
    if: fault.option == "artifacts_folder"
    because: the provider needs this folder, and a relative path starts at the working directory
    fixes:
      - use: name-the-artifacts-folder
  - summary: the option `priority` is out of range
    confidence: certain
    if: fault.option == "priority"
    because: the provider accepts only 0, the highest priority, to 7
    fixes:
      - action: >-
          set `priority` to a number from 0 to 7. In C++, initialize the `c_api_tidl_options` before you set any option
        snippet: options["priority"] = 0
        language: python
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/19e8987/docs/model_inference.md
examples:
  fires:
    - log: "ERROR : artifacts_folder not a directory"
      line: 1
      says: "error: the TIDL provider's option `artifacts_folder` is not a folder"
    - log: "ERROR : Please provide priority betweeen 0-7 ... exiting"
      line: 1
      says: 'options["priority"]'
    - log: |
        ERROR : artifacts_folder not a directory
        Falling back to ['CPUExecutionProvider'] and retrying.
      line: 1
      says: "fell back to the CPU"
  silent:
    - log: "artifacts_folder = /opt/lanes/artifacts"

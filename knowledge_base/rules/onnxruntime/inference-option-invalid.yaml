summary: an inference option is unset or invalid
title: >-
  the provider option `{{ fault.option }}` {{ fault.problem }}{% if fell_back %}, so ONNX Runtime fell back to the
  CPU{% endif %}
tags: [cpu-fallback]
severity: error
severity_if: {warning: fell_back}
when:
  fault: inference_option_invalid
also:
  refusal: {kind: provider_refused, cite: false}
let:
  fell_back: refusal and "EP Error" in refusal.text
explains: [aftermath]
subjects: fault.option
causes:
  - summary: "`artifacts_folder` does not lead to the compiled artifacts"
    confidence: certain
    if: fault.option == "artifacts_folder"
    because: the provider says so, and a relative path starts at the working directory
    fixes:
      - action: give the absolute path of the folder that holds `allowedNode.txt` and the `.bin` files
        snippet: options["artifacts_folder"] = os.path.abspath("artifacts")
        language: python
        basis: inferred
  - summary: the priority is out of range
    confidence: certain
    if: fault.option == "priority"
    because: the provider takes only 0 to 7
    fixes:
      - action: use the default; in C++, call `OrtSessionsOptionsSetDefault_Tidl` before you set any field
        snippet: options["priority"] = 0
        language: python
        basis: inferred
examples:
  fires:
    - log: "ERROR : artifacts_folder not a directory"
      line: 1
      says: "error: the provider option `artifacts_folder` is not a folder"
    - log: "ERROR : Please provide priority betweeen 0-7 ... exiting"
      line: 1
      says: 'options["priority"]'
  silent:
    - log: "artifacts_folder = /opt/lanes/artifacts"

summary: ModelMaker does not know the model
title: ModelMaker has no model called `{{ unknown.model }}`
title_if:
  - if: unknown.kind == "benchmark_selection_ambiguous"
    title: ModelMaker did not find exactly one compile configuration for the model
  - if: unknown.value
    title: ModelMaker has no model called `{{ unknown.model }}` for {{ unknown.value }}
severity: error
when:
  unknown:
    # A traceback quotes the source line too, with its placeholder.
    - {kind: modelmaker_model_unknown, where: {model: {lacks: "{"}}}
    - {kind: benchmark_selection_ambiguous}
if: tidl_involved or unknown.key
explains: [aftermath, modelmaker_model_unknown]
causes:
  - summary: this release of ModelMaker does not offer the configured `model_name` for the task and the device
    confidence: likely
    if: unknown.kind == "modelmaker_model_unknown"
    because: the list of models differs by release, task and device
    fixes:
      - action: take a `model_name` from the sample configuration for your task, in the same checkout of ModelMaker
        basis: inferred
  - summary: edgeai-benchmark has no configuration with the model's id, or has several
    confidence: likely
    if: unknown.kind == "benchmark_selection_ambiguous"
    because: ModelMaker compiles with edgeai-benchmark's configuration for the model, and needs exactly one
    fixes:
      - action: >-
          check out ModelMaker and edgeai-benchmark at the same release branch, and install them again with ModelMaker's
          set-up script
        basis: inferred
examples:
  fires:
    - log: "please check if the given model_name is valid: yolox_huge_lite"
      line: 1
    - log: "AssertionError: specify a unique model name in edgeai-benchmark. found 0 configs"
      line: 1
      says: same release branch
    - {log: "lanes_lite is not a supported model for the device AM62A. please try one of the supported models", line: 1}
  silent:
    - log: could not find pretrained model for bert-tiny

summary: ModelMaker does not know the model
title: >-
  {% if unknown.kind == "benchmark_selection_ambiguous" %}ModelMaker found no single compile configuration for the
  model{% else %}ModelMaker has no model `{{ unknown.model }}`
  {%- if unknown.value %} for {{ unknown.value }}{% endif %}{% endif %}
severity: error
when:
  unknown: [modelmaker_model_unknown, benchmark_selection_ambiguous]
# A traceback quotes the source line too, with its placeholder.
if: '"{" not in unknown.text and (tidl_ran or in_ti_script or "model_name" in unknown.text)'
explains: [aftermath, modelmaker_model_unknown]
causes:
  - summary: the configuration's `model_name` is not one that this release offers for the task and device
    confidence: likely
    if: unknown.kind == "modelmaker_model_unknown"
    because: the list of models differs by release, task and device
    fixes:
      - action: take a `model_name` from the sample configuration for your task in the same checkout
        basis: inferred
  - summary: edgeai-benchmark does not hold exactly one configuration with the model's id
    confidence: likely
    if: unknown.kind == "benchmark_selection_ambiguous"
    because: ModelMaker compiles with edgeai-benchmark's configuration for the model, and needs one match
    fixes:
      - action: check out both projects at the same release branch, and run ModelMaker's set-up script again
        basis: inferred
examples:
  fires:
    - log: "please check if the given model_name is valid: yolox_huge_lite"
      line: 1
    - log: "AssertionError: specify a unique model name in edgeai-benchmark. found 0 configs"
      line: 1
      says: same release branch
  silent:
    - log: could not find pretrained model for bert-tiny

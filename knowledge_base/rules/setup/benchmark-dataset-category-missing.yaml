summary: an edgeai-benchmark pipeline has no `dataset_category`
title: edgeai-benchmark filters by `dataset_selection`, but a pipeline has no `dataset_category`
severity: error
when:
  lack: dataset_category_missing
explains: [aftermath]
causes:
  - summary: a custom pipeline config lacks the key that the filter reads
    confidence: certain
    because: the check stops the run before any model reaches TIDL
    fixes:
      - action: turn the filter off in the settings file
        snippet: "dataset_selection : null"
        language: text
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-benchmark/blob/r9.2/settings_base.yaml
      - action: or give each pipeline config a `dataset_category` that the filter lists
        basis: inferred
examples:
  fires:
    - log: "AssertionError: dataset_selection is set, but dataset_category is not defined in pipeline_config: {'task_type': 'detection'}"
      line: 1
    - log: |
        File "/srv/edgeai-benchmark/edgeai_benchmark/pipelines/pipeline_runner.py", line 263, in _check_model_selection
          assert dataset_category is not None
      line: 2
  silent:
    - log: "dataset_selection : null"

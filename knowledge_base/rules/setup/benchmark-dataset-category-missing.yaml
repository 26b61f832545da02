summary: an edgeai-benchmark pipeline has no `dataset_category`
title: edgeai-benchmark filters by `dataset_selection`, but a pipeline has no `dataset_category`
severity: error
when:
  lack: dataset_category_missing
explains: [aftermath]
causes:
  - summary: a custom pipeline config does not have the key `dataset_category`, which the filter reads
    confidence: certain
    because: this check stops the run before any model reaches TIDL
    fixes:
      - action: turn off the data set filter in edgeai-benchmark's settings file
        snippet: "dataset_selection : null"
        language: text
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-benchmark/blob/r9.2/settings_base.yaml
      - action: give each pipeline config a `dataset_category` that is listed in `dataset_selection`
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

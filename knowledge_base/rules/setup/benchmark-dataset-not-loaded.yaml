summary: edgeai-benchmark has not loaded a pipeline's data set
title: edgeai-benchmark did not run a model, because its data set was not loaded
severity: error
severity_if: {warning: lack.model}
when:
  lack: dataset_not_loaded
explains: [aftermath]
causes:
  - summary: the settings leave that data set out
    confidence: likely
    because: a pipeline needs its calibration and input data, and `dataset_loading` decides which sets are loaded
    fixes:
      - action: >-
          in the settings file, let `dataset_loading` and `dataset_selection` include the model's data set, and check
          that it is under `datasets_path`
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-benchmark/blob/r9.2/settings_base.yaml
examples:
  fires:
    - log: "AssertionError: got input_dataset=None. please check settings.dataset_loading"
      line: 1
  silent:
    - log: "dataset_loading : True"

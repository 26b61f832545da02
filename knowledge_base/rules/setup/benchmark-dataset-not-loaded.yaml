summary: edgeai-benchmark has not loaded a pipeline's data set
title: edgeai-benchmark did not run a model, because the model's data set was not loaded
severity: error
severity_if: {warning: lack.model}
when:
  lack: dataset_not_loaded
explains: [aftermath]
causes:
  - summary: edgeai-benchmark's settings leave out the data set that the model needs
    confidence: likely
    because: a pipeline needs its calibration and input data, and `dataset_loading` decides which data sets are loaded
    fixes:
      - action: >-
          in the settings file, add the model's data set to `dataset_loading` and `dataset_selection`, and check that
          the data set is in the folder `datasets_path`
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-benchmark/blob/r9.2/settings_base.yaml
examples:
  fires:
    - log: "AssertionError: got input_dataset=None. please check settings.dataset_loading"
      line: 1
  silent:
    - log: "dataset_loading : True"

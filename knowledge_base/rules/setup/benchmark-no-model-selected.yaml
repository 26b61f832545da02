summary: the filters of edgeai-benchmark or tidlrunner leave no model
title: no model was run, because the model filters in the settings match none
severity: error
when:
  lack: no_model_selected
explains: [aftermath, no_model_selected]
causes:
  - summary: "`model_selection` or `model_shortlist` excludes every model"
    confidence: likely
    because: a model runs only if it passes every filter
    fixes:
      - action: set `model_shortlist` to null, and set `model_selection` to the id of your model or to null
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-benchmark/blob/r9.2/settings_base.yaml
examples:
  fires:
    - {log: "ERROR: no models selected for command: compile - model_shortlist: 10, model_selection: lanes", line: 1}
  silent:
    - log: "INFO: number of configs: 3"

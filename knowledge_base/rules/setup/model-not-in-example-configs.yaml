summary: TI's example has no entry for the model
title: TI's example has no model entry called `{{ unknown.model }}`
severity: error
when:
  unknown: model_not_configured
explains: [aftermath]
causes:
  - summary: the name after `-m` is not in the example's list of models
    confidence: certain
    because: the example takes the name of a model's entry, and not the model's file
    fixes:
      - action: >-
          use a name from the example's list of models, or copy an entry there for your model. The list is
          `model_configs.py` up to tools 11.1, and `config.yaml` beside `basic_example.py` from 11.2
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/custom_model_evaluation.md
examples:
  fires:
    - log: lane-net ot found in availbale list of model configs - dict_keys(['cl-ort-resnet18-v1'])
      line: 1
    - {log: "[ERROR] No models found with specified model filter: ['lane-net']", line: 1, says: config.yaml}
  silent:
    - log: "Running_Model :  lane-net"

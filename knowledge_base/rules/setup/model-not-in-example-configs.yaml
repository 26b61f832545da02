summary: TI's example has no entry for the model
title: TI's example has no entry called `{{ unknown.model }}`
severity: error
when:
  unknown: model_not_configured
explains: [aftermath]
causes:
  - summary: the name is not a key of `models_configs`
    confidence: certain
    because: the example takes a model's name, not its file, and looks the name up in `model_configs.py`
    fixes:
      - action: use one of the names that the line lists, or copy an entry in `model_configs.py` for your model
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/custom_model_evaluation.md
examples:
  fires:
    - log: lane-net ot found in availbale list of model configs - dict_keys(['cl-ort-resnet18-v1'])
      line: 1
  silent:
    - log: "Running_Model :  lane-net"

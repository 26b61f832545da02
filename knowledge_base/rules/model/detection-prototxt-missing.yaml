summary: TIDL got no prototxt for the detection head
title: TIDL got no prototxt in `meta_layers_names_list`, so a detector's post-processing stays on Arm
about: |
  Older tools print this for every model, and it matters only for a detector. TI's example script `onnxrt_ep.py` forwards
  the two `object_detection:` options only when the model's entry is marked as a detector, and otherwise drops them
  silently.
severity: warning
severity_if:
  info: (split and split.percent >= 90) or not_detector
when:
  missing: meta_layers_missing
also:
  split: {kind: offload, cite: false}
  not_detector:
    kind: model_started
    where: {model: {starts_with: [cl-, ss-, de-, sr-]}}
    cite: false
causes:
  - summary: the prototxt was never set, or the script dropped it; for a model that is not a detector this is harmless
    confidence: likely
    because: TIDL runs a detector's post-processing only when it gets a prototxt and a `meta_arch_type`
    fixes:
      - use: pass-prototxt
      - action: >-
          if you use TI's `{{ model_format == 'TFLite' and 'tflrt_delegate.py' or 'onnxrt_ep.py' }}`, mark the model's entry
          as a detector, or the script drops both options: set
          `'model_type': 'od'`, or in later tools set `task_type` to `detection`
        applies: {sdk: "<=11.1"}
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/ort/onnxrt_ep.py
examples:
  fires:
    - log: "WARNING : 'meta_layers_names_list' is not provided - running OD post processing in ARM mode"
      line: 1
      says: "warning:"
    - log: |
        Running_Model :  cl-ort-mobilenet
        WARNING : 'meta_layers_names_list' is not provided - running OD post processing in ARM mode
      line: 2
      says: "info:"
    - log: |
        WARNING : 'meta_layers_names_list' is not provided - running OD post processing in ARM mode
        Final number of subgraphs created are : 1, - Offloaded Nodes - 118, Total Nodes - 121
      line: 1
      says: "info:"
  silent:
    - log: "TIDL Meta PipeLine (Proto) File  : detector.prototxt"

summary: "`core_start_idx` has no effect"
title: "the option `core_start_idx` has no effect on a model that was compiled for one core"
severity: info
when:
  note: core_start_ignored
causes:
  - summary: "`core_start_idx` is only for models that are compiled with `inference_mode` 1 or 2"
    confidence: certain
    because: these artifacts were compiled with `inference_mode` 0
    fixes:
      - action: choose the C7x with the option `core_number`, which counts from 1
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/README.md
examples:
  fires:
    - log: "TIDL_RT_OVX: WARNING : coreStartIdx is not applicable for inferenceMode = 0"
      line: 1
  silent:
    - log: core_start_idx = 1

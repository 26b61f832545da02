summary: "`core_start_idx` has no effect"
title: "`core_start_idx` has no effect on a model compiled for one core"
severity: info
when:
  note: core_start_ignored
causes:
  - summary: the option is only for inference modes 1 and 2
    confidence: certain
    because: the artifacts use mode 0
    fixes:
      - action: choose the core with `core_number`, counted from 1
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/README.md
examples:
  fires:
    - log: "TIDL_RT_OVX: WARNING : coreStartIdx is not applicable for inferenceMode = 0"
      line: 1
  silent:
    - log: core_start_idx = 1

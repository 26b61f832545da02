summary: initialisation at compile time is skipped
title: "`partial_init_during_compile` had no effect, so the model will only start more slowly"
severity: info
when:
  skipped: partial_init_skipped
causes:
  - summary: the emulated run that saves the initialised state failed
    confidence: likely
    because: the step is optional, but it runs the network as the board will, so test these artifacts there early
    fixes:
      - action: turn the step off
        snippet: options["advanced_options:partial_init_during_compile"] = 0
        language: python
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/README.md
examples:
  fires:
    - log: "[TIDL Import]  WARNING: Persistent data dumps not found for core 0. Skipping persistant data addition."
      line: 1
  silent:
    - log: partial_init_during_compile = 1

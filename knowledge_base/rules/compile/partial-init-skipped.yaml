summary: initialization at compile time is skipped
title: "`partial_init_during_compile` had no effect, so the model will take longer to start on the board"
severity: info
when:
  skipped: partial_init_skipped
causes:
  - summary: the run in host emulation that saves the initialized state failed
    confidence: likely
    because: the step is optional, but it runs the network as the board will, so test these artifacts on the board early
    fixes:
      - action: turn `partial_init_during_compile` off
        snippet: options["advanced_options:partial_init_during_compile"] = 0
        language: python
        if: takes_options
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3b5a99c/docs/model_compilation.md
examples:
  fires:
    - log: "[TIDL Import]  WARNING: Persistent data dumps not found for core 0. Skipping persistant data addition."
      line: 1
  silent:
    - log: partial_init_during_compile = 1

summary: tidlrunner stops at arguments that it does not know
title: tidlrunner did nothing, because it does not know the arguments {{ refused.value }}
severity: error
when:
  refused: runner_arguments_unknown
causes:
  - summary: an option is misspelt, or belongs to another command or release
    confidence: certain
    because: tidlrunner calls this a warning, and then exits with status 0 before any work
    fixes:
      - action: correct or remove those arguments. `tidlrunner/docs/options.md` in the checkout lists the options
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidlrunner/blob/fe6ffe1/tidlrunner/docs/options.md
examples:
  fires:
    - log: "WARNING: unknown args found for command: infer - ['--frames', '4']"
      line: 1
      says: "--frames"
  silent:
    - log: "manager.py:290: UserWarning: WARNING: unknown args found for command: infer - ['--frames', '4']"

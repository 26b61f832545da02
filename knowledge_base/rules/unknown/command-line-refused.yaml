summary: a script does not accept its command line
title: "the script does not accept its command line: `{{ fault.statement }}`"
severity: error
recognises: family
when:
  fault: {level: error, where: {family: command-line}}
explains: [aftermath]
causes:
  - summary: an argument is missing or misspelt, or it belongs to another release of the script
    confidence: likely
    because: Python's argument parser prints this line before the script starts its work
    fixes:
      - action: run the script with `--help`, and use only the arguments that it lists
        basis: inferred
examples:
  fires:
    - log: "onnxrt_ep.py: error: unrecognized arguments: --lanes 4"
      line: 1
      says: "--help"
  silent:
    - log: "cart.py: error: unrecognized arguments: --lanes 4"

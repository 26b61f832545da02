summary: the importer guesses how a constant is broadcast
title: TIDL cannot read the shape at an Add or Mul, and guesses that its constant is per channel
severity: info
when:
  guess: broadcast_guessed
causes:
  - summary: the model was saved without shape inference
    confidence: likely
    because: TIDL's guess is right for a bias or scale per channel, but any other constant gives wrong results
    fixes:
      - {use: recompute-stored-shapes, basis: inferred}
examples:
  fires:
    - log: "WARNING: Cannot read dims for variable input of Add/Mul operator, shape inference should be done on the model"
      line: 1
  silent:
    - log: "Supported TIDL layer type ---             Add -- bias_add"

summary: the importer guesses the scale of a TensorFlow resize
title: the importer could not read the size of a resize layer, and guessed that it enlarges by 2
severity: warning
when:
  guess: {kind: resize_ratio_guessed, all: true}
causes:
  - summary: the TensorFlow graph computes the size of the resize, and does not store it as a constant
    confidence: likely
    because: the import goes on with the guess, so the results are wrong if the model enlarges by any other factor
    fixes:
      - action: give each resize a constant size and freeze the graph again, or convert the model to TFLite or ONNX
        basis: inferred
examples:
  fires:
    - log: |
        Could not find the right resize ratio const, assuming it as 2x
        ===== Subgraph Compiled Successfully =====
      line: 1
      says: "warning:"
  silent:
    - log: "TF Model (Proto) File  : nets/kerb.pb"

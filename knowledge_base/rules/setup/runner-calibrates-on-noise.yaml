summary: tidlrunner calibrates the model on random data
title: tidlrunner was given no data, so it calibrates on random numbers and the artifacts will not be accurate
severity: warning
when:
  notice: calibration_data_random
causes:
  - summary: the command and its config file name no data loader
    confidence: certain
    because: calibration sets each layer's range from the inputs, so such artifacts are good only for measuring speed
    fixes:
      - action: compile again with real inputs, by giving `--data_name` and `--data_path`
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidlrunner/tree/fe6ffe1/tidlrunner
examples:
  fires:
    - {log: "WARNING: dataloader name is was not provided - will use random_dataloader and the resultant compiled artifacts may not be accurate.", line: 1}
  silent:
    - log: "INFO: model import done. output is in: work_dirs/lanes"

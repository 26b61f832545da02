summary: inference was started before the model was compiled
title: inference was started, but the model has no compiled artifacts folder
severity: error
# A compile that failed earlier in the log is the cause, and must rank first.
tells: symptom
when:
  lack: artifacts_not_compiled
explains:
  - artifacts_not_compiled
  - benchmark_task_failed
  - run_exited
  - {kind: python_exception, where: {path: {ends_with: [result.yaml, param.yaml]}}}
causes:
  - summary: the compile (TI's scripts also call it import) was not run for this model, or it failed
    confidence: likely
    because: the script checks for the artifacts folder before inference, and only a compile creates that folder
    fixes:
      - action: >-
          compile the model on an x86 PC first, which empties the model's artifacts folder. Use `run_import: True` in
          edgeai-benchmark's settings, `tidlrunner-cli compile`, or `--compile` with TI's example
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-benchmark/blob/r9.2/settings_import_on_pc.yaml
      - action: if you have compiled the model already, give tidldiag the `run.log` in the model's work folder
        check: true
        basis: inferred
  - summary: the artifacts were compiled into another folder, or were not copied to this machine
    confidence: possible
    because: the folder's path can depend on the SoC, on `tensor_bits` and on the folder from which the script starts
    fixes:
      - action: copy the compiled artifacts to the path that the error names, or use the same settings as in the compile
        basis: inferred
examples:
  fires:
    - log: "FileNotFoundError: ERROR:20260203-091240: artifacts_folder is missing, please run import (on pc) - /srv/work/lanes/artifacts"
      line: 1
      says: compile the model on an x86 PC first
    - log: "[ERROR][lanes] : Cannot find model-artifacts folder /srv/model-artifacts/lanes/artifacts"
      line: 1
    - log: "RuntimeWarning: self.run_dir does not exist work/lanes - compile the model before inference"
      line: 1
  silent:
    - log: |
        Segmentation fault (core dumped)
        INFO: compiled artifacts is in: /srv/work/lanes

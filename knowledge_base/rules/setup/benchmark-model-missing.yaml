summary: edgeai-benchmark does not get a model's file
title: edgeai-benchmark could not fetch the model's file into its work folder
severity: error
when:
  fault:
    - {kind: python_exception, where: {message: {contains: Unable to open proto file}}}
    - {kind: python_exception, where: {exception: FileNotFoundError}}
  place:
    kind: traceback_frame
    where: {file: {ends_with: basert_session.py}, caller: [get_model, _optimize_model]}
    before: fault
    near: 8
explains: [aftermath, other_error, complaint]
causes:
  - summary: edgeai-modelzoo is not beside this repository, or the model's `model_path` names no file
    confidence: likely
    because: >-
      the benchmark takes the model, or a `.link` file with its address, from `models_path`, and prints `Download done` even
      when it found neither
    fixes:
      - action: >-
          put edgeai-modelzoo of the same release beside this repository, or set `models_path` in the settings. For a model of
          your own, correct its `model_path`
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-benchmark/blob/r9.2/settings_base.yaml
examples:
  fires:
    - log: |
        File "/srv/edgeai-benchmark/edgeai_benchmark/sessions/basert_session.py", line 500, in get_model
        FileNotFoundError: [Errno 2] No such file or directory: '/srv/work/lanes/model/lanes.tflite'
      line: 2
      says: models_path
  silent:
    - log: |
        File "/srv/edgeai-benchmark/report.py", line 14, in main
        FileNotFoundError: [Errno 2] No such file or directory: '/srv/work/lanes/result.yaml'

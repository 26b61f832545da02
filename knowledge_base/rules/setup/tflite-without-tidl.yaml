summary: the TFLite interpreter in use is not TI's build
title: "this TFLite interpreter is not TI's build: it has no `get_TI_benchmark_data`"
severity: error
when:
  missing: {kind: benchmark_method_missing, where: {owner: {contains: Interpreter}}}
also:
  inspected: {kind: machine_runtime, where: {name: tflite_runtime, build: stock}}
supersedes: [machine-runtime-not-ti]
explains: [run_exited, benchmark_task_failed]
causes:
  - summary: the interpreter comes from PyPI's tflite-runtime or from TensorFlow, and not from TI's `tflite_runtime` wheel
    confidence: certain
    because: only TI's build has this method
    evidence:
      - if: inspected
        because: "`doctor` finds PyPI's tflite_runtime in `{{ inspected.path }}`"
    fixes:
      - action: in your script, take the interpreter from `tflite_runtime`, and not from `tf.lite`
        snippet: import tflite_runtime.interpreter as tflite
        language: python
        if: not inspected
        basis: inferred
      - use: install-ti-runtime
        with: {what: PyPI's TFLite runtime, packages: tflite-runtime}
        applies: {host: pc}
      - use: use-image-runtime
        applies: {host: board}
collect:
  - use: doctor-on-host
examples:
  fires:
    - log: "AttributeError: 'Interpreter' object has no attribute 'get_TI_benchmark_data'"
      line: 1
  silent:
    - log: "AttributeError: 'Interpreter' object has no attribute 'get_signature_list'"

summary: NumPy is not the version that a compiled module was built for
title: a compiled Python module cannot load the installed version of NumPy
title_if:
  - if: major
    title: NumPy 2 is installed, but a compiled Python module was built for NumPy 1
severity: error
severity_if: {warning: "signs[-1].is_warning"}
when:
  signs: {kind: numpy_mismatch, all: true}
also:
  major: {kind: numpy_mismatch, where: {built_for: 1}, cite: false}
  runtime_frame: {kind: traceback_frame, where: {file: {contains: [onnxruntime/, tflite_runtime/]}}, cite: false}
  inspected: {kind: machine_numpy, where: {runtime_for_numpy_1: {present: true}, major: {ge: 2}}}
if: tidl_involved or runtime_frame or not traceback_shown
supersedes: [machine-numpy-too-new]
explains:
  - {kind: [crash, run_exited]}
  - {kind: python_exception, where: {exception: [ImportError, AttributeError, SystemError, ValueError, RuntimeError]}}
causes:
  - summary: NumPy was changed after TI's runtimes were installed
    confidence: possible
    because: TI's onnxruntime up to 1.15 and TI's tflite_runtime need NumPy 1, and many packages install NumPy 2
    evidence:
      - if: tidl_involved
        then: likely
        because: this run uses TI's scripts
      - if: inspected
        then: certain
        because: "`doctor` finds NumPy {{ inspected.version }} beside TI's onnxruntime {{ inspected.runtime_for_numpy_1 }}"
    fixes:
      - use: install-numpy-1
      - use: ignore-user-packages
collect:
  - use: doctor-on-host
examples:
  fires:
    - log: |
        File "/srv/edgeai-tidl-tools/run.py", line 2, in <module>
        AttributeError: _ARRAY_API not found
        ImportError: numpy.core.multiarray failed to import
      line: 2
      says: [NumPy 2 is installed, "likely: NumPy was changed"]
  silent:
    - log: |
        File "/srv/shop/report.py", line 2, in <module>
        AttributeError: _ARRAY_API not found

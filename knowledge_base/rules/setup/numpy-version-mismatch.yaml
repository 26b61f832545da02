summary: NumPy is not the version that a compiled module was built for
title: >-
  {% if major %}NumPy 2 is installed, but a module was built for NumPy 1{% else %}a compiled module cannot load this
  NumPy{% endif %}
severity: error
severity_if: {warning: '"UserWarning" in signs[-1].text'}
when:
  signs: {kind: numpy_mismatch, all: true}
also:
  major: {kind: numpy_mismatch, where: {built_for: 1}, cite: false}
  runtime_frame: {kind: traceback_frame, where: {file: {contains: [onnxruntime/, tflite_runtime/]}}, cite: false}
  frame: {kind: traceback_frame, cite: false}
if: tidl_ran or in_ti_script or runtime_frame or not frame
explains: [aftermath]
causes:
  - summary: NumPy was changed after TI's runtimes were installed
    confidence: possible
    because: TI's onnxruntime up to 1.15 and tflite_runtime need NumPy 1, and many packages pull in NumPy 2
    evidence:
      - if: tidl_ran or in_ti_script
        then: likely
        because: this run uses TI's scripts
    fixes:
      - action: go back to NumPy 1 (TI pins 1.23.0 for Python 3.10), and leave TI's runtimes as they are
        snippet: python3 -m pip install {% if not major %}--upgrade {% endif %}'numpy<2'
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/requirements_pc.txt
      - action: if the other NumPy is in `~/.local`, have Python ignore that folder instead
        snippet: export PYTHONNOUSERSITE=1
        basis: inferred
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

summary: an installed package lacks a name that TI's scripts use
title: the installed `{{ gone.module }}` has no `{{ gone.attribute }}`
severity: error
when:
  gone: module_attribute_missing
also:
  ours:
    kind: traceback_frame
    where: {file: {contains: [edgeai, tidl, jai_benchmark, onnxrt_ep.py, tflrt_delegate.py]}}
    cite: false
if: tidl_ran or ours
explains: [aftermath]
subjects: gone.module
causes:
  - summary: NumPy is newer than the code that calls it
    confidence: likely
    if: gone.module == "numpy" and gone.attribute in ("int", "float", "bool", "object", "str", "long", "complex")
    because: NumPy 1.24 removed `np.{{ gone.attribute }}`
    fixes:
      - action: >-
          write plain `{{ gone.attribute | replace("long", "int") }}` on the failing line, or install the version that
          TI pins for Python 3.10
        snippet: python3 -m pip install numpy==1.23.0
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/requirements_pc.txt
  - summary: "`{{ gone.module.split('.')[0] }}` is not the version that the calling code was written for"
    confidence: possible
    because: TI's scripts need the versions of their own tag, and a later install can change them
    fixes:
      - action: install that tag's requirements again
        snippet: python3 -m pip install -r requirements_pc.txt
        applies: {host: pc}
        basis: inferred
  - summary: the package is half removed, or a file or folder of the same name hides it
    confidence: possible
    because: removing a stock onnxruntime also deletes the files of TI's, and Python searches the script's folder first
    if: gone.module != "numpy"
    fixes:
      - action: see what Python imports; if it prints `None`, uninstall the package and install it again
        snippet: python3 -c 'import sys; print(__import__(sys.argv[1]).__file__)' {{ gone.module }}
        basis: inferred
examples:
  fires:
    - log: |
        File "/srv/edgeai-benchmark/metrics.py", line 40, in score
        AttributeError: module 'numpy' has no attribute 'float'.
      line: 2
      says: numpy==1.23.0
  silent:
    - log: |
        File "/srv/shop/report.py", line 40, in score
        AttributeError: module 'numpy' has no attribute 'float'.

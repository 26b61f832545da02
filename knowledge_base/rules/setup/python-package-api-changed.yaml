summary: an installed package lacks a name that TI's scripts use
title: the installed `{{ gone.module }}` has no `{{ gone.attribute }}`
severity: error
when:
  gone: module_attribute_missing
let:
  package: gone.module.split(".")[0]
if: tidl_ran or in_ti_script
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
  - summary: TI's onnxruntime is half removed
    confidence: likely
    if: gone.module == "onnxruntime" and gone.attribute in ("InferenceSession", "SessionOptions", "__version__")
    because: every version has this name, and removing a stock onnxruntime also deletes the files of TI's
    fixes:
      - action: remove what is left, and let TI's set-up script install its wheel
        snippet: |
          python3 -m pip uninstall -y onnxruntime onnxruntime-tidl
          cd edgeai-tidl-tools && source ./setup.sh  # with SOC exported; from 11.2, see scripts/setup
        applies: {host: pc}
        basis: inferred
  - summary: "`{{ package }}` is not the version that the calling code was written for"
    confidence: possible
    because: TI's scripts need the versions of their own tag, and a later install can change them
    fixes:
      - action: >-
          install the onnx that TI pins: 1.13.0 for tools 9.1 to 10.0, and 1.14.0 for 10.1 and 11.0
        if: package == "onnx"
        snippet: python3 -m pip install onnx=={{ "1.13.0" if sdk_is(">=9.1,<=10.0") else "1.14.0" }}
        applies: {host: pc, sdk: ">=9.1"}
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/requirements_pc.txt
      - action: install the version in that tag's requirements or, where they pin none, a release as old as the tag
        if: package != "onnx"
        basis: inferred
  - summary: a file or folder of the same name hides the package
    confidence: possible
    because: Python searches the script's folder first
    fixes:
      - action: see which file Python imports
        snippet: python3 -c 'import sys; print(__import__(sys.argv[1]).__file__)' {{ package }}
        basis: inferred
examples:
  fires:
    - log: |
        File "/srv/edgeai-benchmark/metrics.py", line 40, in score
        AttributeError: module 'numpy' has no attribute 'float'.
      line: 2
      says: numpy==1.23.0
    - log: |
        File "/srv/edgeai-tidl-tools/convert.py", line 4, in <module>
        ImportError: cannot import name 'mapping' from 'onnx' (/opt/env/onnx/__init__.py)
      line: 2
      says: onnx==1.14.0
    - log: |
        File "onnxrt_ep.py", line 48, in <module>
        AttributeError: module 'onnxruntime' has no attribute 'SessionOptions'
      line: 2
      says: "likely: TI's onnxruntime is half removed"
  silent:
    - log: |
        File "/srv/shop/report.py", line 40, in score
        AttributeError: module 'numpy' has no attribute 'float'.

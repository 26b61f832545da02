summary: an installed package lacks a name that TI's scripts use
title: the installed `{{ gone.module }}` has no `{{ gone.attribute }}`
severity: error
when:
  gone: module_attribute_missing
let:
  package: gone.module.split(".")[0]
  is_onnx: package in ("onnx", "ml_dtypes")  # Only an onnx that is newer than TI's imports ml_dtypes.
if: tidl_involved or ref.modules[package].only_ti
explains: [aftermath]
subjects: gone.module
causes:
  - summary: "`formatter` in the model's entry names a class that the example does not have"
    confidence: likely
    if: gone.module == "config_utils.postprocess_utils"
    because: the example looks the name up in that file
    fixes:
      - action: set `formatter` in `model_configs.py` to one of the classes in `config_utils/postprocess_utils.py`
        basis: inferred
  - summary: NumPy is newer than the code that calls it
    confidence: likely
    if: gone.module == "numpy" and gone.attribute in ("int", "float", "bool", "object", "str", "long", "complex")
    because: NumPy 1.24 removed `np.{{ gone.attribute }}`
    fixes:
      - action: >-
          install the NumPy that TI pins for Python 3.10, or write plain `{{ gone.attribute | replace("long", "int") }}`
          on the line that fails
        snippet: python3 -m pip install numpy==1.23.0
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/requirements_pc.txt
  - summary: Pillow is newer than the code that calls it
    confidence: likely
    if: package == "PIL"
    because: Pillow 10 removed `ANTIALIAS`, `getsize` and `textsize`
    fixes:
      - action: install Pillow 9
        snippet: python3 -m pip install 'pillow<10'
        basis: inferred
  - summary: the script and the installed `{{ package }}` are from different tags
    confidence: likely
    if: ref.modules[package].only_ti
    because: TI moves and renames the modules of this package between releases
    fixes:
      - action: install `{{ package }}` again from the same checkout as the script, with that checkout's set-up script
        basis: inferred
  - summary: some files of TI's onnxruntime were deleted
    confidence: likely
    if: gone.module == "onnxruntime" and gone.attribute in ("InferenceSession", "SessionOptions", "__version__")
    because: every onnxruntime has `{{ gone.attribute }}`, and uninstalling PyPI's build also deletes files of TI's build
    fixes:
      - {use: install-ti-runtime, applies: {host: pc}}
      - {use: use-image-runtime, applies: {host: board}}
  - summary: "`{{ package }}` is not the version that the calling code was written for"
    confidence: possible
    if: package != "config_utils"
    because: TI's scripts need the versions of their own tag, and a later installation can change those versions
    fixes:
      - {use: install-pinned-onnx, if: is_onnx, with: {version: 1.14.0}, applies: {sdk: ">=10.1"}}
      - {use: install-pinned-onnx, if: is_onnx, with: {version: 1.13.0}, applies: {sdk: ">=9.1,<=10.0"}}
      - action: >-
          install the version of `{{ package }}` that `requirements_pc.txt` names at your tag of edgeai-tidl-tools. If it
          names none, install a release that is as old as the tag
        if: not is_onnx or sdk_is("<=9.0")
        basis: inferred
  - summary: a file or folder named `{{ package }}` beside the script hides the installed package
    confidence: possible
    because: Python searches the script's own folder first
    evidence:
      - {if: gone.is_partial, then: likely, because: the module imports itself}
    fixes:
      - action: see which file Python imports as `{{ package }}`
        snippet: python3 -c 'import sys; print(__import__(sys.argv[1]).__file__)' {{ package }}
        check: true
        basis: inferred
collect:
  - use: doctor-on-host
    if: package in ("onnxruntime", "numpy")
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
      says: "likely: some files of TI's onnxruntime were deleted"
    - log: |
        File "/srv/edgeai-benchmark/draw.py", line 40, in label
        AttributeError: 'FreeTypeFont' object has no attribute 'getsize'
      line: 2
      says: "pillow<10"
    - log: "ImportError: cannot import name 'optimize' from 'osrt_model_tools.onnx_tools'"
      line: 1
      says: "different tags"
    - log: |
        Traceback (most recent call last):
          File "/srv/edgeai-tidl-tools/work/onnx.py", line 3, in <module>
        AttributeError: partially initialized module 'onnx' has no attribute 'load'
      line: 3
      says: "likely: a file or folder named `onnx`"
    - log: |
        File "/srv/edgeai-tidl-tools/examples/osrt_python/ort/onnxrt_ep.py", line 370, in run_model
        AttributeError: module 'config_utils.postprocess_utils' has no attribute 'Lanes'
      line: 2
      says: set `formatter`
      omits: requirements_pc
  silent:
    - log: |
        File "/srv/shop/report.py", line 40, in score
        AttributeError: module 'numpy' has no attribute 'float'.

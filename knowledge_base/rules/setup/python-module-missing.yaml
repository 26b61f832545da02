summary: a Python module is not installed
title: Python cannot import `{{ lack.module }}`
severity: error
general: true
when:
  lack: {kind: module_missing, where: {module: {present: true}}}
also:
  frame: {kind: traceback_frame, cite: false}
let:
  package: lack.module.split(".")[0]
  # `google` holds more than protobuf.
  known: >-
    ref.modules[package]
    if package in ref.modules and (package != "google" or lack.module == package or "protobuf" in lack.module) else {}
  in_tidl: tidl_ran or in_ti_script
if: >-
  (known.only_ti and "WARNING" not in lack.text | upper) or "tidl" in lack.module
  or (lack.exception and (in_tidl or known.ti or (not frame and known.pip)))
explains: [aftermath, {kind: module_missing, where: {module: {same_as: lack.module}}}]
subjects: lack.module
causes:
  - summary: "{{ known.ti }} is not installed in this Python"
    confidence: possible
    if: known.ti
    because: for TIDL, TI's set-up script installs it; a package of that name from PyPI is no substitute
    evidence:
      - if: in_tidl or known.only_ti or "tidl" in lack.module
        then: likely
        because: the script carries on after a failed install, so the failure is easy to miss
    fixes:
      - action: >-
          with tools 10.0 to 11.1, import it as `osrt_model_tools.onnx_tools.tidl_onnx_model_optimizer`; the short name
          is for 9.2 and the latest tools
        if: lack.module == "tidl_onnx_model_optimizer"
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/ort/onnxrt_ep.py
      - action: install it from your edgeai-tidl-tools checkout (before 10_01_03_00 the folder is `scripts`)
        if: lack.module.startswith("osrt_model_tools")
        snippet: cd edgeai-tidl-tools/osrt-model-tools && source ./setup.sh
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/setup.sh
      - use: run-setup-script
        if: host != "board"
      - action: on the board it comes with the SDK image, so use the system's `python3` outside any virtual environment
        if: host != "pc" and lack.module in ("onnxruntime", "tflite_runtime", "dlr")
        basis: inferred
  - summary: "{{ known.project }} is not installed in this Python"
    confidence: likely
    if: known.project
    because: the module is part of that project, whose set-up script installs it from the checkout
    fixes:
      - action: activate the project's environment, and run the `setup*.sh` script that its README names
        basis: inferred
  - summary: the script was moved away from the files of TI's example that it imports
    confidence: likely
    if: known.beside
    because: "`{{ package }}` is in `{{ known.beside }}` of edgeai-tidl-tools, and no package installs it"
    fixes:
      - action: put the script back beside TI's, or add that folder to Python's path
        snippet: export PYTHONPATH=/path/to/edgeai-tidl-tools/{{ known.beside }}
        basis: inferred
  - summary: >-
      {% if "." in lack.module %}`{{ package }}` is broken, or is a version without this
      part{% else %}the package is not installed in this Python{% endif %}
    confidence: possible
    if: not (known.ti or known.project or known.beside)
    because: >-
      {% if "." in lack.module %}Python found the package, but not the module inside it{% else %}nothing on Python's
      path has that name{% endif %}
    evidence:
      - if: in_tidl and known.pip and host != "board"
        then: likely
        because: TI's set-up installs it, so that did not finish, or a later install changed it
    fixes:
      - action: install it{% if "==" in known.pip %} in the version TI pins{% endif %}
        if: known.pip
        snippet: >-
          python3 -m pip install {% if "." in lack.module %}--force-reinstall {% endif %}{{ known.pip }}
        basis: inferred
      - action: install the requirements of the project that imports it, which pin versions that work together
        snippet: python3 -m pip install -r requirements_pc.txt  # in edgeai-tidl-tools
        if: host != "board"
        basis: inferred
      - action: use the system's `python3`, and the scripts of the branch for the board's SDK
        if: host == "board"
        basis: inferred
  - summary: the script runs under another Python than the one that was set up
    confidence: possible
    if: not known.beside
    because: a new terminal, `sudo` or a notebook kernel does not inherit an activated environment
    fixes:
      - action: activate the environment in which the set-up script ran
        basis: inferred
collect:
  - use: list-python-packages
examples:
  fires:
    - log: "ModuleNotFoundError: No module named 'osrt_model_tools.onnx_tools'"
      line: 1
      says: osrt-model-tools
    - log: |
        File "onnxrt_ep.py", line 1, in <module>
        ModuleNotFoundError: No module named 'onnxruntime'
      line: 2
      says: "likely: the onnxruntime-tidl wheel"
      omits: pip install
    - log: |
        File "/srv/edgeai-tidl-tools/examples/osrt_python/common_utils.py", line 6, in <module>
        ModuleNotFoundError: No module named 'PIL'
      line: 2
      says: pip install pillow
    - log: |
        File "/srv/edgeai-benchmark/run.py", line 6, in <module>
        ModuleNotFoundError: No module named 'colorama'
      line: 2
      omits: likely
    - log: |
        File ~/edgeai-tidl-tools/examples/jupyter_notebooks/lanes.py:7
        ModuleNotFoundError: No module named 'google.colab'
      line: 2
      omits: protobuf==
    - log: |
        File "/home/ana/onnxrt_ep.py", line 18, in <module>
        ModuleNotFoundError: No module named 'common_utils'
      line: 2
      says: PYTHONPATH
      omits: pip install
  silent:
    - log: |
        File "manage.py", line 8, in main
        ModuleNotFoundError: No module named 'django'

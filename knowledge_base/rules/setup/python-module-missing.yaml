summary: a Python module is not installed
title: Python cannot import `{{ lack.module }}`
severity: error
general: true
when:
  lack: {kind: module_missing, where: {module: {present: true}}}
also:
  importer: {kind: traceback_frame, where: {file: {ends_with: model_configs.py}}, before: lack, near: 3, cite: false}
  lister: {kind: traceback_frame, where: {caller: get_configs_from_module}, before: lack, cite: false}
  last: {kind: traceback_frame, before: lack, near: 2, cite: false}
let:
  is_config_folder: lister and "importlib" in (last.file or "")
  package: lack.module.split(".")[0]
  is_part: '"." in lack.module'
  # `google` holds more than protobuf, so the table has that module by its two first names.
  known: ref.modules[lack.module.split(".")[:2] | join(".")] or (package != "google" and ref.modules[package]) or {}
  is_built_in: known.built_with
  is_other: not (is_config_folder or is_built_in or known.removed or known.ti or known.project or known.beside or known.system or package == "onnxruntime_tidl")
  names_tidl: '"tidl" in lack.module'
if: >-
  (known.only_ti and not lack.is_warning) or names_tidl or (is_guess and known.ti) or (known.built_with and setup_script_ran)
  or (lack.exception and (tidl_involved or known.ti or (not traceback_shown and known.pip)))
explains: [aftermath, package_not_found, {kind: module_missing, where: {module: {same_as: lack.module}}}]
subjects: lack.module
causes:
  - summary: "`configs_path` names no folder of model configurations"
    confidence: likely
    if: is_config_folder
    because: edgeai-benchmark imports the folder in `configs_path` as a Python package
    fixes:
      - action: correct `configs_path` in the command or the settings. TI's own configurations are in `./configs`
        basis: inferred
  - summary: "`model_configs.py` is from a later release than the example, or was copied without the folder `config_utils`"
    confidence: likely
    if: importer and package == "config_utils"
    because: up to tools 9.2 the examples have no such folder, and their entries have another form
    fixes:
      - action: use the `model_configs.py` of this checkout's own tag, and write your entry like the entries in it
        basis: inferred
  - summary: this Python is {{ known.removed }} or later, which no longer has `{{ package }}`
    confidence: likely
    if: known.removed and host != "board"
    because: TI's packages for the PC are for Python 3.10
    fixes:
      - use: create-python-environment
  - summary: this Python was built without the system library for `{{ package }}`
    confidence: likely
    if: is_built_in
    because: the module is part of Python itself, and pyenv leaves it out when the library's headers are missing
    fixes:
      - action: install the headers, and then build this Python again, with `pyenv install` if you use pyenv
        snippet: sudo apt-get install {{ known.built_with }}
        basis: inferred
  - summary: the module is not called like its wheel
    confidence: certain
    if: package == "onnxruntime_tidl"
    because: the wheel `onnxruntime_tidl` installs a module called `onnxruntime`
    fixes:
      - {action: import it by that name, snippet: import onnxruntime, language: python, basis: inferred}
  - summary: "{{ known.ti }} is not installed in this Python"
    confidence: possible
    if: known.ti
    because: TI's set-up script installs this package, and a package of the same name from PyPI does not work with TIDL
    evidence:
      - if: tidl_involved or known.only_ti or names_tidl
        then: likely
        because: the set-up script can continue after a failed installation, so the failure is easy to miss
    fixes:
      - action: >-
          with tools 10.0 to early 11.2, import the optimizer as `osrt_model_tools.onnx_tools.tidl_onnx_model_optimizer`.
          The short name is for tools 9.2 and for the latest tools
        if: lack.module == "tidl_onnx_model_optimizer" and not in_runner
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/ort/onnxrt_ep.py
      - action: >-
          install `osrt_model_tools` from your checkout, which also replaces numpy, protobuf and onnx with TI's versions.
          Before tag `10_01_03_00` its folder is under `scripts`
        if: package == "osrt_model_tools"
        snippet: cd /path/to/edgeai-tidl-tools/osrt-model-tools && source ./setup.sh
        applies: {sdk: "<=11.1"}
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/setup.sh
      - {use: run-runner-setup, if: in_runner and host != "board"}
      - use: run-setup-script
        if: host != "board" and not in_runner
      - use: use-image-runtime
        if: host != "pc" and known.on_image
  - summary: "{{ known.project }} is not installed in this Python"
    confidence: likely
    if: known.project
    because: the module is part of that project, whose set-up script installs it from the checkout
    fixes:
      - {use: use-image-runtime, if: known.on_image and host == "board"}
      - action: activate the environment for {{ known.project }}, and install it with the `setup*.sh` script that its README names
        basis: inferred
  - summary: "`{{ package }}` is a package of the system, which this Python does not have or cannot see"
    confidence: likely
    if: known.system
    because: TI's Edge AI image has it, but a virtual environment or a Python from pyenv hides the system's packages
    fixes:
      - action: start the script with `/usr/bin/python3`. On Debian and Ubuntu, first install `{{ known.system }}` with apt
        basis: inferred
  - summary: the script was moved away from the files of TI's example that it imports
    confidence: likely
    if: known.beside
    because: "`{{ package }}` is one of the files of edgeai-tidl-tools' examples, and no package installs it"
    fixes:
      - action: put the script back beside TI's example, or add the folder that holds `{{ package }}` to Python's path
        snippet: export PYTHONPATH=/path/to/edgeai-tidl-tools/{{ known.beside }}
        applies: {sdk: "<=11.1"}
        basis: inferred
      - action: put the script back beside TI's `basic_example.py`, or add the example's folders to Python's path
        snippet: |
          cd /path/to/edgeai-tidl-tools &&
            export PYTHONPATH="$PWD/runtimes/examples/python/utils:$PWD/runtimes/tidl_wrapper/python"
        applies: {sdk: ">=11.2"}
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/220f4b7/runtimes/examples/python/basic_example/basic_example.py
  - summary: the package `{{ package }}` is missing from this Python, or is a version without this module
    confidence: possible
    if: is_other
    evidence:
      - {if: is_part, because: "Python found `{{ package }}`, but not the module inside it"}
      - {if: not is_part, because: "no folder on Python's path has a package of that name"}
      - if: tidl_involved and known.pip and host != "board"
        then: likely
        because: TI's set-up script installs this package, so the set-up failed, or pip changed the package later
    fixes:
      - action: on the board, use the system's `python3`, and use the scripts of the branch for the board's SDK
        if: host == "board"
        basis: inferred
      - action: install `{{ known.pip }}`, which works with TI's runtimes
        if: known.pip and not is_part
        snippet: python3 -m pip install {{ known.pip }}
        basis: inferred
      - action: install `{{ known.pip }}` again, in place of the installed version
        if: known.pip and is_part
        snippet: python3 -m pip install --force-reinstall --no-deps {{ known.pip }}
        basis: inferred
      - action: >-
          install the requirements of the project that imports the module, because they pin versions that work together.
          In edgeai-tidl-tools 11.2 and later, `requirements_pc.txt` is in `scripts/setup`
        snippet: python3 -m pip install -r requirements_pc.txt
        if: host != "board"
        variants:
          - if: in_runner
            action: in the top folder of edgeai-tidlrunner, install its package with the requirements for a PC
            snippet: python3 -m pip install -e './tidlrunner[pc]'
        basis: inferred
  - summary: the script runs in another Python than the one that was set up
    confidence: possible
    if: not known.beside and not is_built_in
    because: a new terminal, `sudo` or a notebook kernel does not keep an activated environment
    evidence:
      - if: package == "onnxruntime" and ti_onnxruntime_seen
        then: certain
        because: "`doctor` finds TI's onnxruntime in the Python that it examined"
    fixes:
      - use: activate-environment
collect:
  - use: doctor-on-host
  - {use: list-python-packages, if: host == "board"}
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
    - log: "ModuleNotFoundError: No module named 'tidl_onnx_model_optimizer'"
      line: 1
      says: "The short name"
    - log: "ModuleNotFoundError: No module named 'edgeai_modelmaker'"
      line: 1
      says: "environment for edgeai-modelmaker"
    - log: "ModuleNotFoundError: No module named 'numpy.core'"
      line: 1
      says: "--force-reinstall"
    - log: |
        root@am68a-sk:~# python3 app_edgeai.py
        File "/opt/edgeai-gst-apps/apps_python/utils.py", line 6, in <module>
        ModuleNotFoundError: No module named 'curses'
      line: 3
      says: "the branch for the board's SDK"
    - log: "ModuleNotFoundError: No module named 'onnxruntime_tidl'"
      line: 1
      says: "import onnxruntime"
    - log: |
        Traceback (most recent call last):
          File "/srv/edgeai-benchmark/scripts/benchmark_modelzoo.py", line 30, in <module>
        ModuleNotFoundError: No module named '_lzma'
      line: 3
      says: liblzma-dev
      omits: requirements_pc
    - log: |
        Traceback (most recent call last):
          File "/srv/edgeai-benchmark/setup.py", line 3, in <module>
        ModuleNotFoundError: No module named 'imp'
      line: 3
      says: python3.10 -m venv
    - log: |
        File "/opt/edgeai-gst-apps/apps_python/utils.py", line 3, in <module>
        ModuleNotFoundError: No module named 'gi'
      line: 2
      says: python3-gi
    - log: |
        root@am62axx-evm:/opt/edgeai-gst-apps/apps_python# ./app_edgeai.py lanes.yaml
        ModuleNotFoundError: No module named 'edgeai_dl_inferer'
      line: 2
      says: [outside any virtual environment, edgeai-dl-inferer]
    - log: |
        File "/srv/edgeai-tidlrunner/tidlrunner/edgeai_tidlrunner/main.py", line 9, in <module>
        ModuleNotFoundError: No module named 'tqdm'
      line: 2
      says: "tidlrunner[pc]"
    - log: |
        File "/srv/edgeai-tidlrunner/tidlrunner/edgeai_tidlrunner/main.py", line 9, in <module>
        ModuleNotFoundError: No module named 'tidl_onnx_model_optimizer'
      line: 2
      says: setup_runner_pc.sh
      omits: import the optimizer as
    - log: |
        File "/srv/edgeai-tidl-tools/examples/osrt_python/model_configs.py", line 3, in <module>
        ModuleNotFoundError: No module named 'config_utils'
      line: 2
      says: from a later release
    - log: |
        File "/srv/edgeai-benchmark/edgeai_benchmark/interfaces/get_configs_from_module.py", line 30, in get_configs_from_module
        File "<frozen importlib._bootstrap>", line 1000, in _find_and_load_unlocked
        ModuleNotFoundError: No module named 'lane_configs'
      line: 3
      says: correct `configs_path`
      omits: requirements
  silent:
    - log: |
        File "manage.py", line 8, in main
        ModuleNotFoundError: No module named 'django'

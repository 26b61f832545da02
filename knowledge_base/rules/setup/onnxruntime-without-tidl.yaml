summary: the onnxruntime in use has no TIDL provider
title: "this onnxruntime is not TI's build: it has no TIDL provider, so the model runs on the CPU"
title_if:
  - if: soc == "am62"
    title: this onnxruntime has no TIDL provider, because the SoC has no accelerator
  - if: uses_wheel_tools
    title: this onnxruntime has no TIDL provider, because TI's tools for this SoC use TVM
  - if: compiling
    title: "this onnxruntime is not TI's build: it has no TIDL provider, so nothing was compiled"
  - if: raised or trace
    title: "this onnxruntime is not TI's build: it has no TIDL provider"
about: |
  TI's build of ONNX Runtime is the package `onnxruntime-tidl`. It is imported as `onnxruntime`, like the ordinary packages
  on PyPI, so the package that was installed last overwrites the other. Up to 1.14 PyPI's build raises an exception
  when it is asked for a TIDL provider. From 1.15 it falls back to the CPU and exits with status 0. Upgrading does not help.
tags: [cpu-fallback]
severity: warning
severity_if: {error: compiling or raised or (trace and not exception)}
when:
  signs:
    - {kind: provider_unavailable, where: {provider: [TIDLCompilationProvider, TIDLExecutionProvider]}, all: true}
    - {kind: benchmark_method_missing, where: {owner: {lacks: Interpreter}}}
    - {kind: providers_listed, where: {providers: {contains: ExecutionProvider, lacks: TIDL}}}
also:
  compiling: {kind: provider_unavailable, where: {provider: TIDLCompilationProvider}, cite: false}
  raised:
    - {kind: provider_unavailable, within: python_exception, cite: false}
    - benchmark_method_missing
  trace: {kind: traceback, after: signs, cite: false}
  exception: {kind: python_exception, where: {exception: {present: true}}, after: signs, cite: false}
  example: {kind: [models_listed, model_started], cite: false}
  listed_by_example: {kind: providers_listed, where: {by_example: 1}, cite: false}
  warned: {kind: provider_unavailable, where: {python: {present: true}}, cite: false}
  inspected: {kind: machine_runtime, where: {name: onnxruntime, build: stock}}
let:
  refused: signs | rejectattr("kind", "eq", "providers_listed") | list
  python_too_new: host != "board" and not sdk_is("<=8.6") and warned.python > 10
if: refused or (soc != "am62" and (example or listed_by_example))
supersedes: [machine-onnxruntime-not-ti]
# A model that runs on the CPU still runs, so only what a compile should have written can be missing because of this.
explains:
  - run_exited
  - artifacts_not_compiled
  - kind: python_exception
    where: {exception: FileNotFoundError, path: {contains: [tempDir, allowedNode, tidl_net, tidl_io]}}
causes:
  - summary: AM62 and AM62P have no C7x, so there is nothing for TIDL to run on
    confidence: likely
    if: soc == "am62"
    because: these devices run models on the Arm cores only
    fixes:
      - use: use-cpu-provider
  - summary: the script asks ONNX Runtime for TIDL, but on {{ soc_name }} TIDL is reached through TI's TVM wheel
    confidence: likely
    if: uses_wheel_tools
    because: TI's set-up for this SoC installs the ONNX Runtime from PyPI on purpose, so keep it
    fixes:
      - use: run-setup-script
      - {action: "compile and run the model with tidlrunner and its TVM runtime, in that environment", basis: inferred}
  - summary: PyPI's onnxruntime is installed in place of TI's `onnxruntime-tidl`
    confidence: likely
    if: soc != "am62" and not uses_wheel_tools
    because: only TI's build has the TIDL providers and `get_TI_benchmark_data`, and both are imported as `onnxruntime`
    evidence:
      - if: refused
        then: certain
        because: a later `pip install` of any package that depends on onnxruntime is enough to replace TI's build
      - if: inspected
        then: certain
        because: "`doctor` finds no TIDL provider in `{{ inspected.path }}`"
      - if: ti_onnxruntime_seen and not inspected
        then: possible
        because: "`doctor` finds TI's build, so this holds only for another Python or if the build was replaced since"
      - if: python_too_new
        because: >-
          line {{ warned.line }} shows Python 3.{{ warned.python }}, which is too new for TI's wheel, so the set-up script
          could not install that wheel
    fixes:
      - use: create-python-environment
        if: python_too_new or host_python_unsupported
      - use: install-ti-runtime
        if: host != "board"
      - use: use-image-runtime
        if: host != "pc" and not compiling
      - use: compile-on-pc
        if: host == "board" and compiling
  - summary: the script runs in another Python than the one that has TI's build
    confidence: likely
    if: ti_onnxruntime_seen and not inspected
    because: "`doctor` finds TI's build in its Python, but the Python of this log does not have it"
    fixes:
      - use: activate-environment
collect:
  - use: doctor-on-host
    if: soc != "am62"
  - use: doctor-on-board
    if: soc != "am62" and host == "board"
examples:
  fires:
    - log: |
        /opt/env/lib/python3.12/site-packages/onnxruntime/capi/session.py:88: UserWarning: Specified provider 'TIDLCompilationProvider' is not in available provider names.Available providers: 'AzureExecutionProvider, CPUExecutionProvider'
      line: 1
      says: ["error: this onnxruntime", nothing was compiled, onnxruntime-tidl, too new]
    - log: "EP Error Unknown Provider Type: TIDLExecutionProvider when using ['TIDLExecutionProvider']"
      line: 1
      says: ["warning: this onnxruntime", runs on the CPU]
    - log: "ValueError: Specified provider 'TIDLExecutionProvider' is unavailable. Available providers: 'CPUExecutionProvider'"
      line: 1
      says: "error: this onnxruntime"
      omits: runs on the CPU
    - log: |
        Available execution providers :  ['AzureExecutionProvider', 'CPUExecutionProvider']
        Running 1 Models - ['lane-net']
      line: 1
      says: "warning: this onnxruntime"
    - log: "E   AttributeError: 'InferenceSession' object has no attribute 'get_TI_benchmark_data'"
      line: 1
    - log: "EP Error Unknown Provider Type: TIDLExecutionProvider"
      soc: am62
      line: 1
      says: no C7x
      omits: PyPI
    - log: |
        Available execution providers :  ['AzureExecutionProvider', 'CPUExecutionProvider']
        Traceback (most recent call last):
          File "/srv/edgeai-tidl-tools/examples/osrt_python/common_utils.py", line 320, in download_model
        FileNotFoundError: [Errno 2] No such file or directory: 'models/lanes.onnx'
      line: 1
      first: false
      says: "warning: this onnxruntime"
    - log: |
        root@am68a-sk:~# python3 compile.py
        EP Error Unknown Provider Type: TIDLCompilationProvider
      line: 2
      says: "x86-64 Linux PC"
    - log: |
        EP Error Unknown Provider Type: TIDLExecutionProvider
        tidldiag-doctor: runtime name=onnxruntime build=ti path=/opt/env/onnxruntime [host 1]
      line: 1
      says: "likely: the script runs in another Python"
    - log: "EP Error Unknown Provider Type: TIDLCompilationProvider"
      soc: am62d
      line: 1
      says: setup_am62d.sh
      omits: [uninstall, "certain:"]
  silent:
    - log: "UserWarning: Specified provider 'CUDAExecutionProvider' is not in available provider names.Available providers: 'CPUExecutionProvider'"
    - log: "Available execution providers :  ['TIDLExecutionProvider', 'TIDLCompilationProvider', 'CPUExecutionProvider']"
    - log: "Available execution providers: ['CUDAExecutionProvider', 'CPUExecutionProvider']"

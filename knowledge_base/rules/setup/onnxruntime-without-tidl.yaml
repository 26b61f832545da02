summary: the onnxruntime in use has no TIDL provider
title: >-
  this onnxruntime {{ "has" if soc == "am62" else "is not TI's build: it has" }} no TIDL provider
  {%- if compiling %}, so nothing was compiled
  {%- elif not raised and not trace %}, so the model runs on the CPU{% endif %}
about: |
  TI's build of ONNX Runtime is the package `onnxruntime-tidl`. It is imported as `onnxruntime`, like the stock packages
  on PyPI, so whichever was installed last overwrites the other. Up to 1.14 the stock build raises an exception when
  asked for a TIDL provider. From 1.15 it falls back to the CPU and exits with status 0. Upgrading does not help.
tags: [cpu-fallback]
severity: warning
severity_if: {error: compiling or raised or trace}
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
  example: {kind: [models_listed, model_started], cite: false}
let:
  refused: signs | rejectattr("kind", "eq", "providers_listed") | list
  python: (compiling.text.partition("/python3.")[2][:2] | int) if compiling else 0
# Other programs list their providers too; only TI's examples put a space before the colon.
if: refused or (soc != "am62" and (example or "providers :" in signs[0].text))
explains: [aftermath]
causes:
  - summary: AM62 and AM62P have no C7x, so there is nothing for TIDL to run on
    confidence: likely
    if: soc == "am62"
    because: of that family only AM62A has the accelerator
    fixes:
      - action: ask for `CPUExecutionProvider` alone (`-d` in TI's example script)
        basis: inferred
  - summary: a stock onnxruntime is installed in place of TI's `onnxruntime-tidl`, or on top of it
    confidence: likely
    if: soc != "am62"
    because: only TI's build has the TIDL providers and `get_TI_benchmark_data`, and both import as `onnxruntime`
    evidence:
      - if: refused
        then: certain
        because: a later `pip install` of anything that depends on onnxruntime is enough to replace it
    fixes:
      - action: >-
          remove every copy, then let TI's set-up script install its wheel; it needs Python 3.10 (3.6 for tools 8.x).
          With edgeai-benchmark or ModelMaker, run that project's set-up script instead
        if: host != "board"
        snippet: |
          python3 -m pip uninstall -y onnxruntime onnxruntime-gpu onnxruntime-tidl
          cd edgeai-tidl-tools && source ./setup.sh  # with SOC exported; from 11.2, see scripts/setup
          python3 -c "import onnxruntime as rt; print(rt.get_available_providers())"  # must list TIDL
        basis: confirmed
        source: https://github.com/Arrowes/Blog
      - action: >-
          on the board, TI's build comes with the SDK image: leave any virtual environment, and remove only a copy that
          pip added
        if: host != "pc" and not compiling
        snippet: python3 -c "import onnxruntime as rt; print(rt.__file__, rt.get_available_providers())"
        basis: inferred
      - action: compile on an x86 PC and copy the artifacts over, because the board has no compiler
        if: host == "board" and compiling
        basis: inferred
  - summary: this Python is too new for TI's wheel, so the set-up script could not install it
    confidence: likely
    if: host != "board" and python > 10
    because: the path on line {{ compiling.line }} is that of Python 3.{{ python }}, and TI's wheels for a PC need 3.10
    fixes:
      - action: make a Python 3.10 environment, and run the set-up script in it
        snippet: python3.10 -m venv ~/tidl-env && source ~/tidl-env/bin/activate
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/README.md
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
      omits: stock
  silent:
    - log: "UserWarning: Specified provider 'CUDAExecutionProvider' is not in available provider names.Available providers: 'CPUExecutionProvider'"
    - log: "Available execution providers :  ['TIDLExecutionProvider', 'TIDLCompilationProvider', 'CPUExecutionProvider']"
    - log: "Available execution providers: ['CUDAExecutionProvider', 'CPUExecutionProvider']"

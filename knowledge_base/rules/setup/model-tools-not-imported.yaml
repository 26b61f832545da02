summary: TI's example could not import its model tools
title: >-
  {% if lack.helper %}`{{ lack.helper }}` is undefined{% else %}`-o` did nothing{% endif %}, because the example could
  not import `osrt_model_tools`
severity: error
severity_if: {warning: not lack.helper}
when:
  lack: [model_helper_undefined, optimizer_unavailable]
explains: [{kind: python_exception, after: lack, near: 1}]
causes:
  - summary: "`osrt_model_tools`, or a package that it needs such as `onnx_graphsurgeon`, is not installed"
    confidence: likely
    because: the example hides the failed import, and goes on without it
    fixes:
      - action: >-
          make the import by hand to see what is missing, and install that{% if lack.helper %}; with tools 10.0, run it
          in edgeai-tidl-tools and put `scripts.` before the name{% endif %}
        snippet: |
          {% if lack.helper == "tflOpt" %}
          python3 -c "from osrt_model_tools.tflite_tools import tflite_model_opt"
          {% elif lack.helper %}
          python3 -c "from osrt_model_tools.onnx_tools.tidl_onnx_model_utils import onnx_model_opt"
          {% else %}
          python3 -c "from osrt_model_tools.onnx_tools.tidl_onnx_model_optimizer import optimize"
          {% endif %}
        applies: {sdk: ">=10.0,<=11.1"}
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/common_utils.py
      - action: or run `source ./setup.sh` again, without `--skip_model_optimizer`
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/setup.sh
      - action: then delete the model that the example just downloaded, or the next run skips the step that failed
        if: lack.helper
        basis: inferred
examples:
  fires:
    - log: "NameError: name 'onnxOpt' is not defined"
      line: 1
      says: onnx_graphsurgeon
    - log: Model optimizer not found, -o flag has no effect
      line: 1
      says: "warning: `-o` did nothing"
  silent:
    - log: Skipping import of model optimizer

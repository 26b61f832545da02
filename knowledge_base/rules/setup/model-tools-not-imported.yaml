summary: TI's example could not import its model tools
title: "the option `-o` did not optimize the model, because TI's example could not import `osrt_model_tools`"
title_if:
  - if: lack.helper
    title: "`{{ lack.helper }}` is undefined, because TI's example could not import `osrt_model_tools`"
severity: error
severity_if: {warning: not lack.helper}
when:
  lack: [model_helper_undefined, optimizer_unavailable]
explains: [{kind: python_exception, after: lack, near: 1}]
causes:
  - summary: "`osrt_model_tools`, or a package that it needs such as `onnx_graphsurgeon`, is not installed"
    confidence: likely
    because: the example hides the failed import, and continues without the package
    fixes:
      - {use: import-model-tool, if: lack.helper == "tflOpt", with: {what: tflite_tools import tflite_model_opt}}
      - use: import-model-tool
        if: lack.helper == "onnxOpt"
        with: {what: onnx_tools.tidl_onnx_model_utils import onnx_model_opt}
      - use: import-model-tool
        if: not lack.helper
        with: {what: onnx_tools.tidl_onnx_model_optimizer import optimize}
      - use: run-setup-script
        with: {purpose: install the model tools}
      - action: >-
          after the package is installed, delete the model file that the example has just downloaded. Otherwise the next
          run skips the step that failed
        if: lack.helper
        basis: inferred
examples:
  fires:
    - log: "NameError: name 'onnxOpt' is not defined"
      line: 1
      says: onnx_graphsurgeon
    - log: Model optimizer not found, -o flag has no effect
      line: 1
      says: "warning: the option `-o` did not optimize"
  silent:
    - log: Skipping import of model optimizer

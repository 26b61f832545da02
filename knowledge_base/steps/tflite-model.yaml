# The cure for a row of `tflite-faults`. The rule names its first event `fault`, and all the events of that row `places`.

cure-tflite-fault:
  action: "{{ fault.advice }}"
  language: python
  variants:
    - if: fault.step == "float32"
      snippet: |
        converter.optimizations = []
        converter.target_spec.supported_types = []
    - if: fault.step == "built-in"
      snippet: converter.target_spec.supported_ops = [tf.lite.OpsSet.TFLITE_BUILTINS]
    - if: fault.step == "deny-type"
      snippet: options["deny_list:layer_type"] = {{ fault.code | string }}
    - if: fault.step == "deny-name"
      snippet: options["deny_list:layer_name"] = {{ places | map(attribute="node") | distinct | join(", ") or fault.node }}
    - if: fault.step == "deny-detection"
      snippet: options["deny_list:layer_type"] = "32"
    - if: fault.step == "no-allow-list"
      snippet: options.pop("allow_list:layer_name", None)
  basis: inferred

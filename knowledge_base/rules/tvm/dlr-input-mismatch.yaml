summary: DLR refuses the input's name, type or size
title: >-
  {% if refusal.aspect == "name" %}the compiled model has no input named `{{ refusal.input }}`
  {%- else %}the compiled model's input needs {{ refusal.aspect }} {{ refusal.expected }}, and was given
  {{ refusal.got }}
  {%- endif %}
severity: error
when:
  refusal: dlr_input_refused
if: tidl_ran or in_ti_script
explains: [aftermath, dlr_input_refused]
causes:
  - summary: the application's input differs from the one that the model was compiled with
    confidence: certain
    because: TVM fixes each input's name, type and shape at compile time
    fixes:
      - action: feed what the compile script gave to Relay, or compile again with the new input
        snippet: print(model.get_input_names(), model.get_input_dtypes())
        language: python
        basis: inferred
examples:
  fires:
    - log: |
        File "/home/kim/edgeai-tidl-tools/run_dlr.py", line 31, in main
        ValueError: input data with name frame should have dtype uint8 but float32 is provided
      line: 2
      says: needs type uint8
  silent:
    - log: "ValueError: frame is not a valid input name."

summary: DLR refuses the name, type or size of an input
title: the input of the compiled TVM model needs {{ refusal.aspect }} {{ refusal.expected }}, but got {{ refusal.got }}
title_if:
  - {if: refusal.aspect == "name", title: "the compiled TVM model has no input named `{{ refusal.input }}`"}
  - if: not refusal.expected
    title: the input does not have the {{ refusal.aspect }} that the compiled TVM model needs
severity: error
when:
  refusal: dlr_input_refused
if: tidl_involved
explains: [{kind: aftermath, origin: other}, dlr_input_refused]
causes:
  - summary: the application feeds a different input than the one that the model was compiled with
    confidence: certain
    because: TVM fixes the name, type and shape of each input during the compile
    fixes:
      - action: print the inputs that the compiled model takes, and feed those, or compile the model for the new input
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

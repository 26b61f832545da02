summary: DLR refuses the name, type or size of an input
title: the input of the compiled TVM model needs {{ refusal.aspect }} {{ refusal.expected }}, but got {{ refusal.got }}
title_if:
  - {if: refusal.aspect == "name", title: "the compiled TVM model has no input named `{{ refusal.input }}`"}
  - {if: refusal.aspect == "form", title: "DLR needs its inputs in a dictionary, with their names as the keys"}
  - if: not refusal.expected
    title: the input does not have the {{ refusal.aspect }} that the compiled TVM model needs
severity: error
when:
  refusal: dlr_input_refused
if: tidl_involved or soc
explains: [{kind: aftermath, origin: other}, dlr_input_refused]
causes:
  - summary: the application feeds a different input than the one that the model was compiled with
    confidence: certain
    because: TVM fixes the name, type and shape of each input during the compile
    evidence:
      - {if: refusal.input and refusal.aspect == "name", because: "TI's model optimizer adds `Net_IN` to the input's name"}
    fixes:
      - action: feed an input with the name, type and shape of the compile. This prints the names and types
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
    - log: |
        File "/usr/lib/python3.10/site-packages/dlr/dlr_model.py", line 460, in run
        ValueError: frame is not a valid input name.
      line: 2
    - {log: Mismatch found in input data size, line: 1}
    - log: |
        root@am62axx-evm:/opt/edgeai-tidl-tools# python3 run.py
        ValueError: input_values must be of type dict
      line: 2
      says: in a dictionary
  silent:
    - log: "ValueError: frame is not a valid input name."

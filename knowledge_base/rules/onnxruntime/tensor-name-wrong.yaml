summary: an input is missing, or an input or output has the wrong name
title: the model needs an input that was not fed
title_if:
  - {if: of_output and fault.tensor, title: "the model has no output named `{{ fault.tensor }}`"}
  - {if: of_output, title: the model has no output with the requested name}
  - {if: fault.tensor, title: "the model has no input named `{{ fault.tensor }}`"}
  - {if: fault.kind == "input_name_unknown", title: the model has no input with the name that was fed}
  - if: fault.missing
    title: the model needs the input {{ fault.missing.replace("'", "`") }}, which was not fed
  - {if: fault.expected, title: "the model takes {{ fault.expected }} inputs, but got {{ fault.got }}"}
severity: error
when:
  fault: {kind: [input_missing, input_name_unknown, output_name_unknown], origin: runtime}
let:
  of_output: fault.kind == "output_name_unknown"
explains: [{kind: aftermath, origin: other}]
causes:
  - summary: the application was written for a model whose inputs or outputs have other names
    confidence: possible
    because: exporting, cutting or optimizing a model can rename its tensors
    evidence:
      - if: fault.given
        because: the application feeds {{ fault.given.replace("'", "`") }}
      - {if: tidl_involved, then: likely}
    fixes:
      - action: take the input names from the session, and feed one array for each name
        if: not of_output
        snippet: |
          names = [i.name for i in session.get_inputs()]
          feed = dict(zip(names, arrays))  # your arrays, in the order of `names`
        language: python
        basis: tested
      - action: take the output names from the session
        if: of_output
        snippet: names = [o.name for o in session.get_outputs()]
        language: python
        basis: inferred
examples:
  fires:
    - log: "[ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Invalid Feed Input Name:input.1"
      line: 1
      says: the model has no input named `input.1`
    - log: "ValueError: Required inputs (['depth']) are missing from input feed (['rgb'])."
      line: 1
      says: [needs the input `depth`, feeds `rgb`]
    - log: "[ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Invalid Output Name:boxes"
      line: 1
      says: get_outputs
    - log: "[ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Invalid Output Name:"
      line: 1
      says: "no output with the requested name"
    - log: "[ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Invalid Feed Input Name:"
      line: 1
      says: "the name that was fed"
    - log: "ValueError: Model requires 2 inputs. Input Feed contains 1"
      line: 1
      says: "takes 2 inputs, but got 1"
  silent:
    - log: "ValueError: Invalid input name: microphone"

summary: an input is missing, or an input or output is misnamed
title: >-
  {% if fault.kind != "input_missing" %}the model has no
  {{ "output" if fault.kind == "output_name_unknown" else "input" }} {% if fault.tensor %} named
  `{{ fault.tensor }}`{% else %} of that name{% endif %} {% elif fault.missing %}the feed lacks
  {{ fault.missing.replace("'", "`") }}, which the model needs {% elif fault.expected %}the model takes
  {{ fault.expected }} inputs, and got {{ fault.got }} {% else %}an input is missing{% endif %}
severity: error
when:
  fault: {kind: [input_missing, input_name_unknown, output_name_unknown], origin: runtime}
explains: [aftermath]
causes:
  - summary: >-
      the code was written for a model with other {{ "outputs" if fault.kind == "output_name_unknown" else "inputs" }}
    confidence: possible
    because: >-
      {% if fault.given %}it feeds {{ fault.given.replace("'", "`") }}; {% endif %}exporting, cutting or optimising a
      model can rename its tensors
    evidence:
      - {if: tidl_ran or in_ti_script, then: likely}
    fixes:
      - action: take the input names from the session, and give one array for each
        if: fault.kind != "output_name_unknown"
        snippet: |
          names = [i.name for i in session.get_inputs()]
          feed = dict(zip(names, arrays))  # your arrays, in the order of `names`
        language: python
        basis: tested
      - action: take the output names from the session
        if: fault.kind == "output_name_unknown"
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
      says: [the feed lacks `depth`, it feeds `rgb`]
    - log: "[ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Invalid Output Name:boxes"
      line: 1
      says: get_outputs
  silent:
    - log: "ValueError: Invalid input name: microphone"

# Cures for a wrong form. The rule names its event `found`, and all the events of that row `places`.

set-option-against-form:
  if: found.option
  action: set `{{ found.option }}` to {{ found.value }}, and compile again
  snippet: options[{{ found.option }}] = {{ found.value }}
  language: python
  basis: reproduced

change-form-in-model:
  if: found.advice
  action: "{{ found.advice }}"
  basis: inferred

keep-form-on-arm:
  if: runtime != "tidlrt" and not found.option
  action: >-
    or keep this part of the model on Arm, which costs time in every frame. If you have a deny list already, add the
    names to it
  snippet: |
    options["deny_list:layer_name"] = {{ places | map(attribute="node") | distinct | join(", ") or found.node }}
    options["advanced_options:add_data_convert_ops"] = 3  # Without it, the compile of a divided model can hang.
  language: python
  basis: reproduced

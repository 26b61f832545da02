# Steps for rules about settings. They use the rule's own `fault`.

write-corrected-line:
  action: correct the line
  snippet: "{{ fault.corrected or '' }}"
  language: text
  basis: inferred

write-right-head:
  action: name the right tensor
  snippet: '{{ fault.field or "class_input" }}: "{{ fault.right }}"'
  language: text
  if: fault.right
  basis: inferred

find-head-in-viewer:
  action: >-
    open the model in a viewer such as Netron, and give the name of the last 4-D tensor of this head before it is
    reshaped or decoded. That is usually the output of a Conv
  if: not fault.right
  basis: inferred

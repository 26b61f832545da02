summary: a list of names was passed as a Python list, so it matches nothing
title: "`{{ key }}` was passed as a Python list, so TIDL matches none of its names"
severity: warning
when:
  option: {kind: option, where: {name: {contains: [denylist, allowlist, names_list]}, value: {starts_with: ["['", "('", "{'", '["']}}}
let:
  key: ref.echoed_lists[option.name] or "advanced_options:" ~ option.name
subjects: key
supersedes: [nothing-offloaded]
causes:
  - summary: the option takes one comma-separated string
    confidence: certain
    because: the runtime turns the list into text, and its brackets and quotes become parts of the names
    fixes:
      - action: join the names into one string, and compile again
        snippet: options[{{ key }}] = ", ".join(options[{{ key }}])
        language: python
        if: takes_options
        basis: reproduced
examples:
  fires:
    - log: tidl_denylist_layer_name = ['head/nms', 'head/sort']
      line: 1
      says: "options['deny_list:layer_name'] = \", \".join("
  silent:
    - log: tidl_denylist_layer_name = head/nms, head/sort

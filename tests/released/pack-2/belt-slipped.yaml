summary: the belt slips
title: the belt slipped
title_if:
  - {if: belt_was_oiled, title: the belt slipped after it was oiled}
severity: error
when:
  slip: {contains: belt slipped}
causes:
  - summary: the belt is loose
    confidence: possible
    evidence:
      - {if: belt_was_oiled, then: likely, because: oil makes a loose belt slip}
    fixes:
      - {use: call-owner, with: {owner: "{{ ref.team_owners.belt }}"}}
examples:
  fires:
    - {files: examples/slip.log, line: 2, says: [after it was oiled, call the night shift]}
  silent:
    - log: belt oiled

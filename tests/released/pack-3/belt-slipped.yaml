summary: the belt slips
title: the belt slipped
severity: error
remakes: artifacts
when:
  slip: {contains: belt slipped}
causes:
  - summary: the belt is loose
    confidence: possible
    because: a tight belt does not slip
    fixes:
      - {action: press on the belt, check: true, basis: inferred}
      - action: tighten the belt
        basis: inferred
        variants:
          - {if: 'sdk_is("9.2")', action: tighten the belt by hand}
examples:
  fires:
    - {log: belt slipped, line: 1, sdk: "9.2", says: [press on the belt, by hand]}
  silent:
    - log: belt oiled

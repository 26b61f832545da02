summary: a key of a configuration file takes the words after it, so later settings are lost
title: TIDL read the words after `{{ line.key }}` as its values, so the next setting may be lost
severity: warning
when:
  line: config_values_skipped
subjects: line.key
causes:
  - summary: the line of `{{ line.key }}` ends with a comment, or has several values
    confidence: likely
    because: after a number and a space, TIDL takes the comment and the following line as further values, and drops them
    fixes:
      - {action: "give `{{ line.key }}` one value, and move any comment to a line of its own", basis: reproduced}
examples:
  fires:
    - log: " more than one value provided for SINGLE parameter 'numFrames' - picking up only first value"
      line: 1
      says: ["warning:", a line of its own]
  silent:
    - log: numFrames = 20

summary: a comment after a number makes the stand-alone importer lose the next settings
title: the {{ ending }} `{{ fault.key }}` makes the importer skip {{ fault.lost.split(",") | code | listing }}
title_if:
  - if: fault.why != "swallows"
    title: the {{ ending }} `{{ fault.key }}` makes the importer {{ outcome }}
severity: warning
severity_if: {error: fault.why != "swallows" and not import_passed}
subjects: fault.key
when:
  fault: config_value_runs_on
let:
  outcome: >-
    "crash" if fault.why == "crashes" else "stop with a parse error"
  ending: '"comment after" if fault.is_comment else "quoted number in"'
explains: [config_value_unreadable]
causes:
  - summary: the importer does not see where this line ends, so it takes the next words as further values
    confidence: certain
    because: it reads on through the next line that ends in a word without quotes
    fixes:
      - use: write-corrected-line
        action: end the line with the plain number, and put any comment on a line of its own
        basis: reproduced
examples:
  fires:
    - location: file
      events:
        - {kind: config_value_runs_on, origin: settings, location: file,
           fields: {key: numFrames, why: swallows, lost: "inData,numParamBits", is_comment: 1}}
    - location: file
      events:
        - {kind: config_value_runs_on, origin: settings, location: file,
           fields: {key: numFrames, why: crashes, is_comment: 1}}
  silent:
    - log: "numFrames = 12 # of the lane set"

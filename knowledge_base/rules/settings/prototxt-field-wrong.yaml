summary: a field of the detection prototxt is missing, or has a value that misleads TIDL
title: the prototxt {{ entry.problem }}
severity: warning
severity_if:
  error: fault.effect == "refused" and not import_passed
  info: fault.effect == "note"
subjects: fault.problem
when:
  fault: prototxt_fault
let:
  entry: ref.prototxt_problems[fault.problem]
explains: [prototxt_inconsistent]
causes:
  - summary: "{{ entry.because or 'TIDL cannot build its detection layer from this, and the compile stops' }}"
    confidence: certain
    because: TIDL builds its own post-processing from the prototxt alone
    fixes:
      - {use: write-corrected-line, action: "{{ entry.remedy }}"}
examples:
  fires:
    - location: file
      events:
        - {kind: prototxt_fault, origin: settings, location: file,
           fields: {problem: no_keep_top_k, effect: harmful, corrected: "keep_top_k: 200"}}
    - location: file
      events:
        - {kind: prototxt_fault, origin: settings, location: file, fields: {problem: step, effect: refused}}
  silent:
    - log: Number of OD backbone nodes = 88

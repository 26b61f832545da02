summary: a trace folder holds files of another run or model
title: "`{{ files[0].folder }}` holds traces of another run or model, so nothing is concluded from it"
about: |
  TIDL never empties its trace folder. A run overwrites only the files whose names it writes itself, and a name holds
  neither the model nor the frame.
severity: warning
inconclusive: always
when:
  files: {kind: traces_stale, all: true}
causes:
  - summary: files of an earlier run were still there when these traces were written or copied
    confidence: certain
    if: files[0].sign in ["foreign", "two_runs", "older"]
    because: one run cannot have written all these files
    evidence:
      - {if: 'files[0].sign == "older"', then: likely, because: only the dates of the files show this}
    fixes:
      - use: trace-into-empty-folder
  - summary: the traces were written with other artifacts, or for another model, than the given ones
    confidence: likely
    if: files[0].sign in ["other_compile", "other_model"]
    because: each compile has its own scales, and each model its own weights
    fixes:
      - use: trace-into-empty-folder
      - action: if the model was trained or exported again, compile it again before you trace it
        basis: inferred
collect:
  - action: give the new traces with exactly the model, the artifacts and the input of their run
examples:
  fires:
    - events: [{kind: traces_stale, origin: traces, location: a.y, fields: {folder: traces, sign: older}}]
      location: a.y
      says: ["likely: files of an earlier run", mktemp]
    - events: [{kind: traces_stale, origin: traces, location: a.y, fields: {folder: traces, sign: other_model}}]
      location: a.y
      says: exported again
  silent:
    - events: [{kind: trace_unusable, origin: traces, fields: {folder: traces, layer: relu3, problem: missing}}]

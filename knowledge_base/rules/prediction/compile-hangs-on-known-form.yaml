summary: a compile stops at the start of calibration, and the model has a form on which the importer hangs
title: "the compile hangs as calibration starts: {{ found.form }}"
about: |
  The importer hangs before the first frame of a subgraph's calibration, and prints nothing more. tidldiag says this
  only when the log stops at that place and the model has such a form.
severity: error
supersedes: [compile-unfinished, run-timed-out, run-interrupted, predicted-compile-stops]
when:
  stop:
    - {kind: [run_timed_out, run_interrupted]}
    - {kind: step_unfinished, where: {compiles: 1, stops: 1, exited: 0}}
  found: {kind: model_wrong_form, where: {effect: hang, places: {present: true}}}
also:
  starts: {kind: calibration_frames_awaited, all: true}
  progress: {kind: [float_frame, calibration_step, fixed_pass_started, subgraph_compiled], all: true, cite: false}
  finished: {kind: subgraph_compiled, all: true, cite: false}
if: starts and (not progress or starts | sum(attribute="count") > finished | sum(attribute="count") > 0)
explains: [aftermath]
causes:
  - summary: "{{ found.cause }}"
    confidence: likely
    because: "{{ found.instead }}"
    evidence:
      - {if: prediction.checked and not found.assumes_default, then: certain}
      - if: found.assumes_default
        because: the log does not show `{{ found.option }}`; if your script sets it to {{ found.value }}, look further
    fixes:
      - use: set-option-against-form
  - summary: the compile was only slow, or the end of its output was lost
    confidence: possible
    if: found.assumes_default
    because: output that is piped or redirected is buffered, so the last lines may be missing
    fixes:
      - {use: run-under-tidldiag, basis: inferred}
examples:
  fires:
    - log: |
        ============= [Quantization & Calibration for subgraph_0 Started] =============
        tidldiag: the command was stopped after 600 s without finishing
      events:
        - &unsigned
          kind: model_wrong_form
          origin: model
          location: pool
          fields: {node: pool, op: MaxPool, row: unsigned-output, effect: hang, places: 1, assumes_default: 1,
                   form: a subgraph ends in `pool`, instead: it never ends, cause: the types differ,
                   option: "advanced_options:add_data_convert_ops", value: 3}
      line: 2
      says: ["error: the compile hangs as calibration starts: a subgraph ends in `pool`", "add_data_convert_ops'] = 3",
             tidldiag run]
  silent:
    - log: |
        ============= [Quantization & Calibration for subgraph_0 Started] =============
        ----- Fixed-point Calibration Iteration [4 / 50]: -----
        tidldiag: the command was stopped after 600 s without finishing
      events: [*unsigned]

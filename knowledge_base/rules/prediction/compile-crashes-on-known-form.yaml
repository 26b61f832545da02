summary: a compile crashes, and the model has a form on which the importer crashes
title: "the compile crashed: {{ found.form }}"
severity: error
supersedes: [compile-crashed, predicted-compile-stops]
when:
  crash: {kind: crash, where: {signal: SIGSEGV}}
  found: {kind: model_wrong_form, where: {effect: crash, places: {present: true}}}
unless:
  - {level: error, origin: [tidl, openvx, runtime], before: crash}
if: mode == "compile"
explains: [aftermath]
causes:
  - summary: "{{ found.cause }}"
    confidence: likely
    because: "{{ found.instead }}"
    fixes:
      - {use: let-tidldiag-fix, if: found.rewrite}
      - use: change-form-in-model
examples:
  fires:
    - log: |
        ============= [Quantization & Calibration for subgraph_0 Started] =============
        Segmentation fault (core dumped)
      events:
        - &no-bias
          kind: model_wrong_form
          origin: model
          location: scale
          fields: {node: scale, op: Conv, row: depthwise-1x1-without-bias, effect: crash, places: 1,
                   form: "`scale` has no bias", instead: it reads nothing, cause: it needs a bias,
                   advice: add a bias of zeros, rewrite: add-zero-bias}
      line: 2
      says: ["the compile crashed: `scale` has no bias", tidldiag fix, add a bias of zeros]
  silent:
    - log: "============= [Quantization & Calibration for subgraph_0 Started] ============="
      events: [*no-bias]

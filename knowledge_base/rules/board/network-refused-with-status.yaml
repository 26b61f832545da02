summary: "`algAlloc` or `algInit` fails with some other status"
title: "TIDL's `{{ ref.runtime_words.calls[failure.kind] }}` refused the network"
title_if:
  - if: is_hidden
    title: "TIDL's `{{ ref.runtime_words.calls[failure.kind] }}` refused the network, and hides the reason at debug level 0"
  - if: failure.status
    title: "TIDL's `{{ ref.runtime_words.calls[failure.kind] }}` refused the network with status {{ failure.status }}"
about: |
  `algAlloc` only works out sizes, and `algInit` runs once the memory has been granted, so neither reports that a heap
  is full. TIDL has renumbered its statuses, and `tidldiag explain STATUS` gives the meaning in each SDK.
severity: error
general: true
when:
  failure: [alg_alloc_failed, alg_init_failed]
also:
  layer: {kind: [layer_initialised, layer_sized], before: failure, near: 5}
let:
  readings: status_readings(failure.status) | selectattr("scheme", "in", ["early", "later"]) | list
  is_hidden: failure.status == -1 and not layer_errors_shown and not compiling
subjects: failure.status
explains: [aftermath, network_fallout, gst_fallout]
causes:
  - summary: the network failed the TIDL check that returns status {{ failure.status }}
    confidence: possible
    if: readings
    because: "in {{ readings[0].sdks }}, the status is `{{ readings[0].symbol }}`: {{ readings[0].meaning }}"
    evidence:
      - if: readings[1]
        because: "in {{ readings[1].sdks }}, the status is `{{ readings[1].symbol }}`: {{ readings[1].meaning }}"
    fixes:
      - action: run tidldiag again with `--sdk` and your SDK version, to learn what status {{ failure.status }} means there
        if: readings[1]
        basis: inferred
  - summary: the compile left the network without a memory plan or without calibration
    confidence: possible
    if: is_hidden
    because: a compile writes its files even when the network compiler or the calibration fails
    fixes:
      - use: check-compile-log
  - summary: the runtime cannot set up one of the network's layers
    confidence: possible
    because: the layers are set up one by one, and the first that fails ends the call
    evidence:
      - {if: layer, because: "layer {{ layer.layer }} is the last one that was started, on line {{ layer.line }}"}
    fixes:
      - {use: find-the-layer, if: not is_hidden}
      - use: look-up-layer
      - use: keep-that-node-on-arm
  - summary: the artifacts are for another SoC or patch release, or their compile had errors
    confidence: possible
    applies: {mode: inference}
    because: at this point the runtime checks the compiled memory plan against the SoC
    fixes:
      - {use: recompile-for-this-soc, if: not artifacts_fit}
      - use: check-compile-log
collect:
  - {use: show-hidden-errors, if: is_hidden}
  - use: give-the-artifacts
examples:
  fires:
    - log: Calling ialg.algInit failed with status = -1120
      line: 1
      says: [TIDL_E_OTF_ERROR, TIDL_E_UNSUPPORTED_LAYER, "--sdk"]
    - log: |
        Alg Init for Layer # -   52
        Calling ialg.algInit failed with status = -1
      line: 2
      says: layer 52
      omits: TI's table
    - log: Calling ialg.algInit failed with status = -1
      line: 1
      says: [hides the reason, memory plan, "`debug_level` 2", TIDL_RT_DEBUG]
  silent:
    - log: Calling ialg.algAlloc failed with status = -1110

summary: "`algAlloc` or `algInit` fails with some other status"
title: >-
  `{{ "algAlloc" if failure.kind == "alg_alloc_failed" else "algInit" }}` refused the network
  {%- if failure.status %} with status {{ failure.status }}{% endif %}
about: |
  `algAlloc` only works out sizes, and `algInit` runs once the memory has been granted, so neither reports that a heap
  is full. TIDL has renumbered its statuses, and `tidldiag explain STATUS` gives each reading.
severity: error
tells: symptom
general: true
when:
  failure: [alg_alloc_failed, alg_init_failed]
also:
  layer: {kind: [layer_initialised, layer_sized], before: failure, near: 5}
let:
  readings: status_readings(failure.status) | selectattr("scheme", "in", ["early", "later"]) | list
subjects: failure.status
explains: [aftermath, runtime_fallout, gst_fallout]
causes:
  - summary: the check that TI's table names for this status failed
    confidence: possible
    if: readings
    because: >-
      {% for one in readings -%}
      in {{ one.sdks }} it is `{{ one.symbol }}` ({{ one.meaning }}){{ "; " if not loop.last }}{% endfor %}
    fixes:
      - action: if there are several readings, run tidldiag again with `--sdk` and your SDK version
        if: readings | length > 1
        basis: inferred
  - summary: "the runtime cannot set up {{ 'layer ' ~ layer.layer if layer else 'one of the layers' }}"
    confidence: possible
    because: >-
      {{ "it is the last one that was started, on line " ~ layer.line if layer
      else "layers are set up one by one, and the first that fails ends the call" }}
    fixes:
      - use: find-the-layer
      - use: look-up-layer
      - use: keep-that-node-on-arm
  - summary: the artifacts are for another SoC or patch level, or their compile had errors
    confidence: possible
    applies: {mode: inference}
    because: the runtime checks the compiled plan against the device here
    fixes:
      - use: recompile-for-this-soc
      - use: check-compile-log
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
  silent:
    - log: Calling ialg.algAlloc failed with status = -1110

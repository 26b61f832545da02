summary: a TIOVX module is asked for more buffers or outputs than it has
title: a TIOVX module is asked for {{ failure.count }} {{ failure.limit }}, but supports at most {{ failure.most }}
severity: error
when:
  failure: tiovx_module_limit
explains: [gst_fallout, gst_app_error, aftermath]
causes:
  - summary: the element's buffer pool is set too large
    if: failure.limit == "buffers"
    confidence: likely
    because: the module keeps its queue of buffers in an array of fixed size
    fixes:
      - action: lower the element's `pool-size`, `in-pool-size` or `out-pool-size`, or `bufq_depth` in C, to {{ failure.most }} or less
        basis: inferred
  - summary: one scaler feeds too many branches
    if: failure.limit == "outputs"
    confidence: certain
    because: the hardware scaler has a fixed number of outputs
    fixes:
      - action: split the video with `tee`, and give some of the branches a second `tiovxmultiscaler`
        basis: inferred
examples:
  fires:
    - log: "[ERROR] 80: create_input: [LDC-MODULE] Input buffer queue depth 20 greater than max supported 16!"
      line: 1
      says: to 16 or less
    - log: "[ERROR] 80: create_outputs: [MULTI-SCALER-MODULE] Number of outputs 7 greater than max supported 5!"
      line: 1
      says: tee
  silent:
    - log: "Number of outputs 2"

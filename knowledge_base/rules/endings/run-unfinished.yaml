summary: a run stops part-way with no error
title: the log stops during {{ stop.name }}{{ of_model }}, with no error
title_if:
  - if: stop.step == "model" and not stop.model
    title: the log shows the end of only {{ stop.done }} of {{ stop.total }} models, and no error
  - if: not stop.stops
    title: "{{ stop.name }}{{ of_model }} begins on line {{ stop.line }} and never ends, although later work does"
  - if: stop.step in ("model", "program") and stop.model
    title: the run{{ of_model }} stops {{ stage or "at its start" }}, with no error
  - if: stop.step == "program"
    title: a program stops {{ stage or "at its start" }} with no error, and another one follows it
about: |
  TIDL's costliest failures print nothing: the C7x stops answering, or the process is killed. So a run is healthy only
  if each piece of work that began is seen to end. Another run, or a restart of the board, ends nothing.
severity: info
inconclusive: true
tells: symptom
when:
  stop: {kind: step_unfinished, where: {compiles: 0}}
also:
  end: {kind: run_end, cite: false}
  closing: {kind: vx_stopped, cite: false}
let:
  of_model: '(" of `" ~ stop.model | replace(", ", "`, `") ~ "`") if stop.model else ""'
if: stop.step != "program" or stop.exited or not stop.stops or end.followed_by != "end"
causes:
  - summary: the process crashed inside the frame
    confidence: likely
    if: stop.step == "frame" and stop.stops and closing and host != "board"
    because: "on a PC, TIDL's handler for a segmentation fault prints `MEM: Deinit` before the process dies"
    fixes:
      - use: give-the-artifacts
        basis: inferred
  - summary: the C7x does not answer, so the program waits for ever
    confidence: possible
    applies: {host: board}
    if: not sdk_is("legacy") and stop.step != "model"
    because: a crash of the C7x, an earlier hang or an application that was killed leaves the C7x stuck, and Arm prints nothing
    fixes:
      - action: reboot the board, start the C7x's log reader, and run the program again
        snippet: /opt/vx_app_arm_remote_log.out &
        basis: inferred
  - summary: the process crashed, or was killed for lack of memory or time, and the log does not show it
    confidence: possible
    because: a pipe, a notebook or a worker process hides the shell's `Segmentation fault` or `Killed`
    fixes:
      - use: check-kernel-log
  - summary: the program ended well, and did not close its session
    confidence: possible
    if: stop.step == "program"
    because: TIDL prints its closing lines only when the last session is deleted
    fixes:
      - action: delete the session before the program ends, so that the log shows its end
        snippet: del session
        language: python
        basis: inferred
  - summary: the program is still running, or only a part of its output was kept
    confidence: possible
    if: stop.stops and not stop.exited and not closing and end.followed_by == "end"
    because: output that is piped or redirected is buffered, so the last lines may be missing
collect:
  - {use: run-under-tidldiag, if: not stop.exited}
  - {use: debug-level-2, if: 'stop.step in ("program", "frame", "creation")'}
  - action: read how to find where a run waits
    snippet: tidldiag explain hang
examples:
  fires:
    - log: |
        libtidl_onnxrt_EP loaded 0x2c41f7a0
        APP: Init ... !!!
      line: 2
      says: [stops during the start-up of OpenVX, the C7x does not answer, still running]
    - log: |
        0.3912s: VX_ZONE_INFO: [tivxInit:152] Initialization Done !!!
        *******   In TIDL_subgraphRtInvoke  ********
        MEM: Deinit ... Done !!!
      line: 3
      says: [stops during a frame, "likely: the process crashed inside the frame"]
    - log: |
        Running 1 Models - ['lanes']
        Running_Model :  lanes
      line: 2
      says: the run of `lanes` stops while starting up
    - log: |
        Running 2 Models - ['lanes', 'signs']
        Running_Model :  lanes
        Completed_Model :     1, Name : lanes
      line: 1
      says: only 1 of 2 models
    - log: |
        INFO:20260203-091200: infer  - lanes - this may take some time...
        INFO:20260203-091201: infer  - signs - this may take some time...
        INFO:20260203-091240: infer completed  - signs - 39 sec
      line: 1
      says: the inference of `lanes` begins on line 1
    - log: |
        libtidl_onnxrt_EP loaded 0x2c41f7a0
        dev@pc:~$ python3 signs.py
        libtidl_onnxrt_EP loaded 0x2c41f7a0
        MEM: Deinit ... Done !!!
      line: 1
      says: [another one follows it, del session]
  silent:
    - log: |
        *******   In TIDL_subgraphRtInvoke  ********
        *******  TIDL_subgraphRtInvoke done  ********
        MEM: Deinit ... Done !!!

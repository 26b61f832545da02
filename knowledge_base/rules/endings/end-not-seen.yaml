summary: no error was found, but the program's end was not seen
title: no error was found, but the program's end was not seen; if it ended well, add `--exit-status 0`
title_if:
  - if: only_remote
    title: no error was found in the log of the remote cores, but that log does not show how the application ended
about: |
  TIDL prints its closing lines only when the last session is deleted. So the log of a healthy program that never
  deletes its session looks like that of one which hung, was killed or is still running. The exit status tells them apart.
severity: info
inconclusive: true
tells: symptom
when:
  stop: {kind: step_unfinished, where: {step: program, stops: 1, exited: 0}}
  end: {kind: run_end, where: {followed_by: end}, cite: false}
also:
  local: {origin: [tidl, openvx], where: {core: {present: false}, followed_by: {present: false}}, cite: false}
let:
  only_remote: not local
collect:
  - action: give tidldiag the application's own output together with this log
    snippet: tidldiag app.log c7x.log
    if: only_remote
  - action: give tidldiag the program's exit status, which the shell has in `$?` just after the program ends
    snippet: python3 your_script.py > tidl.log 2>&1; tidldiag tidl.log --exit-status $?
    if: not only_remote
  - {use: run-under-tidldiag, if: not only_remote}
  - action: if the program never ends, read how to find where it waits
    snippet: tidldiag explain hang
    if: not only_remote
examples:
  fires:
    - log: |
        libtidl_onnxrt_EP loaded 0x2c41f7a0
        frame 0: 3 lanes
      line: 1
      says: ["--exit-status $?", explain hang]
    - log: "[C7x_1 ]     11.200100 s: APP: Init ... Done !!!"
      line: 1
      says: [remote cores, app.log]
      omits: exit-status
  silent:
    - log: |
        libtidl_onnxrt_EP loaded 0x2c41f7a0
        tidldiag: the command finished with status 0

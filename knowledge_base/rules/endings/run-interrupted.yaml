summary: the command was interrupted
title: the command was interrupted before it finished, so its result is not known
severity: info
inconclusive: always
when:
  stop: run_interrupted
unless:
  - {level: error, origin: [tidl, openvx, runtime], before: stop}
collect:
  - action: run the command again, and let it finish. If it never ends, stop it with a time limit to see where it waits
    snippet: tidldiag run --timeout 600 -- your_command
  - action: if the command seemed to hang, read how to find the reason
    snippet: tidldiag explain hang
examples:
  fires:
    - {log: "tidldiag: the command was interrupted", line: 1}
    - log: |
        libtidl_onnxrt_EP loaded 0x2c41f7a0
        KeyboardInterrupt
      line: 2
  silent:
    - log: "tidldiag: the command finished with status 0"

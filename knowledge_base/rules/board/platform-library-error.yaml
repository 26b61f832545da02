summary: an error from the board's memory or IPC library
title: "the memory or IPC library under OpenVX reported: {{ failure.message or 'an error' }}"
severity: error
tells: symptom
general: true
when:
  failure: platform_error
explains: [aftermath, runtime_fallout]
causes:
  - summary: the process has run out of threads or open files
    confidence: possible
    if: "'RX task' in failure.message or 'unblock event' in failure.message"
    because: IPC needs one of each to start
    fixes:
      - action: check the limits, and initialise OpenVX only once in a process
        snippet: ulimit -n -u
        basis: inferred
  - summary: the board is not set up as the SDK expects, or the application misuses the library
    confidence: possible
    because: this layer opens the shared memory and the channels to the other cores, before any graph runs
    fixes:
      - action: reboot and run one of the SDK's demos as root; if that works, look at the application's own calls
        applies: {host: board}
        basis: inferred
collect:
  - use: remote-core-states
examples:
  fires:
    - log: "IPC: ERROR: Unable to create RX task"
      line: 1
      says: ulimit
  silent:
    - log: "IPC: Init ... Done !!!"

summary: an error from the board's memory or IPC library
title: >-
  {% if failure.part %}a library under OpenVX could not start: {{ failure.part }}
  {%- else %}the memory or IPC library under OpenVX reported: {{ failure.message or "an error" }}{% endif %}
severity: error
tells: symptom
general: true
when:
  failure: [platform_error, platform_init_failed]
explains: [aftermath, runtime_fallout, gst_fallout]
causes:
  - summary: the process has run out of threads or open files
    confidence: possible
    if: "'RX t' in failure.text or 'unblock event' in failure.text"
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
    - log: "APP: ERROR: Remote service init failed !!!"
      line: 1
      says: "could not start: Remote service"
  silent:
    - log: "IPC: Init ... Done !!!"

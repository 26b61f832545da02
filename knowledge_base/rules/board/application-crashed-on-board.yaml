summary: an application that uses the remote cores crashes
title: the application crashed with {{ crash.signal }}, and the log does not show where
about: ti-rpmsg-char prints this line as it closes the channels to the remote cores. It is not the cause of the crash.
severity: error
tells: symptom
general: true
when:
  crash: {kind: crash, where: {caught_by: rpmsg}}
explains: [aftermath]
collect:
  - action: run the application in gdb to get a backtrace, which names the function that crashed
    snippet: gdb -batch -ex run -ex bt --args ./your_application
  - use: c7x-log
examples:
  fires:
    - {log: Clean up and exit while handling signal 11, line: 1, says: SIGSEGV}
  silent:
    - log: Clean up and exit while handling signal 2

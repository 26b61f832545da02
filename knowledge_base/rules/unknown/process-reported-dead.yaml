summary: a line says that a process crashed or was killed
title: "a line says that a process crashed or was killed: `{{ fault.statement }}`"
about: |
  A launcher, a test runner or a pool of workers reports the end of a process in its own words. Such a line does not
  say why the process ended, so tidldiag names no cause.
severity: error
recognises: failure
tells: consequence
when:
  fault: {level: error, where: {family: process-death}}
explains: [aftermath]
collect:
  - action: run the program that ended by itself, without a launcher or worker processes, so that its own last lines show
  - use: run-under-tidldiag
  - use: native-backtrace
  - use: check-kernel-log
examples:
  fires:
    - log: |
        libtidl_onnxrt_EP loaded 0x2c41f7a0
        [ERROR] [lanes-1]: process has died [pid 812, exit code -11, cmd '/opt/ws/install/lib/lanes'].
      line: 2
      says: ["error: a line says that a process crashed", gdb]
    - log: |
        libtidl_onnxrt_EP loaded 0x2c41f7a0
        Stack overflow in thread 3
      line: 2
      says: "info: a line says"
  silent:
    - log: |
        libtidl_onnxrt_EP loaded 0x2c41f7a0
        installed a handler for SIGSEGV

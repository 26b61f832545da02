summary: the process died, and the log has no reason
title: the process died {{ stage }}, and the log does not say why
title_if:
  - if: fault.of == "notebook"
    title: the notebook's kernel died {{ stage }}, and the notebook does not show why
  - if: fault.of == "time_limit"
    title: a time limit ended the command {{ stage }}
  - if: fault.kind == "linux_crashed"
    title: Linux itself crashed {{ stage }}
severity: error
recognises: failure
tells: consequence
when:
  fault: [process_died, linux_crashed]
explains: [aftermath]
causes:
  - summary: the command needs more time than it was given, or it is stuck
    confidence: possible
    if: fault.of == "time_limit"
    because: line {{ fault.line }} comes from the program that set the limit
    fixes:
      - action: allow more time, and see in `top` whether the command still uses the CPU. A full calibration can take hours
        basis: inferred
  - summary: native code crashed, or the process was killed for lack of memory or time
    confidence: possible
    if: fault.kind == "process_died" and fault.of != "time_limit"
    because: line {{ fault.line }} shows only that the process did not end by itself
    evidence:
      - if: fault.of == "notebook"
        because: TIDL prints to the terminal that started Jupyter, and not into the notebook
    fixes:
      - action: run the notebook's code as a script under `tidldiag run`, which shows TIDL's messages and the signal
        snippet: |
          jupyter nbconvert --to script --stdout your_notebook.ipynb | tidldiag run --save tidl.log -- python3 -
        if: fault.of == "notebook"
        basis: inferred
  - summary: Linux and a remote core use the same memory, because the device tree and the firmware do not match
    confidence: possible
    if: fault.kind == "linux_crashed"
    applies: {host: board}
    because: a program cannot crash Linux by itself, but a remote core can write anywhere in memory
    fixes:
      - use: use-one-sdk-release
collect:
  - {use: run-under-tidldiag, if: fault.kind == "process_died" and fault.of != "notebook"}
  - {use: check-kernel-log, if: fault.kind == "process_died" and fault.of != "time_limit"}
  - {use: doctor-on-board, if: fault.kind == "linux_crashed"}
  - action: keep the whole output of the serial console, because Linux prints there the function in which it crashed
    if: fault.kind == "linux_crashed"
examples:
  fires:
    - log: |
        libtidl_onnxrt_EP loaded 0x2c41f7a0
        The kernel appears to have died. It will restart automatically.
      line: 2
      says: [notebook's kernel died, nbconvert]
    - log: |
        APP: Init ... !!!
        [  812.500000] Kernel panic - not syncing: Fatal exception
      line: 2
      says: Linux itself crashed
    - log: |
        libtidl_onnxrt_EP loaded 0x2c41f7a0
        timeout: sending signal TERM to command 'python3'
      line: 2
      says: a time limit ended the command
      omits: dmesg
  silent:
    - log: "The kernel appears to have died. It will restart automatically."

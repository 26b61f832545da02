summary: TVM's C7x runtime cannot load or run a model
title: the model failed on the C7x, and this line does not say why
title_if:
  - {if: failure.step == "library", title: "TVM cannot load its library `libc7x_arm_runtime.so`"}
  - {if: failure.step == "file", title: "the compiled model's file does not exist on this machine"}
  - {if: failure.step == "open", title: "TVM cannot reach its firmware on the C7x"}
  - {if: failure.step == "load", title: "the C7x's firmware refused to load the model"}
  - {if: failure.step == "staging", title: "TVM's buffer for the C7x's inputs is full"}
severity: error
when:
  failure: c7x_module_failed
explains: [{kind: aftermath, origin: other}]
causes:
  - summary: the Arm library of TVM's C7x runtime is not installed
    if: failure.step == "library"
    confidence: likely
    because: it is built and deployed apart from the Python package
    fixes:
      - {action: "install `libc7x_arm_runtime.so` in `/usr/local/lib` on the board, and run `ldconfig`", basis: inferred}
  - summary: the path is wrong, or the model was not copied from the PC
    if: failure.step == "file"
    confidence: certain
    because: the compile builds that file on the PC
    fixes:
      - {action: "copy the compiled module to the board, and give its path there", basis: inferred}
  - summary: the C7x does not run the firmware `c7x_compute`, or the program is not run as root
    if: failure.step == "open"
    confidence: likely
    because: this runtime needs its own firmware, in place of TI's Edge AI firmware
    fixes:
      - {action: "install the `c7x_compute` firmware, reboot the board, and run the program as root", basis: inferred}
  - summary: the model and the firmware were built from different revisions of TVM
    if: failure.step in ["load", "run"]
    confidence: possible
    because: the model calls functions of the firmware by name
    fixes:
      - {action: rebuild the firmware and the model from one revision, basis: inferred}
  - summary: "`create_input` is called for every frame, and the space is never given back"
    if: failure.step == "staging"
    confidence: likely
    because: each call takes a new part of one fixed buffer
    fixes:
      - {action: "create each input once, and reuse it by copying each frame into it", basis: inferred}
collect:
  - {use: read-core-traces, if: 'failure.step in ["load", "run"]'}
  - {use: remote-core-states, if: failure.step == "open"}
examples:
  fires:
    - {log: "Install libc7x_arm_runtime.so to /usr/local/lib/ and run ldconfig.", line: 1}
    - {log: "FileNotFoundError: C7xVirtualMachine: module not found: lanes/lib0.out", line: 1}
    - {log: "RuntimeError: C7xVirtualMachine: c7x_client_open() failed", line: 1}
    - {log: "RuntimeError: C7xVirtualMachine: c7x_client_dyn_load(lanes/lib0.out) failed: timeout (rc=-110)", line: 1}
    - {log: "RuntimeError: C7xVirtualMachine: inference failed: timeout (rc=-110)", line: 1, says: trace0}
    - {log: "RuntimeError: C7xVirtualMachine.create_input: staging buffer full (need 600 bytes)", line: 1}
  silent:
    - log: "RuntimeError: VirtualMachine: module not found"

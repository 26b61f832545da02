summary: one of TI's binaries cannot be loaded or run
title: "`{{ name }}` is built for another processor"
title_if:
  - if: file.fault == "damaged"
    title: "`{{ name }}` is not a complete library"
  - if: file.fault == "permission"
    title: this user may not execute `{{ name }}.out`
severity: error
when:
  file:
    kind: binary_unusable
    where: {path: {contains: [tidl, tivision, ti_cnnperfsim, PC_dsp_test, libonnxruntime], lacks: tidl_graphVisualiser}}
let:
  name: file.path.split("/") | last
if: tidl_ran or "libonnxruntime" not in file.path
explains:
  - kind: [aftermath, binary_unusable, tflite_delegate_not_loaded, calibration_tool_failed, network_compiler_failed]
  - {origin: tidl, level: error, after: file, near: 8}
causes:
  - summary: the file is built for another architecture than the program or the machine that loads it
    confidence: certain
    if: file.fault == "architecture"
    because: "`tidl_tools` is for 64-bit x86, and the board's libraries are for 64-bit Arm"
    fixes:
      - action: >-
          compare the architectures of the machine, the file and Python. Compile on an x86-64 PC, and use only the SDK's
          own libraries on the board
        snippet: uname -m; file -L {{ file.path }} "$(command -v python3)"
        basis: inferred
  - summary: the file is cut short, or is a symbolic link that was copied as a text file
    confidence: likely
    if: file.fault == "damaged"
    because: a broken download does this, and so does a copy through Windows or a zip file
    fixes:
      - {use: download-tools-again, if: host != "board"}
      - {use: use-one-sdk-release, if: host == "board"}
  - summary: the tools lost their execute permission, or their file system is mounted `noexec`
    confidence: likely
    if: file.fault == "permission"
    because: the compiler starts the `.out` files as separate programs
    fixes:
      - use: make-tools-executable
        snippet: chmod +x {{ file.path ~ ".out" }} "$TIDL_TOOLS_PATH"/*.out
collect:
  - use: doctor-on-host
examples:
  fires:
    - log: "OSError: /srv/tidl_tools/libvx_tidl_rt.so: wrong ELF class: ELFCLASS64"
      line: 1
      says: another processor
    - log: "Error -   /mnt/c/ti/tidl_tools/libvx_tidl_rt.so.1.0: file too short"
      line: 1
      says: symbolic link
    - log: "sh: 1: /srv/tools/ti_cnnperfsim.out: Permission denied"
      line: 1
      says: chmod +x /srv/tools/ti_cnnperfsim.out
    - log: |
        root@am68a-sk:~# python3 run.py
        OSError: /usr/lib/libvx_tidl_rt.so: file too short
      line: 2
      says: "one SDK release"
  silent:
    - log: "bash: ./a.out: Permission denied"

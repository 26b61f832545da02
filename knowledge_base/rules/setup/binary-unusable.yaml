summary: one of TI's binaries cannot be loaded or run
title: >-
  `{{ file.path.split("/") | last }}{{ ".out" if file.fault == "permission" }}`
  {{ {"architecture": "is built for another processor", "damaged": "is not a whole library",
  "permission": "may not be executed"}[file.fault] }}
severity: error
when:
  file: {kind: binary_unusable, where: {path: {contains: [tidl, tivision, ti_cnnperfsim, PC_dsp_test, libonnxruntime]}}}
if: tidl_ran or "libonnxruntime" not in file.path
explains: [aftermath, binary_unusable, tflite_delegate_not_loaded, {origin: tidl, level: error, after: file, near: 8}]
causes:
  - summary: the file and the program or machine that loads it differ in architecture
    confidence: certain
    if: file.fault == "architecture"
    because: "`tidl_tools` is for 64-bit x86 and the board's libraries are for 64-bit Arm; neither runs on the other"
    fixes:
      - action: compare the three, then compile on an x86-64 PC and use only the SDK's own libraries on the board
        snippet: uname -m; file -L {{ file.path }} "$(command -v python3)"
        basis: inferred
  - summary: the file is cut short, or is a symbolic link that was copied as text
    confidence: likely
    if: file.fault == "damaged"
    because: it does not start as a library does; a broken download, or a copy through Windows or a zip file, does this
    fixes:
      - action: download the tools again, and unpack them with `tar` on a Linux file system
        basis: inferred
  - summary: the tools lost their execute permission, or are on a file system mounted `noexec`
    confidence: likely
    if: file.fault == "permission"
    because: the compiler runs its helpers as separate programs
    fixes:
      - action: restore the permission; if that is not enough, move the tools to a local Linux disk
        snippet: chmod +x {{ file.path ~ ".out" }} "$TIDL_TOOLS_PATH"/*.out
        basis: inferred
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
  silent:
    - log: "bash: ./a.out: Permission denied"

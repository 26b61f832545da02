summary: programs of the tools may not be executed or read
title: this user may not run {{ files | map(attribute="name") | code | listing }} in the tools folder
severity: warning
severity_if: {error: needed and host != "board"}
when:
  files: {kind: machine_file, where: {role: host, state: [not-executable, unreadable]}, all: true}
also:
  needed:
    kind: machine_file
    where: {role: host, state: [not-executable, unreadable], name: {lacks: graphVisualiser}}
    cite: false
causes:
  - summary: the files lost their permissions in a copy, or their file system is mounted `noexec`
    confidence: likely
    because: the compiler starts the `.out` files as separate programs, for calibration and for memory planning
    fixes:
      - use: make-tools-executable
examples:
  fires:
    - log: "tidldiag-doctor: file name=ti_cnnperfsim.out state=not-executable [host 1]"
      line: 1
      says: ["error: this user may not run `ti_cnnperfsim.out`", chmod]
  silent:
    - log: "tidldiag-doctor: file name=ti_cnnperfsim.out state=ok [host 1]"

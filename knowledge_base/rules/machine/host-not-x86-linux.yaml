summary: the PC is not x86-64 Linux
title: this machine is {{ system.kernel }} on {{ system.arch }}, but TI's tools run only on x86-64 Linux
severity: error
severity_if: {warning: host == "board"}
when:
  system:
    - {kind: machine_system, where: {role: host, arch: {present: true, not: x86_64}}}
    - {kind: machine_system, where: {role: host, kernel: {present: true, not: Linux}}}
causes:
  - summary: TI publishes the compiler and its wheels for x86-64 Linux only
    confidence: certain
    because: "`doctor` found no TI SoC here either, so this machine can neither compile nor run a model with TIDL"
    fixes:
      - action: compile on an x86-64 PC or server with Ubuntu 22.04, and run `tidldiag doctor` there
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/README.md
examples:
  fires:
    - {log: "tidldiag-doctor: system kernel=Darwin arch=arm64 [host 1]", line: 1, says: Darwin on arm64}
  silent:
    - log: "tidldiag-doctor: system kernel=Linux arch=aarch64 [board 1]"

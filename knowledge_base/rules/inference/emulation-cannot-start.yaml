summary: OpenVX cannot set up its shared memory on the PC
title: OpenVX could not create a temporary file in the working directory, so TIDL could not start
title_if:
  - {if: failure.step == "limit", title: "OpenVX could not raise the limit of open files, so TIDL could not start"}
severity: error
when:
  failure: {kind: emulation_start_failed, origin: openvx}
also:
  call: {kind: emulation_start_failed, origin: other, before: failure, near: 2}
  reason: {kind: emulation_start_reason, after: failure, near: 2}
explains: [aftermath, runtime_fallout, {level: error, after: failure, near: 3}]
causes:
  - summary: the working directory is read-only, full or deleted
    confidence: certain
    if: failure.step == "folder"
    because: on a PC, OpenVX names its buffers after a file that it creates in the working directory
    evidence:
      - {if: reason, because: "Linux gave the reason `{{ reason.reason }}`"}
    fixes:
      - action: start the program from a folder that you can write to, and give it absolute paths
        snippet: cd "$(mktemp -d)"
        basis: inferred
  - summary: the hard limit of open files is below 10240
    confidence: certain
    if: failure.step == "limit"
    because: on a PC each buffer is an open file, so OpenVX sets both limits to 10240, and only root may raise a hard limit
    fixes:
      - action: >-
          raise the hard limit to 10240 or more: remove any `ulimit -n` from your scripts, or set `nofile` in
          `/etc/security/limits.conf` and log in again. In Docker, add this to `docker run`
        snippet: --ulimit nofile=10240:10240
        language: text
        basis: inferred
examples:
  fires:
    - log: |
        MEM: Init ... (mkstemp) failed!!!
        MEM:: Permission denied
        APP: ERROR: Memory init failed !!!
      line: 1
      says: [working directory, Permission denied]
    - log: |
        setrlimit() failed with errno=1
        MEM: Init ... (increaseOpenFileLimits) failed!!!
      line: 2
      says: nofile=10240
  silent:
    - log: setrlimit() failed with errno=1

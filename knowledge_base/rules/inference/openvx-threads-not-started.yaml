summary: OpenVX cannot start the thread of a target
title: OpenVX could not start all of its threads
severity: error
when:
  failures: {kind: vx_error, where: {message: {starts_with: Could not Add Target}}, all: true}
if: not has_remote_log
unless:
  - {level: error, origin: [tidl, openvx], where: {message: {lacks: Could not Add Target}}, before: failures}
explains: [aftermath, vx_error]
causes:
  - summary: the process has reached its limit of threads or of address space
    confidence: likely
    because: OpenVX starts a thread with its own stack for each target, and on a PC there are about forty targets
    fixes:
      - action: >-
          start the program from a new shell that has no `ulimit -u` and no `ulimit -v`. In a container, also raise
          `--pids-limit`
        basis: reproduced
examples:
  fires:
    - log: |
        0.02s: VX_ZONE_ERROR: [tivxPlatformCreateTargetId:164] Could not Add Target
        Segmentation fault (core dumped)
      line: 1
      says: [limit of threads, ulimit -u]
  silent:
    - log: "0.02s: VX_ZONE_INFO: [tivxPlatformCreateTargetId:169] Added target MPU-0"

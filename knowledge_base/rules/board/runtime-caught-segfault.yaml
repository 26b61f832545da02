summary: the TIDL runtime reports a segmentation fault, and nothing before it
title: the TIDL runtime caught a segmentation fault, and the log does not show where
severity: error
tells: symptom
when:
  crash: {kind: crash, where: {caught_by: tidl}}
unless:
  - {origin: [tidl, openvx], before: crash}
explains: [aftermath]
collect:
  - use: show-hidden-errors
  - use: run-under-tidldiag
  - use: give-the-artifacts
  - use: doctor-on-board
examples:
  fires:
    - log: Segfault in TIDL-RT!. Calling appMemDeinit
      line: 1
  silent:
    - log: |
        Core 0 Alg Process for Layer # -    4, layer type 1
        Segfault in TIDL-RT!. Calling appMemDeinit

summary: a file system is full
title: a file could not be written, because its file system is full
severity: error
when:
  full: disk_full
# V4L2 and inotify use the same words for limits of their own.
if: (tidl_ran or in_ti_script) and (full.exception or "write" in full.text | lower) and "inotify" not in full.text
explains: [aftermath]
causes:
  - summary: the working folder, `/tmp` or `/dev/shm` has no room left
    confidence: likely
    because: >-
      the system refused a write{% if not sdk_is("legacy") %}; from `debug_level` 3, TIDL dumps every layer's output
      into `/tmp`{% endif %}
    fixes:
      - action: find the full one, and clear or enlarge it
        snippet: df -h . /tmp /dev/shm
        basis: inferred
examples:
  fires:
    - log: |
        Running_Model :  lane-net
        OSError: [Errno 28] No space left on device
      line: 2
  silent:
    - log: "cp: error writing 'movie.mkv': No space left on device"

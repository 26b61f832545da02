summary: a file system is full
title: a file could not be written, because its file system is full
severity: error
when:
  full: disk_full
if: tidl_involved and full.writing
explains: [aftermath]
causes:
  - summary: the working folder, `/tmp` or `/dev/shm` has no room left
    confidence: likely
    because: the system refused to write more data
    evidence:
      - if: not sdk_is("legacy")
        because: with `debug_level` 3 or higher, TIDL writes the output of every layer into `/tmp`
    fixes:
      - action: find the file system that is full, then free some space on it or make it larger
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

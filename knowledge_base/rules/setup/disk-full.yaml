summary: a file system is full
title: a file could not be written, because its file system is full
severity: error
when:
  full: disk_full
if: (tidl_involved and full.writing) or only_setting_up
explains: [aftermath, disk_full, setup_fallout, other_error]
causes:
  - summary: the disk of the working folder, `/tmp` or `/dev/shm` has no space left
    confidence: likely
    because: the system refused to write more data
    evidence:
      - if: setup_script_ran
        because: the script carries on after an error, so the tools and packages that it leaves are not complete
      - if: not sdk_is("legacy") and not only_setting_up
        because: with `debug_level` 3 or higher, TIDL writes the output of every layer into `/tmp`
    fixes:
      - action: find the file system that is full, free some space on it, and run the command again
        snippet: df -h . /tmp /dev/shm
        basis: inferred
      - {use: download-tools-again, if: setup_script_ran}
examples:
  fires:
    - log: |
        Running_Model :  lane-net
        OSError: [Errno 28] No space left on device
      line: 2
    - log: |
        Downloading CPU TIDL TOOLS AM62A ...
        tar: tidl_tools/ti_cnnperfsim.out: Wrote only 4096 of 10240 bytes
        tar: Unexpected EOF in archive
      line: 2
      omits: debug_level
  silent:
    - log: "cp: error writing 'movie.mkv': No space left on device"

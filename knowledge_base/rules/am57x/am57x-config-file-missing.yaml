summary: the TIDL API cannot find its configuration file, or a file that is named in it (AM57x)
title: the TIDL API cannot read the configuration file `{{ missing.file }}`
title_if:
  - if: missing.setting and missing.file
    title: the TIDL API cannot find `{{ missing.file }}`, the `{{ missing.setting }}` of its configuration file
  - if: missing.setting
    title: the TIDL API cannot find the `{{ missing.setting }}` of its configuration file
severity: error
when:
  missing: tidl_api_file_missing
explains: [{kind: aftermath, origin: other}, other_error]
causes:
  - summary: the path does not lead to the file from the working directory
    confidence: likely
    because: a relative path starts at the working directory, not at the folder of the program or the configuration file
    fixes:
      - action: start the program from its own folder, or give the absolute path of the missing file
        basis: inferred
examples:
  fires:
    - {log: "cfg: netBinFile not found: ../models/net_lanes.bin", line: 1, says: net_lanes.bin}
    - {log: "cfg: cannot read file: configs/lanes.txt", line: 1, says: configs/lanes.txt}
    - log: "cfg: paramsBinFile not found:"
      line: 1
      says: "cannot find the `paramsBinFile`"
  silent:
    - log: "cfg: logFile not found: run.txt"

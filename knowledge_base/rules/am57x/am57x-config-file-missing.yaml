summary: a file named in a TIDL API config is missing (AM57x)
title: the `{{ missing.setting }}` of the config file{{ ", `" ~ missing.file ~ "`," if missing.file }} does not exist
severity: error
when:
  missing: tidl_api_file_missing
explains: [aftermath, other_error]
causes:
  - summary: the path is wrong as seen from the working directory
    confidence: likely
    because: relative paths are not resolved against the config file's own folder
    fixes:
      - {action: "run the program from its own folder, or make the path absolute", basis: inferred}
examples:
  fires:
    - {log: "cfg: netBinFile not found: ../models/net_lanes.bin", line: 1, says: net_lanes.bin}
  silent:
    - log: "cfg: logFile not found: run.txt"

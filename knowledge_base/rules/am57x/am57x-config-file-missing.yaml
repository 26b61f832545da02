summary: a TIDL API config, or a file that it names, is missing (AM57x)
title: >-
  {% if missing.setting %}the `{{ missing.setting }}` of the config file
  {{- ", `" ~ missing.file ~ "`," if missing.file }} does not exist
  {%- else %}the TIDL API cannot read the config file `{{ missing.file }}`{% endif %}
severity: error
when:
  missing: tidl_api_file_missing
explains: [aftermath, other_error]
causes:
  - summary: the path is wrong as seen from the working directory
    confidence: likely
    because: relative paths start there, and not at the program's or the config file's folder
    fixes:
      - {action: "run the program from its own folder, or make the path absolute", basis: inferred}
examples:
  fires:
    - {log: "cfg: netBinFile not found: ../models/net_lanes.bin", line: 1, says: net_lanes.bin}
    - {log: "cfg: cannot read file: configs/lanes.txt", line: 1, says: configs/lanes.txt}
  silent:
    - log: "cfg: logFile not found: run.txt"

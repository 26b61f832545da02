summary: this tag of TI's tools does not support the SoC
title: the tools release `{{ bad.release }}` does not support the SoC `{{ bad.value }}`
severity: error
when:
  bad: soc_not_in_release
explains: [run_exited, tools_folder_missing]
subjects: bad.value
causes:
  - summary: the checked-out tag of edgeai-tidl-tools was published for other devices only
    confidence: certain
    because: the set-up script lists the devices that its release supports
    fixes:
      - use: choose-tag-for-soc
examples:
  fires:
    - log: Invalid SOC J721S2 defined. Release 11_02_12_00 only supports J722S | TDA4AEN | AM67A.
      line: 1
      says: "`11_02_12_00` does not support"
  silent:
    - log: "Using SOC: J722S"

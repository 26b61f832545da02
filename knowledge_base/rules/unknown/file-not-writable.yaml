summary: a file cannot be written
title: "{{ fault.speaker }} cannot write a file"
title_if:
  - if: fault.subject
    title: "{{ fault.speaker }} cannot write `{{ fault.subject }}`"
severity: error
recognises: family
when:
  fault: {level: error, where: {family: file-not-writable}}
explains: [aftermath]
subjects: fault.subject
causes:
  - summary: the folder for the file does not exist, the user may not write to it, or its disk is full
    confidence: likely
    because: line {{ fault.line }} says that a file or folder could not be created or written
    fixes:
      - action: >-
          check that the folder exists, who owns it, and how much space is free. A folder that a container or `sudo`
          made belongs to root
        snippet: |
          folder=$(dirname -- {{ fault.subject or "path/to/file" }})
          ls -ld "$folder"; df -h "$folder"
        basis: inferred
      - {use: fresh-artifacts-folder, if: mode == "compile" and not sdk_is("legacy")}
collect:
  - use: run-under-tidldiag
examples:
  fires:
    - log: |
        [TIDL Import]  ERROR: Failed to create file /srv/out/scales.txt -- [tidl_import_common.cpp, 410]
      line: 1
      says: ["cannot write `/srv/out/scales.txt`", "df -h"]
  silent:
    - log: |
        [TIDL Import]  ERROR: Cannot open the file /srv/in/scales.txt -- [tidl_import_common.cpp, 410]

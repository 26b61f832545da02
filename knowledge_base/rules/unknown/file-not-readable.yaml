summary: a file cannot be read
title: "{{ fault.speaker }} cannot read a file that it needs"
title_if:
  - if: fault.subject
    title: "{{ fault.speaker }} cannot read `{{ fault.subject }}`"
severity: error
recognises: family
when:
  fault: {level: error, where: {family: file-not-readable}}
explains: [aftermath]
subjects: fault.subject
causes:
  - summary: the file does not exist at that path, or the user may not read it
    confidence: likely
    because: line {{ fault.line }} says that a file could not be found, opened or read
    evidence:
      - if: fault.subject and not fault.subject.startswith(("/", "~"))
        because: "`{{ fault.subject }}` is a relative path, so it starts at the folder in which the program was started"
    fixes:
      - action: >-
          check from the program's working directory that the file exists and is readable, and correct the path where
          your options or configuration give it
        snippet: ls -lL -- {{ fault.subject or "path/to/file" }}
        basis: inferred
  - summary: the file exists, but it is empty, cut short or in another format
    confidence: possible
    because: a failed download or copy leaves such a file
    fixes:
      - action: compare the file's size with that of the original, and copy it again if they differ
        basis: inferred
collect:
  - action: see which path the program tries to open; the last line with `ENOENT` or `EACCES` shows it
    snippet: strace -f -e trace=file your_command 2>&1 | grep -E 'ENOENT|EACCES' | tail
    if: not fault.subject
  - {use: run-under-tidldiag, if: fault.subject}
examples:
  fires:
    - log: |
        [TIDL Import]  ERROR: Cannot open the labels file cfg/lanes.txt -- [tidl_import_common.cpp, 410]
      line: 1
      says: ["cannot read `cfg/lanes.txt`", "relative path", "ls -lL -- cfg/lanes.txt"]
      omits: "deny"
  silent:
    - log: |
        ERROR: Cannot open the file notes.txt

summary: a variable, library or package is missing or wrong
title: "{{ fault.speaker }} reports that a variable, library or package is missing or wrong"
title_if:
  - if: fault.subject
    title: "{{ fault.speaker }} reports a problem with `{{ fault.subject }}` in its environment"
severity: error
recognises: family
when:
  fault: {level: error, where: {family: environment}}
explains: [aftermath]
subjects: fault.subject
causes:
  - summary: the set-up is not complete in the shell or the Python environment that runs the command
    confidence: possible
    because: "the line is about a variable, a library or an installation: `{{ fault.statement }}`"
    fixes:
      - action: >-
          set or install what the line names, in the same shell and before the program starts. A new terminal, `sudo`
          and a notebook do not see variables that you exported elsewhere
        basis: inferred
      - {use: source-environment-script, if: host != "board" and not sdk_is("legacy")}
collect:
  - use: doctor-on-host
  - use: doctor-on-board
  - {use: run-under-tidldiag, if: sdk_is("legacy") or host_checked or board_checked}
examples:
  fires:
    - log: |
        Traceback (most recent call last):
          File "/srv/edgeai-benchmark/edgeai_benchmark/lanes.py", line 26, in run
        AssertionError: LANE_TOOLS_PATH must be set in the environment
      line: 3
      says: ["`LANE_TOOLS_PATH`", "doctor"]
  silent:
    - log: |
        ERROR: JAVA_HOME must be set in the environment

summary: "`doctor` could not check a part of the machine"
title: >-
  `doctor` did not check "{{ gap.subject }}", because {{ ref.machines.not_checked[gap.why] or "the check failed" }}
title_if:
  - if: gap.why == "no-command"
    title: "`doctor` could not check the machine, because it has no `{{ gap.subject }}` command"
severity: info
inconclusive: true
when:
  gap: doctor_unchecked
subjects: gap.subject
collect:
  - action: run the script again with 120 seconds for each check; a network folder that does not answer can also cause this
    snippet: tidldiag doctor --script | sh -s -- / 120 | tidldiag
    if: gap.why == "timeout" and gap.role == "host"
  - action: run the script on the board again, with 120 seconds for each check
    snippet: tidldiag doctor --script | ssh root@your-board sh -s -- / 120 | tidldiag
    if: gap.why == "timeout" and gap.role == "board"
  - action: install the command `{{ gap.subject }}` on that machine, and run `doctor` again
    if: gap.why == "no-command"
  - action: check that `python3` starts in this shell
    snippet: python3 --version
    if: gap.subject == "Python" and gap.why == "failed"
  - action: run `doctor` again as a user who may read the system's files, or outside the container
    if: gap.why not in ["timeout", "no-command"]
examples:
  fires:
    - log: "tidldiag-doctor: not-checked subject=Python why=timeout [host 1]"
      line: 1
      says: did not finish in time
    - log: "tidldiag-doctor: not-checked subject=sed why=no-command [board 1]"
      line: 1
      says: "install the command `sed`"
  silent:
    - log: "tidldiag-doctor: listed subject=tools [host 1]"

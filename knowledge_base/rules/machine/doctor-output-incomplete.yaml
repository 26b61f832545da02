summary: the output of `doctor` is not whole
title: some lines of the `doctor` output are missing or cut short, so the machine was not fully checked
title_if:
  - if: flaw.problem == "repeated"
    title: this file holds several `doctor` outputs of the same machine, which cannot be told apart
  - if: flaw.problem == "format"
    title: this `doctor` output was made by another version of tidldiag, so the machine was not fully checked
severity: info
inconclusive: true
when:
  flaw: doctor_incomplete
collect:
  - action: collect the output again into a file of its own, and give tidldiag that whole file
    snippet: |
      tidldiag doctor --script | sh > doctor-pc.txt
      tidldiag doctor --script | ssh root@your-board sh > doctor-board.txt
examples:
  fires:
    - log: |
        tidldiag-doctor: begin format=1 [host 1]
        tidldiag-doctor: end [host 3]
      line: 2
      says: missing or cut short
    - log: |
        tidldiag-doctor: begin format=2 [host 1]
        tidldiag-doctor: end [host 2]
      line: 2
      says: "another version"
    - log: |
        tidldiag-doctor: begin format=1 [host 1]
        tidldiag-doctor: end [host 2]
        tidldiag-doctor: begin format=1 [host 1]
        tidldiag-doctor: end [host 2]
      line: 2
      says: "several"
  silent:
    - log: |
        tidldiag-doctor: begin format=1 [host 1]
        tidldiag-doctor: end [host 2]

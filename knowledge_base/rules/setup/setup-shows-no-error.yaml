summary: TI's set-up script shows no error, which does not prove that it worked
title: TI's set-up script printed no error, but it hides failed downloads and carries on
severity: info
inconclusive: true
when:
  started: {kind: setup_started, all: true}
also:
  end: {kind: run_end, where: {followed_by: end}, cite: false}
unless:
  - {level: error}
  - {kind: tools_download_skipped}
if: end and only_setting_up and not tidl_ran and not host_checked
collect:
  - use: doctor-on-host
examples:
  fires:
    - log: |
        Defaulting to CPU tools
        Downloading CPU TIDL TOOLS AM62A ...
      line: 1
      says: tidldiag doctor
  silent:
    - log: |
        Downloading CPU TIDL TOOLS AM62A ...
        tar: Unexpected EOF in archive

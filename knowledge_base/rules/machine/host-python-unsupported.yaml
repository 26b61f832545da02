summary: the PC's Python is not the version that TI's wheels need
title: "`python3` is Python {{ python.version }}, but TI's wheels need Python {{ python.wanted }}"
title_if:
  - if: not python.version
    title: there is no `python3` in this shell
severity: error
severity_if: {warning: host == "board"}
when:
  python:
    - host_python_differs
    - {kind: machine_python, where: {role: host, version: {present: false}}}
causes:
  - summary: the environment for TI's tools is not activated, or was never created
    confidence: certain
    because: TI's set-up script cannot install its wheels in another version of Python, so change Python first
    fixes:
      - use: create-python-environment
        with: {version: '{{ python.wanted or "3.10" }}'}
examples:
  fires:
    - log: "tidldiag-doctor: python version=3.12.3 path=/usr/bin/python3 [host 1]"
      line: 1
      says: [need Python 3.10, python3.10 -m venv]
    - {log: "tidldiag-doctor: python version=- path=- [host 1]", line: 1, says: there is no}
  silent:
    - log: "tidldiag-doctor: python version=3.10.12 path=/usr/bin/python3 [host 1]"
    - log: "tidldiag-doctor: python version=3.12.3 path=/usr/bin/python3 [board 1]"

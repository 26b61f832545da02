summary: "`TIDL_TOOLS_PATH` is a relative path"
title: "`TIDL_TOOLS_PATH` is the relative path `{{ setting.value }}`, which works only from one folder"
severity: warning
when:
  setting: {kind: machine_variable, where: {name: TIDL_TOOLS_PATH, value: {present: true}}}
  folder: {kind: host_tools_folder, where: {state: ok}, cite: false}
if: not setting.value.startswith("/")
causes:
  - summary: the variable was exported without the full path
    confidence: certain
    because: TI's examples are started from their own folders, where this path leads nowhere
    fixes:
      - action: set `TIDL_TOOLS_PATH` to the absolute path of the tools
        snippet: export TIDL_TOOLS_PATH={{ folder.path }}
        basis: inferred
examples:
  fires:
    - log: |
        tidldiag-doctor: variable name=TIDL_TOOLS_PATH value=tidl_tools [host 1]
        tidldiag-doctor: tools-folder state=ok path=/srv/tidl_tools [host 2]
      line: 1
      says: export TIDL_TOOLS_PATH=/srv/tidl_tools
  silent:
    - log: |
        tidldiag-doctor: variable name=TIDL_TOOLS_PATH value=/srv/tidl_tools [host 1]
        tidldiag-doctor: tools-folder state=ok path=/srv/tidl_tools [host 2]

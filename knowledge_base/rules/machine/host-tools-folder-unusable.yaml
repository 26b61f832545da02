summary: "`TIDL_TOOLS_PATH` does not name a folder of tools"
title: "`TIDL_TOOLS_PATH` names `{{ folder.path }}`, which holds none of TI's tools"
title_if:
  - if: folder.state == "unset"
    title: "`TIDL_TOOLS_PATH` is not set in this shell, so the tools were not checked"
  - if: folder.state == "missing"
    title: "`TIDL_TOOLS_PATH` names `{{ folder.path }}`, which does not exist"
  - if: folder.state == "unreadable"
    title: "`TIDL_TOOLS_PATH` names `{{ folder.path }}`, which this user may not read"
  - if: folder.state == "parent"
    title: "`TIDL_TOOLS_PATH` names `{{ folder.path }}`, but the tools are in its subfolder `tidl_tools`"
severity: error
severity_if: {warning: host == "board" or (folder.state == "unset" and tools_set_by_runner)}
when:
  folder: {kind: host_tools_folder, where: {state: {not: ok}}}
if: soc != "am62"
causes:
  - summary: the variable names the folder above the tools
    confidence: certain
    if: folder.state == "parent"
    because: "`TIDL_TOOLS_PATH` must name the `tidl_tools` folder itself"
    fixes:
      - action: set `TIDL_TOOLS_PATH` and `LD_LIBRARY_PATH` to the `tidl_tools` folder
        snippet: |
          export TIDL_TOOLS_PATH={{ folder.path.rstrip("/") ~ "/tidl_tools" }}
          export LD_LIBRARY_PATH="$TIDL_TOOLS_PATH:$LD_LIBRARY_PATH"
        basis: inferred
  - summary: another user unpacked the tools
    confidence: likely
    if: folder.state == "unreadable"
    because: a set-up in a container, or under `sudo`, leaves files that belong to root
    fixes:
      - action: see who owns the tools folder, and get read access to it, or set up your own copy of the tools
        snippet: namei -l {{ folder.path }}
        basis: inferred
  - summary: the variable was not exported in this shell, or still names an older place
    confidence: likely
    if: folder.state in ["unset", "missing", "empty"]
    because: a new terminal, `sudo` or a container starts without the variables that TI's set-up script exported
    evidence:
      - if: tools_set_by_runner
        because: tidlrunner sets the variable by itself, so only other scripts need it
    fixes:
      - use: export-tools-paths
      - use: source-environment-script
  - summary: the tools were never downloaded
    confidence: possible
    if: folder.state in ["unset", "missing", "empty"]
    because: TI's set-up script downloads quietly, and before 11.2 it downloads no tools while `TIDL_TOOLS_PATH` is set
    fixes:
      - {use: run-setup-script, if: folder.state != "empty"}
      - {use: download-tools-again, if: folder.state == "empty"}
examples:
  fires:
    - {log: "tidldiag-doctor: tools-folder state=unset path=- [host 1]", line: 1, says: is not set}
    - log: "tidldiag-doctor: tools-folder state=parent path=/srv/my%20tools/ [host 1]"
      line: 1
      says: export TIDL_TOOLS_PATH='/srv/my tools/tidl_tools'
    - log: "tidldiag-doctor: tools-folder state=missing path=/srv/tidl_tools [host 1]"
      line: 1
      says: "does not exist"
    - log: "tidldiag-doctor: tools-folder state=unreadable path=/srv/tidl_tools [host 1]"
      line: 1
      says: "namei -l"
    - log: "tidldiag-doctor: tools-folder state=empty path=/srv/tidl_tools [host 1]"
      line: 1
      says: "download the tools again"
  silent:
    - log: "tidldiag-doctor: tools-folder state=ok path=/srv/tidl_tools [host 1]"

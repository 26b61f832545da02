summary: "`LD_LIBRARY_PATH` does not lead to the tools"
title: "`LD_LIBRARY_PATH` does not include the tools folder"
title_if:
  - if: entry.path
    title: "`LD_LIBRARY_PATH` leads to the tools in `{{ entry.path }}`, and not to those in `TIDL_TOOLS_PATH`"
severity: error
severity_if: {warning: host == "board"}
when:
  entry: {kind: host_library_path, where: {state: [absent, hidden]}}
causes:
  - summary: the shell was set up only in part, or was set up for other tools before
    confidence: certain
    because: the runtimes load TIDL's libraries by name, from the first folder on `LD_LIBRARY_PATH` that has them
    fixes:
      - action: put the tools folder first on `LD_LIBRARY_PATH`, before Python or Jupyter starts
        snippet: export LD_LIBRARY_PATH="$TIDL_TOOLS_PATH:$LD_LIBRARY_PATH"
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/09_02_09_00/README.md
examples:
  fires:
    - {log: "tidldiag-doctor: library-path state=hidden path=/old/tidl_tools [host 1]", line: 1, says: /old/tidl_tools}
    - {log: "tidldiag-doctor: library-path state=absent path=- [host 1]", line: 1, says: does not include}
  silent:
    - log: "tidldiag-doctor: library-path state=first path=- [host 1]"

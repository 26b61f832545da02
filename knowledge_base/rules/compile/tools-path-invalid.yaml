summary: the `tidl_tools_path` option is not given or does not exist
title: the option `tidl_tools_path` names a folder that does not exist
title_if:
  - if: path.problem == "unset"
    title: the option `tidl_tools_path` is not set
severity: error
when:
  path: tools_path_invalid
explains: [aftermath, import_error]
causes:
  - summary: the options that reached TIDL have no `tidl_tools_path`, or an empty one
    confidence: certain
    if: path.problem == "unset"
    because: the compiler takes the path from this option, which TI's scripts fill from `TIDL_TOOLS_PATH`
    fixes:
      - use: pass-tools-path
  - summary: the path in `tidl_tools_path` is wrong, or the set-up script never downloaded the tools
    confidence: certain
    if: path.problem == "missing"
    because: the compiler takes the path from this option, which TI's scripts fill from `TIDL_TOOLS_PATH`
    fixes:
      - use: pass-tools-path
      - use: run-setup-script
        with: {purpose: "if there is no `tidl_tools` folder, create it"}
collect:
  - use: doctor-on-host
examples:
  fires:
    - log: "[TIDL Import]  FATAL ERROR: Please provide TIDL tools path -- [tidl_options.cpp, 97]"
      line: 1
      says: [is not set, TIDL_TOOLS_PATH]
    - log: "[TIDL Import]  ERROR: tidl_tools_path directory does not exist"
      line: 1
      says: never downloaded
  silent:
    - log: tidl_tools_path = /opt/tidl_tools

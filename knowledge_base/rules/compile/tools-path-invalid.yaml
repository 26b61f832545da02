summary: the `tidl_tools_path` option is not given or does not exist
title: "`tidl_tools_path` {{ 'is not set' if path.problem == 'unset' else 'names a folder that does not exist' }}"
severity: error
when:
  path: tools_path_invalid
explains: [aftermath, import_error]
causes:
  - summary: >-
      {{ "the options that reached TIDL have no `tidl_tools_path`, or an empty one" if path.problem == "unset"
      else "the path is wrong, or the set-up script never downloaded the tools" }}
    confidence: certain
    because: the compiler takes the path from this option; TI's scripts fill it from `TIDL_TOOLS_PATH`
    fixes:
      - action: export `TIDL_TOOLS_PATH` as the absolute path of your SoC's `tidl_tools` folder, and pass it on
        snippet: |
          import os
          options["tidl_tools_path"] = os.environ["TIDL_TOOLS_PATH"]
        language: python
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/README.md
      - action: if there is no such folder, set `SOC` and run the set-up script of edgeai-tidl-tools again
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/README.md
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

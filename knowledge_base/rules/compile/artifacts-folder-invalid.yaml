summary: the artifacts folder is not given or does not exist
title: "`artifacts_folder` {{ 'is not set' if folder.problem == 'unset' else 'names a folder that does not exist' }}"
severity: error
when:
  folder: artifacts_folder_invalid
explains: [aftermath, import_error]
causes:
  - summary: >-
      {{ "the options that reached TIDL have no `artifacts_folder`" if folder.problem == "unset"
      else "the folder was never created, or a relative path starts from another working directory" }}
    confidence: certain
    because: the option has no default, and TIDL does not create the folder
    fixes:
      - action: create the folder, and pass its absolute path
        snippet: |
          import os
          options["artifacts_folder"] = os.path.abspath({{ options.artifacts_folder or "artifacts" }})
          os.makedirs(options["artifacts_folder"], exist_ok=True)
        language: python
        applies: {mode: compile}
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/README.md
      - action: pass the absolute path of the folder that the compile wrote
        applies: {mode: inference}
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/README.md
examples:
  fires:
    - log: "[TIDL Import]  ERROR: artifacts_folder directory does not exist -- [tidl_options.cpp, 131]"
      line: 1
      says: [does not exist, makedirs]
    - log: "[TIDL Import]  ERROR: artifacts_folder must be provided"
      line: 1
      says: is not set
  silent:
    - log: "[TIDL Import]  ERROR: artifacts_folder is not empty"

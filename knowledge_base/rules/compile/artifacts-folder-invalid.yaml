summary: the artifacts folder is not given or does not exist
title: the option `artifacts_folder` names a folder that does not exist
title_if:
  - if: folder.problem == "unset"
    title: the option `artifacts_folder` is not set
severity: error
when:
  folder: artifacts_folder_invalid
explains: [aftermath, import_error]
causes:
  - summary: TIDL was not given an existing folder for the artifacts
    confidence: certain
    because: the option has no default, and TIDL does not create the folder
    evidence:
      - if: folder.problem == "missing"
        because: a relative path starts at the working directory, and TIDL does not replace `~`
    fixes:
      - action: create the artifacts folder, and pass its absolute path as `artifacts_folder`
        snippet: |
          import os
          options["artifacts_folder"] = os.path.abspath(os.path.expanduser(options.get("artifacts_folder") or "artifacts"))
          os.makedirs(options["artifacts_folder"], exist_ok=True)
        language: python
        if: takes_options
        applies: {mode: compile}
        basis: reproduced
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3b5a99c/docs/model_compilation.md
      - action: set `artifacts_folder` to the absolute path of the folder that the compile wrote
        applies: {mode: inference}
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/19e8987/docs/model_inference.md
examples:
  fires:
    - log: "[TIDL Import]  ERROR: artifacts_folder directory does not exist -- [tidl_options.cpp, 131]"
      line: 1
      says: [does not exist, makedirs]
    - log: "[TIDL Import]  ERROR: artifacts_folder must be provided"
      line: 1
      says: is not set
    - log: "ERROR: artifacts_folder directory does not exist"
      line: 1
      says: "that the compile wrote"
  silent:
    - log: "[TIDL Import]  ERROR: artifacts_folder is not empty"

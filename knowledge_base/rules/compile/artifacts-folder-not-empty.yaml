summary: the artifacts folder still holds files
title: the `artifacts_folder` is not empty, so nothing was compiled
severity: error
when:
  folder: artifacts_folder_not_empty
explains: [aftermath, import_error]
causes:
  - summary: the artifacts folder holds other files, usually those of an earlier compile
    confidence: certain
    because: TIDL needs an empty folder; the script may go on with the CPU, and any artifacts there are the old ones
    fixes:
      - use: fresh-artifacts-folder
      - action: >-
          if you no longer need the old artifacts, empty the folder before each compile, `tempDir` included; keep the
          model and its prototxt in another folder
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3b5a99c/docs/model_compilation.md
examples:
  fires:
    - log: "[TIDL Import]  ERROR: artifacts_folder is not empty -- [tidl_options.cpp, 140]"
      line: 1
      says: mkdtemp
  silent:
    - log: artifacts_folder = out/lanes

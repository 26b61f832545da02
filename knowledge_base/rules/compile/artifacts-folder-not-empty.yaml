summary: the artifacts folder still holds files
title: "`artifacts_folder` is not empty, so nothing was compiled"
severity: error
when:
  folder: artifacts_folder_not_empty
explains: [aftermath, import_error]
causes:
  - summary: the folder holds other files, usually an earlier compile's
    confidence: certain
    because: TIDL needs an empty folder; the script may go on with the CPU, and any artifacts there are the old ones
    fixes:
      - use: fresh-artifacts-folder
      - action: or empty the folder before each compile, `tempDir` included; keep the model and its prototxt elsewhere
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/ort/onnxrt_ep.py
examples:
  fires:
    - log: "[TIDL Import]  ERROR: artifacts_folder is not empty -- [tidl_options.cpp, 140]"
      line: 1
      says: mkdtemp
  silent:
    - log: artifacts_folder = out/lanes

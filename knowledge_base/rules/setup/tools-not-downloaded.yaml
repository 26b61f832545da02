summary: the `tidl_tools` folder is missing
title: the tools folder `{{ gone.path or 'tidl_tools' }}` is missing or empty
severity: error
when:
  gone: tools_folder_missing
also:
  listing: {kind: [other_error, complaint], before: gone, near: 1}
let:
  is_runner: gone.project == "tidlrunner" and (not gone.path or "tidl_tools_package" in gone.path)
explains: [aftermath]
causes:
  - summary: the set-up script has not downloaded the tools for this SoC
    confidence: likely
    because: each SoC has its own tools, and the script downloads them quietly, so a failure is easy to miss
    fixes:
      - use: run-setup-script
        if: not is_runner
      - action: >-
          download the tools with tidlrunner's set-up script, which also replaces onnx, onnxruntime and protobuf in this
          Python environment
        if: is_runner
        snippet: ./setup_runner_pc.sh
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidlrunner/blob/9f66dda/setup_runner_pc.sh
examples:
  fires:
    - log: "[ERROR] /srv/edgeai-tidl-tools/tools/AM67A/tidl_tools does not exist or is empty. Please run the setup.sh"
      line: 1
    - log: "bash: cd: tidl_tools: No such file or directory"
      line: 1
    - log: "RuntimeError: tidl_tools_package not found. Please ensure it is installed correctly."
      line: 1
      says: "setup_runner_pc.sh"
  silent:
    - log: "bash: cd: build: No such file or directory"

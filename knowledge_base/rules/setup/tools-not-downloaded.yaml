summary: the `tidl_tools` folder is missing
title: the tools folder `{{ gone.path or 'tidl_tools' }}` is missing or empty
severity: error
when:
  gone: tools_folder_missing
explains: [aftermath]
causes:
  - summary: the set-up script has not downloaded the tools for this SoC
    confidence: likely
    because: each SoC has its own tools, and the script downloads them quietly, so a failure is easy to miss
    fixes:
      - use: run-setup-script
        if: '"tidl_tools_package" not in gone.text'
      - action: run tidlrunner's set-up script in this Python environment
        if: '"tidl_tools_package" in gone.text'
        snippet: ./setup_runner_pc.sh
        basis: inferred
examples:
  fires:
    - log: "[ERROR] /srv/edgeai-tidl-tools/tools/AM67A/tidl_tools does not exist or is empty. Please run the setup.sh"
      line: 1
    - log: "bash: cd: tidl_tools: No such file or directory"
      line: 1
  silent:
    - log: "bash: cd: build: No such file or directory"

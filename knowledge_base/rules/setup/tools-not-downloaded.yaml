summary: the `tidl_tools` folder is missing
title: the tools folder `{{ gone.path or 'tidl_tools' }}` is missing or empty
severity: error
when:
  gone: tools_folder_missing
also:
  listing: {kind: [other_error, complaint], before: gone, near: 1}
  from_afar: {kind: command, where: {command: {contains: /setup_env.sh, lacks: [" ./setup_env", scripts/setup]}}, before: gone, near: 3}
  skipped: {kind: tools_download_skipped, where: {by_variable: 1}, before: gone}
let:
  is_runner: gone.project == "tidlrunner" and (not gone.path or "tidl_tools_package" in gone.path)
explains: [aftermath]
causes:
  - summary: "`setup_env.sh` was read from another folder than edgeai-tidl-tools"
    if: from_afar and "edgeai-tidl-tools/tools/" not in (gone.path or "")
    confidence: likely
    because: it looks for the tools under the current folder, and not under its own
    fixes:
      - use: source-environment-script
        action: change to the top folder of edgeai-tidl-tools, and read `setup_env.sh` there
        basis: inferred
  - summary: "`TIDL_TOOLS_PATH` still names the folder of an earlier set-up, so the script downloaded no tools"
    if: skipped
    confidence: likely
    because: the script skips the download while this variable is set
    fixes:
      - use: run-setup-script
        with: {purpose: "unset `TIDL_TOOLS_PATH`, and set up the PC again"}
  - summary: the set-up script has not downloaded the tools for this SoC
    confidence: likely
    because: each SoC has its own tools, and the script downloads them quietly, so a failure is easy to miss
    fixes:
      - use: run-setup-script
        if: not is_runner
      - {use: run-runner-setup, if: is_runner}
examples:
  fires:
    - log: "[ERROR] /srv/edgeai-tidl-tools/tools/AM67A/tidl_tools does not exist or is empty. Please run the setup.sh"
      line: 1
    - log: "bash: cd: tidl_tools: No such file or directory"
      line: 1
    - log: "RuntimeError: tidl_tools_package not found. Please ensure it is installed correctly."
      line: 1
      says: "setup_runner_pc.sh"
    - log: |
        kim@lab:~$ source edgeai-tidl-tools/setup_env.sh am62a
        [ERROR] /home/kim/tools/AM62A/tidl_tools does not exist or is empty. Please run the setup.sh
      line: 2
      says: change to the top folder
    - log: |
        TIDL_TOOLS_PATH already set to /srv/old/tidl_tools. Skipping...
        bash: cd: /srv/old/tidl_tools: No such file or directory
      line: 2
      says: still names the folder
  silent:
    - log: "bash: cd: build: No such file or directory"

summary: TI's set-up script was started outside its folder
title: the set-up script cannot find its own `{{ missing.file.split("/") | last }}`
severity: error
when:
  missing: {kind: setup_file_missing, where: {file: {contains: [requirements_pc, osrt-model-tools, setup.py]}}}
if: setup_script_ran
explains: [setup_fallout, setup_download_failed, setup_install_failed, run_exited, other_error, complaint]
causes:
  - summary: the script was started from another folder than edgeai-tidl-tools
    confidence: likely
    because: before tools 11.2 it takes the current folder for its own, and has put a folder `tools` there
    fixes:
      - use: run-setup-script
        with: {purpose: "change to the folder edgeai-tidl-tools, and set up again"}
examples:
  fires:
    - log: |
        Defaulting to CPU tools
        ERROR: Could not open requirements file: [Errno 2] No such file or directory: './requirements_pc.txt'
      line: 2
  silent:
    - log: "ERROR: Could not open requirements file: [Errno 2] No such file or directory: 'requirements.txt'"

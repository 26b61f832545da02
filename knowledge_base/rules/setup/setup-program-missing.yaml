summary: a program that TI's script calls is not installed
title: the program `{{ missing.program }}` is needed, and was not found
severity: error
# Typing `python` for `python3` is a slip, unless it was meant to start a script.
severity_if: {info: missing.program == "python" and not script and not setup_script_ran}
when:
  missing: setup_program_missing
also:
  script: {kind: command, where: {command: {contains: [.py, .sh]}}, before: missing, cite: false}
let:
  is_menu: missing.program == "dialog"
  is_in_environment: missing.program in ("python", "tidlrunner-cli")
  is_pyenv: missing.program.startswith("pyenv")
  package: >-
    {"pip": "python3-pip", "pip3": "python3-pip", "venv": "python3-venv", "xz": "xz-utils", "g++": "build-essential",
     "dot": "graphviz", "docker": "docker.io"}[missing.program] or missing.program
if: preparing_for_tidl or missing.program == "tidlrunner-cli"
explains: [setup_fallout, setup_download_failed, setup_install_failed, run_exited, other_error, complaint]
subjects: missing.program
causes:
  - summary: the Python environment of the set-up is not active in this shell
    if: is_in_environment
    confidence: likely
    because: "`{{ missing.program }}` is a command of that environment"
    fixes:
      - use: activate-environment
  - summary: pyenv or its virtualenv plugin is not installed, or this shell has not loaded it
    if: is_pyenv
    confidence: likely
    because: TI's instructions make their Python environments with both
    fixes:
      - action: install both as pyenv's README says, with its lines for `~/.bashrc`, and open a new terminal
        basis: inferred
  - summary: this Linux does not have `{{ missing.program }}`
    if: not is_in_environment and not is_pyenv
    confidence: certain
    because: small container images, and some boards' images, leave it out
    fixes:
      - action: download the models without the menu, with `--recommended` or with `--download` and a name from `--list`
        if: is_menu
        snippet: ./download_models.sh --recommended
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-gst-apps/blob/464f70b/download_models.sh
      - action: install it, and run the command again
        if: not is_menu and host != "board"
        snippet: sudo apt-get install {{ package }}
        variants:
          - {if: missing.program == "jupyter", snippet: python3 -m pip install notebook}
          - {if: missing.program == "sudo", action: "as root, install it, and run the command again", snippet: apt-get install sudo}
          - if: setup_script_ran
            action: install it, and run the set-up script again after `unset TIDL_TOOLS_PATH`
        basis: inferred
      - action: use TI's full Edge AI image on the board, or install the program with your image's own package manager
        if: not is_menu and host == "board"
        basis: inferred
examples:
  fires:
    - log: |
        Defaulting to CPU tools
        bash: pip3: command not found
      line: 2
      says: apt-get install python3-pip
    - log: |
        bash: line 1: dialog: command not found
        No models Selected
      line: 1
      says: --recommended
    - {log: "bash: tidlrunner-cli: command not found", line: 1, says: activate the Python environment}
    - log: |
        kim@lab:~/edgeai-modelmaker$ pyenv activate py310
        pyenv: no such command `activate'
      line: 2
      says: new terminal
    - log: |
        kim@lab:~/edgeai-tidl-tools$ python3 -m venv env
        The virtual environment was not created successfully because ensurepip is not
      line: 2
      says: apt-get install python3-venv
    - log: |
        kim@lab:~/edgeai-tidl-tools$ python --version
        bash: python: command not found
      line: 2
      says: "info: the program"
    - log: |
        root@am62axx-evm:/opt/edgeai-gst-apps# ./download_models.sh -r
        ./download_models.sh: line 80: wget: command not found
      line: 2
      omits: apt-get
  silent:
    - log: |
        bash: cmake: command not found
        Final number of subgraphs created are : 1, - Offloaded Nodes - 12, Total Nodes - 12

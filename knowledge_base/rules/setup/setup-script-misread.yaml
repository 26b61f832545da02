summary: the shell cannot read TI's set-up script
title: the set-up script was run by a shell that is not bash
title_if:
  - {if: is_other, title: "`{{ fault.script }}` was run by a shell that is not bash"}
  - {if: fault.kind == "script_under_sudo", title: "the set-up script did not start, because `sudo` cannot run `source`"}
  - {if: fault.kind == "script_has_windows_lines", title: the script has Windows line endings}
  - {if: fault.kind == "script_not_sourced", title: "the set-up script could not stop at a fault, because it was not sourced"}
  - {if: fault.kind == "script_not_executable", title: the set-up script cannot be started as a program}
severity: error
when:
  fault: [script_has_windows_lines, script_needs_bash, script_not_sourced, script_not_executable, script_under_sudo]
let:
  is_other: fault.kind == "script_needs_bash" and fault.script and "setup" not in fault.script
  is_environment: '"setup_env" in (fault.script or "")'
unless:
  - {level: error, origin: tidl, before: fault, near: 10}
if: preparing_for_tidl or tidl_involved
supersedes: [setup-may-not-write]
explains: [setup_fallout, setup_download_failed, setup_install_failed, run_exited, other_error, complaint, gst_soc_unknown]
causes:
  - summary: Git or an editor on Windows has changed the line endings to CRLF
    if: fault.kind == "script_has_windows_lines"
    confidence: certain
    because: bash takes the carriage return for a part of each command
    fixes:
      - action: download the repository again on Linux into a new folder, with Git's `autocrlf` turned off
        snippet: |
          git clone -c core.autocrlf=false --branch YOUR_TAG \
            https://github.com/TexasInstruments/edgeai-tidl-tools tidl-tools-new
        basis: inferred
  - summary: "`sh` or zsh does not have the features of bash that the script uses"
    if: fault.kind == "script_needs_bash"
    confidence: likely
    because: the script is written for bash, and on Ubuntu `sh` is another shell
    fixes:
      - {action: "start the script with `bash` in place of `sh`, and with the same arguments", if: is_other, basis: inferred}
      - use: source-environment-script
        action: in `bash`, read `setup_env.sh` with `source`, so that its variables stay in your shell
        if: is_environment
      - use: run-setup-script
        if: not is_other and not is_environment
        with: {purpose: "start `bash`, and in it set up the PC"}
  - summary: "`source` is a command of the shell, and the script does not need root"
    if: fault.kind == "script_under_sudo"
    confidence: certain
    because: the script must set its variables in your own shell
    fixes:
      - {action: run the same command without `sudo`, basis: inferred}
  - summary: the script found a fault, which the line before names, and then carried on
    if: fault.kind == "script_not_sourced"
    confidence: likely
    because: before tools 11.2 it must be run with `source`, which also keeps its variables in your shell
    fixes:
      - use: run-setup-script
        with: {purpose: "correct that fault, and set up the PC again"}
  - summary: the script is meant to be read by your shell, with `source`
    if: fault.kind == "script_not_executable"
    confidence: likely
    because: only then do the variables that it sets stay in your shell
    fixes:
      - use: run-setup-script
examples:
  fires:
    - log: |
        kim@lab:~/edgeai-tidl-tools$ source ./setup.sh
        bash: $'\r': command not found
      line: 2
      says: "error: the script has Windows line endings"
    - log: |
        kim@lab:~/edgeai-tidl-tools$ sh setup.sh
        setup.sh: 60: Syntax error: "(" unexpected
      line: 2
      says: "error: the set-up script was run by a shell"
    - log: |
        Defaulting to CPU tools
        ./setup.sh: line 180: return: can only `return' from a function or sourced script
      line: 2
    - log: |
        kim@lab:~/edgeai-tidl-tools$ ./setup.sh
        bash: ./setup.sh: Permission denied
      line: 2
      omits: "chown"
    - log: |
        Defaulting to CPU tools
        ./setup.sh:190: no matches found: pybind11[global]
      line: 2
      says: start `bash`
    - log: |
        kim@lab:~/edgeai-tidl-tools$ sudo source setup.sh
        sudo: source: command not found
      line: 2
      says: without `sudo`
    - log: |
        kim@lab:~/edgeai-tidl-tools$ sh setup_env.sh am62a
        setup_env.sh: 30: Bad substitution
      line: 2
      says: read `setup_env.sh`
      omits: deletes
    - log: |
        root@am62axx-evm:/opt/edgeai-gst-apps# sh download_models.sh
        download_models.sh: 30: [: am62a: unexpected operator
        ERROR: am62a not supported
      line: 2
      says: ["`download_models.sh` was run by", in place of `sh`]
  silent:
    - log: "./deploy.sh: line 4: return: can only `return' from a function or sourced script"

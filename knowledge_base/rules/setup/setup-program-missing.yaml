summary: a program that TI's script calls is not installed
title: TI's script needs the program `{{ missing.program }}`, which is not installed
severity: error
when:
  missing: setup_program_missing
let:
  is_menu: missing.program == "dialog"
  package: '{"pip3": "python3-pip", "xz": "xz-utils"}[missing.program] or missing.program'
if: setup_script_ran or zoo_script_ran
explains: [setup_fallout, setup_download_failed, setup_install_failed, run_exited, other_error, complaint]
subjects: missing.program
causes:
  - summary: the script calls `{{ missing.program }}` without checking for it, and carries on
    confidence: certain
    because: small container images, and some boards' images, leave it out
    fixes:
      - action: download the models without the menu, with `--recommended` or with `--download` and a name from `--list`
        if: is_menu
        snippet: ./download_models.sh --recommended
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-gst-apps/blob/464f70b/download_models.sh
      - action: install it, and run the set-up script again after `unset TIDL_TOOLS_PATH`
        if: not is_menu
        snippet: sudo apt-get install {{ package }}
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
  silent:
    - log: "bash: cmake: command not found"

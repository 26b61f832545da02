summary: TI's set-up script was run in a folder whose path has a space
title: TI's set-up script could not use the path of its own folder
severity: error
when:
  failure: path_split_by_shell
if: setup_script_ran
explains: [setup_fallout, setup_download_failed, setup_install_failed, run_exited, other_error, complaint]
causes:
  - summary: the path of edgeai-tidl-tools has a space in it
    confidence: likely
    because: the script does not put quotes round its paths, so the shell splits them, and files go to the wrong folders
    fixes:
      - action: move edgeai-tidl-tools to a path without spaces, and run the script there after `unset TIDL_TOOLS_PATH`
        basis: inferred
examples:
  fires:
    - log: |
        Defaulting to CPU tools
        bash: cd: too many arguments
      line: 2
  silent:
    - log: "bash: cd: too many arguments"

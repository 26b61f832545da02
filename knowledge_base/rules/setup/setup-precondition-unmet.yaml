summary: TI's set-up script refuses the shell that it was started in
title: TI's set-up script stopped, because `python3` is too old
title_if:
  - {if: is_local, title: "TI's set-up script stopped, because `--use_local` needs `LOCAL_PATH`"}
severity: error
when:
  refused: [host_python_too_old, local_path_unset]
let:
  is_local: refused.kind == "local_path_unset"
if: is_local or setup_script_ran
explains: [setup_fallout, setup_download_failed, setup_install_failed, run_exited, other_error, complaint]
causes:
  - summary: the folder with the downloaded files was not named
    if: is_local
    confidence: certain
    because: with that option, the script copies the wheels and the tools from there
    fixes:
      - action: set `LOCAL_PATH` to the folder that holds `OSRT_TOOLS` and `TIDL_TOOLS`
        snippet: export LOCAL_PATH=/path/to/downloads
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/setup.sh
  - summary: the active Python is older than 3.6
    if: not is_local
    confidence: certain
    because: the script checks the version first
    fixes:
      - use: create-python-environment
examples:
  fires:
    - {log: "LOCAL_PATH not defined. set LOCAL_PATH to/your/path/08_XX_XX_XX/", line: 1}
    - log: |
        Defaulting to CPU tools
        python version must be >= 3.6
      line: 2
  silent:
    - log: python version must be >= 3.6

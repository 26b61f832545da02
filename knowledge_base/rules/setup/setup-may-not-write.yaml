summary: TI's script may not write to its folders
title: TI's script may not write to a folder, so the steps after this one failed too
severity: error
when:
  denied:
    - {contains: [": Permission denied", ": Operation not permitted", "] Permission denied", Read-only file system]}
    - {contains: "ERROR: Cannot create"}
also:
  by_pip: {contains: Could not install packages due to, where: {phrases: {contains: Permission denied}}, cite: false}
if: only_setting_up and not traceback_shown
explains: [setup_fallout, setup_download_failed, setup_install_failed, run_exited, other_error, complaint]
causes:
  - summary: this Python's packages belong to root
    if: by_pip
    confidence: likely
    because: no virtual environment of your own is active
    fixes:
      - use: create-python-environment
  - summary: an earlier set-up in a container, or under `sudo`, left files that belong to root
    if: not by_pip
    confidence: likely
    because: the script cannot delete the old tools, or save the new ones
    fixes:
      - action: make yourself the owner of the folder, and run the script again after `unset TIDL_TOOLS_PATH`
        if: setup_script_ran
        snippet: sudo chown -R "$USER" /path/to/edgeai-tidl-tools
        basis: inferred
      - action: run the script as root, who owns `/opt/model_zoo`
        if: not setup_script_ran
        basis: inferred
examples:
  fires:
    - log: |
        Defaulting to CPU tools
        mkdir: cannot create directory '/srv/edgeai-tidl-tools/tools/AM62A': Permission denied
        tar (child): tidl_tools.tar.gz: Cannot open: No such file or directory
      line: 2
      says: chown
    - log: |
        Installing python osrt packages...
        ERROR: Could not install packages due to an OSError: [Errno 13] Permission denied: '/opt/conda/lib/dlr'
      line: 2
      says: venv
    - log: |
        kim@am68a-sk:/opt/edgeai-gst-apps$ ./download_models.sh -r
        ERROR: Cannot create /opt/model_zoo directory
      line: 2
  silent:
    - log: "mkdir: cannot create directory '/srv/shop': Permission denied"

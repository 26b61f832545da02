summary: TI's script may not write to its folders
title: TI's script may not write to a folder, so the steps after this one failed too
severity: error
when:
  denied:
    - {contains: [": Permission denied", ": Operation not permitted", "] Permission denied", Read-only file system,
                  ": Operation not supported"]}
    - {contains: "ERROR: Cannot create"}
also:
  by_pip: {contains: Could not install packages due to, where: {phrases: {contains: Permission denied}}, cite: false}
  read_only: {contains: Read-only file system, cite: false}
  no_links: {contains: [Cannot create symlink, failed to create symbolic link], where: {phrases: {contains: Operation not}}, cite: false}
  no_owner: {contains: Cannot change ownership to uid, cite: false}
if: only_setting_up and not traceback_shown
explains: [setup_fallout, setup_download_failed, setup_install_failed, run_exited, other_error, complaint, {kind: download_failed, where: {is_hidden: 1}}]
causes:
  - summary: this Python's packages belong to root
    if: by_pip
    confidence: likely
    because: no virtual environment of your own is active
    fixes:
      - use: create-python-environment
  - summary: the folder is on a file system that is read-only, or has no symbolic links
    if: not by_pip and (read_only or no_links)
    confidence: likely
    because: a Windows drive, a virtual machine's shared folder or a container's `:ro` volume behaves like this
    fixes:
      - action: put the project on a Linux disk that you may write to, such as your home folder, and run the script there
        basis: inferred
  - summary: tar runs as root, and may not give the files the owner that the archive names
    if: no_owner
    confidence: likely
    because: a container without root's full rights, or a network drive, refuses a change of owner
    fixes:
      - action: tell tar to keep you as the owner, and run the script again after `unset TIDL_TOOLS_PATH`
        snippet: export TAR_OPTIONS=--no-same-owner
        basis: inferred
  - summary: an earlier set-up in a container, or under `sudo`, left files that belong to root
    if: setup_script_ran and not (by_pip or read_only or no_links or no_owner)
    confidence: likely
    because: the script cannot delete the old tools, or save the new ones
    fixes:
      - action: make yourself the owner of the folder, and run the script again after `unset TIDL_TOOLS_PATH`
        snippet: sudo chown -R "$USER" /path/to/edgeai-tidl-tools
        basis: inferred
  - summary: this user has no permission to write to the script's folder, or to `model_zoo` beside it
    if: not (setup_script_ran or by_pip or read_only or no_links or no_owner)
    confidence: likely
    because: the script saves its list of models in its own folder, and the models in `../model_zoo`
    fixes:
      - action: run the script as root, who owns `/opt/model_zoo`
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
    - log: |
        Defaulting to CPU tools
        ln: failed to create symbolic link 'libvx_tidl_rt.so.1.0': Operation not permitted
      line: 2
      says: Linux disk
      omits: chown
    - log: |
        Defaulting to CPU tools
        tar: tidl_tools: Cannot change ownership to uid 1001, gid 1001: Operation not permitted
      line: 2
      says: --no-same-owner
  silent:
    - log: "mkdir: cannot create directory '/srv/shop': Permission denied"

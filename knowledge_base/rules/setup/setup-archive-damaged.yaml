summary: a downloaded archive cannot be unpacked
title: a downloaded archive is cut short, or is not an archive
severity: error
when:
  bad: archive_damaged
also:
  no_folder: {kind: tools_folder_missing, cite: false}
if: tidl_ran or setup_script_ran or no_folder
explains: [run_exited, setup_download_failed, archive_damaged, tar_gave_up, tools_folder_missing]
causes:
  - summary: the download was interrupted, or a proxy sent a web page in place of the archive
    confidence: likely
    because: the file exists, but `tar` cannot unpack it
    fixes:
      - action: >-
          delete the damaged archive, and run the set-up script again to download it. First check the free disk space and
          the proxy settings
        basis: inferred
examples:
  fires:
    - log: |
        gzip: stdin: not in gzip format
        tar: Child returned status 1
        bash: cd: tidl_tools: No such file or directory
      line: 1
  silent:
    - log: "gzip: stdin: not in gzip format"

summary: a downloaded archive cannot be unpacked
title: a downloaded archive is cut short, or is not an archive
severity: error
when:
  bad: archive_damaged
also:
  download: {kind: [setup_started, tools_download, tools_folder_missing], cite: false}
if: tidl_ran or download
explains: [aftermath, archive_damaged, tar_gave_up, tools_folder_missing]
causes:
  - summary: the download broke off, or a proxy sent a web page in its place
    confidence: likely
    because: the file exists, but does not unpack
    fixes:
      - action: check the free space and any proxy, delete the archive, and run the set-up script again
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

summary: a download failed
title: a file could not be downloaded
title_if:
  - if: url.file and is_absent
    title: "`{{ url.file }}` of release {{ url.release }} is not on the server"
  - if: url.file
    title: "`{{ url.file }}` of release {{ url.release }} could not be downloaded"
  - if: is_absent
    title: a file could not be downloaded, because it is not on the server
severity: error
when:
  failure: download_failed
also:
  url:
    - {kind: tools_download, before: failure, near: 12}
    - {kind: tools_download, after: failure, near: 1}
let:
  is_absent: failure.fault == "absent"
if: setup_script_ran or in_ti_script or failure.server.endswith(".ti.com")
explains: [aftermath, download_failed, archive_missing, archive_damaged, tar_gave_up, tools_folder_missing, other_error]
causes:
  - summary: TI has not published this file for this release and SoC
    confidence: likely
    if: is_absent and setup_script_ran
    because: the server answered with error 404
    evidence:
      - if: url.file and "AM62A" in url.file and url.release.startswith("11_00")
        because: TI lists no SDK 11.0 for AM62A
    fixes:
      - use: choose-tag-for-soc
      - action: run the set-up script again for the CPU tools, which are published separately from the GPU tools
        if: url.file and "_gpu" in url.file
        snippet: unset TIDL_TOOLS_TYPE
        basis: inferred
  - summary: the address of the model or the data set is out of date
    confidence: likely
    if: is_absent and not setup_script_ran
    because: the server answered with error 404
    fixes:
      - action: download the model or the data set by hand, and put its local path in the script's configuration
        basis: inferred
  - summary: this machine cannot reach the server, or a proxy is in the way
    confidence: likely
    if: not is_absent
    because: the connection failed, or was refused, before any part of the file arrived
    fixes:
      - use: set-proxy
      - action: >-
          download TI's files on another machine, set `LOCAL_PATH` to the folder that holds them, and give `setup.sh`
          the option `--use_local`
        if: url and not url.release.startswith("11_02")
        applies: {sdk: "<=11.1"}
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/setup.sh
examples:
  fires:
    - log: |
        --2026-02-03 09:12:40--  https://software-dl.ti.com/jacinto7/esd/tidl-tools/09_01_00_00/TIDL_TOOLS/AM67A/tidl_tools.tar.gz
        2026-02-03 09:12:41 ERROR 404: Not Found.
      line: 2
      says: of release 09_01_00_00 is not on the server
    - log: "wget: unable to resolve host address 'software-dl.ti.com'"
      line: 1
      says: https_proxy
  silent:
    - log: |
        --2026-02-03 09:12:40--  https://example.org/data.zip
        2026-02-03 09:12:41 ERROR 404: Not Found.

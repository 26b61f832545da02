summary: a download failed
title: >-
  {% if url.file %}`{{ url.file }}` of release {{ url.release }}{% else %}a file{% endif %}
  {{ "is not on the server" if failure.fault == "absent" else "could not be downloaded" }}
severity: error
when:
  failure: download_failed
also:
  url:
    - {kind: tools_download, before: failure, near: 12}
    - {kind: tools_download, after: failure, near: 1}
  setup: {kind: setup_started, cite: false}
if: url or setup or in_ti_script or ".ti.com" in failure.text
explains: [aftermath, download_failed, archive_missing, archive_damaged, tar_gave_up, tools_folder_missing, other_error]
causes:
  - summary: >-
      {% if url %}TI has not published this file for this release and SoC{% else %}the address is out of date{% endif %}
    confidence: likely
    if: failure.fault == "absent"
    because: the server answered, with 404
    evidence:
      - if: url.file and "AM62A" in url.file and url.release.startswith("11_00")
        because: TI lists no SDK 11.0 for AM62A
    fixes:
      - action: check out a tag that TI's compatibility table lists for your SoC and SDK, and run the set-up again
        if: url or setup
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/version_compatibility_table.md
      - action: or try the CPU tools, which are published separately
        if: url.file and "_gpu" in url.file
        snippet: unset TIDL_TOOLS_TYPE
        basis: inferred
      - action: fetch the model or data set by hand, and put its local path in the configuration
        if: not (url or setup)
        basis: inferred
  - summary: this machine cannot reach the server, or a proxy is in the way
    confidence: likely
    if: failure.fault == "network"
    because: the connection failed or was refused before any of the file arrived
    fixes:
      - action: if your network has a proxy, set it in this shell, and in the container if you use one
        snippet: export https_proxy=http://PROXY:PORT http_proxy=http://PROXY:PORT
        basis: inferred
      - action: or download TI's files elsewhere, set LOCAL_PATH to their folder, and give `setup.sh` `--use_local`
        if: url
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

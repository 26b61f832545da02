summary: a downloaded archive cannot be unpacked
title: a downloaded archive is cut short, or is not an archive
title_if:
  - {if: bad.package, title: "the downloaded wheel of `{{ bad.package }}` is cut short, or is not a wheel"}
severity: error
when:
  bad: archive_damaged
also:
  no_folder: {kind: tools_folder_missing, cite: false}
if: tidl_ran or setup_script_ran or zoo_script_ran or no_folder or "tidl" in bad.package or (bad.in_python and in_ti_script)
explains: [run_exited, setup_download_failed, setup_install_failed, setup_fallout, aftermath]
causes:
  - summary: the download was interrupted, or a proxy sent a web page in place of the file
    confidence: likely
    because: the file exists, but cannot be unpacked
    fixes:
      - action: delete pip's cached downloads, and run the set-up script again on a stable network
        if: bad.package
        snippet: pip3 cache purge
        basis: inferred
      - {use: download-tools-again, if: not bad.package and not zoo_script_ran and not bad.in_python}
      - action: >-
          delete the archive that the lines above name, because the script can reuse it. Check in a browser that its address
          gives a file, and run the command again
        if: bad.in_python
        basis: inferred
      - action: delete the model's folder in `/opt/model_zoo`, and download the model again
        if: zoo_script_ran
        basis: inferred
      - use: set-proxy
examples:
  fires:
    - log: |
        gzip: stdin: not in gzip format
        tar: Child returned status 1
        bash: cd: tidl_tools: No such file or directory
      line: 1
    - {log: "ERROR: Wheel 'onnxruntime-tidl' located at /tmp/pip-unpack-x1/ort.whl is invalid.", line: 1}
    - log: |
        root@am68a-sk:/opt/edgeai-gst-apps# ./download_models.sh -r
        tar: Unexpected EOF in archive
      line: 2
    - log: |
        File "/srv/edgeai-tidlrunner/tools/tidl_tools_package/download.py", line 90, in extract_files
        tarfile.ReadError: not a gzip file
      line: 2
      says: delete the archive
  silent:
    - log: "gzip: stdin: not in gzip format"

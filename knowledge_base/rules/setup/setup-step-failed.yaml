summary: TI's set-up script stops at a download or an installation
title: TI's set-up script could not download {{ failure.what or "the TIDL tools" }}
title_if:
  - if: failure.kind == "setup_install_failed"
    title: TI's set-up script could not install {{ failure.what }}
severity: error
tells: symptom
when:
  failure:
    - {kind: setup_download_failed, where: {what: {present: false}}}
    - kind: [setup_download_failed, setup_install_failed]
      where: {what: {contains: [tidl, cpp deps, requirements_pc, tflite_runtime wheel, tvm wheel, C7X, ARM GNU, out-of-box]}}
explains: [setup_download_failed, setup_install_failed, run_exited]
causes:
  - summary: this machine cannot reach the download server, or a proxy is in the way
    confidence: possible
    because: the script hides the messages of its downloads, so the reason is not shown
    fixes:
      - use: set-proxy
  - summary: the active Python is not 3.10
    confidence: possible
    if: failure.kind == "setup_install_failed"
    because: TI's wheels and pinned packages install only in Python 3.10
    fixes:
      - use: create-python-environment
  - summary: this tag has no tools for your SoC
    confidence: possible
    if: failure.kind == "setup_download_failed"
    because: some tags are published for only a few devices
    fixes:
      - use: choose-tag-for-soc
collect:
  - action: open the address that the script printed after `Download link`, to see what the server answers
    if: failure.kind == "setup_download_failed"
    snippet: wget --spider THE_ADDRESS
  - use: doctor-on-host
    if: failure.kind == "setup_install_failed"
examples:
  fires:
    - {log: "ERROR: Failed to download CPU TIDL TOOLS for J721S2", line: 1, says: https_proxy}
    - {log: "ERROR: Failed to install onnxruntime_tidl wheel", line: 1, says: python3.10 -m venv}
  silent:
    - log: "ERROR: Failed to download holiday.mp4"

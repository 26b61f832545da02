summary: a download failed
title: a file could not be downloaded
title_if:
  - if: untrusted
    title: a download failed, because this machine does not trust the server's certificate
  - if: file and is_absent
    title: "`{{ file }}` of release {{ url.release }} is not on the server"
  - if: file
    title: "`{{ file }}` of release {{ url.release }} could not be downloaded"
  - if: is_absent
    title: a file could not be downloaded, because it is not on the server
severity: error
when:
  failure: download_failed
also:
  challenged: {contains: 407 Proxy Authentication, cite: false}
  url:
    - {kind: [tools_download, zoo_download], before: failure, near: 12}
    - {kind: [tools_download, zoo_download], after: failure, near: 1}
  untrusted: {kind: download_failed, where: {fault: certificate}}
  retries: {kind: download_failed, where: {tries_left: {gt: 0}}, all: true, cite: false}
  went_on: {contains: [Successfully installed, "Collecting ", "Downloading ", ... connected.], after: failure, near: 4, cite: false}
  gave_up: {contains: "ResponseError('too many 50", cite: false}
  in_docker_build: {contains: [build_docker.sh, No PROXY specified, "Using PROXY:"], cite: false}
let:
  is_retried: failure.line in (retries or []) | map(attribute="line") | list
  wants_login: failure.status == 407 or challenged
  is_down: failure.fault == "server" or gave_up
  is_absent: failure.fault == "absent"
  file: url.file and url.file.split("/") | last
if: >-
  (preparing_for_tidl or in_ti_script or failure.server.endswith(".ti.com")) and not (is_retried and went_on)
explains: [aftermath, download_failed, setup_fallout, other_error, package_not_found, package_build_failed, board_update_stopped]
causes:
  - summary: TI has not published this file for this release and SoC
    confidence: likely
    if: is_absent and setup_script_ran
    because: the server answered with error 404
    evidence:
      - if: url.file and "AM62A" in url.file and url.release.startswith("11_00")
        because: TI lists no SDK 11.0 for AM62A
    fixes:
      - action: run the set-up script again for the CPU tools, which are published separately from the GPU tools
        if: url.file and "_gpu" in url.file
        snippet: unset TIDL_TOOLS_TYPE
        basis: inferred
      - action: set `TIDL_TOOLS_VERSION` to another version that `setup_runner_pc.sh` lists, or update tidlrunner, and download again
        if: in_runner
        basis: inferred
      - {use: choose-tag-for-soc, if: not in_runner}
  - summary: TI's model zoo does not have this model for this SDK version and SoC
    confidence: likely
    if: is_absent and zoo_script_ran
    because: the script builds the address from `EDGEAI_SDK_VERSION` and `SOC`, and reports success whatever happens
    fixes:
      - action: >-
          set `EDGEAI_SDK_VERSION` to the board's own SDK, remove the model's empty folder from `/opt/model_zoo`, and
          download a model that `--list` shows
        basis: inferred
  - summary: the address of the model or the data set is out of date
    confidence: likely
    if: is_absent and not setup_script_ran and not zoo_script_ran
    because: the server answered with error 404
    fixes:
      - action: download the model or the data set by hand, and put its local path in the script's configuration
        basis: inferred
  - summary: a company proxy signs the connection with its own certificate, or this machine's clock is wrong
    confidence: likely
    if: untrusted
    because: the certificate must come from an authority that this machine knows, and be valid on today's date
    fixes:
      - action: >-
          add your company's root certificate to the system (`update-ca-certificates`), and let Python use that list too.
          Check the date as well
        snippet: export {PIP_CERT,REQUESTS_CA_BUNDLE}=/etc/ssl/certs/ca-certificates.crt; date
        basis: inferred
  - summary: the connection broke during the download
    confidence: likely
    if: failure.fault == "broken"
    because: TI's wheels and tools are large, and some proxies and VPNs end long transfers
    fixes:
      - action: run the command again on a stable network. Before TI's set-up script, run `unset TIDL_TOOLS_PATH`
        basis: inferred
  - summary: the server, or a proxy before it, is out of order for now
    confidence: likely
    if: is_down
    because: the answer was an error from 500 to 504, which the address and your settings do not cause
    fixes:
      - action: wait for some minutes, and run the command again. Before TI's set-up script, run `unset TIDL_TOOLS_PATH`
        basis: inferred
  - summary: the proxy wants a user name and a password
    confidence: likely
    if: wants_login
    because: error 407 comes from a proxy, and never from the server
    fixes:
      - action: put your login into the proxy's address, and run the command again. Write `@` in a password as `%40`
        snippet: export https_proxy=http://USER:PASSWORD@PROXY:PORT http_proxy=http://USER:PASSWORD@PROXY:PORT
        basis: inferred
  - summary: a firewall or a proxy of your network blocks this address, or the server refuses this network
    confidence: likely
    if: failure.status == 403
    because: error 403 means that the request arrived somewhere, and was refused
    fixes:
      - action: open the address in a browser to see who refuses it. Then have it allowed, or download from another network
        basis: inferred
  - summary: this machine cannot reach the server, or a proxy is in the way
    confidence: likely
    if: failure.fault == "network" and not (untrusted or wants_login or is_down)
    because: the connection failed, or was refused, before any part of the file arrived
    evidence:
      - {if: failure.is_hidden, then: possible}
    fixes:
      - action: >-
          if your network has a proxy, give it to TI's script in `PROXY`. Docker's service fetches the base image, and
          needs the proxy in its own settings too
        if: in_docker_build
        snippet: PROXY=http://PROXY:PORT bash scripts/docker/build_docker.sh
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/scripts/docker/build_docker.sh
      - {use: set-proxy, if: not in_docker_build}
      - action: >-
          download TI's files on another machine, set `LOCAL_PATH` to the folder that holds them, and give `setup.sh`
          the option `--use_local`
        if: url.kind == "tools_download" and not url.release.startswith("11_02")
        applies: {sdk: "<=11.1"}
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/setup.sh
  - summary: "`EDGEAI_SDK_VERSION` is not set, or names a version that the model zoo does not have"
    confidence: possible
    if: failure.is_hidden
    because: the script builds the address from this variable, and prints the same line whatever the server answers
    fixes:
      - action: export `EDGEAI_SDK_VERSION` with the value that this prints, and run the script again without `sudo`
        snippet: grep -h '^export EDGEAI_SDK_VERSION=' /opt/edgeai-gst-apps/*.sh
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-gst-apps/blob/464f70b/init_script.sh
examples:
  fires:
    - log: |
        --2026-02-03 09:12:40--  https://software-dl.ti.com/jacinto7/esd/tidl-tools/09_01_00_00/TIDL_TOOLS/AM67A/tidl_tools_gpu.tar.gz
        2026-02-03 09:12:41 ERROR 404: Not Found.
      line: 2
      says: of release 09_01_00_00 is not on the server
    - log: |
        --2026-02-03 09:12:40--  https://software-dl.ti.com/jacinto7/esd/tidl-tools/09_01_00_00/TIDL_TOOLS/AM62A/tidl_tools.tar.gz
        wget: unable to resolve host address 'software-dl.ti.com'
      line: 2
      says: https_proxy
    - log: |
        wget: unable to resolve host address 'off'
        --2026-02-03 09:12:40--  https://software-dl.ti.com/jacinto7/esd/modelzoo/11_01_00/modelartifacts/AM62A/8bits/lanes.tar.gz
        2026-02-03 09:12:41 ERROR 404: Not Found.
      line: 3
      says: EDGEAI_SDK_VERSION
    - log: |
        File "/srv/edgeai-benchmark/edgeai_benchmark/utils/download_utils.py", line 90, in download_url
        urllib.error.HTTPError: HTTP Error 404: Not Found
      line: 2
    - log: "ERROR: cannot verify software-dl.ti.com's certificate, issued by 'CN=Gateway':"
      line: 1
      says: update-ca-certificates
      omits: https_proxy
    - log: |
        Defaulting to CPU tools
        WARNING: Retrying (Retry(total=0, connect=None)) after connection broken by 'ProxyError('Cannot connect to proxy.')': /simple/onnx/
        ERROR: No matching distribution found for onnx
      line: 2
      says: https_proxy
    - log: |
        Defaulting to CPU tools
        2026-02-03 09:12:41 ERROR 502: Bad Gateway.
      line: 2
      omits: https_proxy
    - log: |
        kim@lab:~/edgeai-tidl-tools$ ./scripts/docker/build_docker.sh
          Temporary failure resolving 'archive.ubuntu.com'
      line: 2
      says: PROXY=http
    - log: |
        Defaulting to CPU tools
          fatal: early EOF
          error: subprocess-exited-with-error
      line: 2
      says: stable network
    - log: |
        Installing python osrt packages...
        ERROR: HTTP error 407 while getting https://example.com/lanes.whl
      line: 2
      says: "USER:PASSWORD"
    - log: |
        Installing python osrt packages...
        ERROR: HTTP error 403 while getting https://example.com/lanes.whl
      line: 2
      says: who refuses it
    - {log: "ERROR: Cannot connect to model server!", line: 1, says: EDGEAI_SDK_VERSION, omits: likely}
    - log: |
        INFO: running setup with TIDL_TOOLS_VERSION=11.2
        File "/srv/edgeai-tidlrunner/tools/tidl_tools_package/download.py", line 200, in download_url
        urllib.error.HTTPError: HTTP Error 404: Not Found
      line: 3
      says: set `TIDL_TOOLS_VERSION`
    - log: |
        Installing python osrt packages...
        ERROR: HTTP error 429 while getting https://example.com/lanes.whl
      line: 2
  silent:
    - log: |
        --2026-02-03 09:12:40--  https://example.org/data.zip
        2026-02-03 09:12:41 ERROR 404: Not Found.
    - log: |
        root@am68a-sk:/opt/edgeai-gst-apps# ./download_models.sh -r
        wget: unable to resolve host address ‘off’
    - log: |
        Defaulting to CPU tools
        WARNING: Retrying (Retry(total=3, connect=None)) after connection broken by 'ReadTimeoutError("HTTPSConnectionPool(host='example.org', port=443): Read timed out.")': /simple/onnx/
        Collecting onnx
    - log: |
        Defaulting to CPU tools
        Connecting to software-dl.ti.com (software-dl.ti.com)|2001:db8::1|:443... failed: Network is unreachable.
        Connecting to software-dl.ti.com (software-dl.ti.com)|192.0.2.1|:443... connected.

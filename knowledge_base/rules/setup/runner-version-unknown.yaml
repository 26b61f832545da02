summary: tidlrunner's installer does not know the tools version
title: tidlrunner's installer does not know the tools version `{{ refused.value }}`
severity: error
when:
  refused: {kind: runner_version_unknown, where: {value: {lacks: "{"}}}
also:
  announced: {kind: setup_download_failed, all: true}
supersedes: [setup-step-failed]
explains: [aftermath, runner_version_unknown]
causes:
  - summary: "`TIDL_TOOLS_VERSION` is a tag, or a release that this branch does not have"
    confidence: certain
    because: the installer takes the SDK's first two numbers, such as `11.1`
    fixes:
      - action: set `TIDL_TOOLS_VERSION` to the board's SDK, in a form that this lists, and install again
        snippet: grep -A 8 '^down_tidl_tools_package_dict' tools/tidl_tools_package/download.py
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidlrunner/blob/fe6ffe1/tools/tidl_tools_package/download.py
examples:
  fires:
    - {log: "AssertionError: ERROR: unknown tools_version provided: 9.2 at download.py", line: 1}
  silent:
    - log: "INFO: running setup with TIDL_TOOLS_VERSION=11.1 TIDL_TOOLS_TYPE=cpu"

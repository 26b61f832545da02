summary: tidlrunner's installer fails in its own code
title: tidlrunner's installer failed in its own code, and not in a download
severity: error
when:
  failure: {kind: python_exception, where: {exception: [TypeError, NameError, AttributeError, UnboundLocalError]}}
  place: {kind: traceback_frame, where: {file: {ends_with: tidl_tools_package/download.py}}, before: failure, near: 3}
also:
  announced: {kind: setup_download_failed, all: true}
supersedes: [setup-step-failed]
explains: [aftermath]
causes:
  - summary: this branch's installer has a bug for the chosen `TIDL_TOOLS_VERSION`
    confidence: likely
    because: each version has its own function in `download.py`, so trying again fails in the same way
    fixes:
      - action: check out the branch of tidlrunner for your SDK, such as `r11.1`, and install its default tools version
        basis: inferred
      - action: if there is no such branch, get the tools with the set-up script of edgeai-tidl-tools
        basis: inferred
examples:
  fires:
    - log: |
        File "/srv/edgeai-tidlrunner/tools/tidl_tools_package/download.py", line 610, in download_tidl_tools_package_10_01
        NameError: name 'base' is not defined
      line: 2
  silent:
    - log: |
        File "/srv/shop/download.py", line 61, in fetch
        NameError: name 'base' is not defined

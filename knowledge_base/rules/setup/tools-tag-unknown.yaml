summary: Git does not know the tag or branch that was asked for
title: Git finds no tag or branch `{{ failure.tag }}`
severity: error
when:
  failure: git_tag_unknown
if: preparing_for_tidl
explains: [run_exited]
causes:
  - summary: the name is the version of an SDK, which TI's tags do not follow exactly
    confidence: likely
    because: most tags of edgeai-tidl-tools are written like `10_01_04_00`, and other TI projects have branches like `r10.1`
    fixes:
      - action: fetch and list the names that exist. `tidldiag explain` with your SDK's version says which tag is for it
        snippet: git fetch --tags && git tag && git branch --remotes
        basis: inferred
examples:
  fires:
    - log: |
        kim@lab:~/edgeai-tidl-tools$ git checkout 09.02.00.05
        error: pathspec '09.02.00.05' did not match any file(s) known to git
      line: 2
  silent:
    - log: "error: pathspec 'mian' did not match any file(s) known to git"

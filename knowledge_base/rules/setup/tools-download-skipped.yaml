summary: the set-up script keeps the tools of an earlier set-up
title: the set-up script did not download the tools, because `{{ kept.path }}` already has a `tidl_tools` folder
title_if:
  - {if: kept.by_variable, title: "the set-up script did not download the tools, because `TIDL_TOOLS_PATH` was already set"}
severity: info
when:
  kept: tools_download_skipped
causes:
  - summary: the tools of an earlier set-up are still in use
    confidence: certain
    because: if you have changed the tag since that set-up, the old tools may not fit the new wheels
    fixes:
      - use: download-tools-again
examples:
  fires:
    - {log: "[WARNING] /srv/tools/J722S/ already has tidl_tools present. Skip downloading.", line: 1}
    - {log: "TIDL_TOOLS_PATH already set to /srv/old/tidl_tools. Skipping...", line: 1}
  silent:
    - log: "Downloading CPU TIDL TOOLS for J722S in /srv/tools/J722S/..."

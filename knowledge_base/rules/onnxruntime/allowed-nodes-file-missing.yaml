summary: the artifacts are not found, so nothing is offloaded
title: "`allowedNode.txt` is not in the artifacts folder, so the whole model runs on Arm"
about: The file lists the nodes to offload. Without it the results are right, but the C7x is idle and timings are Arm's.
tags: [cpu-fallback]
severity: warning
when:
  fault: allowed_nodes_missing
also:
  nothing: {kind: offload, where: {offloaded: 0}}
causes:
  - summary: "`artifacts_folder` is not the folder that the compile wrote, or the compile wrote nothing"
    confidence: likely
    because: >-
      {% if fault.path %}`{{ fault.path }}` cannot be opened, and {% endif %}every compile that partitions the model
      writes this file
    fixes:
      - action: look in the folder; it needs `allowedNode.txt`, and a network and an I/O `.bin` file for each subgraph
        snippet: ls -l {{ (fault.path or "").rpartition("/")[0] or "artifacts" }}
        basis: inferred
      - action: if they are elsewhere, set `artifacts_folder` to that absolute path, or copy the whole folder
        basis: inferred
      - action: >-
          if they are nowhere, compile on the PC and give tidldiag that log; a failed compile can still exit with 0
        basis: inferred
examples:
  fires:
    - log: "******** WARNING ******* : Could not open /opt/lanes/artifacts/allowedNode.txt for reading... Entire model will run on ARM without any delegation to TIDL !"
      line: 1
      says: ["warning: `allowedNode.txt`", ls -l /opt/lanes/artifacts]
  silent:
    - log: "Could not open /opt/lanes/labels.txt for reading"

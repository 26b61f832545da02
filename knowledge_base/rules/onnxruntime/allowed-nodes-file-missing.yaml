summary: TIDL does not find the compiled artifacts, so nothing is offloaded
title: "`allowedNode.txt` is not in the artifacts folder, so the whole model runs on Arm"
about: |
  `allowedNode.txt` lists the nodes to offload. Without it the results are correct, but the C7x is not used, and any
  time that you measure is the time on Arm.
tags: [cpu-fallback]
severity: warning
when:
  fault: allowed_nodes_missing
also:
  nothing: {kind: offload, where: {offloaded: 0}}
causes:
  - summary: "`artifacts_folder` is not the folder that the compile wrote, or the compile wrote no artifacts"
    confidence: likely
    because: every compile that partitions the model writes `allowedNode.txt`
    evidence:
      - {if: fault.path, because: "TIDL could not open `{{ fault.path }}`"}
    fixes:
      - action: >-
          list the artifacts folder. It must hold `allowedNode.txt` and, for each subgraph, a network `.bin` file and an
          I/O `.bin` file
        snippet: ls -l {{ (fault.path or "").rpartition("/")[0] or "artifacts" }}
        basis: inferred
      - action: if the artifacts are in another folder, set `artifacts_folder` to the absolute path of that folder
        basis: inferred
      - action: >-
          if there are no artifacts, compile the model on the PC, and give tidldiag the log of that compile. A failed
          compile can still exit with status 0
        basis: inferred
examples:
  fires:
    - log: "******** WARNING ******* : Could not open /opt/lanes/artifacts/allowedNode.txt for reading... Entire model will run on ARM without any delegation to TIDL !"
      line: 1
      says: ["warning: `allowedNode.txt`", ls -l /opt/lanes/artifacts]
  silent:
    - log: "Could not open /opt/lanes/labels.txt for reading"

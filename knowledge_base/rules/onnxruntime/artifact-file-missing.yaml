summary: a compiled artifact cannot be opened
title: TIDL cannot open {% if fault.path %}`{{ fault.path }}`{% else %}one of the compiled artifacts{% endif %}
severity: error
when:
  fault: artifact_unreadable
if: tidl_ran or (fault.path and "_tidl_" in fault.path)
explains: [aftermath, artifact_unreadable]
causes:
  - summary: the compile stopped before it wrote its final files
    confidence: possible
    because: >-
      `allowedNode.txt` is written first and the `.bin` files last, after as many frames as `calibration_frames` asks
      for
    fixes:
      - action: >-
          compile again into an empty folder, feed at least `advanced_options:calibration_frames` frames (20 by
          default), and give tidldiag that log; the files in `tempDir` are no substitute
        basis: inferred
  - summary: only part of the artifacts folder was copied, or this user cannot read it
    confidence: possible
    because: each subgraph needs its own network file and I/O descriptor
    fixes:
      - action: compare the folder with the one that the compile wrote, and copy all of it
        snippet: ls -l {{ (fault.path or "").rpartition("/")[0] or "artifacts" }}
        basis: inferred
examples:
  fires:
    - log: "Invoke  : ERROR: Unable to open network file /opt/lanes/subgraph_0_tidl_net.bin"
      line: 1
      says: [calibration_frames, ls -l /opt/lanes]
    - log: "Could not open /opt/lanes/subgraph_0_tidl_io_1.bin file for reading"
      line: 1
  silent:
    - log: "Could not open settings.ini file for reading"

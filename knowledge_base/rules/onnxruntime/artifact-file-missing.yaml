summary: TIDL cannot open one of the compiled artifacts
title: TIDL cannot open one of the compiled artifacts
title_if:
  - {if: unnamed, title: "TIDL does not know the names of the subgraphs, because `onnxrtMetaData.txt` is missing or empty"}
  - {if: fault.path, title: "TIDL cannot open the compiled artifact `{{ fault.path }}`"}
severity: error
when:
  fault: artifact_unreadable
if: tidl_ran or (fault.path and "_tidl_" in fault.path)
let:
  unnamed: fault.path and fault.path.rpartition("/")[2].startswith("_tidl_")
explains: [aftermath, artifact_unreadable]
causes:
  - summary: the artifacts folder was copied without `onnxrtMetaData.txt`
    confidence: likely
    if: unnamed
    because: that file names each subgraph, and the name before `_tidl_` is empty in `{{ fault.path }}`
    fixes:
      - {action: "copy `onnxrtMetaData.txt` from the compile's artifacts folder, or copy the whole folder", basis: inferred}
  - summary: the compile stopped before it wrote its final files
    confidence: possible
    if: not unnamed
    because: >-
      the compile writes `allowedNode.txt` first. It writes the `.bin` files only after it has received as many frames
      as `calibration_frames` asks for
    fixes:
      - action: >-
          if the compile's own folder lacks the file too, compile again, and feed at least `calibration_frames` frames
          (20 by default). The files in `tempDir` are unfinished
        basis: inferred
  - summary: only part of the artifacts folder was copied, or this user may not read it
    confidence: possible
    because: each subgraph needs its own network file and I/O descriptor file
    fixes:
      - action: compare the artifacts folder with the one that the compile wrote, and copy any file that is missing
        snippet: ls -l {{ (fault.path or "").rpartition("/")[0] or "artifacts" }}
        basis: inferred
examples:
  fires:
    - log: "Invoke  : ERROR: Unable to open network file /opt/lanes/subgraph_0_tidl_net.bin"
      line: 1
      says: [calibration_frames, ls -l /opt/lanes]
    - log: "Could not open /opt/lanes/subgraph_0_tidl_io_1.bin file for reading"
      line: 1
    - log: "Invoke  : ERROR: Unable to open network file /opt/lanes/_tidl_net.bin"
      line: 1
      says: "likely: the artifacts folder was copied without `onnxrtMetaData.txt`"
  silent:
    - log: "Could not open settings.ini file for reading"

summary: a TIDL-RT or vision_apps demo cannot open the model's files
title: the demo cannot open its {{ failure.content }} file
title_if:
  - if: failure.file
    title: the demo cannot open its {{ failure.content }} file `{{ failure.file }}`
severity: error
when:
  failure:
    - {kind: demo_file_not_opened, where: {content: {not: model}}}
    - {kind: demo_file_not_opened, where: {file: {contains: tidl}}}
explains: [aftermath, demo_file_not_opened, {within: vx_error}]
causes:
  - summary: the path of the model's file is wrong, or the compiled files were not copied to this machine
    confidence: likely
    because: the demo needs both files of a compile, the network (`*net*.bin`) and its I/O descriptor (`*io*.bin`)
    fixes:
      - action: >-
          give the demo paths that exist. The vision_apps demos read them from the `tidl_` keys of their `.cfg` file, and
          TI's own models for them come in the SDK's separate package of test data
        snippet: ls -l {{ failure.file or "path/to/model" }}
        basis: inferred
examples:
  fires:
    - {log: "app_tidl: ERROR: Unable to open IO config file /opt/models/lanes_io_1.bin", line: 1, says: I/O descriptor}
    - {log: "Unable to open file! /opt/models/tidl_net_lanes.bin", line: 1}
  silent:
    - log: "Unable to open file! /tmp/frame_0.yuv"

summary: the importer cannot open its calibration data
title: the importer has no calibration data that it can read
title_if:
  - if: data.path and data.path != ","
    title: the importer cannot open its calibration data, `{{ data.path }}`
severity: error
when:
  data: calibration_data_missing
explains: [aftermath, dataflow_info_missing, calibration_tool_failed, calibration_data_missing]
causes:
  - summary: "`inData` is not set, or does not name a readable file with data for every input"
    confidence: certain
    because: without calibration data the importer finds no ranges, and the network cannot run in fixed point
    fixes:
      - action: >-
          set `inData` in the import configuration to an absolute path, and use absolute paths inside an image list
        basis: inferred
examples:
  fires:
    - log: "Couldn't open inData file: calib/frames.txt  , Skipping Range Collection for Quantization"
      line: 1
      says: calib/frames.txt
  silent:
    - log: "Processing config file #0 : out/import.qunat_stats_config.txt"

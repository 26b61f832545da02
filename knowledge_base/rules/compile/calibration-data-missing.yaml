summary: the importer cannot open its calibration data
title: >-
  the importer cannot open its calibration data
  {%- if data.path and data.path != "," %}, `{{ data.path }}`{% endif %}
severity: error
when:
  data: calibration_data_missing
explains: [aftermath, dataflow_info_missing]
causes:
  - summary: "`inData` is not set, or names no readable file"
    confidence: certain
    because: the import carries on without ranges, so a network that it writes cannot run in fixed point
    fixes:
      - action: use absolute paths for `inData` in the import configuration, and inside an image list
        basis: inferred
examples:
  fires:
    - log: "Couldn't open inData file: calib/frames.txt  , Skipping Range Collection for Quantization"
      line: 1
      says: calib/frames.txt
  silent:
    - log: "Processing config file #0 : out/import.qunat_stats_config.txt"

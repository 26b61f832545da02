summary: the importer cannot open its calibration data
title: the importer has no calibration data that it can read
title_if:
  - if: data.path and data.path != ","
    title: the importer cannot open its calibration data, `{{ data.path }}`
severity: error
when:
  data: [calibration_data_missing, artifact_unreadable]
also:
  step: {kind: calibration_step, before: data, near: 4, cite: false}
# The calibration program words a data file that it cannot open as the runtimes word a missing artifact.
if: data.kind == "calibration_data_missing" or standalone_import and step
supersedes: [artifact-file-missing]
explains: [aftermath, dataflow_info_missing, calibration_tool_failed, calibration_data_missing, artifact_unreadable]
causes:
  - summary: "`inData` is not set, or does not name a readable file with data for every input"
    confidence: certain
    because: without calibration data the importer finds no ranges, and the network cannot run in fixed point
    fixes:
      - action: >-
          set `inData` in the import configuration to the absolute path of a file, and not of a folder. For images, that
          file is a list with the absolute path of one image on each line
        basis: reproduced
examples:
  fires:
    - log: "Couldn't open inData file: calib/frames.txt  , Skipping Range Collection for Quantization"
      line: 1
      says: calib/frames.txt
    - log: |
        ONNX model (Proto) file      : nets/kerb.onnx
        -------- Running Calibration in Float Mode to Collect Tensor Statistics --------
        Could not open /srv/kerb/images file for reading
      line: 3
      says: ["calibration data, `/srv/kerb/images`", not of a folder]
  silent:
    - log: "Processing config file #0 : out/import.qunat_stats_config.txt"

summary: edgeai-benchmark or tidlrunner finds no data in a data set
title: the data set's folder is empty, or does not have the layout that the data loader expects
severity: error
when:
  lack: dataset_unusable
if: tidl_involved or not traceback_shown
explains: [aftermath, dataset_unusable]
causes:
  - summary: some `image_id` values in the annotation file are numbers, and others are text
    if: lack.problem == "ids"
    confidence: certain
    because: ModelMaker checks their types before it trains
    fixes:
      - {action: "write every `id` and `image_id` in the annotation file as a number", basis: inferred}
  - summary: the path of the data set is wrong, or the data set was not downloaded
    if: not lack.problem
    confidence: possible
    because: the script loads the calibration and test data before it gives the model to TIDL
    evidence:
      - if: tidl_involved
        then: likely
    fixes:
      - action: >-
          correct the data set's path in the settings (`datasets_path`, or `input_data_path` in ModelMaker). A COCO data set needs a
          folder `annotations`, and a folder of images for each split
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-benchmark/blob/r9.2/edgeai_benchmark/datasets/coco_det.py
examples:
  fires:
    - {log: "AssertionError: invalid path to coco dataset annotations", line: 1, says: datasets_path}
    - {log: "ERROR: incorrect dataset format - found a mix of int and string image_id", line: 1}
  silent:
    - log: "INFO:20260203-091240: dataset exists - will reuse - ./dependencies/datasets/coco"

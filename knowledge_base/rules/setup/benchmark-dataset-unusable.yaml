summary: edgeai-benchmark or tidlrunner finds no data in a data set
title: the data set's folder is empty, or does not have the layout that the data loader expects
severity: error
when:
  lack: dataset_unusable
if: tidl_involved or not traceback_shown
explains: [aftermath, dataset_unusable]
causes:
  - summary: the path of the data set is wrong, or the data set was not downloaded
    confidence: possible
    because: the script loads the calibration and test data before it gives the model to TIDL
    evidence:
      - if: tidl_involved
        then: likely
    fixes:
      - action: >-
          correct the data set's path in the settings (`datasets_path` in edgeai-benchmark). A COCO data set needs a
          folder `annotations`, and a folder of images for each split
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-benchmark/blob/r9.2/edgeai_benchmark/datasets/coco_det.py
examples:
  fires:
    - {log: "AssertionError: invalid path to coco dataset annotations", line: 1, says: datasets_path}
  silent:
    - log: "INFO:20260203-091240: dataset exists - will reuse - ./dependencies/datasets/coco"

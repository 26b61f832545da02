summary: ModelMaker cannot read the data set's annotations
title: "ModelMaker cannot read the data set: Python raised `{{ failure.exception }}`"
title_if:
  - {if: failure.path, title: "ModelMaker's data set has no `{{ failure.path }}`"}
severity: error
when:
  failure:
    kind: python_exception
    where: {exception: {ends_with: [FileNotFoundError, KeyError, IndexError, JSONDecodeError, NotADirectoryError]}}
  place:
    kind: traceback_frame
    where: {file: {contains: edgeai_modelmaker/ai_modules/vision/datasets/}}
    before: failure
    near: 10
explains: [aftermath]
causes:
  - summary: the data set does not have the folders, or the COCO annotation file, that ModelMaker expects
    confidence: likely
    because: the exception is from the code that reads and splits the annotations, before any training
    fixes:
      - action: >-
          set `input_data_path` to a folder that holds `images` and `annotations/instances.json`. That file needs the lists
          `images`, `annotations` and `categories`
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-modelmaker/blob/b4e9b7f/README.md
examples:
  fires:
    - log: |
        Traceback (most recent call last):
          File "/srv/edgeai_modelmaker/ai_modules/vision/datasets/dataset_utils.py", line 90, in dataset_split
        KeyError: 'categories'
      line: 3
      says: input_data_path
    - log: |
        Traceback (most recent call last):
          File "/srv/edgeai_modelmaker/ai_modules/vision/datasets/__init__.py", line 90, in run
        FileNotFoundError: [Errno 2] No such file or directory: 'data/parts/annotations/instances.json'
      line: 3
      says: has no `data/parts/annotations/instances.json`
  silent:
    - log: "KeyError: 'categories'"

summary: one of TI's scripts cannot find a file
title: the script cannot find a file that it needs
title_if:
  - {if: is_folder, title: "the script needs a file, but `{{ gone.path }}` is a folder"}
  - if: gone.path
    title: the script cannot find `{{ gone.path }}`
severity: error
general: true
when:
  gone:
    - {kind: python_exception, where: {exception: [FileNotFoundError, IsADirectoryError, NotADirectoryError]}}
    - example_model_missing
also:
  is_artifact:
    kind: python_exception
    where: {path: {same_as: gone.path, contains: [artifacts, tempDir, param.yaml, result.yaml]}}
    cite: false
  asked_for_tidl: {kind: provider_unavailable, where: {provider: {contains: tidl}}, cite: false}
  typed: {kind: command, before: gone, cite: false}
  loader: {kind: traceback_frame, where: {file: {contains: [_benchmark/datasets/, /datasets/image_, /dataloaders/]}}, before: gone, near: 8}
let:
  is_folder: gone.exception == "IsADirectoryError"
  is_typed: gone.path and gone.path in (typed.command or "").split()
  is_device: gone.path in ("TDA4VM", "AM62", "AM62A", "AM67A", "AM68A", "AM69A")
if: >-
  tidl_involved or asked_for_tidl or (gone.kind == "example_model_missing" and gone.path.endswith((".onnx", ".tflite")))
explains: [aftermath]
causes:
  - summary: a part of the path is a file, where the script needs a folder
    confidence: certain
    if: gone.exception == "NotADirectoryError"
    because: Linux gives this error only then
    fixes:
      - action: correct the path, or rename the file that is in the way. In this list, its line starts with `-`
        snippet: namei -l {{ gone.path or "THE_PATH" }}
        basis: inferred
  - summary: a path in the command or the configuration ends at a folder
    confidence: likely
    if: is_folder
    because: the script opens this path as a file
    fixes:
      - action: add the file's name to the path, in the command or in the setting that holds it, such as `model_path`
        basis: inferred
  - summary: the data set is incomplete, or is not at the path in the settings
    confidence: likely
    if: not is_folder and (loader or "dependencies/datasets/" in (gone.path or ""))
    because: a data loader reads this file before the model runs
    fixes:
      - action: put the whole dataset with its list or annotation file at that path, or correct `datasets_path` (in tidlrunner, `data_path`)
        basis: inferred
  - summary: the arguments are in the wrong order
    confidence: likely
    if: is_device
    because: the script took the name of a device for its config file
    fixes:
      - action: give `run_modelmaker.sh` the device first, and then the config file
        basis: inferred
  - summary: the path in the command is misspelt, or does not start at the current folder
    confidence: likely
    if: is_typed and not (is_device or is_folder)
    because: the command names this file, and Python found nothing there
    fixes:
      - action: give the absolute path of the settings, config or model file in the command. This lists the folder that was searched
        snippet: ls -- {{ gone.path.rpartition("/")[0] or "." }}
        basis: inferred
  - summary: edgeai-modelzoo is not cloned beside this repository, or is at another branch
    confidence: likely
    if: gone.path and "edgeai-modelzoo/" in gone.path
    because: edgeai-benchmark takes its models, or `.link` files with their addresses, from `../edgeai-modelzoo`
    fixes:
      - action: put edgeai-modelzoo of the same release beside this repository, or set `models_path` in the settings
        basis: inferred
  - summary: the compile did not write this file
    confidence: possible
    if: is_artifact and gone.exception not in ("IsADirectoryError", "NotADirectoryError")
    because: the path is among a model's artifacts, which exist only after a compile has finished
    fixes:
      - action: compile the model first, and give tidldiag the log of that compile
        basis: inferred
  - summary: the path is relative, and the script was started from another folder
    confidence: possible
    if: gone.path and not gone.path.startswith("/") and not is_folder
    because: TI's scripts find their models, images and settings through paths such as `../../../test_data`
    evidence:
      - {if: started_elsewhere, then: likely}
      - {if: started_in_own_folder and not started_elsewhere, then: excluded}
    fixes:
      - use: run-from-own-folder
  - summary: the file was never downloaded or copied, or the configuration gives a wrong name for it
    confidence: possible
    if: not is_folder
    because: Python found nothing at that path
    fixes:
      - action: correct the path in the model's configuration, or put the file at that path
        variants:
          - if: '"test_data/" in (gone.path or "")'
            action: >-
              put the file into `test_data` at the top of edgeai-tidl-tools, or correct its name in the example's lists of images
        basis: inferred
examples:
  fires:
    - log: |
        File "onnxrt_ep.py", line 140, in infer_image
        FileNotFoundError: [Errno 2] No such file or directory: '../../../test_data/road.jpg'
      line: 2
      says: ["cannot find `../../../test_data/road.jpg`", another folder]
      omits: did not write
    - log: |
        File "/srv/edgeai-benchmark/report.py", line 14, in main
        FileNotFoundError: [Errno 2] No such file or directory: '/srv/work/lanes/result.yaml'
      line: 2
      says: did not write
    - {log: "[ERROR] /srv/models/lanes.onnx is not a file", line: 1}
    - log: |
        File "/srv/edgeai-benchmark/run.py", line 14, in main
        FileNotFoundError: [Errno 2] No such file or directory: '../edgeai-modelzoo/models/lanes.onnx'
      line: 2
      says: "models_path"
    - log: |
        kim@lab:~/edgeai-tidl-tools/examples/osrt_python/ort$ python3 onnxrt_ep.py
        FileNotFoundError: [Errno 2] No such file or directory: '../../../test_data/road.jpg'
      line: 2
      says: lists of images
      omits: another folder
    - log: |
        kim@lab:~/edgeai-modelmaker$ ./run_modelmaker.sh AM62A lanes.yaml
        FileNotFoundError: [Errno 2] No such file or directory: 'lanes.yaml'
      line: 2
      says: the path in the command
    - log: |
        kim@lab:~/edgeai-modelmaker$ ./run_modelmaker.sh lanes.yaml AM62A
        FileNotFoundError: [Errno 2] No such file or directory: 'AM62A'
      line: 2
      says: the device first
    - log: |
        File "/srv/edgeai-tidl-tools/lanes.py", line 14, in main
        IsADirectoryError: [Errno 21] Is a directory: 'models/lanes'
      line: 2
      says: [is a folder, add the file's name]
      omits: never downloaded
    - log: |
        File "/srv/edgeai-benchmark/edgeai_benchmark/datasets/coco_det.py", line 140, in __init__
        FileNotFoundError: [Errno 2] No such file or directory: '/data/roads/annotations/val.json'
      line: 2
      says: datasets_path
    - log: |
        File "/srv/edgeai-tidl-tools/lanes.py", line 14, in main
        NotADirectoryError: [Errno 20] Not a directory: 'lanes.onnx/artifacts'
      line: 2
      says: namei -l lanes.onnx/artifacts
  silent:
    - log: |
        File "backup.py", line 14, in main
        FileNotFoundError: [Errno 2] No such file or directory: 'notes.txt'

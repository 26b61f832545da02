summary: edgeai-gst-apps cannot use the model's folder
title: the model's folder has no readable `param.yaml`
title_if:
  - if: failure.kind == "gst_model_missing"
    title: the model folder `{{ failure.path }}` does not exist
  - if: lacks_classes
    title: the model's folder has no readable `dataset.yaml`
severity: error
when:
  failure:
    - {kind: gst_model_missing, within: gst_app_error}
    - {kind: gst_model_missing, where: {path: {contains: model_zoo}}}
    - {kind: python_exception, where: {exception: [FileNotFoundError, NotADirectoryError], path: {ends_with: /param.yaml}}}
    - {kind: python_exception, where: {exception: FileNotFoundError, path: {contains: model_zoo, ends_with: /dataset.yaml}}}
    - {kind: cpp_exception, where: {path: {ends_with: /param.yaml}}}
let:
  lacks_classes: failure.path.endswith("dataset.yaml")
  is_ti_model: failure.kind == "gst_model_missing" or tidl_involved or "model_zoo" in failure.path
if: is_ti_model or "model" in failure.path | lower
explains: [gst_fallout, gst_app_error, aftermath]
causes:
  - summary: "`model_path` does not name a complete model folder"
    confidence: possible
    because: "`model_path` must be the folder that holds `param.yaml`, the model file and the artifacts"
    evidence:
      - if: is_ti_model
        then: likely
    fixes:
      - action: >-
          copy `dataset.yaml` from the folder that the compile wrote, or from a model of TI's model zoo for the same task,
          and put your own class names in the copy
        if: lacks_classes
        basis: inferred
      - action: set `model_path` in the config file to the folder above, which holds `param.yaml`
        if: failure.path.endswith(("/artifacts/param.yaml", "/model/param.yaml"))
        basis: inferred
      - action: set `model_path` in the config file to the absolute path of a folder that holds `param.yaml`
        snippet: find /opt/model_zoo . -name param.yaml
        basis: inferred
      - action: if the model is from TI's model zoo, download it on the board
        snippet: cd /opt/edgeai-gst-apps && ./download_models.sh
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-gst-apps/blob/464f70b/download_models.sh
      - action: >-
          for your own model, copy `param.yaml` from a model of TI's model zoo for the same task, and correct the paths
          and sizes in the copy
        if: not lacks_classes
        basis: inferred
examples:
  fires:
    - log: "[09:14:02.000.000412]:ERROR:[initialize:0911] Path [/opt/model_zoo/lanes] does not exist."
      line: 1
      says: "`/opt/model_zoo/lanes`"
    - log: "FileNotFoundError: [Errno 2] No such file or directory: '/opt/model_zoo/lanes/param.yaml'"
      line: 1
    - log: "FileNotFoundError: [Errno 2] No such file or directory: '/opt/model_zoo/lanes/dataset.yaml'"
      line: 1
      says: class names
    - {log: "  what():  bad file: /opt/model_zoo/lanes/param.yaml", line: 1}
    - log: "FileNotFoundError: [Errno 2] No such file or directory: '/opt/model_zoo/lanes/artifacts/param.yaml'"
      line: 1
      says: the folder above
  silent:
    - log: "FileNotFoundError: [Errno 2] No such file or directory: '/srv/rover/config/param.yaml'"
    - log: "FileNotFoundError: [Errno 2] No such file or directory: 'train/hyperparam.yaml'"

summary: edgeai-gst-apps cannot use the model's folder
title: >-
  {% if failure.kind == "gst_model_missing" %}the model folder `{{ failure.path }}` does not exist
  {%- else %}the model's folder has no readable `{{ missing }}`{% endif %}
severity: error
when:
  failure:
    - {kind: gst_model_missing, within: gst_app_error}
    - {kind: gst_model_missing, where: {path: {contains: model_zoo}}}
    - {within: python_exception, where: {exception: FileNotFoundError, message: {ends_with: "/param.yaml'"}}}
    - {kind: python_exception, where: {exception: FileNotFoundError, message: {contains: model_zoo,
        ends_with: "/dataset.yaml'"}}}
    - {kind: cpp_exception, where: {message: {ends_with: /param.yaml}}}
let:
  missing: '"dataset.yaml" if "dataset.yaml" in failure.text else "param.yaml"'
if: failure.kind == "gst_model_missing" or tidl_ran or in_ti_script or "model" in failure.text | lower
explains: [gst_fallout, gst_app_error, aftermath]
causes:
  - summary: "`model_path` does not name a complete model folder"
    confidence: possible
    because: it must be the folder that holds `{{ missing }}`, the model file and the artifacts, not a file in it
    evidence:
      - if: failure.kind == "gst_model_missing" or tidl_ran or in_ti_script or "model_zoo" in failure.text
        then: likely
    fixes:
      - action: >-
          copy it from the folder that the compile wrote, or from a zoo model of the same task, and put your own class
          names in it
        if: missing == "dataset.yaml"
        basis: inferred
      - action: set `model_path` in the config file to the absolute path of such a folder
        snippet: find /opt/model_zoo . -name param.yaml
        basis: inferred
      - action: for a model of TI's zoo, download it on the board
        snippet: cd /opt/edgeai-gst-apps && ./download_models.sh
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-gst-apps/blob/464f70b/download_models.sh
      - action: for your own model, copy `param.yaml` from a zoo model of the same task, and correct its paths and sizes
        if: missing == "param.yaml"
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
  silent:
    - log: "FileNotFoundError: [Errno 2] No such file or directory: '/srv/rover/config/param.yaml'"
    - log: "FileNotFoundError: [Errno 2] No such file or directory: 'train/hyperparam.yaml'"

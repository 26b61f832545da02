summary: the model's entry in `model_configs.py` lacks a key, or has a value that TI's example cannot use
title: the model's entry in `model_configs.py` has no key `{{ key }}`
title_if:
  - {if: reads == "name", title: "TI's example has no model entry called `{{ key }}`"}
  - {if: reads == "optimizer", title: "the option `-o` of TI's example fails, because of a bug in the example"}
  - {if: not is_lookup, title: TI's example cannot use a value in the model's entry in `model_configs.py`}
severity: error
general: true
when:
  fault:
    - {kind: python_exception, where: {exception: [KeyError, TypeError, UnboundLocalError]}}
    - {kind: python_exception, where: {exception: {contains: UFunc}}}
  place:
    kind: traceback_frame
    where: {file: {ends_with: [onnxrt_ep.py, tflrt_delegate.py, osrt_python/common_utils.py, onnx_example.py, tflite_example.py]}}
    before: fault
    near: 3
also:
  code: {kind: script_line, before: fault, near: 2, cite: false}
let:
  reads: code.reads
  is_lookup: fault.exception == "KeyError"
  key: (fault.message or "") | replace("'", "")
  sample: is_lookup and ref.script_keys.entry[key]
if: >-
  (key not in ("model_url", "meta_arch_url") and (sample or reads or key in ("mean", "scale", "model_type", "opt"))) if is_lookup
  else reads in ("normalization", "frames")
explains: [aftermath]
subjects: is_lookup and key
causes:
  - summary: the name after `-m` is not in the example's list of models
    if: reads == "name"
    confidence: likely
    because: the example takes the name of a model's entry, and not the model's file
    fixes:
      - action: use a name from `model_configs.py`, or copy your model's entry into that file. The board needs the entry too
        basis: inferred
  - summary: the example looks for `model_path` at the top of the entry, but entries have it in `session`
    if: reads == "optimizer"
    confidence: certain
    because: only the code for `-o` (`--graph_optimize`) still reads the older form of an entry
    fixes:
      - action: run the example without `-o`
        basis: inferred
      - action: to optimize the model, change each `config["model_path"]` in `onnxrt_ep.py` to `config["session"]["model_path"]`
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/ort/onnxrt_ep.py
  - summary: the key is missing or misspelt, or the entry is written for another release
    if: is_lookup and reads not in ("name", "optimizer")
    confidence: likely
    because: the example has no default for this key. Entries are flat up to tools 9.2, and have sections in later tools
    fixes:
      - action: add `{{ key }}` to the entry with your model's own value, in the place where TI's entries of this checkout have it
        if: not sample
        basis: inferred
      - action: >-
          add `{{ key }}` to the entry with your model's own values, as TI's entries of this checkout have it. In an entry
          with sections, that is `{{ sample }}`
        if: sample
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/model_configs.py
  - summary: the mean or the scale is not a list of numbers
    if: not is_lookup and reads == "normalization"
    confidence: likely
    because: the example takes one mean and one scale for each channel
    fixes:
      - action: >-
          write `input_mean` and `input_scale` (up to tools 9.2, `mean` and `scale`) as lists with one number for each channel.
          To change nothing, use `[0, 0, 0]` and `[1, 1, 1]`
        basis: inferred
  - summary: "`num_images`, or the number of calibration frames, is zero or is not a whole number"
    if: not is_lookup and reads == "frames"
    confidence: likely
    because: the example runs that many frames, and needs the results of at least one
    fixes:
      - action: set `num_images` in the entry, and `calibration_frames` in `common_utils.py`, to whole numbers of 1 or more, without quotes
        basis: inferred
examples:
  fires:
    - log: |
        File "/srv/edgeai-tidl-tools/examples/osrt_python/tfl/tflrt_delegate.py", line 300, in run_model
        KeyError: 'od_type'
      line: 2
      says: [has no key `od_type`, 'extra_info=dict(..., od_type="SSD")']
    - log: |
        File "/srv/edgeai-tidl-tools/examples/osrt_python/ort/onnxrt_ep.py", line 110, in infer_image
        KeyError: 'mean'
      line: 2
      says: in the place where
    - log: |
        File "/opt/edgeai-tidl-tools/examples/osrt_python/ort/onnxrt_ep.py", line 200, in run_model
          config = models_configs[model]
        KeyError: 'lanes'
      line: 3
      says: [no model entry called `lanes`, The board needs]
    - log: |
        File "/srv/edgeai-tidl-tools/examples/osrt_python/ort/onnxrt_ep.py", line 240, in run_model
          copy_path = config["model_path"]
        KeyError: 'model_path'
      line: 3
      says: without `-o`
      omits: misspelt
    - log: |
        File "/srv/edgeai-tidl-tools/examples/osrt_python/ort/onnxrt_ep.py", line 200, in infer_image
          for mean, scale, ch in zip(
        TypeError: 'NoneType' object is not iterable
      line: 3
      says: [cannot use a value, as lists]
    - log: |
        File "/srv/edgeai-tidl-tools/examples/osrt_python/ort/onnxrt_ep.py", line 380, in run_model
          for i in range(numFrames):
        TypeError: 'float' object cannot be interpreted as an integer
      line: 3
      says: whole numbers
  silent:
    - log: |
        File "/srv/edgeai-tidl-tools/examples/osrt_python/ort/onnxrt_ep.py", line 140, in get_benchmark_output
        KeyError: 'ts:run_end'

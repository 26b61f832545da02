summary: a Python exception ends a run that uses TIDL
title: "Python raised `{{ fault.exception }}`: `{{ fault.statement }}`"
title_if:
  - if: lacks_key
    title: "Python raised `KeyError`, because TI's script did not find the key {{ fault.statement }}"
  - {if: not fault.statement, title: "Python raised `{{ fault.exception }}`"}
about: |
  No rule knows this exception, and nothing earlier in the log accounts for it. The traceback shows where Python
  stopped, which need not be where the fault is.
severity: error
recognises: failure
tells: symptom
when:
  fault: {kind: python_exception, where: {exception: {present: true}}}
also:
  place: {kind: traceback_frame, before: fault, near: 6}
  chain: {kind: exception_chained, after: fault, near: 3, cite: false}
  second: {kind: python_exception, after: chain}
let:
  reads_settings: >-
    (place.file or "").endswith(("attr_dict.py", "config_dict.py", "config_settings.py", "config_parser.py", "run_modelmaker.py"))
  lacks_key: fault.printer == "ti_script" and fault.exception == "KeyError" and fault.statement
explains: [aftermath]
subjects: fault.exception
causes:
  - summary: the model's entry in the script's configuration lacks the key {{ fault.statement }}, or no entry has that name
    confidence: possible
    if: lacks_key
    because: TI's scripts read each model's settings from a dictionary, and its keys change between releases
    fixes:
      - action: compare your model's entry with one of TI's for the same task, in the same checkout
        basis: inferred
  - summary: the settings file, or a section of it, is empty or has a value of the wrong type
    confidence: possible
    if: fault.printer == "ti_script" and reads_settings and not lacks_key
    because: the exception comes from the code that reads the settings
    fixes:
      - action: compare your settings file with one of TI's from the same checkout, first in the key that the failing line reads
        basis: inferred
  - summary: a worker process crashed in native code, or Linux killed it for lack of memory
    confidence: possible
    if: fault.exception.endswith("BrokenProcessPool")
    because: Python raises this exception when a worker ends without an exception of its own
    fixes:
      - action: run the same work without the pool of processes, so that the shell shows how it ends
        basis: inferred
      - use: check-kernel-log
  - summary: the script's pre-processing or post-processing does not fit this model, or the model's entry has a wrong value
    confidence: possible
    if: fault.printer == "ti_script" and fault.exception in ("IndexError", "ValueError", "TypeError") and not reads_settings
    because: TI's scripts expect the inputs and outputs of TI's own models for each task
    fixes:
      - action: print the shapes of the model's inputs and outputs, and compare them with what the failing line expects
        basis: inferred
      - action: if the failing line reads the configuration, compare that value with one in TI's own entries
        basis: inferred
collect:
  - action: read line {{ place.file_line or "at the end of the traceback" }} of `{{ place.file }}`, where Python raised the exception
    if: place
  - action: read line {{ second.line }} too, because Python raised `{{ second.exception }}` there while it handled the first exception
    if: chain and second
  - use: run-under-tidldiag
    if: not tidl_ran or not place
    action: >-
      run the command again under `tidldiag run` to keep its whole output, because TIDL's own messages often come long
      before the traceback
  - {use: try-ti-model, if: in_ti_script}
examples:
  fires:
    - log: |
        Traceback (most recent call last):
          File "/srv/edgeai-tidl-tools/runtimes/examples/python/basic_example/basic_example.py", line 269, in run
        KeyError: 'task_type'
      line: 3
      says: ["Python raised `KeyError`", lacks the key 'task_type', read line 269]
      omits: likely
    - log: |
        /srv/edgeai-tidl-tools/examples/jupyter_notebooks/lanes.py in draw(outputs, image)
        ---> 41     for box in outputs[2]:
        IndexError: list index out of range
      line: 3
      says: post-processing
    - log: |
        libtidl_onnxrt_EP loaded 0x2c41f7a0
        Traceback (most recent call last):
          File "/srv/shop/cart.py", line 26, in total
        KeyError: 'price'
      line: 4
      omits: TI's scripts
    - log: |
        libtidl_onnxrt_EP loaded 0x2c41f7a0
        Traceback (most recent call last):
        KeyError: 'lanes'
        During handling of the above exception, another exception occurred:
        Traceback (most recent call last):
        RuntimeError: the gizmo is jammed
      line: 3
      says: read line 6 too
    - log: |
        libtidl_onnxrt_EP loaded 0x2c41f7a0
        Traceback (most recent call last):
        concurrent.futures.process.BrokenProcessPool: A process in the process pool was terminated abruptly
      line: 3
      says: a worker process crashed
    - log: |
        File "/srv/edgeai-benchmark/edgeai_benchmark/config_dict.py", line 70, in __init__
        TypeError: 'NoneType' object is not iterable
      line: 2
      says: compare your settings file
      omits: post-processing
  silent:
    - log: |
        Traceback (most recent call last):
          File "/srv/shop/cart.py", line 26, in total
        KeyError: 'price'

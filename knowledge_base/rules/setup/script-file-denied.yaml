summary: one of TI's scripts may not open a file
title: the script does not have permission to use `{{ denied.path }}`
severity: error
general: true
when:
  denied: {kind: python_exception, where: {exception: PermissionError, path: {present: true}}}
if: tidl_involved and not denied.path.startswith("/dev/")
explains: [aftermath]
causes:
  - summary: the example was started from another folder than its own
    if: denied.path.startswith("../")
    confidence: possible
    because: its paths start with `../../../`, which from any other folder leads out of edgeai-tidl-tools
    evidence:
      - {if: started_elsewhere, then: likely}
    fixes:
      - use: run-from-own-folder
  - summary: the file, or the folder that holds it, belongs to another user
    confidence: likely
    because: a set-up or a compile in a container, or under `sudo`, leaves files that belong to root
    evidence:
      - {if: started_elsewhere and denied.path.startswith("../"), then: possible}
    fixes:
      - action: >-
          see who owns each folder of the path. If root owns a folder of your own project, take it back with `sudo chown`;
          otherwise let the script write elsewhere
        snippet: namei -l {{ denied.path }}
        basis: inferred
examples:
  fires:
    - log: |
        File "/srv/edgeai-tidl-tools/examples/osrt_python/ort/onnxrt_ep.py", line 290, in run_model
        PermissionError: [Errno 13] Permission denied: '../../../model-artifacts/lanes'
      line: 2
      says: ["likely: the file, or the folder", namei -l ../../../model-artifacts/lanes]
    - log: |
        kim@lab:~/edgeai-tidl-tools$ python3 examples/osrt_python/tfl/tflrt_delegate.py
        File "examples/osrt_python/tfl/tflrt_delegate.py", line 90, in run_model
        PermissionError: [Errno 13] Permission denied: '../../../models'
      line: 3
      says: "likely: the example was started from another folder"
  silent:
    - log: "PermissionError: [Errno 13] Permission denied: '/var/www/upload.jpg'"

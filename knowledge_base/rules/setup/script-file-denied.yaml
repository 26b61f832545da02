summary: one of TI's scripts may not open a file
title: the script does not have permission to use `{{ denied.path }}`
severity: error
general: true
when:
  denied: {kind: python_exception, where: {exception: PermissionError, path: {present: true}}}
if: tidl_involved and not denied.path.startswith("/dev/")
explains: [aftermath]
causes:
  - summary: the file, or the folder that holds it, belongs to another user
    confidence: likely
    because: a set-up or a compile in a container, or under `sudo`, leaves files that belong to root
    fixes:
      - action: >-
          see who owns each folder of `{{ denied.path }}`. If root owns a folder of your own project, make yourself the
          owner of that folder with `sudo chown`. Otherwise let the script write to another folder
        snippet: namei -l {{ denied.path }}
        basis: inferred
examples:
  fires:
    - log: |
        File "/srv/edgeai-tidl-tools/examples/osrt_python/ort/onnxrt_ep.py", line 290, in run_model
        PermissionError: [Errno 13] Permission denied: '../../../model-artifacts/lanes'
      line: 2
      says: namei -l ../../../model-artifacts/lanes
  silent:
    - log: "PermissionError: [Errno 13] Permission denied: '/var/www/upload.jpg'"

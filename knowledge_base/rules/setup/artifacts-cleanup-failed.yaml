summary: the script cannot clear the previous compile's artifacts
title: the script could not clear the old artifacts folder
severity: error
when:
  failure:
    kind: python_exception
    where: {exception: [IsADirectoryError, PermissionError, OSError], message: {contains: tempDir}}
if: >-
  "tempDir" in failure.message and (failure.exception != "OSError" or "not empty" in failure.message)
  and (tidl_ran or in_ti_script or failure.exception == "IsADirectoryError" or "artifacts" in failure.message)
explains: [aftermath]
causes:
  - summary: the clean-up removes only plain files, and an earlier compile left `tempDir`
    confidence: likely
    if: failure.exception != "PermissionError"
    because: the path in the exception is the folder that every compile makes
    fixes:
      - action: remove the whole artifacts folder before each compile; keep nothing else in it
        snippet: |
          import os, shutil
          shutil.rmtree(options["artifacts_folder"], ignore_errors=True)
          os.makedirs(options["artifacts_folder"])
        language: python
        basis: confirmed
        source: https://github.com/saeedahmadicp/ti-edgeai-skills
  - summary: another user owns the old files
    confidence: likely
    if: failure.exception == "PermissionError"
    because: a compile in a container, or under `sudo`, leaves files that belong to root
    fixes:
      - action: take the artifacts folder back with `sudo chown -R "$USER"`, or compile into a new one
        basis: inferred
examples:
  fires:
    - log: "IsADirectoryError: [Errno 21] Is a directory: 'out/lane-net/tempDir'"
      line: 1
      says: rmtree
  silent:
    - log: "IsADirectoryError: [Errno 21] Is a directory: 'photos/2025'"
    - log: "PermissionError: [Errno 13] Permission denied: '/var/www/tempDir/upload.jpg'"

summary: the script cannot clear the previous compile's artifacts
title: the script could not empty the old artifacts folder
severity: error
when:
  failure:
    - kind: python_exception
      where: {exception: [IsADirectoryError, PermissionError, OSError], path: {contains: tempDir}}
    - {contains: IsADirectoryError, where: {message: {contains: /tempDir}}}  # As people shorten it.
if: tidl_involved or failure.exception not in ("PermissionError", "OSError") or "artifacts" in failure.path
explains: [aftermath]
causes:
  - summary: the script removes only plain files, and an earlier compile left the folder `tempDir`
    confidence: likely
    if: failure.exception != "PermissionError"
    because: the path in the exception is the folder that every compile creates
    fixes:
      - action: delete the folder `tempDir` of the earlier compile, before the script empties the artifacts folder
        snippet: |
          import os, shutil
          shutil.rmtree(os.path.join(options["artifacts_folder"], "tempDir"), ignore_errors=True)
        language: python
        basis: inferred
  - summary: another user owns the old artifacts
    confidence: likely
    if: failure.exception == "PermissionError"
    because: a compile in a container, or under `sudo`, leaves files that belong to root
    fixes:
      - action: make yourself the owner of the artifacts folder, or compile into a new folder
        snippet: sudo chown -R "$USER" path/to/artifacts
        basis: inferred
examples:
  fires:
    - log: "IsADirectoryError: [Errno 21] Is a directory: 'out/lane-net/tempDir'"
      line: 1
      says: rmtree
    - {log: "PermissionError: [Errno 13] Permission denied: 'artifacts/lanes/tempDir/graph.svg'", line: 1, says: chown}
    - {log: "IsADirectoryError on out/lanes/tempDir", line: 1}
  silent:
    - log: "IsADirectoryError: [Errno 21] Is a directory: 'photos/2025'"
    - log: "PermissionError: [Errno 13] Permission denied: '/var/www/tempDir/upload.jpg'"

summary: a buffer of ours is not in shared memory
title: >-
  {% if "Sync" in fault.message %}a cache operation{% else %}a look-up{% endif %} failed: {{ fault.message }}
severity: error
when:
  fault: {kind: platform_error, where: {message: {starts_with: Failed to translate dmaBufFd}}}
if: tidl_ran or in_ti_script or not has_remote_log
supersedes: buffer-not-in-shared-memory
collect:
  - use: debug-level-2
examples:
  fires:
    - {log: "MEM: ERROR: Failed to translate dmaBufFd [31]", line: 1, says: "a look-up failed: Failed to translate"}
  silent:
    - log: "MEM: Init ... Done !!!"

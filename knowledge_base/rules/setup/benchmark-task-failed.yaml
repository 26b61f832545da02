summary: a task of edgeai-benchmark or tidlrunner fails, and the reason is in another log
title: a task of edgeai-benchmark or tidlrunner failed, and the reason is not in this output
severity: error
tells: symptom
when:
  failure: benchmark_task_failed
explains: [aftermath]
collect:
  - action: give tidldiag the `run.log` in the model's work folder, which holds what TIDL printed during the task
    snippet: find work_dirs -name run.log
examples:
  fires:
    - log: "ERROR:20260203-091240: Error occurred: lanes:compile Details: {'proc_name': 'compile'} - ERROR: Error Code: -11"
      line: 1
      says: run.log
  silent:
    - log: "Error occurred: disk quota"

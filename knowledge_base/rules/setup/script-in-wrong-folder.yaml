summary: a start script was run outside its project's folder
title: the start script cannot find the other files of its project
severity: error
when:
  missing: project_file_missing
also:
  named: {contains: [scripts/run_modelmaker.py, scripts/benchmark_modelzoo.py], cite: false}
if: tidl_involved or named
explains: [project_file_missing, aftermath, other_error]
causes:
  - summary: the script was started from another folder than the top of its repository
    confidence: likely
    because: the scripts of edgeai-benchmark and ModelMaker find their files through relative paths
    fixes:
      - {action: "change to the folder that holds the script, and start it there as `./NAME.sh`", basis: inferred}
examples:
  fires:
    - log: |
        TARGET_SOC: AM62A
        ../run_benchmarks_pc.sh: line 90: run_set_env.sh: No such file or directory
      line: 2
    - log: "python3: can't open file '/home/kim/./scripts/run_modelmaker.py': [Errno 2] No such file or directory"
      line: 1
      says: "error: the start script"
  silent:
    - log: "python3: can't open file 'lanes.py': [Errno 2] No such file or directory"

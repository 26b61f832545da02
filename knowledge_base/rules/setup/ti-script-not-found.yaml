summary: one of TI's scripts is not where the command looks for it
title: there is no `{{ missing.name.split("/") | last }}` at the path in the command
severity: error
when:
  missing: ti_script_not_found
if: preparing_for_tidl or missing.is_example
explains: [aftermath, setup_fallout]
causes:
  - summary: the command was typed in another folder, or follows the instructions for another tag
    confidence: likely
    because: tag `11_02_04_00` moved the set-up scripts to `scripts/setup`, and the examples to `runtimes/examples`
    fixes:
      - action: find the scripts of your checkout, and follow the README of that same checkout
        snippet: find /path/to/edgeai-tidl-tools -name 'setup*.sh' -o -name onnxrt_ep.py -o -name basic_example.py
        variants:
          - if: missing.is_example and not has_new_scripts
            action: >-
              change to the script's own folder, which this shows, and start it there. Start edgeai-benchmark's scripts from its top
              folder, as `scripts/NAME.py`. From tag `11_02_04_00`, the example of edgeai-tidl-tools is `basic_example.py`
            snippet: find ~ /opt -name {{ missing.name.split("/") | last }} 2>/dev/null
        basis: inferred
  - summary: this checkout is older than tag `10_01_03_00`, which added `setup_env.sh`
    if: missing.name == "setup_env.sh"
    confidence: possible
    because: in the older tags, only `setup.sh` sets the variables
    fixes:
      - use: export-tools-paths
examples:
  fires:
    - log: |
        kim@lab:~/edgeai-tidl-tools$ source setup_env.sh am62a
        bash: setup_env.sh: No such file or directory
      line: 2
      says: "there is no `setup_env.sh`"
    - log: "python3: can't open file '/srv/tools/onnxrt_ep.py': [Errno 2] No such file or directory"
      line: 1
      says: "there is no `onnxrt_ep.py`"
    - log: |
        kim@lab:~/edgeai-tidl-tools$ source setup_env.sh am62a
        bash: setup_env.sh: No such file or directory
      line: 2
      says: older than tag
  silent:
    - log: "python3: can't open file '/srv/shop/manage.py': [Errno 2] No such file or directory"

summary: TVM cannot find the TIDL tools or a cross-compiler
title: the environment variable `{{ missing.variable }}`, which TVM needs for TIDL, is not set
title_if:
  - {if: not unset, title: "TVM cannot find TIDL's import library in the folder that `TIDL_TOOLS_PATH` names"}
severity: error
when:
  missing: [tvm_variable_unset, tvm_import_library_missing]
let:
  unset: missing.kind == "tvm_variable_unset"
explains: [{kind: aftermath, origin: other}, tvm_import_failed]
subjects: missing.variable
causes:
  - summary: the environment variables for the compile were not set in this shell
    confidence: certain
    if: unset
    because: >-
      `{{ missing.variable }}` must name the folder of {{ ref.tvm.variables[missing.variable] }}, and a new terminal or
      container starts without it
    fixes:
      - use: tvm-environment
        action: >-
          set `{{ missing.variable }}` in this shell with TI's `setup_env.sh`. Tags before `10_01_03_00` do not have
          that script, so export the variable by hand there
      - use: run-setup-script
        with: {purpose: "if the variable is still not set, get the cross-compilers"}
        if: missing.variable != "TIDL_TOOLS_PATH"
        basis: inferred
  - summary: "`TIDL_TOOLS_PATH` names the wrong folder, or the TIDL tools were never downloaded"
    confidence: likely
    if: not unset
    because: TVM skipped the TIDL import, so any model that it built runs without TIDL
    fixes:
      - action: check that TIDL's import library is in the folder that `TIDL_TOOLS_PATH` names
        snippet: ls "$TIDL_TOOLS_PATH"/tidl_model_import_relay.so
        basis: inferred
        source: https://github.com/TexasInstruments/tvm/blob/c57a239/python/tvm/relay/backend/contrib/tidl.py
      - use: export-tools-paths
      - use: download-tools-again
examples:
  fires:
    - {log: "Exception: Environment variable CGT7X_ROOT is not set!", line: 1, says: C7000}
    - {log: "TIDL import lib does not exist. TIDL import skipped.", line: 1, says: tidl_model_import_relay.so}
  silent:
    - log: "Environment variable JAVA_HOME is not set!"

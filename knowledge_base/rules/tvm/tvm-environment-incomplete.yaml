summary: TVM cannot find TIDL's tools or a cross-compiler
title: >-
  `{{ missing.variable }}`
  {{ "does not lead to TIDL's import library" if missing.kind == "tvm_import_library_missing" else "is not set" }}
severity: error
when:
  missing: [tvm_variable_unset, tvm_import_library_missing]
explains: [aftermath]
subjects: "[missing.variable]"
causes:
  - summary: this shell has not been set up for the compile
    confidence: certain
    if: missing.kind == "tvm_variable_unset"
    because: >-
      `{{ missing.variable }}` must name the folder of
      {{ {"TIDL_TOOLS_PATH": "the TIDL tools for your SoC", "ARM64_GCC_PATH": "the Arm cross-compiler",
      "CGT7X_ROOT": "TI's C7000 compiler"}[missing.variable] }}, and a new terminal or container starts without it
    fixes:
      - use: tvm-environment
      - action: if it is still unset, `setup.sh` has not downloaded that compiler, so run it again
        if: missing.variable != "TIDL_TOOLS_PATH"
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/setup_env.sh
  - summary: the variable names the wrong folder, or the tools were never downloaded
    confidence: likely
    if: missing.kind == "tvm_import_library_missing"
    because: TVM skipped the import, so whatever it built runs without TIDL
    fixes:
      - action: check that the library is there; if not, run `setup.sh` again with `SOC` set
        snippet: ls "$TIDL_TOOLS_PATH"/tidl_model_import_relay.so
        basis: inferred
        source: https://github.com/TexasInstruments/tvm/blob/c57a239/python/tvm/relay/backend/contrib/tidl.py
      - use: tvm-environment
examples:
  fires:
    - {log: "Exception: Environment variable CGT7X_ROOT is not set!", line: 1, says: C7000}
    - {log: "TIDL import lib does not exist. TIDL import skipped.", line: 1, says: tidl_model_import_relay.so}
  silent:
    - log: "Environment variable JAVA_HOME is not set!"

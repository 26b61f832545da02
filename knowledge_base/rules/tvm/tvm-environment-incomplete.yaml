summary: TVM cannot find the TIDL tools or a cross-compiler
title: the environment variable `{{ variable }}`, which TVM needs for TIDL, is not set
title_if:
  - {if: not unset, title: "TVM cannot find `{{ file }}` in the folder that `{{ variable }}` names"}
severity: error
when:
  missing:
    - {kind: [tvm_variable_unset, tvm_import_library_missing, tvm_tool_missing]}
    - {kind: python_exception, where: {exception: FileNotFoundError, path: {contains: bin/aarch64-none-linux-gnu-g}}}
also:
  raised: {kind: python_exception, where: {message: {starts_with: Compilation error}}, before: missing, near: 3}
let:
  unset: missing.kind == "tvm_variable_unset"
  variable: missing.variable or "ARM64_GCC_PATH"
  file: missing.file or (missing.path and missing.path.split("/") | last) or "tidl_model_import_relay.so"
  is_relax: missing.variable == "C7X_MMA_TIDL_PATH"
if: variable != "ARM64_GCC_PATH" or unset or tidl_involved or mode == "compile"
explains: [{kind: aftermath, origin: other}, tvm_import_failed]
subjects: variable
causes:
  - summary: the environment variables for the compile were not set in this shell
    confidence: certain
    if: unset
    because: >-
      `{{ variable }}` must name the folder of {{ ref.tvm.variables[variable] }}, and a new terminal or
      container starts without it
    fixes:
      - {use: tvm-environment, if: not is_relax}
      - action: set `C7X_MMA_TIDL_PATH`, or pass `tidl_tools_path` in the compiler's config
        if: is_relax
        snippet: export C7X_MMA_TIDL_PATH=/path/to/c7x-mma-tidl
        basis: inferred
      - use: run-setup-script
        with: {purpose: "if the variable is still not set, get the cross-compilers"}
        if: missing.variable in ["ARM64_GCC_PATH", "CGT7X_ROOT"]
        basis: inferred
  - summary: "`{{ variable }}` names the wrong folder, or the download into it failed"
    confidence: likely
    if: not unset
    because: it must name the folder of {{ ref.tvm.variables[variable] }}. TVM built nothing for TIDL
    fixes:
      - action: find `{{ file }}`, and set `{{ variable }}` to its folder (for a compiler, the one above `bin`)
        snippet: find ~ /opt -name {{ file }} 2>/dev/null
        basis: inferred
      - {use: download-tools-again, if: not is_relax}
examples:
  fires:
    - {log: "Exception: Environment variable CGT7X_ROOT is not set!", line: 1, says: C7000}
    - {log: "TIDL import lib does not exist. TIDL import skipped.", line: 1, says: tidl_model_import_relay.so}
    - {log: "compile.py: Skip compilation because: ${CGT7X_ROOT}/cl7x does not exist!", line: 1, says: "-name cl7x"}
    - {log: "ValueError: Either 'tidl_tools_path' in config or C7X_MMA_TIDL_PATH env must be set.", line: 1}
    - log: |
        File "/srv/edgeai-tidl-tools/compile_tvm.py", line 150, in <module>
        FileNotFoundError: [Errno 2] No such file or directory: '/opt/gcc/bin/aarch64-none-linux-gnu-gcc'
      line: 2
      says: "set `ARM64_GCC_PATH` to its folder"
  silent:
    - log: "Environment variable JAVA_HOME is not set!"

summary: a space or a bracket in a path breaks the commands that the compiler runs
title: a path has a space or a special character, so the compiler cannot run its calibration
about: |
  The compiler starts its helper programs through a shell, with the paths of the tools and the artifacts in no quotes.
  The compile may then hang, or report success for artifacts that have no calibration.
severity: error
when:
  sign:
    - {kind: network_file_missing, where: {path: {starts_with: /, lacks: [.bin, .txt, .cfg, tidl_io, tempDir]}}}
    - {kind: config_file_missing, where: {path: {starts_with: /, lacks: [.txt, .cfg]}}}
    - {contains: ["sh: 1: Syntax error", "sh: -c: line 1: syntax error", "sh: 1: /", "sh: 1: cd: "]}
also:
  command: {kind: [graph_drawing_skipped, calibration_tool_failed, network_compiler_failed], after: sign, near: 2}
  step: {kind: [calibration_step, calibration_frames_awaited], before: sign, near: 8, cite: false}
  program: {contains: [".out: not found", ".out: Permission denied", ".out: Exec format"], cite: false}
  drawings: {kind: graph_drawing_skipped, after: sign, all: true}
if: compiling and (step if sign.kind in ("network_file_missing", "config_file_missing") else (command or step) and program.line != sign.line)
supersedes:
  [network-file-missing, config-file-missing, graph-drawer-crashed, graph-drawing-failed, calibration-tool-failed,
   network-compiler-failed]
explains:
  [aftermath, graph_drawing_skipped, import_error, dataflow_info_missing, calibration_tool_failed, network_compiler_failed,
   config_file_missing, other_error]
causes:
  - summary: "`advanced_options:network_name` has a space, and the compiler makes file names from it"
    confidence: likely
    if: takes_options and "/tempDir/" in (sign.path or "")
    because: the path was cut inside `tempDir`, at `{{ sign.path.rstrip(".") }}`
    fixes:
      - action: give the network a name that has only letters, digits and `_`, and compile again
        snippet: options["advanced_options:network_name"] = "my_network"
        language: python
        basis: reproduced
  - summary: the path of the artifacts, of the tools or of the working directory has a space, a bracket, `&` or a quote
    confidence: likely
    if: '"/tempDir/" not in (sign.path or "")'
    because: the compiler gives these paths to a shell without quotes
    evidence:
      - {if: sign.path, because: "the calibration program got only `{{ sign.path }}`, the part before the first space"}
    fixes:
      - action: >-
          compile again with absolute paths for `artifacts_folder` and `tidl_tools_path` that have only letters, digits,
          `-`, `_`, `.` and `/`; move or rename the folders if you must
        if: takes_options
        basis: reproduced
      - action: >-
          move the tools and the folder of `outputNetFile` to absolute paths that have only letters, digits, `-`, `_`,
          `.` and `/`, and import again
        if: not takes_options
        basis: reproduced
examples:
  fires:
    - log: |
        -------- Running Calibration in Float Mode to Collect Tensor Statistics --------
        Could Not Open Files /srv/lane
        ===== [Memory Planning Started] =====
      line: 2
      says: ["only `/srv/lane`", artifacts_folder]
    - log: |
        ONNX model (Proto) file      : nets/kerb.onnx
        sh: 1: Syntax error: "(" unexpected
        [TIDL Import]  WARNING: System command failed with return code : 512. Skipping Graph Visualization.
      line: 2
      says: outputNetFile
    - log: |
        -------- Running Calibration in Float Mode to Collect Tensor Statistics --------
        Couldn't open Parameter Config file /srv/artifacts/tempDir/kerb.
      line: 2
      says: ["likely: `advanced_options:network_name` has a space", my_network]
      omits: tidl_tools_path
  silent:
    - log: |
        sh: 1: /opt/tools/tidl_graphVisualiser.out: not found
        [TIDL Import]  WARNING: System command failed with return code : 32512. Skipping Graph Visualization.

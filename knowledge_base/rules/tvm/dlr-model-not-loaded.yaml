summary: DLR cannot load a compiled TVM model
title: >-
  {% if failure.library %}DLR cannot load the compiled library `{{ failure.library }}`
  {%- else %}DLR finds no complete TVM model in
  {{ "`" ~ failure.path ~ "`" if failure.path else "its folder" }}{% endif %}
severity: error
when:
  failure:
    - {kind: tvm_library_not_loaded, where: {library: {contains: [deploy_lib, artifacts]}}}
    - dlr_artifacts_incomplete
    - {kind: dlr_folder_missing, where: {path: {contains: [artifacts, dlr, tvm]}}}
    - {kind: dlr_load_failed, where: {message: {present: false}}}
also:
  raised: {kind: python_exception, where: {exception: {contains: [DLRError, TVMError]}}, before: failure, near: 8}
unless:
  - {kind: library_not_found, where: {library: {lacks: deploy_lib}}}
let:
  ours: tidl_ran or in_ti_script
supersedes: [script-exception]
explains: [aftermath, tvm_library_not_loaded, dlr_artifacts_incomplete, dlr_folder_missing]
causes:
  - summary: the library was built for the other processor, x86 in place of Arm or the reverse
    if: failure.kind in ["tvm_library_not_loaded", "dlr_load_failed"]
    confidence: possible
    because: TVM artifacts hold machine code, and Linux reports a library of another architecture as a missing file
    evidence:
      - if: >-
          failure.library and (ours or "model-artifacts" in failure.library)
          and "undefined symbol" not in failure.text and "GLIBC" not in failure.text
        then: likely
    fixes:
      - action: >-
          check the architecture; TI's examples build for the board by default, in a folder ending `_device`, and for
          the PC with `--pc-inference`
        snippet: uname -m; file {{ failure.library or "artifacts/deploy_lib.so" }}
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/tvm_dlr/tvm_compilation_onnx_example.py
      - action: >-
          edgeai-benchmark builds both, ending `.pc` and `.evm`; point the link `deploy_lib.so`, and those of the graph
          and parameters, at this machine's
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tensorlab/blob/f272548ef0/edgeai-benchmark/edgeai_benchmark/core/tvmrt_runtime.py
  - summary: the folder is the wrong one, or the compile did not get as far as writing it
    if: failure.kind != "tvm_library_not_loaded"
    confidence: possible
    because: DLR needs the folder that itself holds the `.so`, `.json` and `.params` files
    evidence:
      - {if: 'failure.kind != "dlr_load_failed" and ours', then: likely}
    fixes:
      - action: >-
          point DLR at the folder with `deploy_lib.so`; TI's example reads `<model>_device` on the board, and on the PC
          needs a compile with `--pc-inference`
        snippet: find . -name 'deploy_lib.so*'
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/tvm_dlr/dlr_inference_example.py
examples:
  fires:
    - log: "Check failed: lib_handle_ != nullptr: Failed to load dynamic shared library /srv/model-artifacts/lanes/deploy_lib.so /srv/model-artifacts/lanes/deploy_lib.so: cannot open shared object file: No such file or directory"
      line: 1
      says: "likely: the library was built for the other processor"
    - log: "ValueError: model_path ../model-artifacts/lanes_device doesn't exist"
      line: 1
      says: --pc-inference
  silent:
    - log: "Failed to load dynamic shared library /opt/cuda/kernels.so"
    - log: "Failed to load dynamic shared library lanes/deploy_lib.so libvx_tidl_rt.so: cannot open shared object file"

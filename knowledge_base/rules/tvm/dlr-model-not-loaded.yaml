summary: DLR or TVM cannot load a compiled TVM model
title: DLR finds no complete TVM model in the artifacts folder
title_if:
  - {if: failure.library, title: "the TVM runtime cannot load the compiled model's library `{{ failure.library }}`"}
  - {if: failure.has_several, title: "DLR finds more than one model in `{{ failure.path }}`"}
  - {if: failure.path, title: "DLR finds no complete TVM model in `{{ failure.path }}`"}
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
supersedes: [script-exception]
explains: [{kind: aftermath, origin: other}, tvm_library_not_loaded, dlr_artifacts_incomplete, dlr_folder_missing]
causes:
  - summary: the folder holds the files of more than one compile
    if: failure.has_several
    confidence: certain
    because: DLR picks the model's files by their endings, and needs exactly one of each
    fixes:
      - {action: "compile into an empty folder, or move the files of the other model elsewhere", basis: inferred}
  - summary: the model's library was built for x86 and is loaded on Arm, or the other way round
    if: failure.kind in ["tvm_library_not_loaded", "dlr_load_failed"]
    confidence: possible
    because: TVM artifacts hold machine code, and Linux reports a library for another processor as a missing file
    evidence:
      - if: failure.library and not failure.link_error and (tidl_involved or "model-artifacts" in failure.library)
        then: likely
    fixes:
      - action: compare the processor of this machine with the one that the model's library was built for
        snippet: uname -m; file -L {{ failure.library or "artifacts/deploy_lib.so" }}
        check: true
        basis: inferred
      - action: >-
          use the artifacts that were built for this machine. TI's TVM example builds for the board by default, in a
          folder whose name ends in `_device`, and for the PC with `--pc-inference`
        applies: {sdk: "<=11.0"}
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/tvm_dlr/tvm_compilation_onnx_example.py
      - action: >-
          from tools 11.2, the names of the library, graph and parameter files end in `.pc` for the PC and in `.evm` for
          the board. Load the three files for this machine, or link the plain names to them
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/535c4bf/runtimes/tidl_wrapper/python/tvmrt/tvmrt_wrapper.py
  - summary: DLR was given the wrong folder, or the compile stopped before it wrote the model
    if: failure.kind != "tvm_library_not_loaded" and not failure.has_several
    confidence: possible
    because: DLR needs the folder that directly holds the model's `.so`, `.json` and `.params` files
    evidence:
      - {if: failure.kind != "dlr_load_failed" and tidl_involved, then: likely}
    fixes:
      - action: give DLR the folder that holds `deploy_lib.so`. If its name ends in `.pc` or `.evm`, link the plain names
        snippet: find . -name 'deploy_*'
        basis: inferred
      - action: >-
          to run TI's DLR example on the PC, compile with `--pc-inference`. On the board, the example reads the folder
          whose name ends in `_device`
        applies: {sdk: "<=11.0"}
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/tvm_dlr/dlr_inference_example.py
examples:
  fires:
    - log: "Check failed: lib_handle_ != nullptr: Failed to load dynamic shared library /srv/model-artifacts/lanes/deploy_lib.so /srv/model-artifacts/lanes/deploy_lib.so: cannot open shared object file: No such file or directory"
      line: 1
      says: "likely: the model's library was built for x86"
    - log: "ValueError: model_path ../model-artifacts/lanes_device doesn't exist"
      line: 1
      says: --pc-inference
    - log: "ValueError: Multiple .so files found under artifacts/lanes"
      line: 1
      says: empty folder
  silent:
    - log: "Failed to load dynamic shared library /opt/cuda/kernels.so"
    - log: "Failed to load dynamic shared library lanes/deploy_lib.so libvx_tidl_rt.so: cannot open shared object file"

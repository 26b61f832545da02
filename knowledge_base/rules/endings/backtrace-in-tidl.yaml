summary: a debugger's backtrace leads into TIDL
title: "the backtrace leads into TIDL's `{{ frame.prefix }}{{ frame.function }}`"
severity: error
when:
  frame: stack_frame
also:
  crash: {kind: crash, before: frame}
  importer:
    - {kind: stack_frame, where: {function: {contains: [import, onnxmap, tflitemap, mapnode, optimizenet, getsupported]}}, cite: false}
    - {kind: stack_frame, where: {library: {contains: tidl_model_import}}, cite: false}
  reader: {kind: stack_frame, where: {function: {same_as: frame.function, starts_with: _onnxMap}}, cite: false}
  tflite: {kind: stack_frame, where: {function: {contains: tflite}}, cite: false}
supersedes: [compile-crashed, crash-after-compile, inference-crashed, legacy-importer-crashed, command-ended-by-signal]
explains: [aftermath]
causes:
  - summary: the importer read a tensor whose shape the model does not state
    confidence: possible
    if: importer and not tflite and not sdk_is("legacy")
    applies: {runtime: onnxrt}
    because: the importer relies on the shapes that are stored in the ONNX file
    evidence:
      - if: reader
        then: likely
        because: this function reads one ONNX node, and shape inference was part of one user's cure for such a crash
    fixes:
      - use: infer-shapes-before-import
      - action: for a detector, also check that the prototxt names tensors that this export has
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/issues/3
  - summary: TIDL cannot handle one of the model's layers
    confidence: possible
    because: this is the innermost TIDL function on the stack, and its name may tell the operator or the step
    fixes:
      - use: deny-suspect-operators
        if: not sdk_is("legacy")
      - action: send TI the backtrace, the versions and the smallest model that shows it
        basis: inferred
  - summary: the artifacts or the buffers given to the runtime do not match the runtime
    confidence: possible
    if: not importer and mode != "compile"
    because: the runtime trusts the sizes in the artifacts, and the pointers that it is given
    fixes:
      - action: check that the artifacts are for this release and SoC, and that each buffer has its tensor's size
        basis: inferred
examples:
  fires:
    - log: |
        Thread 1 "python3" received signal SIGSEGV, Segmentation fault.
        #0  0x00007f51a2c4e1b0 in TIDL_onnxMapMulBaseParams(onnx::GraphProto&, int) () from /srv/tools/tidl_model_import_onnx.so
        #1  0x00007f51a2c90a44 in TIDL_onnxRtMapNode(onnx::GraphProto&, int) () from /srv/tools/tidl_model_import_onnx.so
      line: 2
      says: ["`TIDL_onnxMapMulBaseParams`", "likely: the importer", infer_shapes]
    - log: |
        #0  0x00007f51a2c4e1b0 in TIDL_convertToFixed(int) () from /usr/lib/libvx_tidl_rt.so
      line: 1
      says: the buffers given to the runtime
  silent:
    - log: "#0  0x00007f51a2c4e1b0 in png_read_row () from /usr/lib/libpng16.so.16"

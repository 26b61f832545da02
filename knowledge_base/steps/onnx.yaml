# Steps that inspect or rewrite an ONNX file.

recompute-stored-shapes:
  action: delete the shapes that are stored in a copy of the model, run ONNX shape inference, and compile that copy
  snippet: |
    # Writes {{ fixed_model_path }}, with all the weights in it, and overwrites any file of that name.
    import onnx
    model = onnx.load({{ model_path }})
    del model.graph.value_info[:]
    for output in model.graph.output:
        for dim in output.type.tensor_type.shape.dim:
            dim.Clear()
    onnx.save(onnx.shape_inference.infer_shapes(model, data_prop=True), {{ fixed_model_path }})
  language: python
  if: may_be_onnx
  basis: inferred

keep-tensor-rank:
  action: >-
    set `TIDL_RT_ONNX_VARDIM` to 1 (already the default in SDK 11.2) for the compile and for inference, so that TIDL
    removes its extra axes from each tensor that it returns
  snippet: export TIDL_RT_ONNX_VARDIM=1
  applies: {sdk: ">=9.1"}
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/tidl_osr_debug.md

list-model-inputs:
  action: print the names, shapes and types of the model's inputs, and compare them with the arrays that you feed
  snippet: print([(i.name, i.shape, i.type) for i in session.get_inputs()])
  language: python
  basis: inferred

check-onnx-model:
  action: check the model file with the `onnx` package, which names the first invalid node
  snippet: |
    import onnx
    onnx.checker.check_model({{ model_path }}, full_check=True)
  language: python
  if: may_be_onnx
  basis: inferred

disable-graph-optimization:
  action: >-
    turn off ONNX Runtime's graph optimization, and compile again. Use the same setting for inference, because the
    artifacts fit only the graph that was compiled
  snippet: |
    import onnxruntime
    session_options = onnxruntime.SessionOptions()  # pass as sess_options
    session_options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
  language: python
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3a94804/docs/debugging.md

recompile-this-model:
  action: >-
    compile the model file that you run again, into a new folder, and check that the compile finishes. Then copy the
    model and the whole artifacts folder together
  basis: inferred

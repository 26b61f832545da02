# Steps that inspect or rewrite an ONNX file. tests/test_real_onnxruntime.py runs those whose basis is `tested`.

make-shapes-static:
  action: fix every input dimension, the batch included, run shape inference, and compile the new file
  snippet: |
    import onnx
    shapes = {"images": [1, 3, 224, 224]}  # your inputs' names and sizes
    model = onnx.load("model.onnx")
    inputs = {tensor.name: tensor.type.tensor_type.shape for tensor in model.graph.input}
    for name, sizes in shapes.items():
        inputs[name].CopyFrom(onnx.TensorShapeProto(dim=[{"dim_value": size} for size in sizes]))
    del model.graph.value_info[:]
    for output in model.graph.output:
        for dim in output.type.tensor_type.shape.dim:
            dim.Clear()
    onnx.save(onnx.shape_inference.infer_shapes(model, data_prop=True), "model_fixed.onnx")
  language: python
  basis: tested

keep-tensor-rank:
  action: have TIDL hand over each tensor with its own rank; set this both to compile and to infer
  snippet: export TIDL_RT_ONNX_VARDIM=1
  applies: {sdk: ">=9.1"}
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/tidl_osr_debug.md

list-model-inputs:
  action: print the names, shapes and types that the model takes, and compare what you feed
  snippet: print([(i.name, i.shape, i.type) for i in session.get_inputs()])
  language: python
  basis: inferred

check-onnx-model:
  action: check the file with onnx, which names the first node that is wrong
  snippet: |
    import onnx
    onnx.checker.check_model("model.onnx", full_check=True)
  language: python
  basis: inferred

disable-graph-optimization:
  action: turn off ONNX Runtime's graph optimization, both to compile and to infer, and recompile
  snippet: |
    session_options = onnxruntime.SessionOptions()  # pass as sess_options
    session_options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
  language: python
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/tidl_osr_debug.md

recompile-this-model:
  action: >-
    compile this very model file again into an empty folder, check that the compile finishes, and deploy the model and
    the artifacts together
  basis: inferred

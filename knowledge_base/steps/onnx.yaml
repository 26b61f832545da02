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

# Steps for rules about the model. Some use the rule's own `nodes` or `rewrites`.

rewrite-operators:
  action: "change the model where you export it, so that these nodes fit TIDL's limits: {{ rewrites | join('; ') }}"
  if: rewrites
  basis: inferred
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/238cb8b/docs/operators.md

rewrite-operators-as-reproduced:
  action: >-
    change the model where you export it, so that these nodes fit TIDL's limits:
    {{ nodes | map(attribute="reproduced_rewrite") | distinct | join("; ") }}
  if: nodes | selectattr("reproduced_rewrite") | list
  basis: reproduced

see-why-nodes-stay-on-arm:
  action: >-
    find out why each node stayed on Arm: compile with `debug_level` 1 and give tidldiag that log, or open
    `tempDir/runtimes_visualization.svg` of the artifacts folder in a browser and hold the mouse over each grey node
  snippet: options["debug_level"] = 1
  language: python
  if: takes_options
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/tidl_osr_debug.md

deny-refused-nodes:
  action: >-
    put the node on the deny list so that it runs on Arm, and compile again. If the node is still offloaded, check its
    name in a viewer such as Netron: the list takes the name of an ONNX node, and the output tensor of a TFLite node
  snippet: |
    options["deny_list:layer_name"] = {{ nodes | map(attribute="node") | distinct | join(", ") or "NODE_NAME" }}
  language: python
  applies: {sdk: ">=8.5", runtime: [onnxrt, tflite]}
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidlrunner/blob/fe6ffe1/tidlrunner/docs/faq.md

simplify-model:
  action: >-
    install onnxsim 0.4.36 and simplify the model, which turns computed shapes and parameters into constants, and compile the new file
  snippet: |
    # Writes the second file, and overwrites any file of that name.
    python3 -m pip install onnxsim==0.4.36  # newer ones fail beside TI's onnx 1.14
    onnxsim {{ model_path }} {{ model_file.fixed_file or "model_simplified.onnx" }}
  if: may_be_onnx
  basis: inferred

start-from-example-prototxt:
  action: >-
    use the prototxt that was exported together with this model, or adapt TI's example for the same kind of detector
    (in `runtimes/examples/data/prototxt` of edgeai-tidl-tools from 11.2, and in `examples/models/prototxt` before it)
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/b3a7c2c/docs/od_meta_arch.md

set-meta-arch-type:
  action: set `object_detection:meta_arch_type` for your kind of detector, and compile again
  if: takes_options
  snippet: |
    # 3 SSD, 4 YOLOv3, 5 RetinaNet or EfficientDet, 6 YOLOv5, YOLOv7 or YOLOX,
    # 7 PointPillars, 8 YOLOv8 (from SDK 9.2). A TFLite model takes only 1 (SSD) or 5.
    options["object_detection:meta_arch_type"] = 6
  variants:
    - if: model_format == "TFLite"
      snippet: options["object_detection:meta_arch_type"] = 1  # an SSD; 5 for RetinaNet or EfficientDet
  language: python
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/b3a7c2c/docs/od_meta_arch.md

pass-prototxt:
  action: >-
    for a detector from one of TI's training repositories, pass its prototxt and `meta_arch_type`, so that TIDL offloads
    the post-processing too
  snippet: |
    options["object_detection:meta_layers_names_list"] = "model.prototxt"
    options["object_detection:meta_arch_type"] = 6  # YOLOv5, YOLOv7 or YOLOX; 8 for YOLOv8, 3 for an ONNX SSD
  variants:
    - if: model_format == "TFLite"
      snippet: |
        options["object_detection:meta_layers_names_list"] = "model.prototxt"
        options["object_detection:meta_arch_type"] = 1  # an SSD; 5 for RetinaNet or EfficientDet
  language: python
  if: takes_options
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/b3a7c2c/docs/od_meta_arch.md

allow-all-subgraphs:
  action: set `max_num_subgraphs` to 16, which is the most that TIDL allows, and compile again
  snippet: options["max_num_subgraphs"] = 16
  language: python
  if: takes_options
  basis: inferred
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3b5a99c/docs/model_compilation.md

convert-tflite-with-fixed-shape:
  action: convert the model to TFLite again with a fixed input shape and a batch size of 1, and compile the new file
  if: model_format == "TFLite"
  basis: inferred

# The package's name went back and forth between releases, and changed within 11.2, so the snippet tries both.
# `rules` is the keyword arguments that turn rules on or off, each followed by a comma.
run-onnx-optimizer:
  with: {purpose: rewrite the model, rules: ""}
  action: >-
    [[purpose]] with TI's `tidl_onnx_model_optimizer`. Check that the outputs are unchanged, and compile the new file.
    With tools older than `09_02_07_00`, use a later tag's optimizer in a separate Python environment
  if: may_be_onnx
  snippet: |
    # Writes {{ model_file.fixed_file or "model_optimized.onnx" }}, and overwrites any file of that name.
    try:
        from tidl_onnx_model_optimizer import optimize  # tools 9.2, and later 11.2
    except ImportError:  # tools 10.0 to early 11.2
        from osrt_model_tools.onnx_tools.tidl_onnx_model_optimizer import optimize
    optimize(
        {{ model_path }}, {{ model_file.fixed_file or "model_optimized.onnx" }}, [[rules]]
        # These default rules can break a model or change its outputs.
        convert_softmax_axis_channel_to_width=False,
        convert_softmax_axis_height_to_width=False,
        convert_conv_large_pad_to_smaller_kernel=False,
        convert_space2depth_to_reshp_tr_reshp=False,
        remove_where_layer=False,
        # These write reductions in a row, which TIDL computes wrongly.
        expand_multiaxes_reducemean_to_single_axis_reducemeans=False,
        expand_multiaxes_reducesum_to_single_axis_reducesums=False,
    )
  language: python
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/0f9c448/model-tools/tidl-onnx-model-optimizer/README.md

give-the-model:
  with: {learn: name the node at fault}
  action: give tidldiag the model together with this log, so that it can [[learn]]
  if: >-
    not model_given and (may_be_onnx or model_format == "TFLite" and runtime != "tidlrt") and runtime != "tvm"
    and not sdk_is("legacy")
  snippet: tidldiag this.log model.onnx
  variants:
    - {if: model_format == "TFLite", snippet: tidldiag this.log model.tflite}
  basis: inferred

shorten-tensor-names:
  action: >-
    give the model's inner tensors and long-named nodes short names, and compile the new file. Also update any prototxt
    or option that uses the old names
  if: may_be_onnx
  snippet: |
    # Writes {{ model_file.fixed_file or "model_short.onnx" }}, and overwrites any file of that name.
    import onnx
    model = onnx.load({{ model_path }})
    graph = model.graph
    kept = {"", *(tensor.name for tensor in [*graph.input, *graph.output])}
    names = [name for node in graph.node for name in node.output] + [tensor.name for tensor in graph.initializer]
    short = {name: f"t_{number}" for number, name in enumerate(names) if name not in kept}
    for number, node in enumerate(graph.node):
        if len(node.name) > 100:
            node.name = f"{node.op_type}_{number}_renamed"
        node.input[:] = [short.get(name, name) for name in node.input]
        node.output[:] = [short.get(name, name) for name in node.output]
    for tensor in [*graph.value_info, *graph.initializer]:
        tensor.name = short.get(tensor.name, tensor.name)
    onnx.save(model, {{ model_file.fixed_file or "model_short.onnx" }})
  language: python
  basis: inferred

export-in-float32:
  action: >-
    export the whole model in float32, with its inputs, outputs and weights (in PyTorch, call `model.float()` first, and
    do not export with `half=True`). TIDL does its own quantization, and `tensor_bits` 16 does not mean float16
  basis: reproduced

declare-qdq-model:
  action: if the model has QuantizeLinear and DequantizeLinear nodes, tell TIDL that it is already quantized
  if: not standalone_import
  snippet: options["advanced_options:prequantized_model"] = 1
  language: python
  applies: {sdk: ">=9.1", runtime: onnxrt}
  basis: reproduced
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3b5a99c/docs/model_compilation.md

declare-qdq-model-in-config:
  action: >-
    if the model has QuantizeLinear and DequantizeLinear nodes, set `preQuantizedModel` in the import configuration
  if: standalone_import
  snippet: preQuantizedModel = 1
  language: text
  basis: inferred

match-prototxt-heads:
  action: >-
    in the prototxt, set each `input`, `box_input` and `class_input` to the output name of a head's last Conv, and each
    `output` to an output of the model; a viewer such as Netron shows these names
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/b3a7c2c/docs/od_meta_arch.md

split-subgraph-inputs:
  action: >-
    divide the model into smaller subgraphs, by lowering `max_num_subgraph_nodes` until the abort goes away. Do not go
    lower than you must, because TIDL offloads at most 16 subgraphs
  snippet: options["advanced_options:max_num_subgraph_nodes"] = 200  # start with half of the offloaded nodes
  language: python
  applies: {sdk: ">=11.0", runtime: onnxrt}
  basis: reproduced
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3b5a99c/docs/model_compilation.md

compile-through-runtime:
  action: >-
    compile the model through ONNX Runtime or TFLite, which run unsupported layers on Arm. The stand-alone importer
    cannot leave a layer on Arm, and has no deny list
  if: not compiled_through_runtime and not sdk_is("legacy")
  basis: reproduced

set-meta-arch-type-in-config:
  action: in the import configuration, set `metaArchType` for your detector, or leave it out for any other model
  if: standalone_import
  snippet: |
    # 1 TensorFlow SSD, 3 ONNX SSD, 4 YOLOv3, 5 RetinaNet or EfficientDet,
    # 6 YOLOv5, YOLOv7 or YOLOX, 7 PointPillars, 8 YOLOv8
    metaArchType = 6
  language: text
  basis: inferred
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/b3a7c2c/docs/od_meta_arch.md

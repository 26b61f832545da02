# Steps for rules about the model. Some use the rule's own `nodes` or `rewrites`.

rewrite-operators:
  action: change the model where you export it, so that these nodes fit TIDL's limits
  if: rewrites
  snippet: |
    {% for rewrite in rewrites %}
    {{ rewrite }}
    {% endfor %}
  language: text
  basis: inferred
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/supported_ops_rts_versions.md

see-why-nodes-stay-on-arm:
  action: >-
    find out why each node stayed on Arm: compile with `debug_level` 1 and give tidldiag that log, or hover over the
    nodes in `tempDir/runtimes_visualization.svg` in the artifacts folder
  snippet: options["debug_level"] = 1
  language: python
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/tidl_osr_debug.md

deny-refused-nodes:
  action: >-
    keep the node on Arm, and recompile; if that has no effect, TIDL renamed the layer, so compare your model's names
    with those in `tempDir/*netLog.txt`
  snippet: |
    options["deny_list:layer_name"] = {{ nodes | map(attribute="node") | distinct | join(", ") or "NODE_NAME" }}
  language: python
  applies: {sdk: ">=8.5", runtime: [onnxrt, tflite]}
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidlrunner/blob/fe6ffe1/tidlrunner/docs/faq.md

simplify-model:
  action: fold the model's constants and shape arithmetic, and compile the new file
  snippet: onnxsim model.onnx model_fixed.onnx
  if: runtime != "tflite"
  basis: inferred

start-from-example-prototxt:
  action: >-
    use the prototxt that was exported with this very model, or adapt TI's example for its family from
    `examples/models/prototxt`
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/tidl_fsg_od_meta_arch.md

set-meta-arch-type:
  action: set the type for your detector, and recompile
  snippet: |
    # 1 TFLite SSD, 3 ONNX SSD, 4 YOLOv3, 5 RetinaNet or EfficientDet,
    # 6 YOLOv5, YOLOv7 or YOLOX, 7 PointPillars, 8 YOLOv8 (from SDK 9.2)
    options["object_detection:meta_arch_type"] = 6
  language: python
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/tidl_fsg_od_meta_arch.md

# The package's name went back and forth between releases, and changed within 11.2, so the snippet tries both.
# `rules` is the keyword arguments that turn rules on or off, each followed by a comma.
run-onnx-optimizer:
  with: {purpose: rewrite the model, rules: ""}
  action: >-
    [[purpose]] with TI's `tidl_onnx_model_optimizer` (in edgeai-tidl-tools from tag `09_02_07_00`; with older tools,
    use a later tag's copy in a separate Python environment), check that the outputs are unchanged, and compile the new
    file
  if: runtime != "tflite"
  snippet: |
    try:
        from tidl_onnx_model_optimizer import optimize  # tools 9.2, and later 11.2
    except ImportError:  # tools 10.0 to early 11.2
        from osrt_model_tools.onnx_tools.tidl_onnx_model_optimizer import optimize
    optimize(
        "model.onnx", "model_fixed.onnx", [[rules]]
        # These default rules can change a model's outputs.
        convert_softmax_axis_channel_to_width=False,
        convert_softmax_axis_height_to_width=False,
        convert_conv_large_pad_to_smaller_kernel=False,
    )
  language: python
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/0f9c448/model-tools/tidl-onnx-model-optimizer/README.md

give-the-model:
  with: {learn: name the node at fault}
  action: give tidldiag the ONNX model together with this log, so that it can [[learn]]
  if: not model_given and runtime not in ("tflite", "tvm") and not sdk_is("legacy")
  snippet: tidldiag this.log model.onnx
  basis: inferred

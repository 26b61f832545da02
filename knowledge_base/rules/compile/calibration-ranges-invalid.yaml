summary: calibration finds a range that is infinite or almost zero
title: calibration found an unusable range at layer {{ layers | first }}, so the results may be wrong
title_if:
  - if: layers | length > 1
    title: calibration found unusable ranges at layers {{ layers | listing(5) }}, so the results may be wrong
severity: warning
when:
  ranges: {kind: tensor_range_invalid, all: true}
also:
  unbounded: {contains: ["| TIDL_LogLayer", "| TIDL_ExpLayer", "| TIDL_PowLayer"], before: ranges}
let:
  layers: ranges | map(attribute="layer") | distinct
  first_is_sound: layers | min > 2
  # NaN spreads to every later layer. A constant has a low number, however late the layer that reads it comes.
  is_isolated: layers | length > 1 and layers | max - layers | min + 1 > 2 * layers | length
causes:
  - summary: a Log, Exp or Pow node gives infinite values, as the logarithm of 0 does
    confidence: possible
    if: unbounded and first_is_sound and not is_isolated
    because: line {{ unbounded.line }} shows such a layer, and the first layers have usable ranges
    fixes:
      - action: >-
          limit that node's input where you export the model: add a small constant before a Log, or put a Clip before an
          Exp. `tempDir/*layer_info.txt` names the output of layer {{ layers | min }}
        basis: reproduced
  - summary: the model keeps its weights in a second file (external data), which the stand-alone importer does not read
    confidence: possible
    if: standalone_import and model_format == "ONNX"
    because: the importer then computes with whatever is in memory; PyTorch 2.9 and later export such a file by default
    fixes:
      - action: if a data file lies next to the model, save both as one file, and import that
        snippet: |
          # Writes {{ fixed_model_path }}, and overwrites any file of that name.
          import onnx
          onnx.save(onnx.load({{ model_path }}), {{ fixed_model_path }})
        language: python
        basis: reproduced
  - summary: the weights of layer {{ layers | min }} hold NaN or huge values, as after a training run that diverged
    confidence: possible
    if: first_is_sound
    because: the layers before it have usable ranges, so the calibration frames are sound
    fixes:
      - use: export-finite-weights
      - {action: export a checkpoint whose weights are all finite, if: not may_be_onnx, basis: inferred}
  - summary: the calibration frames hold NaN or infinity, or are not prepared as the model expects
    confidence: possible
    because: a division by zero in the pre-processing, or frames that are blank or not normalized, give such ranges
    evidence:
      - {if: not (first_is_sound or is_isolated or standalone_import), then: likely, because: the first layers are already affected}
    fixes:
      - use: feed-finite-frames
  - summary: the model itself makes huge or infinite values, as a `-inf` mask, Exp or a division by zero does
    confidence: possible
    because: no fixed-point scale can hold such a range
    evidence:
      - {if: is_isolated, then: likely, because: the layers between these have usable ranges}
    fixes:
      - action: keep on Arm the nodes that read a huge constant, and the nodes after them, such as a mask's Add and its Softmax
        if: may_be_onnx and takes_options
        snippet: |
          import onnx
          graph = onnx.load({{ model_path }}).graph
          stored = [(w.name, w) for w in graph.initializer]
          stored += [(n.output[0], n.attribute[0].t) for n in graph.node if n.op_type == "Constant"]
          huge = {name for name, w in stored if w.data_type == 1 and (abs(onnx.numpy_helper.to_array(w)) > 1e8).any()}
          huge |= {name for node in graph.node if huge & set(node.input) for name in node.output}
          options["deny_list:layer_name"] = ", ".join(node.name for node in graph.node if huge & set(node.input))
        language: python
        basis: reproduced
      - action: >-
          look up the output tensor of layer {{ layers | first }} in `tempDir/*layer_info.txt`, and limit its values in
          the model with a Clip. Or find the node that writes that tensor, and put the node's name in `deny_list:layer_name`
        basis: inferred
collect:
  - use: give-the-model
    with: {learn: look for missing weights and for operators that make huge values}
examples:
  fires:
    - log: "[TIDL Import] [QUANTIZATION] WARNING: Layer 41: Invalid tensor stats: outData.min/maxTensorValue is inf or outData.tensorScale is close to zero."
      line: 1
      says: layer 41
    - log: |
        [TIDL Import]  WARNING: Layer 1: Invalid tensor stats: outData.min/maxTensorValue is inf
        [TIDL Import]  WARNING: Layer 2: Invalid tensor stats: outData.min/maxTensorValue is inf
      line: 1
      says: ["layers 1 and 2", "likely: the calibration frames"]
      omits: checkpoint
    - log: |
        ONNX model (Proto) file      : nets/kerb.onnx
        [TIDL Import]  WARNING: Layer 5: Invalid tensor stats: outData.min/maxTensorValue is inf
      line: 2
      says: "external data"
    - log: |
        Total Nodes = 9
        [TIDL Import]  WARNING: Layer 5: Invalid tensor stats: outData.min/maxTensorValue is inf
      line: 2
      says: "weights of layer 5"
      omits: onnx
    - log: |
        [TIDL Import]  WARNING: Layer 2: Invalid tensor stats: outData.min/maxTensorValue is inf
        [TIDL Import]  WARNING: Layer 30: Invalid tensor stats: inData[1].min/maxTensorValue is inf
      line: 1
      says: ["likely: the model itself", "possible: the calibration frames", "deny_list:layer_name"]
    - log: |
        | TIDL_LogLayer         |                         1 |                        0 |
        [TIDL Import]  WARNING: Layer 9: Invalid tensor stats: outData.min/maxTensorValue is inf
      line: 2
      says: [logarithm of 0, output of layer 9]
  silent:
    - log: "------------------ Fixed-point Calibration Iteration [1 / 3]: ------------------"

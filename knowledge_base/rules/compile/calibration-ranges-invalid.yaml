summary: calibration finds a range that is infinite or almost zero
title: calibration found an unusable range at layer {{ layers | first }}, so the results may be wrong
title_if:
  - if: layers | length > 1
    title: calibration found unusable ranges at layers {{ layers | listing(5) }}, so the results may be wrong
severity: warning
when:
  ranges: {kind: tensor_range_invalid, all: true}
let:
  layers: ranges | map(attribute="layer") | distinct
  first_is_sound: layers | min > 2
causes:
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
      - action: export a checkpoint whose weights are all finite; this code names those that are not
        if: may_be_onnx
        snippet: |
          import numpy as np, onnx
          weights = onnx.load({{ model_path }}).graph.initializer
          print([w.name for w in weights if not np.isfinite(onnx.numpy_helper.to_array(w)).all()])
        language: python
        basis: reproduced
      - {action: export a checkpoint whose weights are all finite, if: not may_be_onnx, basis: inferred}
  - summary: the calibration frames hold NaN or infinity, or are not prepared as the model expects
    confidence: possible
    because: a division by zero in the pre-processing, or frames that are blank or not normalized, give such ranges
    evidence:
      - {if: not first_is_sound and not standalone_import, then: likely, because: the first layers are already affected}
    fixes:
      - action: calibrate with real, finite frames that are prepared as in training; this code checks a frame
        snippet: |
          import numpy as np
          print(frame.dtype, frame.min(), frame.max(), np.isfinite(frame).all())
        language: python
        basis: inferred
  - summary: the model itself makes huge or infinite values, as a `-inf` mask, Exp or a division by zero does
    confidence: possible
    because: no fixed-point scale can hold such a range
    fixes:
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
  silent:
    - log: "------------------ Fixed-point Calibration Iteration [1 / 3]: ------------------"

summary: the importer replaces weights that it cannot find with random numbers
title: the importer replaced weights that it could not find with random numbers, so the model's results are meaningless
about: >-
  The compile goes on, and may print `Subgraph Compiled Successfully`. The artifacts are good only for measuring speed.
severity: error
when:
  layers: {kind: weights_random, all: true}
let:
  names: layers | map(attribute="node") | code
subjects: layers | map(attribute="node") | distinct
causes:
  - summary: a layer of the prototxt has another name or size (`num_output`, `kernel_size`) than in the caffemodel
    confidence: likely
    if: model_format == "Caffe"
    because: the importer finds each layer's weights by the layer's name, and uses them only if their size fits
    evidence:
      - {if: names, because: "the importer names {{ names | listing(4) }}"}
    fixes:
      - action: >-
          set `inputNetFile` and `inputParamsFile` to the prototxt and the caffemodel of one training run, or undo your
          changes to the layer's name and `num_output`
        basis: reproduced
  - summary: the layer is a SUB with a constant, or applies a single number to a tensor with 3 axes
    confidence: likely
    if: runtime == "tflite" and "Batch Norm" in layers[0].text
    because: TI's TFLite delegate loses the constant of these nodes, although the model has it
    fixes:
      - action: keep the node on Arm. If you have a deny list already, add the names to it
        snippet: options["deny_list:layer_name"] = {{ layers | map(attribute="node") | distinct | join(", ") or "TENSOR_NAME" }}
        language: python
        if: takes_options
        basis: reproduced
  - summary: the model file lacks a layer's weights, or their size does not fit the layer's shape
    confidence: likely
    if: model_format != "Caffe" and not (runtime == "tflite" and "Batch Norm" in layers[0].text)
    because: the importer needs every weight as a constant of the size that the layer's channels and kernel give
    evidence:
      - {if: standalone_import and names | length == 1, then: possible}
      - {if: names, because: "the importer names {{ names | listing(4) }}"}
    fixes:
      - action: export the model again with its weights inside the one file (in PyTorch, keep `export_params=True`)
        basis: inferred
      - use: simplify-model
        action: if the weights are computed in the graph, install onnxsim, fold them into constants, and compile the new file
  - summary: the import configuration gives another input shape than the model has, or asks for random weights
    confidence: possible
    if: not compiled_through_runtime
    because: with a wrong number of channels, the weights of the first layer no longer fit
    evidence:
      - if: standalone_import and names | length == 1
        then: likely
        because: this is the cause if {{ names[0] }} is the first layer
    fixes:
      - action: make `inNumChannels`, `inHeight` and `inWidth` match the model's input, and leave out `randParams`
        basis: reproduced
examples:
  fires:
    - log: |
        Total Nodes = 4
        [TIDL Import] [PARSER] WARNING: Batch Norm Layer centre's coeff cannot be found(or not match) in coeff file, Random bias will be generated only for evaluation usage. Results are all random
      line: 2
      says: ["likely: the layer is a SUB", "layer_name\"] = 'centre'"]
      omits: PyTorch
    - log: |
        [TIDL Import] [PARSER] WARNING: Conv Layer stem's coeff cannot be found(or not match) in coeff file, Random coeff will be generated! Only for evaluation usage! Results are all random!
        ===== Subgraph Compiled Successfully =====
      line: 1
      says: ["error:", "`stem`"]
    - log: "[TIDL Import]  WARNING: Could not find fc7 params in caffemodel, will generate random params"
      line: 1
    - log: |
        Caffe network file  : nets/kerb.prototxt
        [TIDL Import] [PARSER] ERROR: Params for Convolution layer stem2 exist in netStructure, but not in netParam
      line: 2
      says: ["`stem2`", "inputParamsFile"]
      omits: onnxsim
  silent:
    - log: Using random input data

# The options of TIDL's provider for ONNX Runtime and its delegate for TFLite, for `tidldiag explain`. An option is for
# the compile unless `for` says otherwise. `since` is the first tools tag whose documents have it; the tools may have
# taken it sooner. It is left out for the options of the first release, and for those that came after 11_00_06_00.
uses:
  compile:
    text: a compile option, so a change needs a new compile
    source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3b5a99c/docs/model_compilation.md
  inference:
    text: an inference option
    source: &inference https://github.com/TexasInstruments/edgeai-tidl-tools/blob/19e8987/docs/model_inference.md
  both: {text: an option for the compile and for inference, source: *inference}

options:
  tidl_tools_path:
    about: The `tidl_tools` folder for your SoC and release. Every compile needs it.
    example: /path/to/tidl_tools
  artifacts_folder:
    for: both
    about: >-
      The folder that the compile writes and that inference reads. It is required. For a compile, it must exist and be
      empty.
    example: /path/to/artifacts
  debug_level:
    for: both
    about: How much TIDL prints, and whether it writes each layer's output to `/tmp`. To investigate a failure, use 2.
    values: >-
      0 prints nothing. 1 prints the cycles of each layer on the board. 2 adds the memory records and each layer's
      progress. 3 is 1 with fixed-point traces, 4 is 1 with fixed-point and float traces, and 5 is 2 with traces
    default: 0
    example: 2
  tensor_bits:
    about: The precision of weights and tensors. 16 bits is more accurate than 8, but slower, and needs more memory.
    values: 8, 16 or 32. 32 is float, and runs only in host emulation on the PC
    default: 8
    example: 16
  accuracy_level:
    about: How much work the calibration does to reduce the quantization error.
    values: 0 (simple calibration), 1 (bias calibration), 2 (min/max) or 9 (your own choice of the calibration options)
    default: 1
    example: 1
  max_num_subgraphs:
    about: >-
      The most subgraphs that TIDL offloads. Nodes that do not fit into these run on Arm. TI's documents give 16 as the
      default up to tools 11.0, and 1 later, so set it yourself.
    values: 1 to 16
    example: 16
  deny_list:
    about: >-
      Operator types to keep on Arm. It is the only deny list before SDK 8.5, and the only one for TVM, which uses Relay
      names such as `nn.max_pool2d`.
    values: one comma-separated string
    example: MaxPool, Add
  deny_list:layer_type:
    about: Operator types to keep on Arm. It cannot be combined with an allow list.
    values: one comma-separated string of ONNX operator names, or of TFLite's builtin operator codes such as "1, 2"
    since: "08_05_00_05"
    example: MaxPool, Add
  deny_list:layer_name:
    about: >-
      Nodes to keep on Arm. For ONNX give the node's name, and not the tensor name that `layer_info.txt` shows. For
      TFLite, and for a node without a name, give the name of its first output.
    values: one comma-separated string
    since: "08_05_00_05"
    example: first_node, second_node
  allow_list:layer_name:
    about: The only nodes to offload. All other nodes run on Arm. It cannot be combined with a deny list.
    values: one comma-separated string
    since: "08_06_00_02"
    example: first_node, second_node
  model_type:
    about: Tells TIDL that the model is an object detector. Set it only if a warning in the compile asks for it.
    values: '"OD"'
    since: "08_05_00_05"
    example: OD
  object_detection:meta_layers_names_list:
    about: >-
      The path of the prototxt file that describes a detector's post-processing, so that TIDL can offload that part.
      Despite its name, it is not a list. Set `object_detection:meta_arch_type` too.
    example: model.prototxt
  object_detection:meta_arch_type:
    about: The family of the detector that the prototxt describes.
    values: >-
      1 TFLite SSD, 3 ONNX SSD, 4 YOLOv3, 5 RetinaNet or EfficientDet, 6 YOLOv5, YOLOv7 or YOLOX, 7 PointPillars, 8
      YOLOv8 (from SDK 9.2)
    example: 6
  object_detection:confidence_threshold:
    about: >-
      The `confidence_threshold` of a TFLite model's built-in detection node. TIDL ignores it for an ONNX model, and
      whenever a prototxt is given, although TI's documents say otherwise. Set it in the prototxt.
    example: 0.3
  object_detection:nms_threshold:
    about: >-
      The `nms_threshold` of a TFLite model's built-in detection node. TIDL ignores it for an ONNX model, and
      whenever a prototxt is given, although TI's documents say otherwise. Set it in the prototxt.
    example: 0.45
  object_detection:top_k:
    about: >-
      The `top_k` of a TFLite model's built-in detection node. TIDL ignores it for an ONNX model, and
      whenever a prototxt is given, although TI's documents say otherwise. Set it in the prototxt.
    example: 200
  object_detection:keep_top_k:
    about: >-
      The `keep_top_k` of a TFLite model's built-in detection node. TIDL ignores it for an ONNX model, and
      whenever a prototxt is given, although TI's documents say otherwise. Set it in the prototxt.
    example: 100
  advanced_options:add_data_convert_ops:
    about: Adds layers that convert a subgraph's inputs and outputs on the C7x, so that Arm does not have to.
    values: 0 (none), 1 (inputs), 2 (outputs) or 3 (both, as in TI's examples)
    default: 0
    example: 3
  advanced_options:calibration_frames:
    about: >-
      The number of input frames for the calibration. The compile writes its final artifacts only after you have fed
      this many. TI's examples use only 2, which is too few for good accuracy.
    default: 20
    example: 50
  advanced_options:calibration_iterations:
    about: The number of passes of the bias calibration. More passes can improve accuracy, and make the compile slower.
    default: 50
    example: 50
  advanced_options:quantization_scale_type:
    about: >-
      The style of quantization. TI recommends 4 on all SoCs but TDA4VM, which lacks it. With 4, also set
      `advanced_options:add_data_convert_ops` to 3, or the last layer is damaged.
    values: 0 (any scale), 1 (powers of 2), 3 (a TFLite model that is already quantized) or 4 (asymmetric, per channel)
    default: 0
    example: 4
  advanced_options:prequantized_model:
    about: Reads the scales of an ONNX QDQ model, and skips the calibration. A QDQ model fails to compile without it.
    values: the number 0 or 1, and not True or False
    default: 0
    since: "09_01_00_01"
    example: 1
  advanced_options:output_feature_16bit_names_list:
    about: Layers that use 16 bits for their output and weights in an 8-bit model. This is manual mixed precision.
    values: one comma-separated string of output tensor names
    example: first_output, second_output
  advanced_options:params_16bit_names_list:
    about: Layers that use 16 bits for their weights only in an 8-bit model. This is manual mixed precision.
    values: one comma-separated string of output tensor names
    example: first_output, second_output
  advanced_options:mixed_precision_factor:
    about: >-
      Lets TIDL choose which layers use 16 bits. The value is the latency that you accept, divided by the latency with 8
      bits. It makes the compile much slower.
    values: -1 (off), or a number above 1. 1.2 allows 20% more time
    default: -1
    since: 08.04.00.02-rc1
    example: 1.2
  advanced_options:activation_clipping: &level_9
    about: >-
      Ignores outliers when it finds the ranges of tensors.
      It needs `accuracy_level` 9, and has no effect with `quantization_scale_type` 4.
    values: 0 or 1
    default: 1
    example: 1
  advanced_options:weight_clipping:
    <<: *level_9
    about: >-
      Clips the weights to reduce the quantization error.
      It needs `accuracy_level` 9, and has no effect with `quantization_scale_type` 4.
  advanced_options:bias_calibration:
    <<: *level_9
    about: >-
      Adjusts the biases to make up for the quantization error. It takes effect with `accuracy_level` 9, or with
      `quantization_scale_type` 4.
  advanced_options:channel_wise_quantization:
    <<: *level_9
    about: >-
      Gives each channel a scale of its own.
      It needs `accuracy_level` 9, and has no effect with `quantization_scale_type` 4.
    default: 0
  advanced_options:quant_params_proto_path:
    about: The path of a prototxt file with the range of each layer's output, so that you can set the scales yourself.
    since: "09_02_06_00"
    example: model_qparams.prototxt
  advanced_options:high_resolution_optimization:
    about: Processes large feature maps in parts, which can make a model with a high-resolution input faster.
    values: 0 or 1
    default: 0
    example: 1
  advanced_options:pre_batchnorm_fold:
    {about: Merges a BatchNorm into the convolution that follows it., values: 0 or 1, default: 1, example: 1}
  advanced_options:inference_mode:
    about: How the model uses several C7x cores. Only J784S4 and J722S have more than one for TIDL.
    values: >-
      0 (one core), 1 (high throughput, one frame of a batch on each core) or 2 (low latency, one frame on all cores)
    default: 0
    since: "09_00_00_00"
    example: 2
  advanced_options:num_cores:
    about: The number of C7x cores for `advanced_options:inference_mode` 1 or 2.
    values: up to 4 on J784S4, up to 2 on J722S, and otherwise 1
    default: 1
    since: "09_00_00_00"
    example: 2
  advanced_options:single_core_layers_names_list:
    about: Layers that run on one core even when the model uses several.
    values: one comma-separated string of output tensor names
    since: "10_00_02_00"
    example: first_output, second_output
  advanced_options:c7x_firmware_version:
    about: >-
      The version of the C7x firmware to compile for. Set it only if the board has patched firmware. It does not let the
      tools compile for another SDK.
    since: "09_02_07_00"
    example: "10_01_04_00"
  advanced_options:max_num_subgraph_nodes:
    about: The most nodes in one subgraph. TIDL splits a larger subgraph. It is for ONNX Runtime only.
    default: 846, or 2048 for a QDQ model
    since: "11_00_06_00"
    example: 400
  advanced_options:batch_mode:
    about: Joins the batch to the width in some layers, for speed.
    values: 0 or 1
    default: 0
    since: "10_00_02_00"
    example: 1
  advanced_options:partial_init_during_compile:
    about: >-
      Does part of the network's initialization in the compile, so that it starts sooner on the board. The artifacts
      then do not run in host emulation.
    values: 0 or 1
    default: 0
    since: "10_00_02_00"
    example: 1
  advanced_options:network_name:
    about: The prefix of the names of the compiled files. It is for ONNX Runtime only.
    since: 09_02_07_00
    example: lanes_
  advanced_options:log_file_name:
    {about: A file to which the compile writes its log., since: "10_00_02_00", example: compile.log}
  advanced_options:temp_buffer_dir:
    for: both
    about: The folder for OpenVX's temporary buffers on the PC. Set it when `/dev/shm` is too small, as in Docker.
    values: an existing folder whose path has at most 64 characters
    default: /dev/shm
    since: "11_00_06_00"
    example: /tmp
  advanced_options:nc_temp_info_dir:
    {about: The folder for the temporary files of the network compiler., default: /tmp, example: /tmp}
  advanced_options:net_inelement_type:
    about: The type to which TIDL converts each input, in place of the one that follows from `tensor_bits`.
    values: one comma-separated string with a number for each input, such as 0 for uint8 and 1 for int8
    example: 0, 1
  advanced_options:enable_rt_multi_subgraph_support:
    about: Joins the subgraphs of a fully offloaded model into one network, which TIDL-RT can run without ONNX Runtime.
    values: 0 or 1
    default: 0
    example: 1
  advanced_options:enable_tfr_optimization:
    {about: Keeps the float ranges of a transformer during the calibration., values: 0 or 1, default: 0, example: 1}
  advanced_options:graph_optimization_level:
    about: >-
      The level of TIDL's own graph optimization. It is not the `graph_optimization_level` of ONNX Runtime's
      `SessionOptions`, which must be the same for the compile and for inference, and must be `ORT_DISABLE_ALL` for
      vision transformers.
    values: 0 (basic) or 1 (extended, which is experimental)
    default: 0
    example: 0
  priority:
    for: inference
    about: The priority of this model on the C7x, where a model with a higher priority can interrupt it.
    values: 0 (highest) to 7
    default: 0
    example: 0
  max_pre_empt_delay:
    for: inference
    about: The longest time for which a model with a higher priority must wait for this one.
    example: 3
  core_number:
    for: inference
    about: The C7x core on which the model runs, counted from 1.
    default: 1
    since: 09_01_00_01
    example: 2
  core_start_idx:
    for: inference
    about: The first C7x core for a model that uses several, counted from 1.
    default: 1
    since: "09_01_00_01"
    example: 1

# Every setting of TIDL, by its key: the options of the provider for ONNX Runtime and of the delegate for TFLite, and
# the keys of the stand-alone importer's configuration.
#
# for         Who reads the key: `compile` (the default), `inference`, `both`, `importer`, `old-importer` (that of AM57x
#             and TDA2x), `tidldiag` or `nothing`.
# about       With `values`, `default` and `example`, the option's page in `tidldiag explain`.
# since       The first tools tag whose documents have the key. `after` is the last tag that is known to lack it.
# type        How the text of a value is read: `text` (the default), `path`, `list`, `integer`, `number`, or `digit`,
#             which must be exactly one of `allowed`. The importer also takes `words`, and several if `is_multiple`.
# allowed     With `least`, `most` and `pattern`, the values that mean something. If `is_checked`, TIDL stops at others.
# names       What a list is compared with: `operators`, `nodes`, `inputs`, the `outputs` of nodes, or those of `layers`.
# file        What a path names: a `prototxt`, a `model`, `scales` that TIDL writes if they are absent, or other `data`.
# partition   The name by which the prediction of a partition asks for the option, then those under which logs print it.
# formerly    Keys that people take for this one: those of SDK 7, and those under which TIDL prints it.
# refusal     For TIDL's own message about a value: the `name` that it uses, what is `valid`, and an `example`.
# option      Of a key of the importer, the option that sets it in a runtime, with other numbers if the key
#             `has_own_values`. `valid` is as under `refusal`. The importer stops without a key that `is_required`.
# checks      What the setting does in some combinations. The first whose `if` holds gives the `effect`: `refused`,
#             `harmful`, `ignored` (which is not reported for a default value) or `note`. `options` is the cure. A check
#             with an `id` is also a message of the importer, and `config` is its cure in the importer's keys.
#
# Conditions and texts of a check are templates. They see every setting by its key without the prefix, the own `name`
# and `value`, `soc`, `soc_name`, `cores`, the `model` (`onnx` or `tflite`) with its
# `operators`, `batch` and `input` size, the `prototxt`, the number of `frames_in_data`, and whether a `framework` of TI's
# adds to the options.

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
  type: integer
tensor_bits:
  about: The precision of weights and tensors. 16 bits is more accurate than 8, but slower, and needs more memory.
  values: 8, 16 or 32. 32 is float, and runs only in host emulation on the PC
  default: 8
  example: 16
  type: integer
  allowed: [8, 16, 32]
  is_checked: true
  partition: [tensor_bits, tidl_tensor_bits]
  refusal: {valid: "8 or 16 (32 runs only on a PC)", example: 8}
  checks:
    - if: value == 32
      effect: note
      problem: with `tensor_bits` 32 the artifacts run only on a PC, and not on the board
      because: the C7x has no floating-point mode for TIDL, so 32 bits serve only to check a model
      remedy: for the board, compile with 8 or 16 bits
      options: {tensor_bits: 8}
accuracy_level:
  about: How much work the calibration does to reduce the quantization error.
  values: 0 (simple calibration), 1 (bias calibration), 2 (min/max) or 9 (your own choice of the calibration options)
  default: 1
  example: 1
  type: digit
  allowed: [0, 1, 2, 9]
  formerly: [tidl_calibration_accuracy_level]
  refusal:
    valid: 0 (basic), 1 (bias calibration), 9 (your own settings) or, in recent tools, 2 (min/max)
    example: 1
  checks:
    - if: value == 0 and quantization_scale_type == 4 and bias_calibration and tensor_bits != 32 and not prequantized_model
      effect: ignored
      problem: "`quantization_scale_type` is 4"
      because: with scale type 4, levels 0, 1 and 9 are the same, so TIDL still runs the slow bias calibration
      remedy: to skip the bias calibration, turn it off by name
      options: {"advanced_options:bias_calibration": 0}
max_num_subgraphs:
  about: >-
    The most subgraphs that TIDL offloads. Nodes that do not fit into these run on Arm. TI's documents for 11.2 give 1
    as the default, but the tools use 16.
  values: 1 to 16
  default: 16
  example: 16
  type: integer
  least: 0
  most: 16
  is_checked: true
  partition: [most_subgraphs, num_tidl_subgraphs]
  refusal: {valid: from 1 to 16, example: 16}
  checks:
    - if: value == 0
      effect: harmful
      problem: "`max_num_subgraphs` is read as 0, so TIDL offloads nothing"
      because: every node then runs on Arm
      remedy: allow as many subgraphs as TIDL can
      options: {max_num_subgraphs: 16}
deny_list:
  about: >-
    Operator types to keep on Arm. It is the only deny list before SDK 8.5, and the only one for TVM, which uses Relay
    names such as `nn.max_pool2d`.
  values: one comma-separated string
  example: MaxPool, Add
  type: list
  names: operators
  partition: [deny_list, tidl_denylist]
deny_list:layer_type:
  about: Operator types to keep on Arm. It cannot be combined with an allow list.
  values: one comma-separated string of ONNX operator names, or of TFLite's builtin operator codes such as "1, 2"
  example: MaxPool, Add
  since: "08_05_00_05"
  type: list
  names: operators
  partition: [denied_types, tidl_denylist_layer_type]
  refusal:
    name: deny_list
    valid: one comma-separated string, not a Python list, of operator names for ONNX or builtin codes for TFLite
    example: MaxPool, Add
    tflite_example: 1, 2
deny_list:layer_name:
  about: >-
    Nodes to keep on Arm. For ONNX give the node's name, and not the tensor name that `layer_info.txt` shows. For
    TFLite, and for a node without a name, give the name of its first output.
  values: one comma-separated string
  example: first_node, second_node
  since: "08_05_00_05"
  type: list
  names: nodes
  partition: [denied_names, tidl_denylist_layer_name]
allow_list:layer_name:
  about: The only nodes to offload. All other nodes run on Arm. It cannot be combined with a deny list.
  values: one comma-separated string
  example: first_node, second_node
  since: "08_06_00_02"
  type: list
  names: nodes
  partition: [allowed_names, tidl_allowlist_layer_name]
  refusal:
    name: allow_list
    valid: one comma-separated string of node names, not a Python list
    example: first_node, second_node
  checks:
    - if: value and (deny_list or deny_list_layer_type or deny_list_layer_name)
      effect: refused
      problem: "`allow_list:layer_name` cannot be used together with a deny list"
      because: TIDL takes only one of the two, and stops before it reads the model
      remedy: remove either the allow list or every `deny_list` option. Nodes outside an allow list stay on Arm anyway
model_type:
  about: Tells TIDL that the model is an object detector. Set it only if a warning in the compile asks for it.
  values: '"OD"'
  example: OD
  partition: [model_type]
  checks:
    - if: value != "OD" and ("det" in value | lower or value | lower | trim in ("od", "true", "1"))
      effect: ignored
      problem: only the exact text `OD` counts
      because: with any other text, TIDL does not take the model for a detector
      remedy: write `OD` for a detector, and leave the option out for any other model
      options: {model_type: OD}
object_detection:meta_layers_names_list:
  about: >-
    The path of the prototxt file that describes a detector's post-processing, so that TIDL can offload that part.
    Despite its name, it is not a list. Set `object_detection:meta_arch_type` too.
  example: model.prototxt
  type: path
  file: prototxt
  partition: [prototxt]
  checks:
    - if: meta_arch_type == -1 and (model_type == "OD" or "TopK" in operators or "NonMaxSuppression" in operators)
      effect: refused
      problem: a prototxt is given without `object_detection:meta_arch_type`
      because: TIDL takes this model for a detector, and stops because the type -1 is not valid
      remedy: add the type of the detector that the prototxt describes
      options: {"object_detection:meta_arch_type": "{{ prototxt.meta_arch_type or 6 }}"}
    - if: meta_arch_type == -1
      effect: ignored
      problem: "`object_detection:meta_arch_type` is missing"
      because: >-
        TIDL does not read the prototxt, so the detector's post-processing stays on Arm. If the model has a TopK or a
        NonMaxSuppression, the compile stops
      remedy: add the type of the detector that the prototxt describes
      options: {"object_detection:meta_arch_type": "{{ prototxt.meta_arch_type or 6 }}"}
object_detection:meta_arch_type:
  about: The family of the detector that the prototxt describes.
  values: >-
    1 TFLite SSD, 3 ONNX SSD, 4 YOLOv3, 5 RetinaNet or EfficientDet, 6 YOLOv5, YOLOv7 or YOLOX, 7 PointPillars, 8 YOLOv8
    (from SDK 9.2), 9 CenterNet, 10 BEVFormer
  default: -1
  example: 6
  type: integer
  partition: [meta_arch_type]
  checks:
    - if: >-
        value != -1 and meta_layers_names_list and not prototxt.meta_arch_type and ((model == "onnx" and not 3 <= value
        <= 10) or (model == "tflite" and value not in (1, 5)) or not 1 <= value <= 10)
      effect: refused
      problem: "`object_detection:meta_arch_type` {{ value }} is not valid for this model"
      because: TIDL takes 3 to 10 for an ONNX model, and 1 or 5 for a TFLite model
      remedy: set the type of your detector, which `tidldiag explain meta_arch_type` lists
    - if: not meta_layers_names_list and not framework
      effect: ignored
      problem: no prototxt is given in `object_detection:meta_layers_names_list`
      because: TIDL prints a warning, and leaves the detector's post-processing on Arm
      remedy: give the path of the detector's prototxt
      options: {"object_detection:meta_layers_names_list": "{{ prototxt.path or 'model.prototxt' }}"}
object_detection:confidence_threshold:
  about: >-
    The `confidence_threshold` of a TFLite model's built-in detection node. TIDL ignores it for an ONNX model, and
    whenever a prototxt is given, although TI's documents say otherwise. Set it in the prototxt.
  example: 0.3
  type: number
  checks: &from_the_prototxt
    - if: not framework and meta_layers_names_list and value != prototxt[name]
      effect: ignored
      problem: TIDL takes `{{ name }}` from the prototxt
      because: >-
        TI's documents say that the option overrides the prototxt, but only TFLite's built-in detection node uses it
      remedy: "write `{{ name }}: {{ value }}` in the prototxt, and remove the option"
    - if: not framework and not meta_layers_names_list and model == "onnx"
      effect: ignored
      problem: the model is an ONNX model
      because: >-
        only TFLite's built-in detection node uses this option. Without a prototxt, the model's own post-processing runs
        unchanged
      remedy: remove the option, and set `{{ name }}` where you export the model, or in a prototxt
object_detection:nms_threshold:
  about: >-
    The `nms_threshold` of a TFLite model's built-in detection node. TIDL ignores it for an ONNX model, and whenever a
    prototxt is given, although TI's documents say otherwise. Set it in the prototxt.
  example: 0.45
  type: number
  checks: *from_the_prototxt
object_detection:top_k:
  about: >-
    The `top_k` of a TFLite model's built-in detection node. TIDL ignores it for an ONNX model, and whenever a prototxt
    is given, although TI's documents say otherwise. Set it in the prototxt.
  example: 200
  type: integer
  checks: *from_the_prototxt
object_detection:keep_top_k:
  about: >-
    The `keep_top_k` of a TFLite model's built-in detection node. TIDL ignores it for an ONNX model, and whenever a
    prototxt is given, although TI's documents say otherwise. Set it in the prototxt.
  example: 100
  type: integer
  refusal: {valid: "at most the `max_detections` of the TFLite model"}
  checks: *from_the_prototxt
object_detection:nms_type:
  about: The kind of NMS. TIDL stores this option and never reads it, so set `nms_type` in the prototxt's `nms_param`.
  default: 0
  example: 0
  type: integer
  refusal: {valid: "a kind of NMS that these tools support; 0 is the upright box overlap", example: 0}
  checks:
    - if: "true"
      effect: ignored
      problem: TIDL never reads it
      because: the kind of NMS comes only from the prototxt
      remedy: remove the option, and set `nms_type` in the prototxt's `nms_param`
advanced_options:add_data_convert_ops:
  partition: [data_convert, add_data_convert_ops]
  about: Adds layers that convert a subgraph's inputs and outputs on the C7x, so that Arm does not have to.
  values: 0 (none), 1 (inputs), 2 (outputs) or 3 (both, as in TI's examples)
  default: 0
  example: 3
  type: integer
  allowed: [0, 1, 2, 3]
advanced_options:calibration_frames:
  about: >-
    The number of input frames for the calibration. The compile writes its final artifacts only after you have fed this
    many. TI's examples use only 2, which is too few for good accuracy.
  default: 20
  example: 50
  formerly: ["tidl_calibration_options:num_frames_calibration", num_frames_calibration]
  type: integer
  checks:
    - if: value <= 0
      effect: refused
      problem: "`calibration_frames` is read as {{ value }}, so TIDL never calibrates and writes no final network"
      because: the compile ends without an error, and its artifacts cannot be used
      remedy: set the number of frames that your script feeds, as a whole number
      options: {"advanced_options:calibration_frames": 20}
    - if: value < 10 and tensor_bits != 32 and not prequantized_model and quantization_scale_type != 3
      effect: note
      problem: "`calibration_frames` is only {{ value }}, which is often too few for good accuracy"
      because: TIDL finds the range of each tensor from these frames alone
      remedy: if the accuracy is too low, set 20 or more, and feed that many real frames
      options: {"advanced_options:calibration_frames": 20}
advanced_options:calibration_iterations:
  about: The number of passes of the bias calibration. More passes can improve accuracy, and make the compile slower.
  default: 50
  example: 50
  formerly: ["tidl_calibration_options:bias_calibration_iterations"]
  type: integer
  least: 0
advanced_options:quantization_scale_type:
  partition: [scale_type, power_of_2_quantization]
  about: >-
    The style of quantization. TI recommends 4 on all SoCs but TDA4VM, which lacks it. With 4, also set
    `advanced_options:add_data_convert_ops` to 3, or the last layer can be damaged.
  values: 0 (any scale), 1 (powers of 2), 3 (a TFLite model that is already quantized) or 4 (asymmetric, per channel)
  default: 0
  example: 4
  type: digit
  allowed: [0, 1, 3, 4]
  refusal:
    valid: 0 (any scale), 1 (powers of 2), 3 (quantized TFLite model) or 4 (asymmetric per channel; not on TDA4VM)
    example: 0
  checks:
    - if: value == 3 and model == "onnx" and not prequantized_model
      effect: refused
      problem: >-
        `quantization_scale_type` 3 is for a quantized TFLite model, and the importer crashes on a float ONNX model
      because: with type 3 TIDL does not calibrate, and takes the scales from the model, which has none
      remedy: let TIDL calibrate the model
      options: {"advanced_options:quantization_scale_type": 0}
    - if: value == 4 and soc == "j721e"
      effect: harmful
      problem: "`quantization_scale_type` 4 (asymmetric) is not supported on TDA4VM (J721E)"
      because: the importer accepts the value, but TI documents that this SoC lacks asymmetric quantization
      remedy: use symmetric quantization
      options: {"advanced_options:quantization_scale_type": 0}
    - if: value == 4 and add_data_convert_ops < 2 and tensor_bits != 32 and not framework
      effect: note
      problem: "`quantization_scale_type` 4 without a conversion layer at the output can damage the last layer"
      because: TI's reference runner showed this for most of the networks that were tried, but not for all
      remedy: add the conversion layers
      options: {"advanced_options:add_data_convert_ops": 3}
advanced_options:prequantized_model:
  about: Reads the scales of an ONNX QDQ model, and skips the calibration. A QDQ model fails to compile without it.
  values: the number 0 or 1, and not True or False
  default: 0
  example: 1
  since: "09_01_00_01"
  type: digit
  allowed: [0, 1]
  partition: [prequantized, ONNX QDQ Enabled]
  refusal: {valid: "the number 1 for an ONNX QDQ model and 0 for any other, not True or False", example: 1}
  checks:
    - if: model == "tflite"
      effect: ignored
      problem: the model is a TFLite model
      because: the option is only for ONNX QDQ models
      remedy: for a quantized TFLite model, remove the option and set scale type 3
      options: {"advanced_options:quantization_scale_type": 3}
    - if: value == 1 and model == "onnx" and "DequantizeLinear" not in operators
      effect: harmful
      problem: "`prequantized_model` is 1, but this is a float model, with no QuantizeLinear or DequantizeLinear node"
      because: the option tells TIDL to take its scales from QDQ nodes in place of a calibration
      remedy: let TIDL calibrate the model
      options: {"advanced_options:prequantized_model": 0}
advanced_options:output_feature_16bit_names_list:
  about: >-
    Layers that use 16 bits for their output and weights in an 8-bit model. This is manual mixed precision. A Conv that
    TIDL merges with its Relu goes by the Relu's output.
  values: one comma-separated string of output tensor names
  example: first_output, second_output
  type: list
  names: layers
  checks: &eight_bits_only
    - if: value and tensor_bits == 16 and not framework
      effect: note
      problem: "`{{ name }}` changes nothing, because `tensor_bits` is 16"
      because: every layer has 16 bits already
      remedy: to give 16 bits only to the listed layers, compile with 8 bits
      options: {tensor_bits: 8}
advanced_options:params_16bit_names_list:
  about: Layers that use 16 bits for their weights only in an 8-bit model. This is manual mixed precision.
  values: one comma-separated string of output tensor names
  example: first_output, second_output
  type: list
  names: layers
  checks: *eight_bits_only
advanced_options:mixed_precision_factor:
  about: >-
    Lets TIDL choose which layers use 16 bits. The value is the latency that you accept, divided by the latency with 8
    bits. It makes the compile much slower.
  values: -1 (off), or a number above 1. 1.2 allows 20% more time
  default: -1
  example: 1.2
  since: 08.04.00.02-rc1
  type: number
  refusal:
    valid: above 1 (the latency that you accept, divided by the 8-bit latency), or -1 for no automatic mixed precision
    example: 1.2
  checks:
    - if: value <= 1
      effect: ignored
      problem: it is not above 1
      because: TIDL prints a warning, and does not search for layers that need 16 bits
      remedy: give the latency that you accept, divided by the latency with 8 bits
      options: {"advanced_options:mixed_precision_factor": 1.2}
    - if: tensor_bits != 8
      effect: ignored
      problem: "`tensor_bits` is {{ tensor_bits }}"
      because: TIDL searches for layers that need 16 bits only in an 8-bit model
      remedy: compile with 8 bits, or remove the factor
      options: {tensor_bits: 8}
advanced_options:activation_clipping:
  about: >-
    Ignores outliers when it finds the ranges of tensors. It needs `accuracy_level` 9, and has no effect with
    `quantization_scale_type` 4.
  values: 0 or 1
  default: 1
  example: 1
  type: integer
  allowed: [0, 1]
  checks: &level_9  # Levels 0 and 2 clip nothing, so there a 0 gets what it asks for.
    - if: quantization_scale_type == 4 and (value or accuracy_level in (1, 9))
      effect: ignored
      problem: "`quantization_scale_type` is 4"
      because: >-
        with scale type 4, TIDL uses only `bias_calibration` of the calibration options, even at `accuracy_level` 9
      remedy: remove the option. To use it, give up scale type 4, and set `accuracy_level` 9
    - if: accuracy_level != 9 and (value or accuracy_level == 1)
      effect: ignored
      problem: "`accuracy_level` is {{ accuracy_level }}, and not 9"
      because: at any other level TIDL chooses the calibration options itself
      remedy: set the level at which your own choices count
      options: {accuracy_level: 9}
    - if: name == "channel_wise_quantization" and value and quantization_scale_type == 0 and "Conv" in operators
      effect: note
      problem: with `channel_wise_quantization`, TIDL uses powers of 2 for its scales if the model has a depthwise Conv
      because: it then changes `quantization_scale_type` 0 to 1 without a message
      remedy: compare the accuracy with that of a compile without the option
advanced_options:weight_clipping:
  about: >-
    Clips the weights to reduce the quantization error. It needs `accuracy_level` 9, and has no effect with
    `quantization_scale_type` 4.
  values: 0 or 1
  default: 1
  example: 1
  type: integer
  allowed: [0, 1]
  checks: *level_9
advanced_options:bias_calibration:
  about: >-
    Adjusts the biases to make up for the quantization error. It takes effect with `accuracy_level` 9, or with
    `quantization_scale_type` 4.
  values: 0 or 1
  default: 1
  example: 1
  type: integer
  allowed: [0, 1]
  checks:
    - if: accuracy_level == 2 or (accuracy_level == 1 and quantization_scale_type != 4)
      effect: ignored
      problem: "`accuracy_level` is {{ accuracy_level }}, and not 9"
      because: this level always calibrates the biases
      remedy: set the level at which your own choices count
      options: {accuracy_level: 9}
advanced_options:channel_wise_quantization:
  about: >-
    Gives each channel a scale of its own. It needs `accuracy_level` 9, and has no effect with `quantization_scale_type`
    4.
  values: 0 or 1
  default: 0
  example: 1
  type: integer
  allowed: [0, 1]
  checks: *level_9
advanced_options:bias_clipping:
  about: >-
    Clips the biases to reduce the quantization error. It needs `accuracy_level` 9, and has no effect with
    `quantization_scale_type` 4.
  values: 0 or 1
  default: 0
  example: 1
  type: integer
  allowed: [0, 1]
  checks: *level_9
advanced_options:quant_params_proto_path:
  about: >-
    The path of a prototxt file with the range of each layer's output, so that you can set the scales yourself. If the
    file does not exist, TIDL calibrates the model and writes it.
  example: model_qparams.prototxt
  since: "09_02_06_00"
  type: path
  file: scales
advanced_options:high_resolution_optimization:
  about: Processes large feature maps in parts, which can make a model with a high-resolution input faster.
  values: 0 or 1
  default: 0
  example: 1
  type: integer
  allowed: [0, 1]
  checks:
    - id: mode_2_high_resolution
      if: value and inference_mode == 2
      effect: refused
      problem: "`high_resolution_optimization` cannot be used with `inference_mode` 2 (low latency)"
      remedy: turn off `high_resolution_optimization`, or use `inference_mode` 0
      options: {"advanced_options:high_resolution_optimization": 0}
      config: enableHighResOptimization = 0
    - id: high_resolution_mixed_precision
      if: value and tensor_bits == 8 and output_feature_16bit_names_list
      effect: refused
      problem: "`high_resolution_optimization` cannot be used with `output_feature_16bit_names_list` in an 8-bit model"
      remedy: turn off `high_resolution_optimization`, or leave out the list of 16-bit layers
      options: {"advanced_options:high_resolution_optimization": 0}
      config: enableHighResOptimization = 0
    - id: high_resolution_batch
      if: value and batch > 1
      effect: refused
      problem: "`high_resolution_optimization` cannot be used with a batch size above 1"
      remedy: turn off `high_resolution_optimization`, or export the model with a batch size of 1
      options: {"advanced_options:high_resolution_optimization": 0}
      config: enableHighResOptimization = 0
advanced_options:pre_batchnorm_fold:
  partition: [pre_batchnorm_fold, pre_batchnorm_fold]
  about: Merges a BatchNorm into the convolution that follows it.
  values: 0, 1 or 2, which also adds a Pad before the merged layer
  default: 1
  example: 1
  type: integer
  allowed: [0, 1, 2]
  is_checked: true
  checks:
    - if: value and quantization_scale_type == 4
      effect: ignored
      problem: "`quantization_scale_type` is 4"
      because: with scale type 4, TIDL does not merge a BatchNorm into the next convolution
      remedy: remove the option
advanced_options:inference_mode:
  about: How the model uses several C7x cores. Only J784S4 and J722S have more than one for TIDL.
  values: >-
    0 (one core), 1 (high throughput, one frame of a batch on each core) or 2 (low latency, one frame on all cores)
  default: 0
  example: 2
  since: "09_00_00_00"
  type: integer
  allowed: [0, 1, 2]
  is_checked: true
  refusal: {valid: "0, or on an SoC with several C7x cores also 1 (high throughput) or 2 (low latency)", example: 0}
  checks:
    - if: value and cores == 1
      effect: refused
      problem: "`inference_mode` {{ value }} needs several C7x cores, but TIDL can use only one core on {{ soc_name }}"
      because: the tools for this SoC accept only mode 0
      remedy: use `inference_mode` 0 with one core
      options: {"advanced_options:inference_mode": 0, "advanced_options:num_cores": 1}
    - id: mode_2_on_one_core
      if: value == 2 and num_cores == 1
      effect: refused
      problem: "`inference_mode` 2 (low latency) needs more than one core, but `num_cores` is 1"
      remedy: use `inference_mode` 0 for one core, or raise `num_cores` on an SoC with several C7x cores
      options: {"advanced_options:inference_mode": 0, "advanced_options:num_cores": 1}
      config: "inferenceMode = 0\nnumCores = 1"
    - id: mode_1_on_this_soc
      effect: refused
      problem: "`inference_mode` 1 (high throughput) is not available on the SoC of these tools"
      remedy: use `inference_mode` 0 with one core
      options: {"advanced_options:inference_mode": 0, "advanced_options:num_cores": 1}
      config: "inferenceMode = 0\nnumCores = 1"
    - id: mode_1_batch
      if: value == 1 and batch and num_cores > 0 and batch % num_cores
      effect: refused
      problem: >-
        `inference_mode` 1 (high throughput) needs several cores, and a batch size that is a multiple of `num_cores` all
        through the model
      remedy: use `inference_mode` 0 with one core, or export the model with such a batch size
      options: {"advanced_options:inference_mode": 0, "advanced_options:num_cores": 1}
      config: "inferenceMode = 0\nnumCores = 1"
advanced_options:num_cores:
  about: The number of C7x cores for `advanced_options:inference_mode` 1 or 2.
  values: up to 4 on J784S4, up to 2 on J722S and J742S2, and otherwise 1
  default: 1
  example: 2
  since: "09_00_00_00"
  type: integer
  least: 1
  most: 4
  is_checked: true
  refusal:
    valid: at most the C7x cores that TIDL can use on the tools' SoC (4 on J784S4, 2 on J722S and J742S2, otherwise 1)
    example: 1
  checks:
    - if: cores and value > cores
      effect: refused
      problem: >-
        `num_cores` is {{ value }}, but TIDL can use only {{ 'one core' if cores == 1 else cores ~ ' cores' }} on {{
        soc_name }}
      because: the tools for this SoC refuse a higher number
      remedy: use no more cores than the SoC has for TIDL
      options: {"advanced_options:num_cores": "{{ cores }}"}
    - id: mode_0_on_many_cores
      if: value > 1 and inference_mode == 0
      effect: refused
      problem: "`inference_mode` 0 uses one core, but `num_cores` is more than 1"
      remedy: set `num_cores` to 1, or choose `inference_mode` 1 (high throughput) or 2 (low latency)
      options: {"advanced_options:inference_mode": 0, "advanced_options:num_cores": 1}
      config: "inferenceMode = 0\nnumCores = 1"
advanced_options:single_core_layers_names_list:
  about: Layers that run on one core even when the model uses several.
  values: one comma-separated string of output tensor names
  example: first_output, second_output
  since: "10_00_02_00"
  type: list
  names: layers
  checks: &low_latency
    - if: inference_mode != 2
      effect: ignored
      problem: "`inference_mode` is not 2"
      because: TIDL divides layers among cores only in mode 2 (low latency), with `num_cores` above 1
      remedy: remove the list, or on an SoC with several C7x cores set `inference_mode` 2 and `num_cores`
advanced_options:m_spatial_split_layers_names_list:
  about: Layers that TIDL divides among the cores by rows in low-latency mode.
  values: one comma-separated string of output tensor names
  example: first_output, second_output
  type: list
  names: layers
  checks: *low_latency
advanced_options:m_channel_split_layers_names_list:
  about: Layers that TIDL divides among the cores by channels in low-latency mode.
  values: one comma-separated string of output tensor names
  example: first_output, second_output
  type: list
  names: layers
  checks: *low_latency
advanced_options:custom_layers_names_list:
  about: Nodes that your own custom layer implements. TIDL offloads them without checking its limits.
  values: one comma-separated string of output tensor names
  example: first_output, second_output
  type: list
  names: outputs
  partition: [custom_layers]
  refusal:
    valid: one comma-separated string of output tensor names, not a Python list
    example: first_output, second_output
advanced_options:c7x_firmware_version:
  about: >-
    The version of the C7x firmware to compile for. Set it only if the board has patched firmware. It does not let the
    tools compile for another SDK.
  values: a tag in quotes, such as "10_01_04_00"
  example: "10_01_04_00"
  since: "09_02_07_00"
  pattern: \d\d(_\d\d){3}
  partition: [firmware]
advanced_options:max_num_subgraph_nodes:
  about: The most nodes in one subgraph. TIDL splits a larger subgraph. It is for ONNX Runtime only.
  default: 846, or 2048 for a QDQ model
  example: 400
  since: "11_00_06_00"
  type: integer
  least: 0
  partition: [most_nodes, num_tidl_subgraph_max_node]
  refusal: {valid: a positive number, example: 846}
  checks: &onnx_only
    - if: model == "tflite" and not framework
      effect: ignored
      problem: the model is a TFLite model
      because: only ONNX Runtime uses this option
      remedy: remove the option
advanced_options:batch_mode:
  about: Joins the batch to the width in some layers, for speed.
  values: 0 or 1
  default: 0
  example: 1
  since: "10_00_02_00"
  type: integer
  allowed: [0, 1]
  refusal: {valid: "0 or 1", example: 0}
  checks:
    - id: mode_2_batch_mode
      if: value == 1 and inference_mode == 2
      effect: refused
      problem: "`batch_mode` 1 cannot be used with `inference_mode` 2 (low latency)"
      remedy: turn off `batch_mode`, or use `inference_mode` 0
      options: {"advanced_options:batch_mode": 0}
      config: batchMode = 0
advanced_options:partial_init_during_compile:
  about: >-
    Does part of the network's initialization in the compile, so that it starts sooner on the board. The artifacts then
    do not run in host emulation.
  values: 0 or 1
  default: 0
  example: 1
  since: "10_00_02_00"
  type: integer
  allowed: [0, 1]
advanced_options:network_name:
  about: The prefix of the names of the compiled files. It is for ONNX Runtime only.
  example: lanes_
  since: "09_02_07_00"
advanced_options:log_file_name:
  about: A file to which the compile writes its log.
  example: compile.log
  since: "10_00_02_00"
  type: path
advanced_options:temp_buffer_dir:
  for: both
  about: The folder for OpenVX's temporary buffers on the PC. Set it when `/dev/shm` is too small, as in Docker.
  values: an existing folder whose path has at most 64 characters
  default: /dev/shm
  example: /tmp
  since: "11_00_06_00"
  type: path
  refusal: {valid: an existing folder whose path has at most 64 characters, example: /tmp}
  checks:
    - if: value | length > 64
      effect: ignored
      problem: its path has more than 64 characters
      because: TIDL prints a warning, and uses `/dev/shm`
      remedy: choose a folder with a shorter path
      options: {"advanced_options:temp_buffer_dir": /tmp}
advanced_options:nc_temp_info_dir:
  about: The folder for the temporary files of the network compiler.
  default: /tmp
  example: /tmp
  type: path
advanced_options:net_inelement_type:
  about: The type to which TIDL converts each input, in place of the one that follows from `tensor_bits`.
  values: one comma-separated string with a number for each input, such as 0 for uint8 and 1 for int8
  example: "0"
  type: list
  pattern: ' *-?\d+ *(, *-?\d+ *)*,?'
  is_checked: true
  refusal:
    valid: one comma-separated string with an integer for each input, such as 0 for uint8 or 1 for int8
    example: "0"
  checks:
    - if: add_data_convert_ops % 2 == 0 and not framework
      effect: ignored
      problem: "`add_data_convert_ops` adds no conversion layer at the input"
      because: the option sets the type to which that layer converts
      remedy: add the conversion layers
      options: {"advanced_options:add_data_convert_ops": 3}
advanced_options:enable_rt_multi_subgraph_support:
  about: Joins the subgraphs of a fully offloaded model into one network, which TIDL-RT can run without ONNX Runtime.
  values: 0 or 1
  default: 0
  example: 1
  type: integer
  allowed: [0, 1]
  checks: *onnx_only
advanced_options:enable_tfr_optimization:
  about: Keeps the float ranges of a transformer during the calibration.
  values: 0, 1 or 2, which finds the ranges from one histogram of all frames
  default: 0
  example: 1
  type: digit
  allowed: [0, 1, 2]
  refusal: {name: tfr_optimization_type, valid: "0, 1 or 2", example: 0}
advanced_options:graph_optimization_level:
  about: >-
    The level of TIDL's own graph optimization. It is not the `graph_optimization_level` of ONNX Runtime's
    `SessionOptions`, which must be the same for the compile and for inference, and must be `ORT_DISABLE_ALL` for vision
    transformers.
  values: 0 (basic) or 1 (extended, which is experimental)
  default: 0
  example: 0
  after: "11_02_04_00"
  type: integer
  allowed: [0, 1]
advanced_options:model_group_id:
  about: The group of models that share memory. TIDL reads only the first character, and stores its code.
  default: 0
  example: 1
  checks:
    - if: value | length > 1
      effect: harmful
      problem: TIDL reads only the first character of `model_group_id` {{ value }}
      because: groups whose numbers start with the same digit become one group
      remedy: use a single digit
      options: {"advanced_options:model_group_id": 1}
priority:
  for: inference
  about: The priority of this model on the C7x, where a model with a higher priority can interrupt it.
  values: 0 (highest) to 7
  default: 0
  example: 0
  type: integer
  least: 0
  most: 7
max_pre_empt_delay:
  for: inference
  about: The longest time for which a model with a higher priority must wait for this one.
  example: 3
  type: number
core_number:
  for: inference
  about: The C7x core on which the model runs, counted from 1.
  default: 1
  example: 2
  since: "09_01_00_01"
  type: integer
  least: 1
  checks: &core_exists
    - if: cores and value > cores
      effect: harmful
      problem: >-
        `{{ name }}` is {{ value }}, but TIDL can use only {{ 'one core' if cores == 1 else cores ~ ' cores' }} on {{
        soc_name }}
      because: the cores are counted from 1
      remedy: choose a core that the SoC has
      options: {"{{ name }}": 1}
core_start_idx:
  for: inference
  about: The first C7x core for a model that uses several, counted from 1.
  default: 1
  example: 1
  since: "09_01_00_01"
  type: integer
  least: 1
  checks: *core_exists

# Options that TIDL reads and TI does not document.
advanced_options:enable_custom_layers: &off_by_default {type: integer, allowed: [0, 1], default: 0}
advanced_options:enable_shape_folding: *off_by_default
advanced_options:optimize_batchnorm_higherdims: *off_by_default
advanced_options:packetize_mode: *off_by_default
advanced_options:softmax16BitScaleUpdate: *off_by_default
advanced_options:use16BitForTopK: *off_by_default
advanced_options:flow_ctrl: {for: inference, type: integer}
ti_internal_nc_flag: {type: integer}
ti_internal_reserved_1: {}
ti_internal_reserved_2: {type: integer}
advanced_options:enable_concat_no_op:
  {type: digit, allowed: [0, 1], after: "11_02_04_00", refusal: {name: concat_no_op_type, valid: 0 or 1}}
advanced_options:copy_tensor_quant_spec:
  after: "11_02_04_00"
  refusal: {name: same_scale_tensors, valid: a well-formed list in `copy_tensor_quant_spec`}
advanced_options:native_layer_names_list: {type: list, after: "11_02_04_00"}
advanced_options:mp_16bit_resolved_feature_names_list: {type: list, after: "11_02_04_00"}
bias_calibration_factor: {type: number, after: "11_02_04_00"}
inference_precision_mode:
  {after: "11_02_04_00", refusal: {valid: "fixed point, or floating point with more than 8 bits"}}
max_dynamic_dims:
  {after: "11_02_04_00", refusal: {valid: "made of `name=maximum` entries, each maximum a positive integer"}}

# Keys that TIDL never reads, and that TI's own examples and scripts carry.
platform: &unread {for: nothing}
version: *unread
import: *unread
tidl_platform: *unread
tidl_version: *unread
c7x_codegen: *unread
advanced_options:c7x_codegen: *unread
advanced_options:calibration_batch_size: *unread
onnxruntime:graph_optimization_level: *unread
# With `--option`, this stands for the level in ONNX Runtime's `SessionOptions`.
graph_optimization_level: {for: tidldiag, partition: [optimization]}

# The keys of the stand-alone importer's configuration, as read in the importer of tools 11_02_04_00.
modelType:
  for: importer
  type: integer
  words: {caffe: 0, tensorflow: 1, onnx: 2, tflite: 3}
  default: 0
  least: 0
  most: 6
  is_checked: true
  valid: 0 (Caffe), 1 (TensorFlow), 2 (ONNX) or 3 (TFLite)
  example: 2
inputNetFile:
  for: importer
  type: path
  file: model
  is_required: true
  example: model.onnx
  checks:
    - if: >-
        modelType < 4 and ((value.endswith(".onnx") and modelType != 2) or (value.endswith(".tflite") and modelType != 3)
        or (value.endswith(".pb") and modelType != 1))
      effect: refused
      problem: >-
        `modelType` is {{ modelType }} ({{ ("Caffe", "TensorFlow", "ONNX", "TFLite")[modelType] }}), but `inputNetFile`
        names a `.{{ value.split(".") | last }}` file
      because: the importer chooses its parser by `modelType` alone, which is 0 if it is left out
      remedy: set the type of the model's file
      options: {modelType: '{{ 2 if value.endswith(".onnx") else 3 if value.endswith(".tflite") else 1 }}'}
inputParamsFile: {for: importer, type: path}
outputNetFile: {for: importer, type: path, is_required: true, example: tidl_net.bin}
outputParamsFile: {for: importer, type: path, is_required: true, example: tidl_io_}
inData:
  for: importer
  type: path
  file: data
  checks:
    - if: inFileFormat == 2 and value.endswith((".bin", ".raw", ".y"))
      effect: harmful
      problem: "`inData` names raw data, but with `inFileFormat` 2 the importer reads it as a list of pictures"
      because: "`inFileFormat` is 2 if it is left out"
      remedy: say that the file holds raw data
      options: {inFileFormat: 1}
    - if: inFileFormat == 1 and value.endswith((".txt", ".jpg", ".png", ".bmp"))
      effect: harmful
      problem: "`inData` names a picture or a list of pictures, but with `inFileFormat` 1 the importer reads it as raw data"
      because: the calibration then takes the bytes of that file for pixels
      remedy: say what the file holds
      options: {inFileFormat: '{{ 2 if value.endswith(".txt") else 0 }}'}
inFileFormat: {for: importer, type: integer, default: 2}
perfSimConfig: {for: importer, type: path, file: data}
numParamBits:
  for: importer
  type: integer
  default: 8
  allowed: [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 32]
  is_checked: true
  valid: from 4 to 16 (usually 8 or 16), or 32 for floating point on a PC
  example: 8
  option: tensor_bits
numFeatureBits:
  for: importer
  type: integer
  default: 8
  valid: 8 or 16, or 32 for floating point on a PC
  example: 8
  option: tensor_bits
  checks:
    - if: value <= 8 and 8 < numParamBits < 32
      effect: harmful
      problem: the importer raises `numFeatureBits` from {{ value }} to 16, because `numParamBits` is {{ numParamBits }}
      because: it cannot join wide weights with 8-bit tensors, and changes the setting without a message
      remedy: set both to 16, or both to 8 and name the layers with wide weights in `params16bitNamesList`
      options: {numFeatureBits: 16}
    - if: value > 8 and numParamBits <= 8
      effect: harmful
      problem: the importer raises `numParamBits` from {{ numParamBits }} to 12, because `numFeatureBits` is {{ value }}
      because: it cannot join 8-bit weights with wide tensors, and changes the setting without a message
      remedy: give both keys the same number
      options: {numParamBits: "{{ value }}"}
numFrames:
  for: importer
  type: integer
  default: -1
  least: -1
  is_checked: true
  valid: a positive number of calibration frames
  example: 20
  option: advanced_options:calibration_frames
  checks:
    - if: value > frames_in_data
      effect: harmful
      problem: "`numFrames` is {{ value }}, but the file in `inData` holds only {{ frames_in_data }}"
      because: the calibration asks for more frames than there are, and the importer does not compare the two
      remedy: give more frames, or lower the number
      options: {numFrames: "{{ frames_in_data or 1 }}"}
    - if: 0 < value < 10 and numParamBits != 32
      effect: note
      problem: "`numFrames` is only {{ value }}, which is often too few for good accuracy"
      because: TIDL finds the range of each tensor from these frames alone
      remedy: if the accuracy is too low, give 20 or more real frames in `inData`
      options: {numFrames: 20}
numFramesBiasCalibration:
  {for: importer, type: integer, least: -1, is_checked: true, valid: a positive number of frames, example: 20}
calibrationOption: {for: importer, type: integer, default: 0, option: accuracy_level, has_own_values: true}
biasCalibrationIterations:
  for: importer
  type: integer
  default: -1
  option: advanced_options:calibration_iterations
  checks:
    - if: calibrationOption % 8 < 4 and mixedPrecisionFactor == -1
      effect: ignored
      problem: "`calibrationOption` {{ calibrationOption }} has no bias calibration"
      because: the importer calibrates the biases only if `calibrationOption` holds the bit with the value 4
      remedy: turn the bias calibration on, or remove the key
      options: {calibrationOption: 7}
foldBnInConv2D:
  for: importer
  type: integer
  words: &truth {"true": 1, "false": 0}
  allowed: [0, 1]
  is_checked: true
  valid: 0 or 1
  example: 1
foldEltWiseInConv2D: &unsupported_fold
  for: importer
  type: integer
  words: *truth
  default: 0
  checks:
    - if: value == 1
      effect: ignored
      problem: the importer does not support it
      because: it prints a message, and turns the setting off
      remedy: remove the key
foldMaxPoolInConv2D: {<<: *unsupported_fold, words: {}}
foldPreBnConv2D:
  for: importer
  type: integer
  allowed: [0, 1, 2]
  is_checked: true
  valid: 0, 1 or 2
  example: 1
  option: advanced_options:pre_batchnorm_fold
postProcType: {for: importer, type: integer, words: {disabled: 0, classification: 1, detection: 2, segmentation: 3}}
randParams:
  for: importer
  type: integer
  allowed: [0, 1]
  is_checked: true
  valid: 0, or 1 to replace the model's weights with random ones
  example: 0
  checks:
    - if: value == 1
      effect: harmful
      problem: with `randParams` 1 the importer replaces the model's weights with random ones
      because: such a network serves only to measure speed
      remedy: keep the model's own weights
      options: {randParams: 0}
quantRoundAdd: {for: importer, type: integer, least: 0, most: 100, is_checked: true, valid: from 0 to 100, example: 50}
inQuantFactor:
  for: importer
  type: number
  is_multiple: true
  valid: a number above 0
  example: 1
  checks: &positive
    - if: value[0] <= 0 and (name, value[0]) != ("numBatches", -1)
      effect: refused
      problem: "`{{ name }}` must be above 0"
      because: the importer stops or crashes before it reads the model
      remedy: give a number above 0, or remove the key
      options: {"{{ name }}": 1}
inElementType:
  {for: importer, type: integer, is_multiple: true, valid: "0 (uint8), 1 (int8), 2 (uint16) or 3 (int16)", example: 0}
inWidth: &size
  for: importer
  type: integer
  is_multiple: true
  valid: the width of the model's input, a positive integer
  checks:
    - if: value[0] == 0 or value[0] < -1
      effect: refused
      problem: "`{{ name }}` is {{ value[0] }}, which is not a size"
      because: the importer takes only a positive number
      remedy: give the size of the model's input, or remove the key
    - if: input[name] and value[0] not in (-1, input[name]) and not prototxt[name]
      effect: harmful
      problem: "`{{ name }}` is {{ value[0] }}, but the model's input has {{ input[name] }}"
      because: the importer replaces the model's size without a message, and compares it with nothing
      remedy: unless you mean to change the size, give the model's own
      options: {"{{ name }}": "{{ input[name] }}"}
inHeight: {<<: *size, valid: "the height of the model's input, a positive integer"}
inNumChannels: {<<: *size, valid: "the number of channels of the model's input, a positive integer"}
numBatches:
  {for: importer, type: integer, is_multiple: true, valid: "the batch size, from 1 to 1024", example: 1, checks: *positive}
inDataNorm: {for: importer, type: integer, is_multiple: true}
inMean: &normalization
  for: importer
  type: number
  is_multiple: true
  checks:
    - if: not (inDataNorm and inDataNorm[0]) and value | reject("eq", 1 if name == "inScale" else 0) | list
      effect: ignored
      problem: "`inDataNorm` is not 1"
      because: the importer adds the layer that applies `inMean` and `inScale` only with `inDataNorm` 1
      remedy: turn the normalization on
      options: {inDataNorm: 1}
    - if: inDataNorm and inDataNorm[0] and value | length < (inNumChannels[0] or input.inNumChannels or 0)
      effect: harmful
      problem: >-
        `{{ name }}` has {{ value | length }} of the {{ inNumChannels[0] or input.inNumChannels }} values that the
        input's channels need
      because: the importer does not repeat a value, so the other channels keep their default
      remedy: give one value for each channel, with spaces between them
inScale: *normalization
numCores:
  for: importer
  type: integer
  default: 1
  least: 1
  most: 4
  is_checked: true
  valid: from 1 to the number of C7x cores that TIDL can use on the tools' SoC (4 on J784S4, 2 on J722S and J742S2, otherwise 1)
  example: 1
  option: advanced_options:num_cores
  checks:
    - if: (cores and value > cores) or (value > 1 and inferenceMode == 0)
      effect: refused
      problem: >-
        `numCores` is {{ value }}, but
        {{ "TIDL can use only " ~ cores ~ " on " ~ soc_name if cores and value > cores else "`inferenceMode` 0 uses one core" }}
      because: the importer checks the cores before it reads the model
      remedy: use one core, or on an SoC with several C7x cores also set `inferenceMode` 1 or 2
      options: {numCores: 1}
inferenceMode:
  for: importer
  type: integer
  default: 0
  allowed: [0, 1, 2]
  is_checked: true
  valid: 0, or on an SoC with several C7x cores also 1 (high throughput) or 2 (low latency)
  example: 0
  option: advanced_options:inference_mode
  checks:
    - if: (value and cores == 1) or (value == 2 and numCores == 1)
      effect: refused
      problem: "`inferenceMode` {{ value }} needs more than one core"
      because: the importer checks the cores before it reads the model
      remedy: use mode 0, or on an SoC with several C7x cores raise `numCores`
      options: {inferenceMode: 0}
metaLayersNamesList:
  for: importer
  type: path
  file: prototxt
  option: object_detection:meta_layers_names_list
  checks:
    - if: metaArchType == -1
      effect: ignored
      problem: "`metaArchType` is missing"
      because: the importer then builds no detection layer, and prints no message
      remedy: add the type of the detector that the prototxt describes
      options: {metaArchType: "{{ prototxt.meta_arch_type or 6 }}"}
metaArchType:
  for: importer
  type: integer
  default: -1
  option: object_detection:meta_arch_type
  checks:
    - if: not 1 <= value <= 10 and value != -1 and not prototxt.meta_arch_type
      effect: refused
      problem: "`metaArchType` {{ value }} is not a type of detector"
      because: the importer takes 1 to 10, or -1 for a model without a prototxt, and stops at any other number
      remedy: set the type of your detector, which `tidldiag explain meta_arch_type` lists, or remove the key
    - if: value > 0 and not metaLayersNamesList
      effect: ignored
      problem: no prototxt is given in `metaLayersNamesList`
      because: the importer then builds no detection layer
      remedy: give the path of the detector's prototxt
      options: {metaLayersNamesList: "{{ prototxt.path or 'model.prototxt' }}"}
inDataNamesList: {for: importer, type: list, names: inputs}
outDataNamesList: {for: importer, type: list, names: outputs}
quantParamsPrototxtFile: {for: importer, type: path, file: scales, option: "advanced_options:quant_params_proto_path"}
outputFeature16bitNamesList:
  {for: importer, type: list, names: layers, option: "advanced_options:output_feature_16bit_names_list"}
params16bitNamesList: {for: importer, type: list, names: layers, option: "advanced_options:params_16bit_names_list"}
spatialSplitLayersNames: &core_list
  for: importer
  type: list
  names: layers
  checks:
    - if: inferenceMode != 2
      effect: ignored
      problem: "`inferenceMode` is not 2"
      because: TIDL divides layers among cores only in mode 2 (low latency), with `numCores` above 1
      remedy: remove the list, or on an SoC with several C7x cores set `inferenceMode` 2 and `numCores`
channelSplitLayersNames: *core_list
singleCoreLayersNames: {<<: *core_list, option: "advanced_options:single_core_layers_names_list"}
addDataConvertToNet: {for: importer, type: integer, default: 0, option: "advanced_options:add_data_convert_ops"}
NetInElementType:
  for: importer
  type: integer
  is_multiple: true
  checks:
    - if: value[0] != -1 and addDataConvertToNet % 2 == 0
      effect: ignored
      problem: "`addDataConvertToNet` adds no conversion layer at the input"
      because: the key sets the type to which that layer converts
      remedy: add the conversion layer, or remove the key
      options: {addDataConvertToNet: "{{ addDataConvertToNet + 1 }}"}
batchMode:
  for: importer
  type: integer
  option: advanced_options:batch_mode
  checks:
    - &not_in_low_latency
      if: value == 1 and inferenceMode == 2
      effect: refused
      problem: "`{{ name }}` 1 cannot be used with `inferenceMode` 2 (low latency)"
      remedy: turn `{{ name }}` off, or use `inferenceMode` 0 with one core
      options: {"{{ name }}": 0}
c7xFirmwareVersion: {for: importer, option: "advanced_options:c7x_firmware_version"}
debugTraceLevel: {for: importer, type: integer, default: 0, option: debug_level}
enableHighResOptimization:
  for: importer
  type: integer
  option: advanced_options:high_resolution_optimization
  checks:
    - *not_in_low_latency
    - if: value == 1 and numParamBits == 8 and outputFeature16bitNamesList
      effect: refused
      problem: "`enableHighResOptimization` cannot be used with `outputFeature16bitNamesList` in an 8-bit model"
      remedy: turn `enableHighResOptimization` off, or leave out the list of 16-bit layers
      options: {enableHighResOptimization: 0}
mixedPrecisionFactor:
  for: importer
  type: number
  default: -1
  option: advanced_options:mixed_precision_factor
  checks:
    - if: value <= 1 or numParamBits != 8
      effect: ignored
      problem: '{{ "it is not above 1" if value <= 1 else "`numParamBits` is " ~ numParamBits }}'
      because: the importer searches for layers that need 16 bits only in an 8-bit model, and with a factor above 1
      remedy: import with 8 bits and a factor such as 1.2, or remove the key
preQuantizedModel: {for: importer, type: integer, option: "advanced_options:prequantized_model"}
quantizationStyle:
  {for: importer, type: integer, option: "advanced_options:quantization_scale_type", has_own_values: true}
activationRangeMethod: &integer {for: importer, type: integer}
compileConstraintsFlag: *integer
deviceName: *integer
enableBiasFusion: *integer
enableCustomLayers: *integer
enableShapeFolding: *integer
enableTFROptimization: *integer
executeNetworkCompiler: *integer
executeQuantsTool: *integer
foldDepthToSpaceInConv2D: *integer
forceBatchSplitInLowLatencyMode: *integer
forceSpatialSplitInLowLatencyMode: *integer
modelGroupId: *integer
msmcSizeKB: *integer
optimizeBatchNormHigherDims: *integer
optimizeTopKAxis: *integer
packetizeMode: *integer
partialInitDuringCompile: *integer
postProcDataId: *integer
softmax16BitScaleUpdate: *integer
use16BitForTopK: *integer
weightRangeMethod: *integer
writeTraceLevel: *integer
actMethod: &integers {for: importer, type: integer, is_multiple: true}
ddrLayers: *integers
inDataFormat: *integers
inDataPadInTIDL: *integers
inDIM1: *integers
inDIM2: *integers
inLayout: *integers
inResizeType: *integers
inYuvFormat: *integers
inZeroPoint: *integers
outElementSize: *integers
outElementType: *integers
outLayout: *integers
outZeroPoint: *integers
rawDataInElementType: *integers
reserved: *integers
resizeHeight: *integers
resizeWidth: *integers
biasCalibrationFactor: &number {for: importer, type: number}
percentileActRangeShrink: *number
percentileWtRangeShrink: *number
quantRangeExpansionFactor: *number
quantRangeUpdateFactor: *number
inTensorScale: &numbers {for: importer, type: number, is_multiple: true}
outTensorScale: *numbers
actType: &text {for: importer}
fileNameGrpInfo: *text
graphVizTool: *text
inStrVal: *text
logFileName: *text
modelDumpTool: *text
ncTempInfoDir: *text
negativeTestUpdate: *text
perfSimTool: *text
tidlStatsTool: *text
graphOptimizationLevel: &newer {for: importer, after: "11_02_04_00"}
enableConcatNoOp: *newer
mp16bitResolvedFeatureNamesList: *newer
nativeLayerNamesList: *newer
networkName: *text

# Keys that only the importer for AM57x and TDA2x has. Its other keys and its values are not checked.
sampleInData: &old {for: old-importer}
rawSampleInData: *old
layersGroupId: *old
conv2dKernelType: *old

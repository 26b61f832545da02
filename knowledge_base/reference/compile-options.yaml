# What each option that the compiler checks may be. `key` and `example` make a valid setting; an option has no `key`
# where TI does not document it.
tensor_bits: {key: tensor_bits, valid: "8 or 16 (32 runs only on a PC)", example: 8}
accuracy_level:
  key: accuracy_level
  valid: 0 (basic), 1 (bias calibration), 9 (your own settings) or, in recent tools, 2 (min/max)
  example: 1
max_num_subgraphs: {key: max_num_subgraphs, valid: from 1 to 16, example: 16}
prequantized_model:
  key: advanced_options:prequantized_model
  valid: the number 1 for an ONNX QDQ model and 0 for any other, not True or False
  example: 0
quantization_scale_type:
  key: advanced_options:quantization_scale_type
  valid: 0 (any scale), 1 (powers of 2), 3 (quantized TFLite model) or 4 (asymmetric per channel; not on TDA4VM)
  example: 0
num_cores:
  key: advanced_options:num_cores
  valid: at most the C7x cores that TIDL can use on the tools' SoC (4 on J784S4, 2 on J722S and J742S2, otherwise 1)
  example: 1
inference_mode:
  key: advanced_options:inference_mode
  valid: 0, or on an SoC with several C7x cores also 1 (high throughput) or 2 (low latency)
  example: 0
deny_list:
  key: deny_list:layer_type
  valid: one comma-separated string, not a Python list, of operator names for ONNX or builtin codes for TFLite
  example: MaxPool, Add
  tflite_example: 1, 2
allow_list:
  key: allow_list:layer_name
  valid: one comma-separated string of node names, not a Python list
  example: first_node, second_node
custom_layers_names_list:
  key: advanced_options:custom_layers_names_list
  valid: one comma-separated string of output tensor names, not a Python list
  example: first_output, second_output
net_inelement_type:
  key: advanced_options:net_inelement_type
  valid: one comma-separated string with an integer for each input, such as 0 for uint8 or 1 for int8
  example: "0"
batch_mode: {key: "advanced_options:batch_mode", valid: 0 or 1, example: 0}
max_num_subgraph_nodes: {key: "advanced_options:max_num_subgraph_nodes", valid: a positive number, example: 846}
temp_buffer_dir:
  key: advanced_options:temp_buffer_dir
  valid: an existing folder whose path has at most 64 characters
  example: /tmp
mixed_precision_factor:
  key: advanced_options:mixed_precision_factor
  valid: above 1 (the latency that you accept, divided by the 8-bit latency), or -1 for no automatic mixed precision
  example: 1.2
nms_type: {key: "object_detection:nms_type", valid: "a kind of NMS that these tools support; 0 is the upright box overlap", example: 0}
keep_top_k: {key: "object_detection:keep_top_k", valid: "at most the `max_detections` of the TFLite model"}
inference_precision_mode: {valid: "fixed point, or floating point with more than 8 bits"}
tfr_optimization_type: {key: "advanced_options:enable_tfr_optimization", valid: "0, 1 or 2", example: 0}
concat_no_op_type: {valid: 0 or 1}
same_scale_tensors: {valid: a well-formed list in `copy_tensor_quant_spec`}
max_dynamic_dims: {valid: "made of `name=maximum` entries, each maximum a positive integer"}

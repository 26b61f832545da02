# What stops the compile of a TFLite model. Each row was read in TI's delegate of tools 11_02_04_00, and run in it.
#   nodes: which nodes a row is tried on. `all`; those `unlisted` in an allow list; those that TIDL has `parsed`, whether
#          or not it accepts them; those that it has parsed and `refused`; the `offloaded` ones; or
#          the `first` of each subgraph
#   ops, when: as in operator-limits.yaml. `node` is as in tflite-wrong-forms.yaml, and `computed` has the names of all
#          nodes' outputs. For `first`, `entering` and `leaving` have the subgraph's inputs and outputs, and
#          `members` counts its nodes
#   step:  the snippet that cures it, in steps/tflite-model.yaml
#   only_sometimes: whether it fails depends on what happens to be in memory

# TFLite refuses these before it asks TIDL.
custom-operator:
  nodes: all
  when: >-
    node.attr.code == 32 and node.op not in ["TFLite_Detection_PostProcess", "AudioSpectrogram", "Mfcc", "NumericVerify"]
  form: the node `{{ node.name }}` has the custom operator {{ node.op }}
  cause: TFLite has no code for this operator, and cannot load the model unless your program registers it
  advice: write the layer with built-in operators or cut it off the model, and convert the model again
  step: built-in
dynamic-tensor:
  nodes: all
  ops: [RESHAPE, RESIZE_BILINEAR, RESIZE_NEAREST_NEIGHBOR, PAD, TILE, TRANSPOSE_CONV, FILL, WHERE]
  when: >-
    node.op == "WHERE"
    or node.is_variable(0) and node.sources[0].op != "SHAPE" and node.op in ["TRANSPOSE_CONV", "FILL"]
    or node.is_variable(1) and node.sources[-1].op != "SHAPE" and node.op not in ["TRANSPOSE_CONV", "FILL"]
  form: the output size of the {{ node.op }} `{{ node.name }}` is computed at run time
  cause: TFLite gives the TIDL delegate only models in which every size is known before the first run
  advice: >-
    {{ "cut the model before this node, and do the rest in your application" if node.op == "WHERE" else
    "give every input axis a fixed size, the batch too (`batch_size=1` in `tf.keras.Input`), and convert the model again" }}

# The delegate crashes on these while it checks the nodes.
allow-list:
  nodes: unlisted
  when: node.attr.code != 0
  form: "`allow_list:layer_name` leaves out the {{ node.op }} `{{ node.name }}`"
  cause: TI's TFLite delegate crashes as it reports a node that is not on the allow list
  advice: remove the allow list, and name the nodes that must stay on Arm in `deny_list:layer_name`
  step: no-allow-list
packed-weights:
  nodes: parsed
  ops: [CONV_2D, DEPTHWISE_CONV_2D, TRANSPOSE_CONV, FULLY_CONNECTED, ADD, SUB, MUL, DIV]
  when: node.constants | map(attribute="name") | select("in", computed) | list
  form: the weights of the {{ node.op }} `{{ node.name }}` are stored compressed, for example as float16
  cause: TIDL reads the weights before the DEQUANTIZE or DENSIFY node that unpacks them has run, and crashes
  advice: convert the model again in float32, with no `optimizations` and no `supported_types`; TIDL does its own quantization
  step: float32
computed-filter:
  nodes: parsed
  ops: [CONV_2D, DEPTHWISE_CONV_2D, TRANSPOSE_CONV]
  when: node.is_variable(1)
  form: the filter of the {{ node.op }} `{{ node.name }}` is computed at run time
  cause: TIDL reads every filter as a constant, and crashes if it is not one
  advice: &deny-name keep the node on Arm. If you have a deny list already, add the names to it
  step: deny-name
reshape-without-shape:
  nodes: parsed
  ops: [RESHAPE]
  when: not node.input(1).name
  form: the RESHAPE `{{ node.name }}` has its shape as an option, and not as a second input
  cause: TIDL reads the second input of every RESHAPE, and crashes if there is none
  advice: &deny-type >-
    keep every {{ node.op }} on Arm, by its operator number {{ node.attr.code }}. If you have a deny list already, add
    the number to it
  step: deny-type
integer-constant:
  nodes: parsed
  ops: [ADD, SUB, MUL, DIV]
  when: node.output.type == "int32" and node.constants
  form: the {{ node.op }} `{{ node.name }}` has an int32 constant
  cause: TIDL reads the scale of every integer constant, and crashes if it has none
  advice: *deny-name
  step: deny-name

# The delegate records no reason for this refusal, and later reads past the end of its list of reasons.
unrecorded-refusal:
  nodes: refused
  ops: [CONCATENATION]
  when: node.rank != 4
  form: TIDL refuses the CONCATENATION `{{ node.name }}`, whose inputs have {{ node.rank }} axes
  cause: TI's TFLite delegate records no reason for this refusal, and then often crashes as it writes down the reasons
  advice: >-
    put the node on the deny list, so that TIDL does not check it; it stays on Arm either way. If you have a deny list
    already, add the names to it
  step: deny-name
  only_sometimes: true

# TIDL accepts these, and then cannot import their subgraph.
transpose:
  nodes: offloaded
  ops: [TRANSPOSE]
  form: TIDL accepts the TRANSPOSE `{{ node.name }}`, but cannot import it
  cause: the import of a TFLite subgraph with a TRANSPOSE fails in `tidl_optimizeNet`, whatever the permutation
  advice: *deny-type
  step: deny-type
pack:
  nodes: offloaded
  ops: [PACK]
  form: TIDL accepts the PACK `{{ node.name }}`, but cannot import it
  cause: TIDL has no layer for a PACK, except in a resize that is made of two PACK nodes and a RESHAPE
  advice: *deny-name
  step: deny-name
subtracted-tensor:
  nodes: offloaded
  ops: [SUB]
  when: node.constants and node.constants[0].wide_axes | length > 1
  form: the SUB `{{ node.name }}` has a constant of the shape {{ node.constants[0] }}
  cause: TIDL loses the constant of a TFLite SUB, and then finds an input without a size
  advice: *deny-type
  step: deny-type
joined-constant:
  nodes: offloaded
  ops: [CONCATENATION]
  when: node.constants
  form: the CONCATENATION `{{ node.name }}` has a constant input
  cause: TIDL does not import the constants of a TFLite CONCATENATION, and then misses that input
  advice: *deny-name
  step: deny-name
wide-concatenation:
  nodes: offloaded
  ops: [CONCATENATION]
  when: node.inputs | length > 24
  form: the CONCATENATION `{{ node.name }}` has {{ node.inputs | length }} inputs
  cause: a TIDL layer takes at most 24 inputs, and the importer does not check that
  advice: join the tensors in two levels, so that no CONCATENATION has more than 24 inputs
computed-matrix:
  nodes: offloaded
  ops: [FULLY_CONNECTED]
  when: node.is_variable(1)
  form: the weights of the FULLY_CONNECTED `{{ node.name }}` are computed at run time
  cause: TIDL imports a FULLY_CONNECTED only with constant weights
  advice: *deny-name
  step: deny-name
long-name:
  nodes: offloaded
  when: >-
    node.variables | length > 1 and node.variables | map(attribute="name") | map("length") | max >= 512
    or node.writes_model_output and node.name | length >= 512
  form: a tensor of the {{ node.op }} `{{ node.name[:60] }}` has a name of 512 characters or more
  cause: TIDL keeps at most 511 characters of a name, and then cannot connect the tensor
  advice: >-
    give the layers and the model shorter names, and convert the model again; the converter joins the names of all the
    layers that it fuses
repeated-name:
  nodes: offloaded
  when: node.name in computed and node.name != node.output.name
  form: several tensors have the name `{{ node.name }}`
  cause: TIDL connects layers by the names of their tensors
  advice: give each tensor a name of its own where you write the model
lone-softmax:
  nodes: first
  ops: [SOFTMAX]
  when: node.rank == 2 and members == 1
  form: the SOFTMAX `{{ node.name }}` is a subgraph on its own
  cause: the compile of a subgraph that is only a SOFTMAX on two axes can crash
  advice: *deny-name
  step: deny-name
  only_sometimes: true
divided-detector:
  nodes: first
  when: splits_detector
  form: the heads and the post-processing of the SSD are not all in one subgraph
  cause: TIDL takes over `TFLite_Detection_PostProcess` only if it is in one subgraph with all its heads
  advice: >-
    keep the post-processing on Arm, with the operator number 32 in `deny_list:layer_type`. The older option `deny_list`
    does not do that
  step: deny-detection
many-inputs:
  nodes: first
  when: entering | length > 32
  form: the subgraph that starts at `{{ node.name }}` has {{ entering | length }} inputs
  cause: a subgraph takes at most 32 inputs, and the importer does not check that
  advice: pack the inputs into one tensor, and take it apart with STRIDED_SLICE inside the model
input-rank:
  nodes: first
  when: entering | rejectattr("rank", "in", [2, 3, 4]) | list
  form: >-
    {% set tensor = entering | rejectattr("rank", "in", [2, 3, 4]) | first %}
    the tensor `{{ tensor.name }}` enters a subgraph with the shape {{ tensor }}
  cause: an input of a TFLite subgraph must have 2, 3 or 4 axes
  advice: give the tensor 4 axes, or put the output tensors of the nodes that read it in `deny_list:layer_name`
input-type:
  nodes: first
  when: entering | rejectattr("type", "in", ["float32", "uint8", "int8"]) | list
  form: >-
    {% set tensor = entering | rejectattr("type", "in", ["float32", "uint8", "int8"]) | first %}
    the tensor `{{ tensor.name }}` enters a subgraph as {{ tensor.type }}
  cause: an input of a TFLite subgraph must be float32, or quantized to uint8 or int8
  advice: &border >-
    make the tensor float32, or put the output tensor of the offloaded node beside it in `deny_list:layer_name`; for a
    CAST, put 53 in `deny_list:layer_type`
output-type:
  nodes: first
  when: leaving | rejectattr("type", "in", ["float32", "uint8", "int8", "int16", "int32", "int64"]) | list
  form: >-
    {% set tensor = leaving | rejectattr("type", "in", ["float32", "uint8", "int8", "int16", "int32", "int64"]) | first %}
    the tensor `{{ tensor.name }}` leaves a subgraph as {{ tensor.type }}
  cause: an output of a TFLite subgraph must be float32, uint8, int8, int16, int32 or int64
  advice: *border
bytes-without-scale:
  nodes: first
  when: (entering + leaving) | selectattr("lacks_scale") | list
  form: >-
    {% set tensor = (entering + leaving) | selectattr("lacks_scale") | first %}
    the {{ tensor.type }} tensor `{{ tensor.name }}` at the border of a subgraph has no quantization parameters
  cause: TIDL reads the scale of every 8-bit input and output, and crashes if there is none
  advice: *border

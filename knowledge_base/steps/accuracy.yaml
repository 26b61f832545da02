give-tensors-16-bits:
  action: >-
    compile with 16 bits at this place, and keep any names that your list already has. Copy the tensor names exactly,
    because TIDL ignores a wrong one without a message
  snippet: options["advanced_options:output_feature_16bit_names_list"] = {{ loss.layers }}
  language: python
  if: loss.bits == 8 and loss_is_alone
  basis: reproduced

give-model-16-bits:
  action: compile the whole model with 16 bits, which makes it slower
  snippet: options["tensor_bits"] = 16
  language: python
  if: loss.bits == 8
  basis: reproduced

quantize-asymmetrically:
  action: >-
    compile with asymmetric quantization, which gives each channel's weights their own scale. It needs the conversion
    layers, and level 2 keeps it from cutting off large values
  snippet: |
    options["advanced_options:quantization_scale_type"] = 4
    options["advanced_options:add_data_convert_ops"] = 3
    options["accuracy_level"] = 2
  language: python
  if: may_become_asymmetric
  basis: reproduced

keep-blamed-nodes-on-arm:
  action: put the layer's nodes on the deny list, so that they run on Arm in floating point, and compile again
  snippet: |
    options["deny_list:layer_name"] = {{ loss.nodes }}
    options["advanced_options:add_data_convert_ops"] = 3  # without it, the new subgraph's compile can hang
  language: python
  if: loss.nodes
  applies: {sdk: ">=8.5"}
  basis: reproduced

trace-into-empty-folder:
  action: >-
    move the old traces away, run one input again with `debug_level` 4, and copy all the new `/tmp/tidl_trace*` files
    into an empty folder
  snippet: mv /tmp/*tidl_trace* "$(mktemp -d)"
  basis: inferred

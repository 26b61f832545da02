# How TIDL's binary artifacts are laid out. From `itidl_ti.h` and `itidl_io.h` in TI's source, and checked on real files
# of SDK 8.2 to 11.1. Every number in a file is a little-endian 32-bit word.

# The words at the start of a network file that no release has moved, by offset.
network_head: {version: 0, device: 4, layers: 8, weight_bytes: 12, style: 32, calibration: 36, iterations: 60,
               plan_offset: 64}
# This bit of `calibration`, which `accuracy_level` 0 sets, lets TIDL cut off biases to keep the scale of the weights.
bias_clipping: 64
# In place of the device, this word marks a file that holds several subgraphs.
combined_marker: 0xFF00FF00

# The rest of the head. `slots` is the number of C7x cores for which it has room. Where one of the words at `appended`
# is set, data of `partial_init_during_compile` follows the last section. A network of a version that no layout lists
# is held against them all. That of 10.0 is one of these, but which is not known.
network_layouts:
  - {versions: ["0x20230802", "0x20240401", "0x20240719"], calibrated: 72, cores: 92, sections: 96}
  - versions: &from_10_0 ["0x20240719", "0x20241120", "0x20250429", "0x20250630", "0x20250821", "0x20251208",
                          "0x20260423"]
    slots: 1
    appended: 72
    calibrated: 76
    cores: 96
    sections: 104
  - {versions: *from_10_0, slots: 2, appended: 72, calibrated: 80, cores: 100, sections: 104}
  - {versions: *from_10_0, slots: 4, appended: 72, calibrated: 88, cores: 108, sections: 112}

# A network without a section table ends with its memory plan, whose size depends only on the number of layers.
plan_bytes:
  "0x20211201": {fixed: 536720, per_layer: 4776}

# The low byte of the device word.
devices: {0: [j721e], 1: [j721s2, j784s4, j742s2], 4: [am62a, j722s]}
quantization_styles:
  2: {name: symmetric, is_symmetric: true}
  3: {name: "symmetric, with scales that are powers of two", is_symmetric: true}
  5: {name: "asymmetric, from a quantized TFLite model"}
  6: {name: asymmetric}

# An io file, by its size: some words, then an array for each field of the inputs, then the same for the outputs.
# An array has one word for each slot, but a name takes `name_bytes`.
name_bytes: 512
io_layouts:
  37256:
    <<: &four_dimensions
      inputs: [format, resize_type, resize_width, resize_height, width, height, channels, pitch, batch, pad_left,
               pad_top, pad_right, pad_bottom, pad_channels, raw_type, type, zero_point, layout, data_id, scale, name]
      outputs: [width, height, channels, pitch, batch, pad_left, pad_top, pad_right, pad_bottom, pad_channels, type,
                data_id, name, scale, zero_point, layout]
    words: 2
    slots: [32, 32]
  37272: {<<: *four_dimensions, words: 6, slots: [32, 32]}
  37912:
    <<: &six_dimensions
      words: 6
      inputs: [format, resize_type, resize_width, resize_height, width, height, channels, dim2, dim1, pitch, batch,
               pad_left, pad_top, pad_right, pad_bottom, pad_channels, raw_type, type, zero_point, layout, data_id,
               scale, name]
      outputs: [width, height, dim2, dim1, channels, pitch, batch, pad_left, pad_top, pad_right, pad_bottom,
                pad_channels, type, data_id, name, scale, zero_point, layout, rank]
    slots: [32, 32]
  151576: {<<: *six_dimensions, slots: [128, 128]}
  93976: {<<: *six_dimensions, slots: [32, 128]}
  187928: {<<: *six_dimensions, slots: [64, 256]}
  375832: {<<: *six_dimensions, slots: [128, 512]}
  94616:
    <<: &with_buffer_sizes
      words: 6
      inputs: [format, resize_type, resize_width, resize_height, width, height, channels, dim2, dim1, pitch, batch,
               pad_left, pad_top, pad_right, pad_bottom, pad_channels, raw_type, type, zero_point, layout, data_id,
               scale, name, buffer_size]
      outputs: [width, height, dim2, dim1, channels, pitch, batch, pad_left, pad_top, pad_right, pad_bottom,
                pad_channels, type, data_id, name, scale, zero_point, layout, buffer_size, rank]
    slots: [32, 128]
  189208: {<<: *with_buffer_sizes, slots: [64, 256]}
  378392: {<<: *with_buffer_sizes, slots: [128, 512]}
element_types: [uint8, int8, uint16, int16, uint32, int32, float32, uint64, int64, bool]
tensor_layouts: [NCHW, NHWC]

# How layer traces are read and judged. A figure in dB is a signal-to-noise ratio against the float model.
basis: >-
  the thresholds for accuracy come from small models, and one input was compared, so confirm the result with your own
  test set

# By the bits of the network: accuracy is lost if the worst part of an output is below this.
lost_db: {8: 15, 16: 20, 32: 50}

# What the reader needs while it measures.
thresholds:
  good_db: 20  # Below this, the weakest layer is named even if accuracy does not count as lost.
  blamed_share: 0.3  # The first layer that adds this share of the largest addition to the output's error is blamed.
  most_replays: 28  # Each costs one inference at most.
  part_ratio: 4  # The channels of an output are judged in two parts if one part is this many times larger.
  input_db: 30  # Below this, TIDL did not receive the given input.
  input_fit_db: 25  # Above this, a change of order, mean and scale explains what TIDL received.
  clipped_share: 0.04  # A range is too narrow if it cuts off this share of a tensor's values.
  unused_range: 0.125  # A range is too wide if a tensor uses less of it than this.
  channel_span: 8  # Channels are unequal if the largest is this many times the size of a small one.
  source_share: 0.05  # Such a tensor is blamed in place of its reader, if it adds this share of what the reader adds.
  wrong_layer_db: 6  # Below this, apart from clipping and rounding, a trace is not the result of its layer.
  foreign_share: 0.5  # If this share of the layers are so, the traces are of another model.
  unjudged_layers: 12  # With more traced layers than this after a choosing operator, the verdict is not `ok`.
  run_seconds: 120  # Files whose dates are further apart, with none between them, are of two runs.

# What the rules need to tell the causes apart.
causes:
  merge_span: 8  # One input of an Add or a Concat is this many times the size of another.
  outlier_span: 12  # The largest value is this many times the size that 99% of the values stay under.
  weight_span: 25  # The largest weight of a layer, or of one output channel, is this many times a typical one.
  small_levels: 12  # Unequal channels do harm if a small one reaches no more levels than this.
  ordinary_rest_db: 20  # Ordinary rounding of weights leaves a layer above this.
  offset_share: 0.5  # The biases are wrong if this share of a layer's error is a constant in each channel.
  plain_share: 0.8  # `good_db` is needed if a layer with one of these spans adds this share of the error,
  plain_gain_db: 10  # and the output would gain this much without it.
  spread_share: 0.35  # If the blamed layer adds less than this share of the error, it has no fault of its own.

# By network version: where the `first` layer's output is described in the network file, the `size` of a layer, and the
# offsets of the output's fields. From `sTIDL_DataParams_t` in TI's `itidl_ti.h`. The ids must confirm a layout.
layer_records:
  "0x20251208": {first: 1876, size: 1848, id: 0, type: 4, scale: 32, zero_point: 36}
element_types: [uint8, int8, uint16, int16, uint32, int32, float32, uint64, int64]

# A conversion layer's two sides hold one tensor of the model, and one of them has such an ending.
name_endings: [_netFormat, _original]

# Where one of these leaves one value for each channel, only the first value of its trace is right.
pooling_operators: [GlobalAveragePool, GlobalMaxPool, AveragePool, MaxPool, ReduceMean]
# A small error can change what these choose, so the tensors before them are judged in place of the outputs.
choosing_operators: [ArgMax, ArgMin, TopK, NonMaxSuppression, NonZero]
moving_operators: [Reshape, Transpose, Flatten, Squeeze, Unsqueeze, Identity, Cast]
# All the values of these have one unit, so small ones are not judged apart from large ones.
probability_operators: [Softmax, Sigmoid]
# These read 16-bit tokens in a transformer, where a list of 16-bit layers did not help in TI's reference code.
token_operators: [LayerNormalization, ReduceMean, MatMul]

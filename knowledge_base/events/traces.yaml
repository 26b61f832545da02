# What layer traces show. A figure in dB is a signal-to-noise ratio, a share is from 0 to 1, and a flag is 0 or 1.
accuracy_measured:
  about: the traces against the float model; `output` is the worst output or part of one, and `layers` were compared
  fields: {output: str, output_db: float, limit_db: float, is_lost: int, has_input: int, layers: int}
accuracy_lost:
  about: >-
    the `tensor` that is blamed, also for a loss too small to count as `is_lost`, and the `nodes` that compute it. It adds
    a `share` of the output's error, and so many `others` add much too; `without_db` estimates the output without it.
    `layers` lists it with those and with the tensors
    that inherit its range. `part` is `clipping`, `rounding` or `rest`. `is_input`, `is_output` and `is_converted` are
    about its subgraph's border, and `reads_input` about the model's.
    `usual_range_used` is the median of all layers, and the table `accuracy` explains
    the spans and `offset_share`. A small channel reaches `small_levels` levels. `form` is the row of `wrong-forms` that `form_node` has
  fields: {tensor: str, layers: str, subgraph: int, nodes: str, ops: str, others: int, is_lost: int, share: float,
           without_db: float, part: str, bits: int, is_input: int, is_output: int, ends_model: int, is_converted: int, feeds_tokens: int,
           rest_db: float, clipped: float, range_used: float, usual_range_used: float, channel_span: float,
           merge_span: float, outlier_span: float, weight_span: float, filter_span: float, small_levels: int, form: str,
           form_node: str, offset_share: float, reads_input: int}
input_differs:
  about: >-
    TIDL received another input than the given one. `arrangement` is `same`, `reversed`, `channels_last`,
    `channels_first` or `unrelated`. Each channel was multiplied by one of `gains`, and then one of `offsets` was added
  fields: {tensor: str, arrangement: str, gains: str, offsets: str}
board_compared:
  about: the board's traces against the PC's; if some `layers` are `differing`, the other fields are of the first
  fields: {layers: int, differing: int, id: int, subgraph: int, tensor: str, nodes: str, is_input: int}
traces_stale:
  about: a file that is not of this run; the `sign` is `foreign`, `two_runs`, `older`, `other_compile` or `other_model`
  fields: {folder: str, sign: str}
trace_unusable:
  about: a trace that was left out; the `problem` is `missing`, `length`, or a `size` that the model's tensor has not
  fields: {folder: str, layer: str, problem: str}
traces_not_measured:
  about: >-
    the `obstacle` to a judgement: `no_model`, `not_onnx`, `no_layer_list`, `no_scales`, `no_tensors`, `no_input`,
    `no_signal`, `cores`, `unnamed_subgraphs`, `unpaired`, `after_choice`, or `runtime_` and `absent`, `unsuited` or `failed`
  fields: {obstacle: str}

# What layer traces show. The thresholds are in the table `accuracy`.
accuracy_was_measured:
  about: layer traces were compared with the float model, which overrides what is predicted of the results
  any: accuracy_measured
loss:
  about: the tensor that is blamed for the error of the output
  match: accuracy_lost
loss_place:
  about: the start of a title that names that tensor
  is: >-
    loss and (("accuracy is lost" if loss.is_lost or loss.form else "accuracy is fair, and weakest") ~ " at `" ~ loss.tensor ~ "`")
loss_is_alone:
  about: the output is estimated to be accurate once that tensor is
  is: loss and loss.without_db >= ref.accuracy.lost_db[8]
symmetric_network:
  about: a network of the artifacts with symmetric quantization
  match: {kind: artifact_network, where: {is_symmetric: 1}}
asymmetric_network:
  about: a network of the artifacts has asymmetric quantization
  any: {kind: artifact_network, where: {quantization: asymmetric}}
biases_are_clipped:
  about: a network of the artifacts was compiled with `accuracy_level` 0, or with `bias_clipping`
  any: {kind: artifact_network, where: {clips_biases: 1}}
may_become_asymmetric:
  about: the artifacts have 8 bits and symmetric quantization, and their SoC and release also have asymmetric quantization
  is: >-
    symmetric_network and symmetric_network.bits == 8 and symmetric_network.socs and symmetric_network.socs != "j721e"
    and "8." not in (symmetric_network.sdks or "")
loss_range_is_unused:
  about: this input uses little of that tensor's range, though it fills those of most other layers
  is: loss and not loss.is_input and loss.range_used < ref.accuracy.thresholds.unused_range <= loss.usual_range_used
loss_has_unequal_values:
  about: large channels, a large input or a few outliers leave the rest of that tensor too few levels
  is: >-
    loss and loss.bits < 32 and (loss.part != "rest" or loss.weight_span or loss.merge_span >= ref.accuracy.causes.merge_span)
    and (loss_range_is_unused or loss.outlier_span >= ref.accuracy.causes.outlier_span
         or (loss.channel_span >= ref.accuracy.thresholds.channel_span
             and loss.small_levels <= ref.accuracy.causes.small_levels))
loss_is_in_biases:
  about: the channels of that tensor are shifted, although its values and its layer's weights are of ordinary sizes
  is: >-
    loss and loss.part == "rest" and loss.bits == 8 and not loss_has_unequal_values
    and 0 < loss.weight_span < ref.accuracy.causes.weight_span and (loss.offset_share or 0) >= ref.accuracy.causes.offset_share
    and (biases_are_clipped or loss.rest_db < ref.accuracy.causes.ordinary_rest_db)
loss_sort:
  about: >-
    which rule explains the loss, the first that fits: `form`, `conversion`, `calibration`, `biases`, `rounding` where the
    loss is spread, `range`, `weights`, `computation`, or else `rounding`
  is: >-
    none if not loss
    else "form" if loss.form
    else "conversion" if loss.part == "rest" and loss.is_output and not loss.is_converted and asymmetric_network
    else "calibration" if (loss.part == "clipping" and (loss.is_input or not loss_has_unequal_values))
                          or (loss.range_used < ref.accuracy.thresholds.unused_range
                              and (loss.is_input or loss.usual_range_used < ref.accuracy.thresholds.unused_range))
    else "biases" if loss_is_in_biases
    else "rounding" if loss.share < ref.accuracy.causes.spread_share and loss.bits < 32
    else "range" if loss_has_unequal_values
    else "weights" if loss.part == "rest" and loss.bits == 8 and loss.weight_span >= ref.accuracy.causes.weight_span
    else "computation" if loss.part == "rest" and (loss.bits > 8 or not loss.weight_span
                                                   or loss.rest_db < ref.accuracy.causes.ordinary_rest_db)
    else "rounding"

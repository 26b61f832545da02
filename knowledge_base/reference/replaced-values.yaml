# What the importer puts in place of a value that it cannot use, what follows from that, and what to do.
argmax_axis:
  title: TIDL computes ArgMax over the channels, and not over the axis that the model gives
  effect: the result differs from the model's
  action: remove the ArgMax layer from the prototxt, and compute it in the application
batch:
  title: TIDL changed the model's batch size to 1
  effect: the network takes one frame, although the model's input has several
  action: set the first dimension of the input in the prototxt to 1, and run the network once for each frame
cores:
  title: TIDL compiled the model for one C7x, although the options ask for several
  effect: no layer of this model can be divided among cores, so the importer fell back to `inference_mode` 0
  action: set `inference_mode` to 0 and `num_cores` to 1, and use the other cores for other models or frames
direction:
  title: the prototxt has no `offset_dir`, so TIDL uses -1.57
  effect: if the model was trained with another value, the 3-D boxes point the wrong way
  action: add `offset_dir` to the prototxt's `prior_box_3dod_param`, with the value from the model's training
box_coder:
  title: the detector's configuration has no `faster_rcnn_box_coder`, so TIDL decodes boxes with its default scales
  effect: if the model was trained with another coder or other scales, the boxes are misplaced
  action: give TIDL the `pipeline.config` with which the model was trained, with its `box_coder`
anchors:
  title: the detector's configuration sets the strides or offsets of its anchors, which TIDL does not support
  effect: the importer stops reading the configuration at that setting, so the boxes may be wrong
  action: leave out the detector's configuration, and decode the boxes in the application
calibration_switch:
  title: TIDL could not read a calibration option as a number, and used its default
  effect: the model was not calibrated as the options ask
  action: set the option that the line names to 0 or 1, and not to `True` or `False`
yuv_conversion:
  title: TIDL added no conversion layers, because the input is YUV
  effect: the network's inputs and outputs keep TIDL's own types and layout, whatever `addDataConvertToNet` asks
  action: leave `addDataConvertToNet` out of the configuration, and convert the outputs in the application
offsets:
  title: TIDL clips the offsets of a deformable convolution
  effect: calibration found offsets beyond TIDL's limit, so the layer's result differs from the model's where they occur
  action: check the model's accuracy; if it is too low, limit the offsets in training
scatter_index:
  title: a scatter layer got an index outside its tensor, and TIDL left that element out
  effect: the layer's output lacks those updates
  action: check that the indices fit the tensor, and that they reach TIDL as integers and are not quantized

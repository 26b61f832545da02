# What can be wrong in a detection prototxt that TIDL can parse, and what to change in the file. The importer has
# messages for the first ten, which grammars/detection.lark names.
#
# A row with an `if` is checked in the file itself: once for the detector, or for `each` block of a name. The condition
# sees the fields of that block, the detector, its `detection_output_param` and its `nms_param`. It also sees the name
# of the detector's `block`, its count of `heads`, its `kind` (a row of `detectors` in prototxt-format.yaml), whether it
# is compiled `for_onnxruntime`, and what the `model` shows: its `width` and `height`, its count of `outputs`,
# the operator that makes its `scores`, its `background` class and the `size_variance` of its decoder. `effect` is
# `refused` (the default), `harmful` or `note`. The finding cites `field`, and `value` is an expression for the right
# value of that field.
outputs:
  problem: has a different number of `output` fields than the model has outputs
  remedy: write one `output` field for each output of the model, with the name that the model uses
anchors:
  each: yolo_param
  if: anchor_width | length != anchor_height | length or not anchor_width
  problem: has a `yolo_param` block with different numbers of `anchor_width` and `anchor_height` fields
  remedy: give every anchor of each `yolo_param` block one `anchor_width` and one `anchor_height`
no_heads:
  if: not heads
  problem: describes no detection head
  remedy: add one `yolo_param` block for each YOLO head, or one `box_input` and one `class_input` for each other head
head_pairs:
  if: block in ("caffe_ssd", "tidl_retinanet", "ssd") and box_input | length != class_input | length
  field: box_input
  problem: has different numbers of `box_input` and `class_input` fields
  remedy: give each head one `box_input` and one `class_input`
head_names:
  problem: does not lead TIDL to all the heads of the model
  remedy: set each `input`, `box_input` and `class_input` to the output name of a head's last Conv, as Netron shows it
input_size:
  if: block in ("caffe_ssd", "centernet") and not (in_width and in_height)
  field: in_width
  value: 'model.width ~ " in_height: " ~ model.height if model.width else ""'
  problem: lacks `in_width` or `in_height`
  remedy: add `in_width` and `in_height` with the size of the model's input
step:
  each: prior_box_param
  if: not (step or step_w or step_h)
  problem: has a `prior_box_param` block without a step size
  remedy: add `step`, or both `step_w` and `step_h`, to every `prior_box_param` block
variance:
  each: prior_box_param
  if: variance and variance | length != 4 + 2 * (num_keypoint or 0)
  field: variance
  problem: has a `prior_box_param` block with a wrong number of `variance` fields
  remedy: give every `prior_box_param` block four `variance` fields, and two more for each keypoint
anchor_param:
  each: anchor_param
  if: not (aspect_ratio and scales_per_octave)
  problem: has an `anchor_param` block without `aspect_ratio` or `scales_per_octave`
  remedy: add at least one `aspect_ratio`, and a `scales_per_octave` of 1 or more
range:
  problem: lacks the limits of the point cloud
  remedy: add `min_x`, `max_x`, `min_y`, `max_y`, `min_z` and `max_z`
yolov8_block:
  problem: has a `tidl_yolo` block, but the model has the heads of YOLOv8, which need a `caffe_ssd` block
  because: "`tidl_yolo` reads boxes, objectness and classes from one tensor, and this model keeps boxes and classes apart"
  remedy: >-
    write a `caffe_ssd` block without `prior_box_param`. Give each head a `box_input` with the 4 channels after the
    distribution (DFL) is reduced, and a `class_input` before the sigmoid. Set `score_converter` SIGMOID, `code_type`
    CODE_TYPE_DIST2BBOX, and `meta_arch_type` 8
prior_count:
  if: kind.has_priors and prior_box_param | length < heads
  field: prior_box_param
  problem: has fewer `prior_box_param` blocks than heads
  because: TIDL takes one block of anchors for each head, and crashes when one is missing
  remedy: add the missing `prior_box_param`, so that each `box_input` has one, in the same order
spare_priors:
  if: kind.has_priors and prior_box_param | length > heads > 0
  effect: harmful
  field: prior_box_param
  problem: has more `prior_box_param` blocks than heads
  because: TIDL pairs heads and blocks by their position, so a head is left out or gets another head's anchors
  remedy: give each `prior_box_param` one `box_input` and one `class_input`, in the same order
too_many_heads:
  if: heads > 16
  problem: has more than 16 heads
  because: TIDL keeps the heads in an array of 16, and does not check their number
  remedy: keep at most 16 heads, or compile without the prototxt, which leaves the post-processing on Arm
too_many_anchors:
  each: yolo_param
  if: anchor_width | length > 16
  problem: has a head with more than 16 anchors
  because: TIDL keeps a head's anchors in an array of 16, and does not check their number
  remedy: keep at most 16 anchors in a head, or compile without the prototxt, which leaves the post-processing on Arm
no_classes:
  if: kind.code_types and not num_classes and not model
  effect: harmful
  field: num_classes
  problem: gives no `num_classes` above 0
  because: TIDL then takes the detector to have no classes
  remedy: set `num_classes` in `detection_output_param` to the number of classes that the model was trained with
no_keep_top_k:
  if: kind.code_types and not keep_top_k > 0
  effect: harmful
  field: keep_top_k
  value: "200"
  problem: gives no `keep_top_k` above 0, so the detection output has no valid size
  because: the default is -1, and TIDL uses it as the number of boxes in the output, yet ends the compile as successful
  remedy: set `keep_top_k` in `detection_output_param` to the most boxes that you want for one frame
no_top_k:
  if: kind.code_types and not top_k > 0
  effect: harmful
  field: top_k
  value: "200"
  problem: gives no `top_k` above 0, so no box goes on to the NMS
  because: the default is -1, and TIDL's decoder takes it as the most boxes for each class, not as "no limit"
  remedy: set `top_k` in the `nms_param` of `detection_output_param`
no_threshold:
  if: kind.code_types and confidence_threshold is not defined
  effect: harmful
  field: confidence_threshold
  value: "0.3"
  problem: has no `confidence_threshold`, so TIDL keeps boxes of any score
  because: without the field there is no threshold, and every box goes on to the NMS
  remedy: add `confidence_threshold` to `detection_output_param`
threshold_too_high:
  if: confidence_threshold >= 1 and score_converter != "IDENTITY"
  effect: harmful
  field: confidence_threshold
  value: confidence_threshold / 100 if 1 < confidence_threshold < 100 else 0.3
  problem: has a `confidence_threshold` of 1 or more, which no score reaches
  because: scores are from 0 to 1, and not percentages
  remedy: give `confidence_threshold` as a fraction
overlap_out_of_range:
  if: kind.code_types and nms_threshold > 1
  effect: harmful
  field: nms_threshold
  value: nms_threshold / 100 if nms_threshold < 100 else 0.45
  problem: has an `nms_threshold` above 1, so no overlapping box is removed
  because: the overlap of two boxes is from 0 to 1, and not a percentage
  remedy: give `nms_threshold` as a fraction
class_0_is_background:
  if: >-
    kind.code_types and not kind.has_priors and not background_label_id and model.scores != "Softmax"
    and (block == "tidl_yolo" or model.scores or score_converter == "SIGMOID" or block == "caffe_ssd")
  effect: harmful
  field: background_label_id
  value: "-1"
  problem: leaves `background_label_id` at 0, so class 0 is never reported
  because: TIDL skips the background class, and this kind of detector has none
  remedy: set `background_label_id` in `detection_output_param` to -1, which means no background class
real_class_is_background:
  if: block == "tidl_yolo" and 0 < background_label_id < num_classes
  effect: harmful
  field: background_label_id
  value: "-1"
  problem: makes a real class the background with `background_label_id`, so that class is never reported
  because: TIDL skips the background class, and a YOLO detector has none
  remedy: set `background_label_id` to -1, which means no background class
other_background:
  if: model.background is number and (background_label_id or 0) != model.background
  effect: harmful
  field: background_label_id
  value: model.background
  problem: has another `background_label_id` than the model, so the background is reported as an object
  because: the model's own post-processing cuts another class from the scores. If the field is left out, TIDL takes 0
  remedy: set `background_label_id` in `detection_output_param` to the class that the model leaves out
softmax_for_sigmoid:
  if: >-
    block in ("caffe_ssd", "tidl_retinanet") and (score_converter or "SOFTMAX") == "SOFTMAX" and (model.scores == "Sigmoid"
    or (not model.scores and not kind.has_priors and (block == "caffe_ssd" or not score_converter)))
  effect: harmful
  field: score_converter
  value: '"SIGMOID"'
  problem: leaves `score_converter` at SOFTMAX, but this detector's scores need a sigmoid
  because: TIDL applies a softmax unless it is told otherwise, so the scores of every box are wrong
  remedy: set `score_converter` in the detector's block
sigmoid_for_softmax:
  if: block in ("caffe_ssd", "tidl_retinanet") and score_converter == "SIGMOID" and model.scores == "Softmax"
  effect: harmful
  field: score_converter
  value: '"SOFTMAX"'
  problem: sets `score_converter` to SIGMOID, but the model makes its scores with a softmax
  because: TIDL replaces the model's own post-processing, so the scores of every box are wrong
  remedy: set `score_converter` in the detector's block
raw_scores:
  if: score_converter == "IDENTITY" and model.scores
  effect: harmful
  field: score_converter
  value: model.scores | upper
  problem: sets `score_converter` to IDENTITY, but the model converts the scores after its heads
  because: TIDL replaces the model's own post-processing, so it compares raw values with the threshold
  remedy: set `score_converter` in the detector's block
no_variance:
  each: prior_box_param
  if: block == "caffe_ssd" and not variance and not variance_encoded_in_target
  effect: harmful
  field: variance
  value: "[0.1, 0.1, 0.2, 0.2]"
  problem: has a `prior_box_param` block without `variance`, so TIDL uses 1.0
  because: an SSD is nearly always trained with smaller values, and with 1.0 its boxes have wrong places and sizes
  remedy: add the four values of `variance` that the model was trained with, which usually are these
other_variance:
  each: prior_box_param
  if: >-
    block == "caffe_ssd" and variance | length >= 4 and not variance_encoded_in_target
    and (variance | max > 1 or (model.size_variance and (variance[2] - model.size_variance) | abs > 0.01))
  effect: harmful
  field: variance
  problem: has a `variance` that does not fit the model, so the boxes have wrong places and sizes
  because: TIDL multiplies the values of each box by these four numbers, and does not compare them with the model's decoder
  remedy: >-
    give the values that the model was trained with, usually 0.1, 0.1, 0.2 and 0.2. TensorFlow's scales, such as 10 and
    5, are their reciprocals
half_a_step:
  each: prior_box_param
  if: (step_w is defined) != (step_h is defined)
  effect: harmful
  field: step_w
  problem: has a `prior_box_param` block with only one of `step_w` and `step_h`
  because: with either of them TIDL ignores `step`, and takes the missing one as 0
  remedy: give both `step_w` and `step_h`, or only `step`
prior_fractions:
  each: prior_box_param
  if: min_size and min_size | max < 1
  effect: harmful
  field: min_size
  problem: has a `min_size` below 1, which TIDL takes as less than one pixel
  because: TIDL divides `min_size` and `max_size` by the size of the image
  remedy: give `min_size` and `max_size` in pixels of the input
other_image_size:
  each: prior_box_param
  if: (img_w or img_size or in_width) != in_width or (img_h or img_size or in_height) != in_height
  effect: harmful
  field: img_size
  problem: has a `prior_box_param` whose `img_size`, `img_w` or `img_h` differs from `in_width` and `in_height`
  because: TIDL divides the sizes and steps of the anchors by that size, so the boxes have wrong places and sizes
  remedy: remove `img_size`, `img_w` and `img_h`, so that TIDL uses `in_width` and `in_height`
mixed_anchor_units:
  each: yolo_param
  if: anchor_width and (anchor_width + anchor_height) | min <= 1 < (anchor_width + anchor_height) | max
  effect: harmful
  field: anchor_width
  problem: has an anchor of 1 or less among larger ones, which TIDL takes as a fraction of the whole image
  because: larger anchors are pixels. Such small values are usually anchors that were divided by the head's stride
  remedy: give every `anchor_width` and `anchor_height` in pixels of the input
framework_misspelt:
  if: framework != "MMDetection" and (framework or "") | lower | replace("-", "") in ("mmdetection", "mmdet", "mmyolo")
  effect: harmful
  field: framework
  value: "'\"MMDetection\"'"
  problem: has a `framework` that TIDL does not know, because only the exact text `MMDetection` counts
  because: with any other text, TIDL does not build the two outputs for boxes and labels
  remedy: correct the spelling of `framework`
two_outputs:
  if: >-
    for_onnxruntime and kind.code_types and output | length == 2 and (model.outputs or 2) == 2 and not num_keypoint
    and not (framework or "") | lower | replace("-", "") in ("mmdetection", "mmdet", "mmyolo")
  effect: harmful
  field: framework
  value: "'\"MMDetection\"'"
  problem: names two outputs, but lacks `framework` MMDetection, so TIDL builds other outputs
  because: only with that framework does TIDL build one output for the boxes with their scores, and one for the labels
  remedy: add the `framework` to the detector's block
one_output:
  if: for_onnxruntime and framework == "MMDetection" and output | length == 1 and (model.outputs or 1) == 1
  effect: harmful
  field: framework
  problem: names one output, but with `framework` MMDetection TIDL builds two
  because: TIDL then gives the labels an output of their own, which the model does not have
  remedy: remove the line with `framework`, so that the one output holds the boxes, scores and labels
many_candidates:
  if: top_k > 5000 and confidence_threshold < 0.05
  effect: note
  field: top_k
  value: "200"
  problem: keeps the `top_k` and `confidence_threshold` of an accuracy test, which can make inference slow
  because: the NMS compares all the boxes that pass the threshold, up to `top_k`
  remedy: for an application, lower `top_k`, and raise `confidence_threshold` to about 0.3

# What the importer finds wrong in a detection prototxt that it could parse, and what to change in the file.
outputs:
  problem: has a different number of `output` fields than the model has outputs
  remedy: write one `output` field for each output of the model, with the name that the model uses
anchors:
  problem: has a `yolo_param` block with different numbers of `anchor_width` and `anchor_height` fields
  remedy: give every anchor of each `yolo_param` block one `anchor_width` and one `anchor_height`
no_heads:
  problem: describes no detection head
  remedy: add one `yolo_param` block for each YOLO head, or one `box_input` and one `class_input` for each other head
head_pairs:
  problem: has different numbers of `box_input` and `class_input` fields
  remedy: give each head one `box_input` and one `class_input`
head_names:
  problem: does not lead TIDL to all the heads of the model
  remedy: set each `input`, `box_input` and `class_input` to the output name of a head's last Conv, as Netron shows it
input_size:
  problem: lacks `in_width` or `in_height`
  remedy: add `in_width` and `in_height` with the size of the model's input
step:
  problem: has a `prior_box_param` block without a step size
  remedy: add `step`, or both `step_w` and `step_h`, to every `prior_box_param` block
variance:
  problem: has a `prior_box_param` block with a wrong number of `variance` fields
  remedy: give every `prior_box_param` block four `variance` fields, and two more for each keypoint
anchor_param:
  problem: has an `anchor_param` block without `aspect_ratio` or `scales_per_octave`
  remedy: add at least one `aspect_ratio`, and a `scales_per_octave` of 1 or more
range:
  problem: lacks the limits of the point cloud
  remedy: add `min_x`, `max_x`, `min_y`, `max_y`, `min_z` and `max_z`

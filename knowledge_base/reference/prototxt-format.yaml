# What a detection prototxt may hold, as the importer of tools 11_02_04_00 reads it.

# The fields of each block, with their types. `*` marks a field that may be repeated, and `!` one that is required.
# The content of a block of the type `any` is not checked.
messages:
  file: {name: text, caffe_ssd: ssd*, tidl_yolo: yolo*, tidl_retinanet: retinanet*, tidl_3dod: 3dod*,
         centernet: centernet*, tidl_bevformer: bevformer*, tf_od_api_ssd: named*, tidl_faster_rcnn: named*}
  named: {name: text}
  ssd: &ssd
    {name: text, box_input: text*, class_input: text*, reg_input: text*, output: text*, in_width: count,
     in_height: count, score_converter: scores, prior_box_param: prior*, head_param: head*,
     detection_output_param: output, data_layout: layout, framework: text}
  yolo: {name: text!, yolo_param: head*, detection_output_param: output!, in_width: count!, in_height: count!,
         output: text*, framework: text}
  retinanet:
    {name: text, box_input: text*, class_input: text*, output: text*, in_width: count!, in_height: count!,
     anchorbox_order: count, x_scale: number, y_scale: number, x_offset: number, y_offset: number, width_scale: number,
     height_scale: number, score_converter: scores, anchor_param: anchors!, detection_output_param: output!,
     framework: text}
  centernet: {<<: *ssd, box_input: tensor*, class_input: class_tensor*, reg_input: tensor*}
  3dod:
    {name: text, box_input: text*, class_input: text*, dir_input: text*, output: text*, min_x: number!, max_x: number!,
     min_y: number!, max_y: number!, min_z: number!, max_z: number!, voxel_size_x: number!, voxel_size_y: number!,
     voxel_size_z: number!, max_points_per_voxel: count!, score_converter: scores, prior_box_3dod_param: prior_3d*,
     detection_output_param: output, data_layout: layout}
  bevformer:
    {name: text, box_input: tensor*, class_input: class_tensor*, output: text*, in_width: count, in_height: count,
     min_x: number!, max_x: number!, min_y: number!, max_y: number!, min_z: number!, max_z: number!,
     score_converter: scores, prior_box_param: prior*, detection_output_param: output, data_layout: layout,
     framework: text}
  tensor: {name: text!}
  class_tensor: {name: text!, start_channel: count}
  head: {input: text!, anchor_width: number*, anchor_height: number*}
  anchors: {aspect_ratio: number*, octave_base_scale: number!, scales_per_octave: count!}
  prior:
    {min_size: number*, max_size: number*, aspect_ratio: number*, flip: truth, clip: truth, variance: number*,
     img_size: count, img_h: count, img_w: count, step: number, step_h: number, step_w: number, offset: number,
     num_keypoint: count}
  prior_3d:
    {anchor_width: number*, anchor_height: number*, anchor_length: number*, rotation: number*, step_x: number!,
     step_y: number!, step_z: number!, offset_x: number!, offset_y: number!, offset_z: number!, offset_dir: number!}
  output:
    {num_classes: count, share_location: truth, background_label_id: integer, nms_param: nms, save_output_param: any,
     code_type: code, variance_encoded_in_target: truth, keep_top_k: integer, confidence_threshold: number,
     visualize: truth, visualize_threshold: number, save_file: text, num_keypoint: count, keypoint_confidence: truth,
     sub_code_type: count, camera_intrinsic_params: camera}
  nms: {nms_threshold: number, top_k: integer, top_k_all_class: integer, nms_type: overlap, eta: number}
  camera: {fx: number, fy: number, px: number, py: number}

# The words that a field of each type takes, with the numbers that may stand for them.
enums:
  code: {CORNER: 1, CENTER_SIZE: 2, CORNER_SIZE: 3, CENTER_SIZE_EXP: 4, CENTER_SIZE_YXHW: 5, CODE_TYPE_YOLO_V5: 6,
         CODE_TYPE_YOLO_X: 7, CODE_TYPE_3DOD: 8, CODE_TYPE_DIST2BBOX: 9, CODE_TYPE_CENTERNET: 10,
         CODE_TYPE_FAST_BEV: 11, CODE_TYPE_RTMDET: 12, CODE_TYPE_BEVFORMER: 13}
  scores: {IDENTITY: 0, SIGMOID: 1, SOFTMAX: 2}
  layout: {SEPARATED: 0, INTERLEAVED: 1}
  overlap: {UPRIGHT_BOX_OVERLAP_NMS: 0, ROTATED_BOX_OVERLAP_NMS: 1, CIRCULAR_BOX_DIST_NMS: 2}

# The kinds of detector, with the values of `meta_arch_type` and `code_type` that suit each, the usual one first. Where
# a block serves several kinds, they differ in the operators of the model's own `decoder`, and in their anchors.
detectors:
  - {name: YOLOv5 or YOLOv7, block: tidl_yolo, types: [6], code_types: [CODE_TYPE_YOLO_V5], decoder: [Pow],
     has_one_anchor: false}
  - {name: YOLOX, block: tidl_yolo, types: [6], code_types: [CODE_TYPE_YOLO_X], decoder: [Exp], has_one_anchor: true}
  - {name: YOLOv3, block: tidl_yolo, types: [4, 6], code_types: [CENTER_SIZE_EXP], decoder: [Exp],
     has_one_anchor: false}
  - {name: SSD, block: caffe_ssd, types: [3], code_types: [CENTER_SIZE, CENTER_SIZE_YXHW], decoder: [Exp],
     has_priors: true}
  - {name: SSD, block: caffe_ssd, types: [3], code_types: [CORNER, CORNER_SIZE], has_priors: true}
  - {name: YOLOv8 or RTMDet, block: caffe_ssd, types: [8], code_types: [CODE_TYPE_DIST2BBOX, CODE_TYPE_RTMDET],
     has_priors: false}
  - {name: RetinaNet or EfficientDet, block: tidl_retinanet, types: [5], code_types: [CENTER_SIZE, CENTER_SIZE_YXHW]}
  - {name: PointPillars or FastBEV, block: tidl_3dod, types: [7]}
  - {name: CenterNet, block: centernet, types: [9]}
  - {name: BEVFormer, block: tidl_bevformer, types: [10]}
  - {name: TensorFlow's SSD, block: ssd, types: [1]}

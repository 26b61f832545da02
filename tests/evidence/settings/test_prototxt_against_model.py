"""One mistake in a right prototxt gives one finding, at its line and with the value that the model shows."""

import json

import pytest

pytest.importorskip("onnx")
from detectors import PROTOTXTS, ssd, yolov5, yolov8, yolox
from onnx import TensorProto, helper
from settings_reports import assert_one_fault, diagnose_settings, faults_of


def swapped(one, other):
    return {one: "\0", other: one, "\0": other}


def changed(detector, changes):
    text = PROTOTXTS[detector]
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new)
    return {"cones.prototxt": text}


V5_COARSE_HEAD = '  yolo_param { input: "p16" anchor_width: [14, 30] anchor_height: [20, 24] }\n'


@pytest.mark.parametrize(
    ("detector", "changes"),
    [
        *((detector, {}) for detector in PROTOTXTS),
        (yolov5, {V5_COARSE_HEAD: "", "  in_height: 32\n": f"  in_height: 32\n{V5_COARSE_HEAD}"}),
        (yolov5, {"[4, 10]": "[0.0625, 0.156]", "[6, 8]": "[0.1875, 0.25]"}),
        (yolov5, {"num_classes: 3": "num_classes: 1 num_keypoint: 1"}),
        (ssd, {"aspect_ratio: 2": "aspect_ratio: [2, 0.5] flip: false"}),
        (ssd, {"step: 8": "step_w: 8 step_h: 8 img_w: 64 img_h: 32"}),
    ],
)
def test_a_right_prototxt_is_ok_and_offloads_the_whole_model(tmp_path, detector, changes):
    report = diagnose_settings(tmp_path, changed(detector, changes), detector())
    assert (report.verdict, faults_of(report)) == ("ok", [])
    assert report.runs[0].offload.on_arm == ()


@pytest.mark.parametrize(
    ("detector", "changes", "says"),
    [
        (yolov5, {"classes: 3": "classes: 80"}, ["8: ", "=> num_classes: 3"]),
        (yolov5, {"classes: 3": "classes: 11"}, ["=> num_classes: 3"]),  # As many channels as one anchor would have.
        (yolov5, {"    num_classes: 3\n": ""}, ["=> num_classes: 3"]),
        (yolox, {"classes: 3": "classes: 1"}, ["=> num_classes: 3"]),
        (yolov8, {"classes: 3": "classes: 4"}, ["=> num_classes: 3"]),
        (ssd, {"classes: 3": "classes: 2"}, ["=> num_classes: 3"]),
        (yolov5, {"[14, 30]": "14", "[20, 24]": "20"}, ["6: ", "`p16` 1 anchors", "model has 2"]),
        (yolox, {"width: 8 anchor_height: 8": "width: [8, 9] anchor_height: [8, 9]"}, ["`p8` 2 anchors", "has 1"]),
        (ssd, {"aspect_ratio: 2": "aspect_ratio: 2 flip: false"}, ["`box16` 3 anchors", "model has 4"]),
        (yolov5, {'"p16"': '"p16_node"'}, ["6: ", "node name", '=> input: "p16"']),
        (yolov5, {'"p16"': '"412"'}, ["not a tensor", '=> input: "p16"']),
        (ssd, {'"class16"': '"cls_2"'}, ['=> class_input: "class16"']),
        (yolov5, {'"p16"': '"p8"'}, ["listed twice", '=> input: "p16"']),
        (yolov8, {'"class16"': '"class8"'}, ["listed twice", '=> class_input: "class16"']),
        (yolov5, {'"p16"': '"boxes"'}, ['=> input: "p16"']),
        (yolov5, {"[4, 10]": "[8, 20]", "[6, 8]": "[12, 16]"}, ["=> anchor_width: [4, 10]"]),
        (ssd, {"min_size: 6": "min_size: 24"}, ["different order"]),
        (yolov8, {"in_width: 64": "", "in_height: 32": ""}, ["=> in_width: 64 in_height: 32"]),
        (yolov5, {'"p8"': '"s8"'}, ['=> input: "p8"']),
        (yolov5, {'"p8"': '"r8"'}, ["already reshaped", '=> input: "p8"']),
        (yolov5, {'"p8"': '"f8"'}, ["before the end", '=> input: "p8"']),
        (yolox, {'"p8"': '"class8"'}, ["before the end", '=> input: "p8"']),
        (ssd, {'"box16"': '"tb16"'}, ["already reshaped", '=> box_input: "box16"']),
        (yolov8, {'"box8"': '"raw8"'}, ["distribution", '=> box_input: "box8"']),
        (ssd, swapped("box_input", "class_input"), ["swapped"]),
        (yolov8, swapped("box_input", "class_input"), ["swapped"]),
        (yolov8, swapped('"class8"', '"class16"'), ["different order", '=> class_input: "class8"']),
        (yolov5, {V5_COARSE_HEAD: ""}, ["leaves out", '=> input: "p16"']),
        (yolov8, {'box_input: "box8"': "", 'class_input: "class8"': ""}, ["leaves out", '=> box_input: "box8"']),
        (yolov5, swapped('"p8"', '"p16"'), ["different order", "anchor_width: [14, 30] anchor_height: [20, 24]"]),
        (yolox, swapped('"p8"', '"p16"'), ["different order", "anchor_width: [16]"]),
        (ssd, swapped('8"', '16"'), ["different order"]),
        (yolov5, swapped("anchor_width", "anchor_height"), ["not those in the model", "anchor_width: [4, 10]"]),
        (yolov5, {"[14, 30]": "[2, 3]", "[20, 24]": "[2, 3]"}, ["anchor_width: [14, 30]"]),
        (yolox, {"width: 16 anchor_height: 16": "width: 32 anchor_height: 32"}, ["stride, 16"]),
        (ssd, {"step: 16": "step: 32"}, ["=> step: 16"]),
        (yolox, {"in_width: 64": "in_width: 32", "in_height: 32": "in_height: 64"}, ["3: ", "in_width: 64"]),
        (yolov5, {"YOLO_V5": "YOLO_X"}, ["=> code_type: CODE_TYPE_YOLO_V5"]),
        (yolov5, {"CODE_TYPE_YOLO_V5": "CENTER_SIZE_EXP"}, ["=> code_type: CODE_TYPE_YOLO_V5"]),
        (yolox, {"YOLO_X": "YOLO_V5"}, ["=> code_type: CODE_TYPE_YOLO_X"]),
        (yolov8, {"CODE_TYPE_DIST2BBOX": "CENTER_SIZE"}, ["=> code_type: CODE_TYPE_DIST2BBOX"]),
        (ssd, {"code_type: CENTER_SIZE": ""}, ["no `code_type`", "=> code_type: CENTER_SIZE"]),
        (ssd, {"CENTER_SIZE": "CORNER"}, ["=> code_type: CENTER_SIZE"]),
        (ssd, {"background_label_id: 2": ""}, ["=> background_label_id: 2"]),
        (yolov8, {"label_id: -1": "label_id: 0"}, ["=> background_label_id: -1"]),
        (yolov8, {"score_converter: SIGMOID": ""}, ["=> score_converter: SIGMOID"]),
        (ssd, {'name: "cones"': "score_converter: SIGMOID"}, ["=> score_converter: SOFTMAX"]),
        (ssd, {'name: "cones"': "score_converter: IDENTITY"}, ["=> score_converter: SOFTMAX"]),
        (yolox, {'"boxes"': '"output0"'}, ["not an output", '=> output: "boxes"']),
        (yolox, {'output: "boxes"': ""}, ["0 in the prototxt", '=> output: "boxes"']),
        (ssd, swapped('"dets"', '"labels"'), ["swapped", '=> output: "dets" output: "labels"']),
        (ssd, {'"labels"': '"classes"'}, ["`classes` is not an output"]),
        (ssd, {'framework: "MMDetection"': ""}, ['=> framework: "MMDetection"']),
        (yolox, {'name: "cones"': 'name: "cones" framework: "MMDetection"'}, ["TIDL builds two"]),
    ],
)
def test_a_mistake_is_named_with_its_cure(tmp_path, detector, changes, says):
    assert_one_fault(diagnose_settings(tmp_path, changed(detector, changes), detector()), *says)


@pytest.mark.parametrize(("factor", "faults"), [(0.2, 0), (0.5, 1)])
def test_the_variance_is_held_against_the_models_own_decoder(tmp_path, factor, faults):
    model = ssd()
    (at,) = (index for index, node in enumerate(model.graph.node) if node.op_type == "Exp")
    model.graph.node[at].input[0] = "scaled"
    model.graph.node.insert(at, helper.make_node("Mul", ["b", "factor"], ["scaled"]))
    model.graph.initializer.append(helper.make_tensor("factor", TensorProto.FLOAT, [], [factor]))
    assert len(faults_of(diagnose_settings(tmp_path, changed(ssd, {}), model))) == faults


@pytest.mark.parametrize("is_coarse_first", [False, True])
def test_renamed_heads_are_paired_with_the_grid_that_their_anchors_suit(tmp_path, is_coarse_first):
    anchors = swapped("8 anchor_height: 8", "16 anchor_height: 16") if is_coarse_first else {}
    report = diagnose_settings(tmp_path, changed(yolox, {**anchors, '"p8"': '"1"', '"p16"': '"2"'}), yolox())
    cures = [fault.rpartition("=> ")[2] for fault in faults_of(report)]
    assert cures == sorted(['input: "p8"', 'input: "p16"'], reverse=not is_coarse_first)


def test_a_head_that_the_model_lacks_is_given_no_other_tensor(tmp_path):
    third = 'yolo_param { input: "p32" anchor_width: 32 anchor_height: 32 } detection_output_param'
    assert_one_fault(diagnose_settings(tmp_path, changed(yolox, {"detection_output_param": third}), yolox()), "Netron")


def test_yolov8_in_a_yolo_block_is_sent_to_the_right_block(tmp_path):
    assert_one_fault(diagnose_settings(tmp_path, changed(yolox, {}), yolov8()), "=> write a `caffe_ssd` block")


def test_heads_of_another_export_get_the_models_own(tmp_path):
    report = diagnose_settings(tmp_path, changed(yolov5, {'"p8"': '"370"', '"p16"': '"680"'}), yolov5())
    assert report.verdict == "failed"
    assert [fault.partition("=> ")[2] for fault in faults_of(report)] == ['input: "p8"', 'input: "p16"']


@pytest.mark.parametrize(
    ("detector", "wrong", "right"), [(yolov5, 4, 6), (yolox, 8, 6), (yolov8, "yolov5", 8), (yolov8, 6, 8), (ssd, 6, 3)]
)
def test_the_prototxt_that_options_name_is_read_and_gives_the_type(tmp_path, detector, wrong, right):
    (tmp_path / "cones.prototxt").write_text(PROTOTXTS[detector])
    options = {"object_detection:meta_layers_names_list": "cones.prototxt", "object_detection:meta_arch_type": wrong}
    report = diagnose_settings(tmp_path, {"options.json": json.dumps(options, indent=1)}, detector())
    assert_one_fault(report, "3: ", f'=> "object_detection:meta_arch_type": {right}')


def test_options_that_leave_the_prototxt_out_do_not_use_it(tmp_path):
    report = diagnose_settings(tmp_path, {"options.yaml": "tensor_bits: 8", **changed(yolox, {})}, yolox())
    assert_one_fault(report, "the settings lack `object_detection:meta_layers_names_list`")

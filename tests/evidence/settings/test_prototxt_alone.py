"""A prototxt is parsed as TIDL parses it, and what is wrong in the file itself needs no model."""

import pytest

pytest.importorskip("onnx")
from detectors import PROTOTXTS, ssd, yolov5, yolov8
from settings_reports import assert_one_fault, diagnose_settings, faults_of

V5 = PROTOTXTS[yolov5]


def report_on(folder, text):
    return diagnose_settings(folder, {"cones.prototxt": text})


@pytest.mark.parametrize(
    "text",
    [
        V5.replace("\n", "\r\n"),
        V5.replace("\n", " "),
        V5.replace('"', "'").replace("in_width: 64", "in_width: 0x40;  # pixels {"),
        V5.replace("nms_param {", "nms_param: <").replace("top_k: 50 }", "top_k: 50 >").replace("0.25", "2.5e-1f"),
        V5.replace('"cones"', '"co" "nes"').replace("CODE_TYPE_YOLO_V5", "6"),
        'model { ssd { num_classes: 3 box_input: "b" class_input: "c" box_coder { scale: 10.0 } } }\ntrain_config {}',
    ],
)
def test_every_form_of_the_text_format_is_read(tmp_path, text):
    report = report_on(tmp_path, text)
    assert (report.verdict, report.top.rule) == ("ok", "settings-partly-checked")


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("[6, 8] }", "[6, 8]", ["6: ", "closing brace `}` before `yolo_param`"]),
        ("0.25\n  }", "0.25", ["14: ", "closing brace `}` before `output`"]),
        ('"boxes"\n}', '"boxes"', ["1: ", "block that starts here"]),
        ("top_k: 50 }", "top_k: 50 } }", ["closing brace too many"]),
        ("num_classes", "num_class", ["8: ", "=> num_classes: 3"]),
        ("tidl_yolo", "tidl_yolov5", ["=> tidl_yolo {"]),
        ("keep_top_k", "top_k", ["but in `nms_param`"]),
        ("keep_top_k: 20", "keep_top_k: 20 keep_top_k: 9", ["stands twice"]),
        ('name: "cones"', "", ["required field `name`"]),
        ("in_width: 64", "in_width = 64", ["=> in_width: 64"]),
        ("in_width: 64", "in_width 64", ["=> in_width: 64"]),
        ("in_width: 64", "in_width: 64.0", ["whole number", "=> in_width: 64"]),
        ("in_width: 64", 'in_width: "64"', ["=> in_width: 64"]),
        ("in_width: 64", "in_width: 64 // pixels", ["=> in_width: 64 # pixels"]),
        ("CODE_TYPE_YOLO_V5", "YOLOV5", ["=> code_type: CODE_TYPE_YOLO_V5"]),
        ('"boxes"', "370", ['=> output: "370"']),
        ('"boxes"', "/head/Concat", ['=> output: "/head/Concat"']),
        ('"boxes"', '"boxes', ['=> output: "boxes"']),
        ('"boxes"', "\u201cboxes\u201d", ["U+201C"]),
        ("[4, 10]", "4, 10", ["syntax error at `10`"]),
        ("anchor_width: [4, 10]", "\nanchor_width: 4, 10\n", ["=> anchor_width: [4, 10]"]),
        ("tidl_yolo {", "tidl_yolo {" + " a {" * 5000, ["syntax error"]),
        ("tidl_yolo", "\ufefftidl_yolo", ["byte-order mark"]),
    ],
)
def test_what_stops_the_parser_is_an_error_at_its_line(tmp_path, old, new, says):
    report = report_on(tmp_path, V5.replace(old, new))
    assert report.verdict == "failed"
    assert_one_fault(report, *says)


@pytest.mark.parametrize(
    ("detector", "old", "new", "says"),
    [
        (yolov5, "[6, 8]", "6", "different numbers of `anchor_width`"),
        (yolov5, "[4, 10]", "[0.5, 1.25]", "fraction of the whole image"),
        (yolov5, "keep_top_k: 20", "", "=> keep_top_k: 200"),
        (yolov5, "confidence_threshold: 0.25", "", "any score"),
        (yolov5, "0.25", "25", "=> confidence_threshold: 0.25"),
        (yolov5, "nms_threshold: 0.5", "nms_threshold: 50", "=> nms_threshold: 0.5"),
        (yolov5, "label_id: -1", "label_id: 2", "makes a real class the background"),
        (yolov5, "num_classes: 3", "", "no `num_classes`"),
        (yolov5, "CODE_TYPE_YOLO_V5", "CENTER_SIZE", "needs a YOLO type"),
        (yolov8, "score_converter: SIGMOID", "", "=> score_converter: SIGMOID"),
        (yolov8, 'class_input: "class16"', "", "different numbers of `box_input`"),
        (yolov8, "in_height: 32", "", "lacks `in_width` or `in_height`"),
        (ssd, "min_size: 6", "min_size: 0.1", "less than one pixel"),
        (ssd, "step: 8", "step: 8 step_w: 8", "only one of"),
        (ssd, "8 variance: [0.1, 0.1, 0.2, 0.2]", "8 variance: [10, 10, 5, 5]", "reciprocals"),
        (ssd, " top_k: 50", "", "=> top_k: 200"),
        (ssd, "step: 8", "", "without a step size"),
        (ssd, "step: 8", "step: 8 img_size: 300", "`img_size`"),
        (ssd, "8 variance: [0.1, 0.1, 0.2, 0.2]", "8", "TIDL uses 1.0"),
        (ssd, "8 variance: [0.1, 0.1, 0.2, 0.2]", "8 variance: [0.1, 0.2]", "wrong number of `variance`"),
        (ssd, "prior_box_param { min_size: 6", "# ", "fewer `prior_box_param`"),
        (ssd, "prior_box_param", "# ", "fewer `prior_box_param`"),
        (ssd, 'box_input: "box16"\n  class_input: "class8"', "", "more `prior_box_param`"),
        (ssd, "MMDetection", "mmdetection", "only the exact text"),
    ],
)
def test_a_field_that_misleads_is_named(tmp_path, detector, old, new, says):
    assert old in PROTOTXTS[detector]
    assert_one_fault(report_on(tmp_path, PROTOTXTS[detector].replace(old, new)), says)


def test_a_block_that_supplies_no_heads_is_refused(tmp_path):
    assert_one_fault(report_on(tmp_path, 'tf_od_api_ssd { name: "cones" }'), "describes no detection head")


def test_a_file_that_is_named_as_the_prototxt_is_never_quoted_unless_it_is_one(tmp_path):
    (tmp_path / "notes.txt").write_text("my private notes")
    options = "object_detection:meta_layers_names_list: notes.txt\nobject_detection:meta_arch_type: 6"
    report = diagnose_settings(tmp_path, {"options.yaml": options})
    assert "not the prototxt of a detector" in faults_of(report)[0]
    assert "private" not in report.to_json()

"""Options are read as TIDL reads them, from any source, and are held against each other and against the model."""

import json
import zipfile

import pytest

pytest.importorskip("onnx")
from detectors import PROTOTXTS, yolox
from onnx_models import model_of
from settings_reports import assert_one_fault, diagnose_settings, faults_of

import tidldiag
from tidldiag.evidence.settings.tables import OPTIONS
from tidldiag.knowledge.rules.templates import environment

A, OD = "advanced_options:", "object_detection:"
WIDE = f"{A}output_feature_16bit_names_list"
DETECTOR = {f"{OD}meta_layers_names_list": "cones.prototxt", f"{OD}meta_arch_type": 6}


@pytest.fixture
def report_on(tmp_path):
    (tmp_path / "cones.prototxt").write_text(PROTOTXTS[yolox])

    def report(options, model=None, **more):
        return diagnose_settings(tmp_path, {"options.json": json.dumps(options, indent="\t")}, model, **more)

    return report


@pytest.mark.parametrize(
    "options",
    [
        {
            "platform": "J7",
            "version": "8.2",
            "import": "no",
            "deny_list": "",
            "tensor_bits": "",
            f"{A}weight_clipping": 1,
        },
        {
            "tensor_bits": "16",
            f"{A}pre_batchnorm_fold": False,
            f"{A}batch_mode": None,
            f"{A}mixed_precision_factor": -1,
        },
        {"accuracy_level": 9, f"{A}bias_clipping": 1, f"{A}activation_clipping": 0},
        {f"{A}quantization_scale_type": 4, f"{A}bias_calibration": 0, "accuracy_level": 0},
        {f"{A}inference_mode": 2, f"{A}num_cores": 2, f"{A}single_core_layers_names_list": "f8"},
        {"deny_list:layer_name": "p16_node", WIDE: "image f8,p16_netFormat, f16__3"},
        {**DETECTOR, f"{OD}confidence_threshold": 0.25, f"{OD}top_k": 50},
        {"accuracy_level": 0, f"{A}weight_clipping": 0, "deny_list": "Conv, Resize"},
        {"artifacts_folder": "/absent", "priority": 2, "core_number": 2},
    ],
)
def test_right_options_have_no_fault(report_on, options):
    assert faults_of(report_on(options, yolox(), soc="j722s")) == []


@pytest.mark.parametrize(
    ("given", "meant"),
    [
        ("prequantized_model", f"{A}prequantized_model"),
        ("advanced_option:prequantized_model", f"{A}prequantized_model"),
        ("advanced_options.batch_mode", f"{A}batch_mode"),
        (f"{A}quantisation_scale_type", f"{A}quantization_scale_type"),
        (f"{A}spatial_split_layers_names_list", f"{A}m_spatial_split_layers_names_list"),
        (f"{A}use_16bit_for_topk", f"{A}use16BitForTopK"),
        (f"{A}meta_arch_type", f"{OD}meta_arch_type"),
        (f"{A}max_num_subgraphs", "max_num_subgraphs"),
        ("num_tidl_subgraphs", "max_num_subgraphs"),
        ("DENY_LIST", "deny_list"),
        ("allow_list", "allow_list:layer_name"),
        ("deny_list_layer_type", "deny_list:layer_type"),
        ("tensor_bits ", "tensor_bits"),
        ("numFrames", f"{A}calibration_frames"),
    ],
)
def test_an_unknown_key_gets_the_right_one(report_on, given, meant):
    assert_one_fault(report_on({"accuracy_level": 1, given: 1}), "3: ", f'=> "{meant}": 1')


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({f"{A}high_resolution_optimization": True}, ["as 0", '": 1']),
        ({f"{A}add_data_convert_ops": "both"}, ["as 0", '": 3']),
        ({f"{A}calibration_frames": 12.9}, ["as 12", '": 13']),
        ({f"{A}mixed_precision_factor": "1,2"}, ["as 1", '": 1.2']),
        ({f"{A}mixed_precision_factor": 0.8}, ["not above 1"]),
        ({f"{A}calibration_frames": "all"}, ["writes no final network"]),
        ({f"{A}quantization_scale_type": 4.0}, ["will refuse", '": 4']),
        ({f"{A}quantization_scale_type": 2}, ["will refuse"]),
        ({"tensor_bits": "int8"}, ["will refuse", '": 8']),
        ({f"{A}batch_mode": 2}, ["not one that TIDL has a meaning for"]),
        ({WIDE: ["f8", "f16"]}, ["Python list", '": "f8, f16"']),
        ({"allow_list:layer_name": []}, ["Python list"]),
        ({**DETECTOR, f"{OD}meta_layers_names_list": None}, ["`None`"]),
        ({f"{A}model_group_id": 12}, ["only the first character"]),
        ({"allow_list:layer_name": "a", "deny_list": "Exp"}, ["cannot be used together"]),
        ({f"{A}num_cores": 2}, ["`inference_mode` 0 uses one core"]),
        ({f"{A}inference_mode": 2}, ["needs more than one core"]),
        ({f"{A}high_resolution_optimization": 1, WIDE: "f8"}, ["cannot be used with"]),
        ({f"{A}m_channel_split_layers_names_list": "f8"}, ["`inference_mode` is not 2"]),
        ({f"{A}bias_calibration": 0}, ['=> "accuracy_level": 9']),
        ({f"{A}temp_buffer_dir": "/tmp/" + "x" * 64}, ["more than 64"]),
        ({f"{OD}nms_type": 1}, ["never reads"]),
        ({f"{OD}meta_arch_type": 6}, ["no prototxt is given"]),
        ({**DETECTOR, f"{OD}keep_top_k": 5}, ["`keep_top_k: 5` in the prototxt"]),
        ({**DETECTOR, f"{OD}meta_layers_names_list": "cone.prototxt"}, ['": "cones.prototxt"']),
        ({**DETECTOR, f"{OD}meta_layers_names_list": "~/cones.prototxt"}, ["home folder"]),
        ({"graph_optimization_level": 1, "tensor_bits": 8}, ["`SessionOptions`"]),
    ],
)
def test_a_mistake_is_named_with_its_cure(report_on, options, says):
    assert_one_fault(report_on(options), *says)


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"deny_list:layer_name": "p16"}, ["is a tensor name", '": "p16_node"']),
        ({"deny_list:layer_name": "p16_node, Exp"}, ["`Exp` is another kind of name"]),
        ({"deny_list:layer_name": "p16_node p8_node"}, ["as one name", '": "p16_node, p8_node"']),
        ({"deny_list:layer_type": "17"}, ["`17`", "such as `MaxPool`"]),
        ({WIDE: "f16, fine_node"}, ["is a node name", '": "f16, f8"']),
        ({WIDE: "coarse"}, ["calls that layer `f16`"]),
        ({f"{A}custom_layers_names_list": "boxes_node"}, ['": "boxes"']),
        ({f"{OD}nms_threshold": 0.6}, ["the model is an ONNX model"]),
        ({f"{A}prequantized_model": 1}, ["this is a float model"]),
    ],
)
def test_the_model_shows_further_mistakes(report_on, options, says):
    assert_one_fault(report_on(options, yolox()), *says)


def test_a_name_with_a_space_can_never_be_listed(report_on):
    model = model_of("y = Relu(x)")
    model.graph.node[0].name = "first relu"
    assert_one_fault(report_on({"deny_list:layer_name": "first relu"}, model), "rename it")


def test_the_prediction_uses_the_options_as_tidl_reads_them(report_on):
    def on_arm(options):
        return [node.op for node in report_on(options, model_of("a = Relu(x) y = Tanh(a)")).runs[0].offload.on_arm]

    assert on_arm({"deny_list": "Tanh", "max_num_subgraphs": 40}) == ["Tanh"]
    assert on_arm({"deny_list": ["Tanh"]}) == on_arm({"denylist": "Tanh"}) == []


def test_tis_own_file_names_the_soc_and_may_hold_its_scripts_options(tmp_path):
    text = f"""task_type: detection
session:
  artifacts_folder: artifacts
  target_device: AM62A
  tensor_bits: 8
  size: !!python/tuple [64, 32]
  runtime_options:
    {OD}meta_layers_names_list: /elsewhere/cones.prototxt
    {OD}meta_arch_type: 6
    {OD}confidence_threshold: 0.6
    {A}num_cores: 2
"""
    assert_one_fault(diagnose_settings(tmp_path, {"param.yaml": text}), "11: ", "AM62A", f"=> {A}num_cores: 1")


def test_each_model_of_a_file_adds_to_the_shared_options(tmp_path):
    text = f"""base: &base {{tensor_bits: 16}}
compile_options: {{accuracy_level: 9}}
models:
  lanes:
    compile_options:
      <<: *base
      {A}bias_clipping: 1
      {A}mixed_precision_factor: 1.2
"""
    assert_one_fault(diagnose_settings(tmp_path, {"config.yml": text}), "8: ", "`tensor_bits` is 16")


def test_a_key_that_stands_twice_is_pointed_out(tmp_path):
    report = diagnose_settings(tmp_path, {"options.json": '{"tensor_bits": 16,\n"tensor_bits": 8}'})
    assert_one_fault(report, "2: ", "set twice")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_windows_gives_the_same_finding(tmp_path, encoding):
    text = '{\r\n"accuracy_level": 1,\r\n"tensor_bit": 16\r\n}\r\n'
    assert_one_fault(diagnose_settings(tmp_path, {"options.json": text.encode(encoding)}), "3: ", '"tensor_bits": 16')


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("tensor_bits: 8\nbatch_mode: true", f"=> {A}batch_mode: 1"),
        ("tidl_calibration_options:num_frames_calibration: 40\ntensor_bits: 8", f"=> {A}calibration_frames: 40"),
        ("tensor_bits: [16]", "=> tensor_bits: 16"),
        ("infer_options:\n  tensor_bits: 16", "ignores it at inference"),
        (f"session:\n  runtime_options:\n    tensor_bits: 8\n  {A}batch_mode: 1", "outside `runtime_options`"),
    ],
)
def test_a_key_with_a_wrong_name_or_place_gets_a_line_that_works(tmp_path, text, says):
    assert_one_fault(diagnose_settings(tmp_path, {"options.yaml": text}), says)


def test_a_tensor_after_the_heads_is_no_layer(report_on):
    model = yolox()
    after = next(node.output[0] for node in model.graph.node if "p8" in node.input)
    assert_one_fault(
        report_on({**DETECTOR, WIDE: f"p8, boxes, {after}"}, model), f"`{after}`", "after the prototxt's heads"
    )


def test_each_model_of_a_file_is_judged_for_its_own_soc_and_graph(tmp_path):
    text = f"""models:
      wide: {{soc: j784s4, path: a.onnx, compile_options: {{"{A}inference_mode": 2, "{A}num_cores": 4, "{WIDE}": x}}}}
      cones: {{path: model.onnx, compile_options: {{"{WIDE}": f8_node}}}}"""
    assert_one_fault(diagnose_settings(tmp_path, {"config.yaml": text}, yolox(), soc="am62a"), "`f8_node`")


def test_a_setting_explains_the_error_in_the_log(tmp_path):
    log = "[TIDL Import]  ERROR: Unsupported tensor_bits -- [tidl_options.cpp, 212]\n"
    report = diagnose_settings(tmp_path, {"compile.log": log, "options.yaml": "tensor_bits: 12"})
    assert [finding.rule for finding in report.findings] == ["setting-value-refused"]
    assert report.top.consequences[0].source.endswith("compile.log")


@pytest.mark.parametrize(
    ("name", "text", "says"),
    [
        ("options.json", '{\n"tensor_bits": 8,\n}', "options.json:3: not valid JSON"),
        ("options.json", '{"tensor_bits": ' + "[" * 100_000, "too deeply nested"),
        ("options.yaml", "tensor_bits: [8\naccuracy_level: 1", "not valid YAML"),
        ("options.yaml", "tensor_bits: 8\n" + "#\n" * 600_000, "over 1 MiB"),
        ("import.txt", "modelType = 2\n" * 3000, "over 2,000 settings"),
        ("cones.prototxt", 'caffe_ssd { box_input: "a" }\n' * 3000, "over 2,000 settings"),
        ("options.yaml", "# tensor_bits: 8", "no options of TIDL"),
        ("compile.py", 'print("ERROR: tidl_tools_path must be provided")', "tidldiag run -- python3"),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_that_cannot_be_checked_gets_one_line(tmp_path, name, text, says):
    with pytest.raises(tidldiag.TidldiagError, match=says) as refusal:
        diagnose_settings(tmp_path, {name: text})
    assert "\n" not in str(refusal.value)


def test_nothing_in_a_file_is_executed(tmp_path):
    mark = tmp_path / "ran"
    text = f"tensor_bits: !!python/object/apply:os.mkdir [{mark}]\ndeny_list: \"[__import__('os').mkdir('{mark}')]\""
    assert diagnose_settings(tmp_path, {"options.yaml": text}).verdict == "failed"
    assert not mark.exists()


def test_damaged_settings_do_not_hide_the_log_in_their_archive(tmp_path):
    with zipfile.ZipFile(tmp_path / "ticket.zip", "w") as archive:
        archive.writestr("compile.log", "[TIDL Import]  ERROR: Unsupported tensor_bits\n")
        archive.writestr("options.json", '{"tensor_bits": ')
        archive.writestr("compile.py", "import onnxruntime")
    report = tidldiag.diagnose_file(tmp_path / "ticket.zip")
    assert report.top.rule == "option-invalid"
    assert any("not valid JSON" in notice for notice in report.notices)


def test_every_check_of_the_table_compiles_and_its_cure_names_real_keys():
    checks = [check for option in OPTIONS().values() for check in option.checks]
    for check in checks:
        environment().compile_expression(check.if_)
        environment().parse(f"{check.problem} {check.because} {check.remedy}")
    assert {key for check in checks for key in check.options} - OPTIONS().keys() == {"{{ name }}"}

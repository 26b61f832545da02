import json
import os
import shlex

import numpy as np
import onnx
import pytest
from onnx_models import saved, with_sparse_weights
from repair_models import POOL, assert_equivalent, model_of, operators, pooled, weights

from tidldiag.cli.main import main
from tidldiag.repair import search
from tidldiag.repair.rewrites import pools


@pytest.fixture
def fix(tmp_path, monkeypatch, capfd):
    """Run the command in a folder of its own. Return the status, the output and the errors."""
    monkeypatch.chdir(tmp_path)

    def run(model, *words, output="new.onnx"):
        if model is not None:
            saved(model, tmp_path)
        status = main(["fix", "model.onnx", "-o", output, *words])
        out, errors = capfd.readouterr()
        assert errors.count("\n") == (status == 2)
        return status, json.loads(out) if "json" in words else " ".join(out.split()), errors

    return run


def with_external_weights(location="weights.bin"):
    onnx.save(pooled(), "model.onnx", save_as_external_data=True, location=location, size_threshold=0)


def test_the_real_command_writes_a_model_that_is_wholly_offloaded(cli, tmp_path):
    original = saved(pooled("float[batch,4,8,8] x"), tmp_path).read_bytes()
    done = cli("fix", "model.onnx", "-o", "new.onnx", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    text = " ".join(done.stdout.split())
    assert text.startswith("wrote new.onnx;")
    assert "predicted before after nodes on Arm 3 of 3 0 of 4 subgraphs 0 1" in text
    assert all(part in text for part in ("batch to 1", "3x3 ones: `pool`", "identical; the tolerance is 1e-03"))
    assert sorted(os.listdir(tmp_path)) == ["model.onnx", "new.onnx"]
    assert (tmp_path / "model.onnx").read_bytes() == original
    assert_equivalent(pooled(), onnx.load(tmp_path / "new.onnx"))


def test_a_report_advises_a_command_that_works_and_keeps_the_users_settings(cli, fix, tmp_path):
    saved(model_of(f"a = Relu(frame) y = {POOL}(a)", "float[N,4,height,8] frame"), tmp_path)
    settings = "--sdk 10.1 --soc am62a --option tensor_bits=16 --option 'deny_list:layer_name=p, q'"
    report = cli("model.onnx", *shlex.split(settings), cwd=tmp_path).stdout
    advised = f"--shape frame=1,4,HEIGHT,8 {settings}"
    assert f"\ntidldiag fix model.onnx -o model_fixed.onnx {advised}\n" in report
    assert "put a number above 0 in place of `HEIGHT`" in cli("fix", "m", "-o", "n", *shlex.split(advised)).stderr
    status, text, _ = fix(None, *shlex.split(advised.replace("HEIGHT", "6")))
    assert status == 0
    assert "the shape of the input `frame`: [N, 4, height, 8] became [1, 4, 6, 8]" in text
    assert "the shape of the output `y`: [N, 4, " in text


def test_symbolic_sizes_are_no_success(fix):
    status, text, _ = fix(pooled("float[N,4,H,W] x"))
    assert (status, os.listdir()) == (1, ["model.onnx"])
    assert text.startswith("not ready: nothing was written")
    assert "tidldiag fix model.onnx -o new.onnx --shape x=1,4,H,W" in text


def test_a_batch_size_of_minus_one_is_fixed_like_a_symbolic_one(fix):
    model = model_of("a = Relu(x) y = Sigmoid(a)")
    model.graph.input[0].type.tensor_type.shape.dim[0].dim_value = -1
    del model.graph.value_info[:]
    model.graph.output[0].type.tensor_type.ClearField("shape")
    status, result, _ = fix(onnx.shape_inference.infer_shapes(model), "--format", "json")
    assert (status, result["before"]["nodes_on_arm"], result["after"]["nodes_on_arm"]) == (0, 2, 0)
    assert onnx.load("new.onnx").graph.input[0].type.tensor_type.shape.dim[0].dim_value == 1


def test_a_backbone_is_rewritten_beside_a_symbolic_list_but_is_not_called_ready(fix):
    model = model_of(f"a = Relu(x) y = {POOL}(a) z = Neg(boxes)", "float[N,4,8,8] x, float[count,4] boxes", "y z")
    status, result, _ = fix(model, "--format", "json")
    assert (status, result["result"], result["output"]) == (1, "sizes-symbolic", "new.onnx")
    assert result["shapes_needed"] == ["boxes=COUNT,4"]
    assert [shape["name"] for shape in result["shapes"]] == ["x", "y"]


def test_json_has_the_counts_and_what_is_left(fix):
    model = model_of(f"a = Relu(x) pool = {POOL}(a) b = Relu(pool) y = ArgMax<axis=3>(b)")
    status, result, _ = fix(model, "--format", "json")
    assert (status, result["result"], result["output"], result["basis"]) == (0, "written", "new.onnx", "predicted")
    assert result["before"] == {"nodes": 4, "nodes_on_arm": 2, "subgraphs": 2, "wrong_forms": 0}
    assert result["after"] == {"nodes": 5, "nodes_on_arm": 1, "subgraphs": 1, "wrong_forms": 0}
    assert result["check"]["outputs"] == [
        {"name": "y", "type": "int64", "difference": 0, "tolerance": 0.0001, "varies": True}
    ]
    assert [left["optimizer_rule"] for left in result["still_on_arm"]] == ["convert_unsupported_argmax_to_supported"]


@pytest.mark.parametrize(
    ("model", "says"),
    [
        (model_of("y = Relu(x)"), "every node of model.onnx is predicted on the C7x already"),
        (model_of("a = Relu(x) y = ArgMax<axis=3>(a)"), "`convert_unsupported_argmax_to_supported` of TI's"),
    ],
)
def test_nothing_to_gain(model, says, fix):
    status, text, _ = fix(model)
    assert (status, os.listdir()) == (3, ["model.onnx"])
    assert text.startswith("nothing to gain: ")
    assert says in text


def test_sizes_that_depend_on_the_data_are_no_success_if_most_nodes_have_them(fix):
    body = f"pool = {POOL}(x) at = NonZero(pool) a = Cast<to=1>(at) b = Tanh(a) c = Tanh(b) y = Tanh(c)"
    status, text, _ = fix(model_of(body, outputs="y pool"))
    assert status == 1
    assert text.startswith("not ready: new.onnx was written, but much of the model stays on Arm")


def test_weights_behind_a_size_that_depends_on_the_data_are_no_success(fix):
    body = f"""a = Relu(x) b = {POOL}(a) c = Tanh(b) rows = Reshape(c, flat) kept = Compress<axis=0>(rows, keep)
        y = MatMul(kept, w)"""
    status, text, _ = fix(model_of(body, "float[1,4,8,8] x, bool[32] keep", flat=[32, 8], w=weights(8, 8)))
    assert (status, "layers with 100% of the weights stay on Arm" in text) == (1, True)
    assert text.startswith("not ready: new.onnx was written, but much of the model stays on Arm")
    assert "in place of" not in text


def test_sparse_weights_become_ordinary_ones(fix):
    status, result, _ = fix(with_sparse_weights(pooled()), "--format", "json")
    assert (status, result["changes"][0]["rewrite"], result["after"]["nodes_on_arm"]) == (0, "store-dense-weights", 0)


def test_a_wrong_form_without_a_cure_is_no_success(fix):
    status, text, _ = fix(model_of("a = Tanh(x) y = Conv<group=4, pads=[1,1,1,1]>(a, w, b)", w=(4, 1, 1, 1), b=(4,)))
    assert (status, os.listdir()) == (1, ["model.onnx"])
    assert text.startswith("not ready: nothing was written, and TIDL is predicted to go wrong")
    assert "try: pad with a Pad node before the Conv" in text


def test_a_model_for_raw_pixels_is_checked_on_larger_values(fix):
    model = model_of(f"a = Relu(x) pool = {POOL}(a) over = Sub(pool, level) y = Relu(over)", level=100.0)
    status, result, _ = fix(model, "--format", "json")
    assert (status, result["check"]["outputs"][0]["varies"]) == (0, True)


def test_real_inputs_prove_what_noise_cannot(fix):
    bright = model_of(f"a = Relu(x) pool = {POOL}(a) over = Sub(pool, level) y = Relu(over)", level=1e8)
    status, text, _ = fix(bright)
    assert (status, os.listdir()) == (1, ["model.onnx"])
    assert text.startswith("nothing written: the outputs cannot be checked: the original's output `y`")
    assert "tidldiag fix model.onnx -o new.onnx --inputs real.npz" in text
    np.savez("real.npz", x=1e6 * np.arange(256.0).reshape(1, 4, 8, 8))
    status, text, _ = fix(None, "--inputs", "real.npz")
    assert status == 0
    assert "on 1 real input in ONNX Runtime on the CPU, the outputs are identical" in text


def test_both_models_draw_the_same_random_numbers(fix):
    assert fix(model_of(f"a = Relu(x) pool = {POOL}(a) noise = RandomUniformLike(pool) y = Mul(noise, pool)"))[0] == 0


@pytest.fixture
def wrong_cascade(monkeypatch):
    """Make the rewrite of a large MaxPool change its values."""

    def write(draft, node):
        draft.add("Tanh", node.inputs, node.outputs[0])

    others = [each for each in search.NODE_REWRITES if "MaxPool" not in each.operators]
    rewrites = [pools.CASCADE._replace(write=write), *others]
    monkeypatch.setattr(search, "NODE_REWRITES", rewrites)


def test_a_wrong_rewrite_is_caught(fix, wrong_cascade):
    status, text, _ = fix(pooled())
    assert (status, os.listdir()) == (1, ["model.onnx"])
    assert text.startswith("nothing written: the outputs do not agree: the output `y` differs by")


def test_a_rewrite_that_changes_the_outputs_is_left_out(fix, wrong_cascade):
    status, text, _ = fix(pooled("float[N,4,8,8] x"))
    assert (status, operators(onnx.load("new.onnx"))) == (0, ["Conv", "MaxPool", "Relu"])
    assert "`cascade-max-pool` would gain more, but was left out" in text


def test_an_existing_file_is_overwritten_only_when_forced(fix, tmp_path):
    (tmp_path / "new.onnx").write_text("mine")
    assert "--force" in fix(pooled())[2]
    assert (tmp_path / "new.onnx").read_text() == "mine"
    assert fix(None, "--force")[0] == 0
    assert operators(onnx.load("new.onnx")).count("MaxPool") == 2


@pytest.mark.parametrize("output", ["model.onnx", "./model.onnx", "soft.onnx", "hard.onnx", "weights.bin"])
def test_the_original_is_never_overwritten(output, fix):
    with_external_weights()
    os.symlink("model.onnx", "soft.onnx")
    os.link("model.onnx", "hard.onnx")
    assert "a file of the original model" in fix(None, "--force", output=output)[2]


@pytest.mark.parametrize("output", ["-", ".", "missing/new.onnx", "new.onnxtxt"])
def test_the_output_must_be_a_model_file(output, fix):
    assert "cannot write" in fix(pooled(), output=output)[2]


def test_external_weights_go_into_the_new_file(fix):
    with_external_weights()
    os.mkdir("other")
    assert fix(None, output="other/new.onnx")[0] == 0
    assert_equivalent(pooled(), onnx.load("other/new.onnx", load_external_data=False))


def test_external_weights_must_be_whole(fix, tmp_path):
    with_external_weights()
    os.truncate("weights.bin", 9)
    assert "`weights.bin` is missing, cut short or outside" in fix(None)[2]


def test_bad_input_gets_one_line(fix, tmp_path):
    assert "cannot read model.onnx" in fix(None)[2]
    (tmp_path / "model.onnx").write_bytes(pooled().SerializeToString()[:50])
    assert "is truncated" in fix(None)[2]
    (tmp_path / "model.onnx").write_bytes(b"\x1c\0\0\0TFL3" + bytes(99))
    assert "`tidldiag fix` rewrites only ONNX models" in fix(None)[2]
    model = pooled()
    model.graph.node[0].input[0] = "y"
    assert "model.onnx is not a valid ONNX model: the graph has a cycle" in fix(model)[2]
    assert "cannot load the model" in fix(pooled(last="NoSuchOperator"))[2]
    assert "is not an SDK version" in fix(pooled(), "--sdk", "new")[2]
    assert "only for a SoC with a C7x" in fix(pooled(), "--soc", "am62")[2]
    assert os.listdir() == ["model.onnx"]


def test_without_onnx_runtime_nothing_is_written(fix, tmp_path_factory, monkeypatch):
    packages = tmp_path_factory.mktemp("packages")
    (packages / "onnxruntime.py").write_text("raise ModuleNotFoundError(name='onnxruntime')")
    monkeypatch.syspath_prepend(packages)
    status, _, error = fix(pooled())
    assert (status, os.listdir()) == (2, ["model.onnx"])
    assert "cannot be checked, so nothing was written: ONNX Runtime is not installed" in error

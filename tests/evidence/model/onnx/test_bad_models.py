"""A file that is not a usable model gets one line that names the cause."""

import gzip
import pickle
import random

import onnx
import pytest
from onnx_models import UNOPTIMIZED, chain, layer_norm, model_of, pool_between_convs, saved

import tidldiag
from tidldiag.core.errors import InputError

WHOLE = pool_between_convs().SerializeToString()


def wired(body):
    return model_of(body, infer=False).SerializeToString()


FILES = {
    "empty.onnx": (b"", "is empty"),
    "cut.onnx": (WHOLE[: len(WHOLE) // 2], "truncated"),
    "pointer.onnx": (b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n", "Git LFS pointer"),
    "page.onnx": (b"\n<!DOCTYPE html><html></html>", "web page"),
    "packed.onnx": (gzip.compress(WHOLE), "gzip"),
    "prose.onnx": (b"not a model at all\n", "not an ONNX model"),
    "prose.onnxtxt": (b"not a model at all\n", "text syntax"),
    "net.tflite": (b"\x1c\x00\x00\x00TFL3" + bytes(40), "TFLite"),
    "net.pt": (b"PK\x03\x04" + bytes(40), "torch.onnx.export"),
    "net.pth": (pickle.dumps({}), "torch.onnx.export"),
    "cycle.onnx": (wired("y = Relu(a) a = Add(x, b) b = Relu(a)"), "cycle through the node `a`"),
    "loose.onnx": (wired("y = Add(x, nowhere)"), "`nowhere`"),
    "unwritten.onnx": (wired("a = Relu(x)"), "no node writes the model's output `y`"),
    "twice.onnx": (wired("y = Relu(x) y = Tanh(x)"), "several nodes write the tensor `y`"),
}


@pytest.mark.parametrize("name", FILES)
def test_the_cause_is_named_in_one_line(tmp_path, name):
    content, says = FILES[name]
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError) as refusal:
        tidldiag.diagnose_file(tmp_path / name)
    assert says in str(refusal.value)
    assert name in str(refusal.value)
    assert "\n" not in str(refusal.value)


def test_a_missing_onnx_package_names_the_extra(tmp_path, cli):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['onnx'] = None")
    source = tidldiag.__path__[0].removesuffix("tidldiag")
    done = cli(saved(chain("Relu"), tmp_path), env={"PYTHONPATH": f"{tmp_path}:{source}"})
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "tidldiag[model]" in done.stderr


def test_external_weights_that_are_cut_short_are_pointed_out(tmp_path):
    onnx.save(
        pool_between_convs(), str(tmp_path / "model.onnx"), save_as_external_data=True, location="w", size_threshold=0
    )
    assert len(tidldiag.diagnose_file(tmp_path / "model.onnx", options=UNOPTIMIZED).notices) == 1
    (tmp_path / "w").write_bytes(bytes(5))
    assert "cut short" in tidldiag.diagnose_file(tmp_path / "model.onnx", options=UNOPTIMIZED).notices[1]


def test_a_log_imports_nothing_of_this(cli):
    imported = cli("sample_logs/ok-inference.log", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "tidldiag.api" in imported
    assert not any(name in imported for name in ("evidence.model.onnx", "protobuf", "numpy"))


def test_damaged_bytes_give_a_report_or_a_refusal(tmp_path):
    dice, outcomes = random.Random(0), set()
    for whole in (WHOLE, layer_norm(18).SerializeToString()) * 150:
        damaged = bytearray(whole)
        for _ in range(dice.randint(1, 3)):
            damaged[dice.randrange(len(damaged))] = dice.randrange(256)
        (tmp_path / "model.onnx").write_bytes(damaged)
        try:
            report = tidldiag.diagnose_file(tmp_path / "model.onnx", options=UNOPTIMIZED)
        except InputError:
            outcomes.add("refusal")
        else:
            assert not any("failed and was left out" in notice for notice in report.notices)
            outcomes.add("report")
    assert outcomes == {"refusal", "report"}

"""A file that is not a usable TFLite model gets one line that names the cause."""

import gzip
import random
import struct
import tracemalloc

import pytest
from tflite_models import Model, mixed_network

import tidldiag
from tidldiag.core.errors import InputError

WHOLE = mixed_network().to_bytes()


def out_of_order():
    model = Model()
    model.op("TANH", model.op("RELU", model.x))
    model.nodes.reverse()
    return model.to_bytes()


def with_unknown_tensor():
    model = Model()
    model.op("ADD", model.x, 99)
    return model.to_bytes()


def with_17_axes():
    model = Model([1] * 17)
    model.op("RELU", model.x)
    return model.to_bytes()


FILES = {
    "empty": (b"", "is empty"),
    "cut": (WHOLE[: len(WHOLE) // 2], "truncated or damaged"),
    "pointer": (b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n", "Git LFS pointer"),
    "page": (b"\n<!DOCTYPE html><html></html>", "web page"),
    "packed": (gzip.compress(WHOLE), "gzip"),
    "prose": (b"not a model at all\n", "not a TFLite model"),
    "renamed": (b"\x08\x08\x12\x07pytorch", "an ONNX model"),
    "no-operators": (Model().to_bytes(), "no operators"),
    "out-of-order": (out_of_order(), "`t2` is out of order"),
    "unknown-tensor": (with_unknown_tensor(), "truncated or damaged"),
    "axes": (with_17_axes(), "more than the 16 axes"),
}


@pytest.fixture
def diagnose(tmp_path):
    def run(content):
        (tmp_path / "net.tflite").write_bytes(content)
        return tidldiag.diagnose_file(tmp_path / "net.tflite")

    return run


@pytest.mark.parametrize("name", FILES)
def test_the_cause_is_named_in_one_line(diagnose, name):
    content, says = FILES[name]
    with pytest.raises(InputError) as refusal:
        diagnose(content)
    assert says in str(refusal.value)
    assert "net.tflite" in str(refusal.value)
    assert "\n" not in str(refusal.value)


def test_a_file_that_is_cut_anywhere_is_refused(diagnose):
    for length in range(8, len(WHOLE) - 4, 61):
        with pytest.raises(InputError, match="truncated or damaged"):
            diagnose(WHOLE[:length])


def test_files_that_are_packed_after_the_model_change_nothing(diagnose):
    assert diagnose(WHOLE + b"PK\x03\x04labels").to_dict()["runs"] == diagnose(WHOLE).to_dict()["runs"]


def test_damaged_bytes_give_a_report_or_a_refusal_in_little_memory(diagnose):
    dice, outcomes = random.Random(0), set()
    diagnose(WHOLE)
    tracemalloc.start()
    for _ in range(120):
        damaged = bytearray(WHOLE)
        number = dice.choice([0, 1, -1, 2**31 - 1, dice.randrange(4096)])
        struct.pack_into("<i", damaged, dice.randrange(0, len(WHOLE), 4), number)
        try:
            report = diagnose(damaged)
        except InputError:
            outcomes.add("refusal")
        else:
            assert not any("failed and was left out" in notice for notice in report.notices)
            outcomes.add("report")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert outcomes == {"refusal", "report"}
    assert peak < 50e6


def test_a_missing_schema_package_names_the_extra(tmp_path, cli):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['tflite'] = None")
    source = tidldiag.__path__[0].removesuffix("tidldiag")
    done = cli(mixed_network().save(tmp_path / "net.tflite"), env={"PYTHONPATH": f"{tmp_path}:{source}"})
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "tidldiag[model]" in done.stderr


def test_it_is_read_without_onnx_or_a_runtime(tmp_path, cli):
    done = cli(mixed_network().save(tmp_path / "net.tflite"), env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "tflite" in imported
    assert imported.isdisjoint({"onnx", "onnxruntime", "tensorflow", "tflite_runtime"})


def test_fix_says_that_it_rewrites_only_onnx(tmp_path, cli):
    done = cli("fix", mixed_network().save(tmp_path / "net.tflite"), "-o", tmp_path / "new.tflite")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "rewrites only ONNX" in done.stderr

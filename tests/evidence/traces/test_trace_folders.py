"""Traces that are stale, incomplete or from a board, and the input that goes with them."""

import os
import shutil
import subprocess
import sys

import numpy as np
import pytest
from traced_runs import UNKNOWN_LAYOUT, diagnose, picture, plain_model, write_run

import tidldiag
from tidldiag.api.diagnoser import Diagnoser, inputs_at
from tidldiag.core.errors import InputError
from tidldiag.core.results import Accuracy
from tidldiag.evidence.traces.files import trace_files
from tidldiag.evidence.traces.inputs import load_inputs
from tidldiag.evidence.traces.job import Input

IMAGE = Input("image", "float32", (1, 3, 16, 16))


@pytest.fixture
def run(tmp_path):
    return write_run(tmp_path / "run", plain_model())


def trace(folder, layer, ending=".y"):
    (file,) = folder.glob(f"*_{layer:04}_0001_0001_*{ending}")
    return file


def assert_stale(paths):
    report = diagnose(*paths)
    assert (report.verdict, report.top.rule) == ("unknown", "traces-are-stale")
    assert report.runs[0].accuracy == Accuracy()


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("tidl_trace_subgraph_0_0012_0001_0001_00001_00008_00020x00010.y", ("tidl_trace_subgraph_0_", 12, 1600)),
        ("C7x_1_tidl_trace_1234_0012_0001_0001_00001_00008_00020x00010.y", ("tidl_trace_1234_", 12, 1600)),
        ("tidl_trace0012_00001_00008_00020x00010_float.bin", ("tidl_trace", 12, 1600)),
        ("infer.txt_0012_00008_00020x00010.y", ("infer.txt_", 12, 1600)),
    ],
)
def test_the_names_of_each_release_are_read(name, parts):
    (file,) = trace_files([name])
    assert (file.prefix, file.id, file.elements) == parts


@pytest.mark.parametrize("start", ["subgraph_0_0002", "subgraph_0_0009", "subgraph_1_0000"])
def test_a_file_of_another_model_stops_all_conclusions(run, start):
    (run[2] / f"tidl_trace_{start}_0001_0001_00001_00001_00002x00002.y").write_bytes(b"1234")
    assert_stale(run)


@pytest.mark.parametrize("settings", [{}, {"version": UNKNOWN_LAYOUT}], ids=str)
def test_floats_of_an_earlier_input_are_stale(tmp_path, settings):
    earlier = write_run(tmp_path, plain_model(), image=picture(seed=5), **settings)
    assert earlier == write_run(tmp_path, plain_model(), floats=False, **settings)
    assert_stale(earlier)


def test_traces_of_other_weights_are_stale(tmp_path):
    assert_stale(write_run(tmp_path, plain_model(), computed_as=plain_model(seed=7)))


def test_later_layers_with_much_older_files_are_stale(run):
    for file in (trace(run[2], 3), trace(run[2], 4)):
        os.utime(file, (0, file.stat().st_mtime - 3600))
    assert_stale(run)


def test_artifacts_that_were_copied_later_change_nothing(run):
    for file in run[2].iterdir():
        os.utime(file, (0, file.stat().st_mtime - 3600))
    assert diagnose(*run).verdict == "ok"


@pytest.mark.parametrize("size", [None, 0, 100, 5000])
def test_a_missing_or_damaged_trace_is_named_and_left_out(run, size):
    trace(run[2], 2, "_float.bin").unlink()
    trace(run[2], 2).unlink() if size is None else trace(run[2], 2).write_bytes(bytes(size))
    report = diagnose(*run)
    assert (report.verdict, report.top.rule) == ("unknown", "traces-left-out")
    assert "`b_relu_out`" in report.top.title
    assert len(report.runs[0].accuracy.layers) == 4


def test_levels_alone_need_a_known_layout(tmp_path):
    report = diagnose(*write_run(tmp_path, plain_model(), floats=False, version=UNKNOWN_LAYOUT))
    assert (report.verdict, report.top.collect[0].snippet) == ("unknown", 'options["debug_level"] = 4')


@pytest.mark.parametrize("given", [[2], [1, 2], [0, 2]], ids=["alone", "no model", "no artifacts"])
def test_traces_that_cannot_be_judged_are_not_ok(run, given):
    report = diagnose(*(run[position] for position in given))
    assert (report.verdict, report.top.rule) == ("unknown", "traces-not-judged")


def test_single_files_and_archives_are_read_as_the_folder(run, tmp_path):
    whole = diagnose(*run).runs[0].accuracy
    assert diagnose(*run[:2], *run[2].iterdir(), run[3]).runs[0].accuracy == whole
    np.savez(run[0].parent / "outputs.npz", features=np.zeros(3))
    assert diagnose(shutil.make_archive(tmp_path / "all", "zip", run[0].parent)).runs[0].accuracy == whole


def test_traces_of_a_32_bit_compile_in_an_archive_are_not_taken_for_the_boards(run, tmp_path):
    twin = shutil.copytree(run[2], run[2].with_name("32_bits"), ignore=shutil.ignore_patterns("*.y"))
    for file in twin.iterdir():
        (np.fromfile(file, np.float32) * np.float32(1.01)).tofile(file)
    report = diagnose(shutil.make_archive(tmp_path / "all", "gztar", run[0].parent))
    assert (report.verdict, report.runs[0].accuracy) == ("ok", diagnose(*run).runs[0].accuracy)
    assert any("32_bits: skipped" in notice for notice in report.notices)


def test_the_folder_around_the_traces_is_not_ok_while_they_are_unread(run):
    report = diagnose(run[0].parent)
    assert report.verdict == "unknown"
    assert f"the traces in {run[2]} were not read" in report.unread[0]


def test_without_an_input_its_trace_is_used(run):
    report = diagnose(*run[:3])
    assert report.verdict == "ok"
    assert any("pre-processing was not checked" in notice for notice in report.notices)


def test_without_an_input_a_saturated_input_trace_is_not_ok(tmp_path):
    paths = write_run(tmp_path, plain_model(), calibration=picture() / 4)
    assert "at the limits of its range" in diagnose(*paths[:3]).to_text(verbose=True)


def test_the_first_layer_that_differs_on_the_board_is_named(run):
    board = shutil.copytree(run[2], run[2].with_name("board"), ignore=shutil.ignore_patterns("*_float.bin"))
    assert diagnose(run[2], board).verdict == "ok"
    for layer in (2, 3):
        levels = np.fromfile(trace(board, layer), np.int8)
        levels[levels.argmin()] += 1
        levels.tofile(trace(board, layer))
    assert diagnose(run[2], board).top.title.endswith("at layer 2 of subgraph 0")
    assert diagnose(*run[1:3], board).runs[0].accuracy.first_bad == "b_relu_out"
    report = diagnose(*run, board)
    assert report.top.causes[0].fixes[0].snippet == "options[\"deny_list:layer_name\"] = 'b, b_relu'"
    trace(board, 2).unlink()
    assert "traces-left-out" in [finding.rule for finding in diagnose(run[2], board).findings]


def test_another_input_on_the_board_is_not_blamed_on_a_layer(run, tmp_path):
    board = write_run(tmp_path / "board", plain_model(), received=picture(seed=3))[2]
    assert "did not get the same input" in diagnose(run[2], board).top.title


def test_several_inputs_are_found_by_name(tmp_path):
    np.savez(tmp_path / "x.npz", mask=np.ones(4), image=picture()[0].astype(float))
    arrays = load_inputs(str(tmp_path / "x.npz"), [IMAGE, Input("mask", "int64", (0, 4))])
    assert {name: (a.dtype.name, a.shape) for name, a in arrays.items()} == {
        "image": ("float32", IMAGE.shape),
        "mask": ("int64", (1, 4)),
    }
    with pytest.raises(InputError, match="no array named `depth`"):
        load_inputs(str(tmp_path / "x.npz"), [IMAGE, Input("depth", "float32", (1,))])


class Marker:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return os.mkdir, (self.path,)


@pytest.mark.parametrize(("save", "name"), [(np.save, "x.npy"), (np.savez, "x.npz")])
def test_a_pickle_is_never_loaded(tmp_path, save, name):
    save(tmp_path / name, np.array([Marker(str(tmp_path / "loaded"))]))
    with pytest.raises(InputError, match="never loaded"):
        load_inputs(str(tmp_path / name), [IMAGE])
    assert not (tmp_path / "loaded").exists()


def test_an_input_of_another_shape_is_refused_with_both_shapes(run):
    np.save(run[3], picture().transpose(0, 2, 3, 1))
    with pytest.raises(InputError, match=r"\[1, 16, 16, 3\], but .* takes float32 \[1, 3, 16, 16\]"):
        diagnose(*run)


def test_without_onnx_runtime_the_answer_says_to_install_it(run, tmp_path, monkeypatch):
    (tmp_path / "onnxruntime.py").write_text("raise ModuleNotFoundError(name='onnxruntime')")
    monkeypatch.syspath_prepend(tmp_path)
    report = tidldiag.diagnose_file(*run)
    assert report.verdict == "unknown"
    assert report.top.title == "accuracy could not be judged: ONNX Runtime is not installed"


def test_progress_is_reported(run):
    shown = []
    Diagnoser().read(inputs_at(run), lambda label, done, total: shown.append(done))
    assert shown == sorted(shown) and shown[-1] > 0


def test_diagnosing_a_log_imports_none_of_this():
    code = "import sys, tidldiag; tidldiag.diagnose('TIDL'); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not [name for name in modules if name.startswith(("numpy", "onnx", "tidldiag.evidence.traces."))]

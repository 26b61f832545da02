"""Provoke real ONNX Runtime failures, diagnose what it prints, and run the fixes that tidldiag prints in turn."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import pytest
import yaml

import tidldiag
from tidldiag.knowledge.packs import load_knowledge
from tidldiag.knowledge.resources import KNOWLEDGE_BASE

np = pytest.importorskip("numpy")
onnx = pytest.importorskip("onnx")
onnxruntime = pytest.importorskip("onnxruntime")

from tiny_models import SHAPE, after_boundary, arriving, feed, identity, model, node, pool, tensor  # noqa: E402

TYPES = onnx.TensorProto
SIX_D = arriving(1, 1, *SHAPE)
PARTITION = "Final number of subgraphs created are : 2, - Offloaded Nodes - 40, Total Nodes - 43\n"


class Runtime:
    """Runs models in the working directory, and returns what a user would paste."""

    def __init__(self, capfd):
        self._capfd = capfd
        self.session = self.output = None

    def log(self, source, inputs=None, outputs=None):
        if isinstance(source, onnx.ModelProto):
            onnx.save(source, "model.onnx")
            source = "model.onnx"
        self._capfd.readouterr()
        self.output, raised = None, ""
        try:
            self.session = onnxruntime.InferenceSession(source, providers=["CPUExecutionProvider"])
            self.output = self.session.run(outputs, inputs or feed())[0]
        except Exception as error:
            raised = f"{type(error).__module__}.{type(error).__name__}: {error}\n".removeprefix("builtins.")
        return self._capfd.readouterr().err + raised

    def assert_clean(self, source, inputs=None):
        assert self.log(source, inputs) == ""
        assert self.output is not None


@pytest.fixture
def runtime(capfd, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Runtime(capfd)


def only_finding(log, **facts):
    report = tidldiag.diagnose(log, **facts)
    assert len(report.findings) == 1, log
    assert not report.unrecognized, log
    return report.top


def on_edge(op, *others, outputs=("out",), constants=None, **attributes):
    return after_boundary(node(op, ["edge", *others], outputs, "on_arm", **attributes), constants=constants)


def single(op, *others, element=TYPES.FLOAT, constants=None, opset=11, **attributes):
    nodes = [node(op, ["images", *others], ["out"], "only", **attributes)]
    ends = {"inputs": [tensor("images", SHAPE, element)], "output": tensor("out", None, element)}
    return model(nodes, **ends, constants=constants, opset=opset, domain=attributes.get("domain"))


def ones(*shape):
    return {"w": np.ones(shape, "float32")}


FAILURES = {
    "pool": ("six-d-tensor-reaches-arm", after_boundary(pool(9)), SIX_D),
    "global-pool": ("six-d-tensor-reaches-arm", on_edge("GlobalAveragePool"), SIX_D),
    "conv": ("six-d-tensor-reaches-arm", on_edge("Conv", "w", constants=ones(16, 16, 3, 3)), SIX_D),
    "deconv": ("six-d-tensor-reaches-arm", on_edge("ConvTranspose", "w", constants=ones(16, 1, 2, 2)), SIX_D),
    "concat": ("six-d-tensor-reaches-arm", on_edge("Concat", "images", axis=1), SIX_D),
    "split": ("six-d-tensor-reaches-arm", on_edge("Split", outputs=["out", "rest"], axis=1), SIX_D),
    "transpose": ("six-d-tensor-reaches-arm", on_edge("Transpose", perm=[0, 2, 3, 1]), SIX_D),
    "depth-to-space": ("six-d-tensor-reaches-arm", on_edge("DepthToSpace", blocksize=2), SIX_D),
    "rank-5-pool": ("tensor-rank-mismatch", after_boundary(pool(3), declared=None), arriving(1, *SHAPE)),
    "rank-3-concat": ("tensor-rank-mismatch", on_edge("Concat", "images", axis=1), arriving(16, 8, 8)),
    "slice": (
        "slice-axis-outside-tensor",
        on_edge("Slice", "from", "to", "axis", constants={"from": [0], "to": [1], "axis": [3]}),
        arriving(16, 8, 8),
    ),
    "reshape": ("reshape-size-mismatch", on_edge("Relu"), arriving(1, 3, 8, 8)),
    "broadcast": ("tensor-sizes-disagree", on_edge("Add", "images"), arriving(1, 16, 4, 16)),
    "concat-sizes": ("tensor-sizes-disagree", on_edge("Concat", "images", axis=1), arriving(1, 16, 4, 16)),
    "other-node": ("onnxruntime-node-failed", on_edge("Gather", "at", constants={"at": [9]}), arriving(*SHAPE)),
    "input-size": ("input-dimensions-wrong", identity(), feed([1, 16, 9, 9])),
    "input-missing": ("tensor-name-wrong", on_edge("Relu"), feed()),
    "input-extra": ("tensor-name-wrong", identity(), SIX_D),
    "unknown-operator": ("operator-not-in-runtime", single("Warp"), None),
    "custom-operator": ("operator-not-in-runtime", single("Warp", domain="acme"), None),
    "no-kernel": ("operator-not-in-runtime", single("Erf", element=TYPES.BFLOAT16, opset=13), None),
    "static-shapes": ("model-graph-inconsistent", single("Add", "w", constants=ones(5)), None),
    "mixed-types": ("model-graph-inconsistent", single("Add", "w", constants={"w": [1]}), None),
    "wrong-type": ("model-graph-inconsistent", single("Sigmoid", element=TYPES.UINT8), None),
    "cycle": ("graph-not-acyclic", model([node("Add", ["images", "b"], ["out"]), node("Relu", ["out"], ["b"])]), None),
    "bad-attribute": ("session-initialization-failed", single("DepthToSpace", blocksize=2, mode="XYZ"), None),
    "dangling-input": ("model-invalid", single("Add", "nowhere"), None),
    "no-file": ("model-file-missing", "absent.onnx", None),
}


@pytest.mark.parametrize(("rule", "source", "inputs"), FAILURES.values(), ids=FAILURES)
def test_failure_is_diagnosed(runtime, rule, source, inputs):
    log = runtime.log(source, inputs)
    finding = only_finding(log)
    assert (finding.rule, finding.severity) == (rule, "error"), log
    assert "<" not in finding.title
    assert only_finding(PARTITION + log).rule == rule
    if "{1,1,1," not in log:
        assert {cause.confidence for cause in finding.causes} == {"possible"}, "stock output was blamed on TIDL"


@pytest.mark.parametrize("content", [b"", b"https://example.com/model.onnx\n", identity().SerializeToString()[:40]])
def test_damaged_file(runtime, tmp_path, content):
    (tmp_path / "model.onnx").write_bytes(content)
    assert only_finding(runtime.log("model.onnx")).rule == "model-file-corrupt"


def test_unknown_output(runtime):
    assert "no output named `boxes`" in only_finding(runtime.log(identity(), outputs=["boxes"])).title


def test_harmless_warning_does_not_fail_a_run(runtime):
    report = tidldiag.diagnose(PARTITION + runtime.log(identity(constants=ones(1))), exit_status=0)
    assert report.verdict == "ok"
    assert "onnxruntime-warning-harmless" in [finding.rule for finding in report.findings]


class Trial(NamedTuple):
    """Exercises the `tested` fix of `rule` whose snippet holds `marker`."""

    rule: str
    marker: str
    function: Callable

    def apply(self, log, sdk=None, **variables):
        """Run the snippet that tidldiag prints for a log or a model file, and return its variables."""
        finding = tidldiag.diagnose_file(log, sdk=sdk).top if isinstance(log, Path) else only_finding(log, sdk=sdk)
        assert finding.rule == self.rule, log
        fixes = [fix for cause in finding.causes for fix in cause.fixes if fix.basis == "tested"]
        (snippet,) = [fix.snippet for fix in fixes if self.marker in fix.snippet]
        exec(snippet, variables)
        return variables


TRIALS = []


def trial(rule, marker):
    def register(function):
        TRIALS.append(Trial(rule, marker, function))
        return function

    return register


@trial("tensor-rank-mismatch", "CPUExecutionProvider")
def run_without_offload(runtime, apply):
    log = runtime.log(after_boundary(pool(3), declared=None), arriving(1, *SHAPE))
    onnx.save(identity(["batch", 3, 8, 8]), "model.onnx")
    assert apply(log)["inputs"]["images"].shape == (1, 3, 8, 8)


@trial("output-has-extra-axes", "reshape")
def drop_output_axes(runtime, apply):
    log = runtime.log(after_boundary(node("Relu", ["edge"], ["out"]), output=tensor("out")), SIX_D)
    assert list(apply(log, output=runtime.output)["output"].shape) == SHAPE


@trial("output-shape-differs", "infer_shapes")
def recompute_stored_shapes(runtime, apply):
    nodes = [node("Relu", ["images"], ["middle"]), node("Neg", ["middle"], ["out"])]
    stale, wanted = [1, 3, 64, 64], [1, 3, 224, 224]
    source = model(
        nodes, [tensor("images", wanted)], output=tensor("out", stale), declared=[tensor("middle", [1, 3, "h", "w"])]
    )
    apply(runtime.log(source, feed(wanted)))
    runtime.assert_clean("model_fixed.onnx", feed(wanted))
    graph = onnx.load("model_fixed.onnx").graph
    tensors = [*graph.input, *graph.value_info, *graph.output]
    shapes = {one.name: [dim.dim_value for dim in one.type.tensor_type.shape.dim] for one in tensors}
    assert shapes == dict.fromkeys(["images", "middle", "out"], wanted)


def mend_input(runtime, apply, source, array):
    mended = apply(runtime.log(source, {"images": array}), x=array, pixels=array)["x"]
    runtime.assert_clean(source, {"images": mended})
    return runtime.output


@trial("input-rank-wrong", "(1,) *")
def add_batch_axis(runtime, apply):
    image = feed()["images"]
    assert np.array_equal(mend_input(runtime, apply, identity(), image[0]), image)


@trial("input-rank-wrong", "x.shape[-")
def drop_input_axes(runtime, apply):
    image = feed()["images"]
    assert np.array_equal(mend_input(runtime, apply, identity(), image[None, None]), image)


@trial("input-dimensions-wrong", "(0, 3, 1, 2)")
def channels_first(runtime, apply):
    image = feed([1, 3, 6, 8])["images"]
    assert np.array_equal(mend_input(runtime, apply, identity(image.shape), np.moveaxis(image, 1, -1)), image)


@trial("input-dimensions-wrong", "(0, 2, 3, 1)")
def channels_last(runtime, apply):
    image = feed([1, 6, 8, 3])["images"]
    assert np.array_equal(mend_input(runtime, apply, identity(image.shape), np.moveaxis(image, -1, 1)), image)


@trial("input-type-wrong", "x.astype")
def convert_input(runtime, apply):
    for dtype in ("float64", "uint8"):
        mend_input(runtime, apply, identity(), np.ones(SHAPE, dtype))


@trial("input-type-wrong", "pixels")
def feed_raw_pixels(runtime, apply):
    mend_input(runtime, apply, single("Identity", element=TYPES.UINT8), np.full(SHAPE, 200, "float32"))


@trial("tensor-name-wrong", "get_inputs")
def take_names_from_session(runtime, apply):
    image = feed()["images"]
    log = runtime.log(identity(), {"data": image})
    runtime.assert_clean("model.onnx", apply(log, session=runtime.session, arrays=[image])["feed"])


@trial("ir-version-too-new", "ir_version")
def lower_ir_version(runtime, apply):
    for sdk, version in (("8.6", 7), ("10.1", 8)):
        apply(runtime.log(identity(ir=99)), sdk=sdk)
        runtime.assert_clean("model_fixed.onnx")
        assert onnx.load("model_fixed.onnx").ir_version == version


@trial("predicted-model-too-new", "ir_version")
def lower_ir_version_before_compiling(runtime, apply):
    onnx.save(identity(ir=99), "model.onnx")
    apply(Path("model.onnx"), sdk="10.1")
    runtime.assert_clean("model_fixed.onnx")


@trial("predicted-saved-optimized", "ORT_ENABLE_BASIC")
def optimize_at_basic_level(runtime, apply):
    nodes = [node("Conv", ["images", "w"], ["middle"]), node("Relu", ["middle"], ["out"])]
    onnx.save(model(nodes, constants=ones(4, 16, 3, 3)), "ORIGINAL.onnx")
    settings = onnxruntime.SessionOptions()
    settings.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
    settings.optimized_model_filepath = "model.onnx"
    onnxruntime.InferenceSession("ORIGINAL.onnx", settings, providers=["CPUExecutionProvider"])
    apply(Path("model.onnx"))
    runtime.assert_clean("model_fixed.onnx")
    assert [one.op_type for one in onnx.load("model_fixed.onnx").graph.node] == ["Conv", "Relu"]


@trial("opset-too-new", "convert_version")
def lower_opset(runtime, apply):
    # A current runtime may load every opset that onnx can convert, so the log and the file have different ones.
    log = runtime.log(identity(opset=99))
    for sdk, versions in (("8.6", (11, 7)), ("10.1", (18, 8))):
        onnx.save(single("Conv", "w", constants=ones(4, 16, 3, 3), opset=19), "model.onnx")
        apply(log, sdk=sdk)
        runtime.assert_clean("model_fixed.onnx")
        fixed = onnx.load("model_fixed.onnx")
        assert (fixed.opset_import[0].version, fixed.ir_version) == versions


@trial("opset-too-new", "opset_import")
def drop_unused_domain(runtime, apply):
    source = identity()
    source.opset_import.append(onnx.helper.make_opsetid("ai.onnx.ml", 99))
    apply(runtime.log(source))
    runtime.assert_clean("model_fixed.onnx")


@pytest.mark.parametrize("case", TRIALS, ids=lambda case: case.function.__name__)
def test_printed_fix_works(runtime, case):
    case.function(runtime, case.apply)


def test_every_tested_fix_has_a_trial():
    tested = [
        (rule.id, step.snippet)
        for rule in load_knowledge().rules
        for step in (*rule.collect, *(fix for cause in rule.causes for fix in cause.fixes))
        if step.basis == "tested"
    ]
    for path in (KNOWLEDGE_BASE / "steps").glob("*.yaml"):
        steps = yaml.safe_load(path.read_text(encoding="utf-8"))
        tested += [(name, step.get("snippet", "")) for name, step in steps.items() if step.get("basis") == "tested"]
    tried = {text.strip() for owner, text in tested for case in TRIALS if case.rule == owner and case.marker in text}
    untried = [(owner, text) for owner, text in tested if text.strip() not in tried]
    assert [owner for owner, text in untried if not text.startswith("tidldiag ")] == []  # Our commands have own tests.

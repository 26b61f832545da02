"""A pack's additions to the table `operator-limits`."""

import pytest
from onnx_models import UNOPTIMIZED, chain, saved

import tidldiag
from tidldiag.core.errors import TidldiagError

ROW = "id: no-tanh, ops: [Tanh], actual: 'the input has {{ node.rank }} axes', limit: ours takes 3, advice: reshape it"


@pytest.fixture
def on_arm(tmp_path):
    def run(table):
        (tmp_path / "pack/reference").mkdir(parents=True)
        (tmp_path / "pack/reference/operator-limits.yaml").write_text(table)
        model = saved(chain("Relu", "Tanh", "Selu", "Softmax<axis=1>"), tmp_path)
        report = tidldiag.diagnose_file(model, rules=[tmp_path / "pack"], options=UNOPTIMIZED)
        return {node.op: node.reason for node in report.runs[0].offload.on_arm}

    return run


def test_a_row_is_added_to_the_built_in_ones(on_arm):
    reasons = on_arm(f"limits: [{{{ROW}, when: node.rank > 3}}]")
    assert list(reasons) == ["Tanh", "Selu", "Softmax"]
    assert reasons["Tanh"] == "the input has 4 axes, but ours takes 3"


def test_an_operator_is_added_and_a_row_replaced(on_arm):
    lifted = "id: softmax-axis, ops: [Softmax], when: 'false', actual: a, limit: b, advice: c"
    assert on_arm(f"operators: [Selu]\nlimits: [{{{lifted}}}]") == {}


@pytest.mark.parametrize(
    ("rows", "says"),
    [
        ("[{id: bare}]", "operator-limits.yaml:1: .* lacks a required key"),
        ("7", "`limits` has an unexpected value"),
        (f"[{{{ROW}, if: node.rank}}]", "`if` is not a key"),
        (f"[{{{ROW}, when: node.rank >}}]", "`no-tanh` .* cannot be read"),
        (f"[{{{ROW}, applies: {{sdk: soon}}}}]", "`no-tanh` .* cannot be read"),
        (f"[{{{ROW}, when: node.rank + 'a'}}]", "`no-tanh` fails on the node `n1`"),
    ],
)
def test_a_broken_row_is_named(on_arm, rows, says):
    with pytest.raises(TidldiagError, match=says):
        on_arm(f"limits: {rows}")

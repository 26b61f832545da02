"""Constructed logs, and reports built by hand for what a model or an artifacts folder adds."""

from logs import sample

from tidldiag.api.report import Report
from tidldiag.core.results import ArmNode, Cause, Detail, Finding, Fix, LogLine, Offload, PlacedNode, Run, Source

OFFLOAD = "Final number of subgraphs created are : 7, - Offloaded Nodes - 90, Total Nodes - 300\n"
CUT_COMPILE = sample("ok-compile").partition("[Optimization for subgraph_0 Completed]")[0]


def finding(title, location, snippet=None, severity="error", source="artifacts"):
    cause = Cause(f"cause of {title}", "certain", (), (Fix(f"mend {title}", snippet),))
    evidence = LogLine(source, 0, f"sign of {title}", location=location)
    return Finding("a-rule", title, severity, (1,), (evidence,), (), (cause,), ())


def folder_report(*findings, details=()):
    verdict = "failed" if findings else "ok"
    run = Run("artifacts", 0, 0, verdict, {}, details=tuple(Detail(*detail) for detail in details))
    return Report(verdict, (run,), findings, (), (Source("artifacts", 0, sort="artifacts"),))


def chain(count, every, name="/block{}/node"):
    """Nodes in a row, of which one in `every` is on Arm."""
    return [
        PlacedNode(
            "Resize" if index % every == every - 1 else "Conv",
            name.format(index),
            None if index % every == every - 1 else index // every,
            (index - 1,) if index else (),
        )
        for index in range(count)
    ]


def model_report(nodes):
    on_arm = tuple(ArmNode(node.op, node.node, "the mode is cubic") for node in nodes if node.subgraph is None)
    subgraphs = len({node.subgraph for node in nodes} - {None})
    offload = Offload(len(nodes) - len(on_arm), len(nodes), subgraphs, on_arm, "predicted")
    run = Run("m.onnx", 0, 0, "ok", {}, offload=offload, partition=tuple(nodes))
    return Report("ok", (run,), (), (), (Source("m.onnx", 0, sort="model"),))

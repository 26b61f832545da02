"""Completes a run with what an artifacts folder shows."""

from __future__ import annotations

from collections.abc import Sequence

from tidldiag.context.derived import derive
from tidldiag.context.run import RunLog
from tidldiag.core.events import Event
from tidldiag.core.results import ArmNode, Fact, Offload, PlacedNode
from tidldiag.evidence.artifacts.against_target import compare_with_target
from tidldiag.evidence.artifacts.details import artifact_details
from tidldiag.knowledge.sdk_numbers import release_of, sort_key


def add_artifacts(run: RunLog, nodes: Sequence[PlacedNode]) -> None:
    folder = run.of_kind("artifacts_described")[0]
    if run.fact("mode") == "compile":
        _move_after_log(run)
    compare_with_target(run)
    if all(event.origin == "artifacts" for event in run.events):
        _add_facts(run, folder)
    _add_partition(run, folder, nodes)
    run.details += artifact_details(run, folder)


def _move_after_log(run: RunLog) -> None:
    """A compile's artifacts are its result, so they cannot explain its errors."""
    end = max(event.last_order for event in run.events)
    for offset, event in enumerate((event for event in run.events if event.origin == "artifacts"), 1):
        event.order = event.last_order = end + offset


def _add_facts(run: RunLog, folder: Event) -> None:
    """Beside a log these would be taken for facts about the run, of which the folder says nothing."""
    sdks, socs, runtimes = (str(folder.fields.get(name, "")).split(",") for name in ("sdks", "socs", "runtime"))
    lines = sorted(set(filter(None, map(release_of, sdks))), key=sort_key)
    found = {"sdk": lines, "soc": socs, "runtime": runtimes}
    if "sdk" not in run.facts and len(sdks) == 1 and sdks != lines:
        found["sdk_version"] = sdks
    for name, values in found.items():
        if any(values):
            run.facts.setdefault(name, Fact(tuple(values), "inferred", folder.source, None, "compile"))


def _add_partition(run: RunLog, folder: Event, nodes: Sequence[PlacedNode]) -> None:
    """What a log says of the partition stands, as the folder may be another than the one that the run loaded."""
    offloaded, total, subgraphs = (_number(folder, name) for name in ("offloaded", "total", "subgraphs"))
    logged = run.offload or Offload(None, None, None, ())
    if not subgraphs or logged.offloaded not in (None, offloaded):
        return
    run.partition = tuple(nodes)
    on_arm = tuple(
        ArmNode(*(str(node.fields.get(name, "")) for name in ("op", "node", "reason")))
        for node in run.of_kind("artifact_node")
        if "subgraph" not in node.fields
    )
    run.offload = Offload(offloaded, total or logged.total, subgraphs, logged.on_arm or on_arm)
    if offloaded and total and not run.of_kind("offload"):
        counts = {"offloaded": offloaded, "total": total, "on_arm": total - offloaded, "subgraphs": subgraphs}
        run.events.append(derive("offload", folder, percent=round(100 * offloaded / total, 1), **counts))


def _number(event: Event, name: str) -> int | None:
    return int(event.fields[name]) if name in event.fields else None

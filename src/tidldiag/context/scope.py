"""What a rule's conditions and templates know about a run, besides the events that they matched."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Mapping
from typing import Any, cast

from tidldiag.context import status
from tidldiag.context.errors.place import names_ti_script
from tidldiag.context.run import RunLog
from tidldiag.context.target import target_of
from tidldiag.core.serialize import to_plain
from tidldiag.knowledge.fitting_releases import describe, release_in, released_keys
from tidldiag.knowledge.sdk_numbers import in_range
from tidldiag.knowledge.tool_releases import lines_with_net_version, releases_with_io_size, releases_with_net_version

_LARGEST_RECORDS = 3


def scope_of(run: RunLog, tables: Mapping[str, Any]) -> dict[str, Any]:
    """The reference table `run-values` lists these names for the rules."""
    sdks = run.values("sdk")
    largest = sorted(run.memory_records, key=lambda record: -record.size_kb)[:_LARGEST_RECORDS]
    subgraphs = len({record.subgraph for record in run.memory_records})
    return {
        "sdk": list(sdks),
        "firmware_sdk": list(run.values("firmware_sdk")),
        **{name: run.fact(name) for name in ("tools", "soc", "runtime", "host", "mode", "phase")},
        "in_ti_script": any(names_ti_script(str(frame.fields.get("file"))) for frame in run.of_kind("traceback_frame")),
        "options": run.options,
        "memory": {"subgraphs": subgraphs, "pools": to_plain(run.memory_pools), "largest": to_plain(largest)},
        "ref": ChainMap({"sdks": {**released_keys(), **tables["sdks"]}}, cast("dict[str, Any]", tables)),
        "release": release_in(run.facts),
        "target": target_of(run),
        "release_with_net_version": lambda word: describe(releases_with_net_version(word), run.fact("soc")),
        "release_with_io_size": lambda size: describe(releases_with_io_size(size), run.fact("soc")),
        "sdk_is": lambda text: bool(sdks) and all(in_range(sdk, text) for sdk in sdks),
        "sdk_may_be": lambda text: not sdks or any(in_range(sdk, text) for sdk in sdks),
        "status_readings": lambda code: status.readings(code, sdks),
        "symbol_meaning": status.symbol_meaning,
        "wait_status": status.wait_status,
        "network_version": lines_with_net_version,
    }

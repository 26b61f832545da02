"""The table `options` as rules look it up: by the names in TIDL's messages, and by who reads a key."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

PlainTables = Mapping[str, Any]


def _by_name_in_refusals(tables: PlainTables) -> dict[str, Any]:
    refusals = ((key, row["refusal"]) for key, row in tables["options"].items() if "refusal" in row)
    return {refusal.get("name", key.rpartition(":")[2]): {"key": key, **refusal} for key, refusal in refusals}


def _conflicts(tables: PlainTables) -> dict[str, Any]:
    checks = (check for row in tables["options"].values() for check in row.get("checks", ()))
    return {check["id"]: check for check in checks if "id" in check}


def _importer_keys(tables: PlainTables) -> dict[str, Any]:
    return {key: row for key, row in tables["options"].items() if "valid" in row}


def _documented(tables: PlainTables) -> dict[str, Any]:
    rows = {key: row for key, row in tables["options"].items() if "about" in row}
    return {"uses": tables["lookup"]["option_uses"], "options": rows}


def _for_partition(tables: PlainTables) -> dict[str, Any]:
    names = ((key, row["partition"]) for key, row in tables["options"].items() if "partition" in row)
    return {"options": {name: [key, *echoes] for key, (name, *echoes) in names}}


# Each gives the first rows of the table of its name. Stored packs use these names and shapes.
OPTION_INDEXES: dict[str, Callable[[PlainTables], dict[str, Any]]] = {
    "compile_options": _by_name_in_refusals,
    "option_conflicts": _conflicts,
    "import_config": _importer_keys,
    "provider_options": _documented,
    "partitioning": _for_partition,
}

"""Tidy pandas frames, whose columns and types stay the same even when they are empty."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import pandas

from tidldiag.core.events import Event
from tidldiag.core.results import Run
from tidldiag.core.serialize import to_plain
from tidldiag.rendering.events import event_rows


def frame(rows: Iterable[Mapping[str, Any]], **types: Any) -> pandas.DataFrame:
    rows = list(rows)
    return pandas.DataFrame({name: pandas.Series([row[name] for row in rows], dtype=types[name]) for name in types})


def events_frame(runs: Iterable[Iterable[Event]]) -> pandas.DataFrame:
    rows = list(event_rows(runs))
    return frame(
        rows,
        run="int64",
        source="string",
        line="int64",
        kind="string",
        level="string",
        count="int64",
        fields="object",
        text="string",
        **({"location": "string"} if rows and "location" in rows[0] else {}),
    )


def memory_frame(runs: Sequence[Run]) -> pandas.DataFrame:
    rows = ({"run": number, **to_plain(row)} for number, run in enumerate(runs, 1) for row in run.memory_records)
    return frame(
        rows,
        run="int64",
        subgraph="int64",
        record="int64",
        space="string",
        attribute="string",
        size_kb="float64",
        holds="string",
        line="int64",
    )


def layers_frame(runs: Sequence[Run]) -> pandas.DataFrame:
    rows = ({"run": number, **to_plain(row)} for number, run in enumerate(runs, 1) for row in run.layers)
    return frame(
        rows, run="int64", subgraph="int64", layer="int64", type="string", cycles="int64", line="int64", name="string"
    )


def accuracy_frame(runs: Sequence[Run]) -> pandas.DataFrame:
    layers = ((number, row) for number, run in enumerate(runs, 1) if run.accuracy for row in run.accuracy.layers)
    return frame(
        ({"run": number, **to_plain(row)} for number, row in layers),
        run="int64",
        subgraph="int64",
        layer="int64",
        tensor="string",
        op="string",
        sqnr_db="float64",
        own_sqnr_db="float64",
        output_sqnr_db="float64",
        clipped="float64",
        is_blamed="bool",
    )

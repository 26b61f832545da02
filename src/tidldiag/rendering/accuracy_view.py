"""What layer traces showed: in a line for the terminal and Markdown, and as the points of the HTML report's figure."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tidldiag.core.results import Accuracy, LayerError
from tidldiag.rendering.wording import counted

_LOWEST_DB, _HIGHEST_DB = -10, 50
_ROWS = 400


class Point(NamedTuple):
    """A place in a figure, in percent from its left and its top."""

    x: float
    y: float


class Line(NamedTuple):
    tone: str
    label: str
    points: Sequence[Point]


class AccuracyView(NamedTuple):
    summary: str
    lines: Sequence[Line]
    ticks: Sequence[tuple[int, float]]  # Each figure in dB, and its height.
    limit: float | None
    blamed: tuple[LayerError, float] | None  # The layer, and how far along the network it is.
    channels: Sequence[float]  # The height of each bar, in percent.
    rows: Sequence[Sequence[object]]


def accuracy_text(accuracy: Accuracy) -> str:
    return "; ".join(_statements(accuracy))


def _statements(accuracy: Accuracy) -> Iterator[str]:
    if accuracy.output_sqnr_db is not None:
        ratio = f"a signal-to-noise ratio of {accuracy.output_sqnr_db:g} dB"
        yield f"`{accuracy.output}` has {ratio} against the float model"
        yield f"{counted(len(accuracy.layers), 'layer')} compared, and under {accuracy.limit_db:g} dB counts as lost"
    if accuracy.first_on_board:
        yield f"the board first differs from the PC at `{accuracy.first_on_board}`"
    elif accuracy.board_layers:
        yield f"the board equals the PC in all {counted(accuracy.board_layers, 'compared layer')}"


def accuracy_view(accuracy: Accuracy) -> AccuracyView:
    layers = accuracy.layers
    places = [round(100 * (number + 0.5) / len(layers), 2) for number in range(len(layers))]

    def points(figures: Sequence[float | None]) -> list[Point]:
        return [Point(x, _height(db)) for x, db in zip(places, figures, strict=True) if db is not None]

    lines = [
        Line("tensor", "each layer's tensor", points([layer.sqnr_db for layer in layers])),
        Line("replay", "the output, with TIDL up to this layer", points([layer.output_sqnr_db for layer in layers])),
    ]
    most_levels = max(accuracy.channel_levels, default=0) or 1
    return AccuracyView(
        summary=accuracy_text(accuracy),
        lines=[line for line in lines if len(line.points) > 1],
        ticks=[(db, _height(db)) for db in range(0, _HIGHEST_DB, 20)],
        limit=None if accuracy.limit_db is None else _height(accuracy.limit_db),
        blamed=next(((layer, x) for layer, x in zip(layers, places, strict=True) if layer.is_blamed), None),
        channels=[round(max(1, 100 * levels / most_levels), 1) for levels in accuracy.channel_levels],
        rows=[_row(layer) for layer in layers[:_ROWS]],
    )


def _height(db: float) -> float:
    return round(100 * (_HIGHEST_DB - min(_HIGHEST_DB, max(_LOWEST_DB, db))) / (_HIGHEST_DB - _LOWEST_DB), 1)


def _row(layer: LayerError) -> tuple[object, ...]:
    figures = ("" if db is None else f"{db:.1f}" for db in (layer.sqnr_db, layer.own_sqnr_db, layer.output_sqnr_db))
    return layer.subgraph, layer.layer, layer.tensor, layer.op, *figures, f"{layer.clipped:.1%}"

"""The figures of a log's runs, and whether they got worse."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence

from tidldiag.core.errors import UsageError
from tidldiag.core.results import Run
from tidldiag.triage.results import Figure, Regression, RunFigures

Thresholds = Mapping[Figure, float]
# By how many percent a figure may get worse. A partition is exact, whereas times vary from run to run.
DEFAULT_THRESHOLDS: Thresholds = {
    "offloaded": 0,
    "subgraphs": 0,
    "cycles": 10,
    "memory_kb": 5,
    "latency_ms": 15,
    "fps": 15,
}
_MORE_IS_BETTER = ("offloaded", "fps")


def checked_thresholds(given: Mapping[str, float]) -> Thresholds:
    for name, percent in given.items():
        if name not in DEFAULT_THRESHOLDS:
            raise UsageError(f"`{name}` has no threshold; the figures are {', '.join(DEFAULT_THRESHOLDS)}")
        if not (isinstance(percent, int | float) and percent >= 0):
            raise UsageError(f"the threshold of `{name}` must be a percentage of 0 or more, not {percent!r}")
    return {figure: given.get(figure, default) for figure, default in DEFAULT_THRESHOLDS.items()}


def figures_of(runs: Iterable[Run]) -> tuple[RunFigures, ...]:
    return tuple(figures for run in runs for figures in _run_figures(run) if figures != RunFigures())


def worst_figures(runs: Sequence[RunFigures]) -> RunFigures:
    worst = {name: [RunFigures(), *_ranked(runs, name)][-1] for name in DEFAULT_THRESHOLDS}
    values = {str(name): getattr(run, name) for name, run in worst.items()}
    return RunFigures(total_nodes=worst["offloaded"].total_nodes, **values)


def shown_by(runs: Sequence[RunFigures]) -> set[Figure]:
    return {figure for figure in DEFAULT_THRESHOLDS if _ranked(runs, figure)}


def regressions(
    before: Sequence[RunFigures], after: Sequence[RunFigures], thresholds: Thresholds
) -> Iterator[Regression]:
    """Yield, for each figure, the pair of runs in which it got worse by the most.

    Runs have no names, and models that are compiled side by side finish in any order, so runs are paired by rank.
    Where one night has more runs, its surplus is chosen so that a model which was added or dropped is no regression.
    """
    for figure, threshold in thresholds.items():
        old, new = _ranked(before, figure), _ranked(after, figure)
        pairs = zip(old[max(0, len(old) - len(new)) :], new, strict=False)
        losses = [(_loss(figure, was, now), getattr(was, figure), getattr(now, figure)) for was, now in pairs]
        if losses and max(losses)[0] > threshold:
            yield Regression(figure, *max(losses)[1:])


def _run_figures(run: Run) -> Iterator[RunFigures]:
    """Yield a run's figures, and then the time of each further model that it ran."""
    offload = run.offload
    counts = (offload.offloaded, offload.total, offload.subgraphs) if offload else (None, None, None)
    cycles = sum(layer.cycles for layer in run.layers) if run.layers else None
    memory = round(sum(pool.needed_kb for pool in run.memory_pools), 2) if run.memory_pools else None
    first, *others = [(timing.latency_ms or timing.c7x_ms, timing.fps) for timing in run.timings] or [(None, None)]
    yield RunFigures(*counts, cycles, memory, *first)
    yield from (RunFigures(latency_ms=latency, fps=fps) for latency, fps in others)


def _ranked(runs: Sequence[RunFigures], figure: Figure) -> list[RunFigures]:
    """Return the runs that show the figure, best first."""
    having = (run for run in runs if getattr(run, figure) is not None)
    return sorted(having, key=lambda run: getattr(run, figure), reverse=figure in _MORE_IS_BETTER)


def _loss(figure: Figure, was: RunFigures, now: RunFigures) -> float:
    """Return by how many percent the figure got worse."""
    before: float = getattr(was, figure)
    after: float = getattr(now, figure)
    if not before:  # Such as the first subgraph of a model that was all on Arm.
        return 0
    if figure not in _MORE_IS_BETTER:
        return 100 * (after - before) / before
    sizes = (was.total_nodes, now.total_nodes) if figure == "offloaded" else (None, None)
    if sizes[0] and sizes[1] and sizes[1] - after <= sizes[0] - before:
        return 0  # The model is smaller, and no more of it is on Arm.
    return 100 * (before - after) / before

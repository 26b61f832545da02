"""Finds where accuracy is lost. This runs in the ONNX Runtime process.

A layer's own error says little, because large channels hide crushed ones. So the float model is replayed from TIDL's
tensors up to one stage after another, and the stage at which the output's error rises is blamed.
"""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Container, Mapping
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

import numpy as np

from tidldiag.core.serialize import to_plain, typed
from tidldiag.evidence.model.onnx.loading import load_model
from tidldiag.evidence.model.onnx.weights import load_weights
from tidldiag.evidence.traces import errors
from tidldiag.evidence.traces.errors import Part, decibels, energy
from tidldiag.evidence.traces.files import Array, finite
from tidldiag.evidence.traces.inputs import input_change, load_inputs
from tidldiag.evidence.traces.job import Culprit, InputChange, Job, Measurement, StageError
from tidldiag.evidence.traces.replay import Replay

_SURVEY_RUNS = 3
_CULPRIT_RUNS = 8


def measure(request: object, open_session: Callable[[bytes], Any], on_progress: Callable[[int, int], None]) -> object:
    """Answer a `Job` with a `Measurement`, both as plain values."""
    job = typed(Job, request)
    model = load_model(job.model)
    load_weights(model, Path(job.model))
    inputs = load_inputs(job.input_file, job.inputs) if job.input_file else {}
    replay = Replay(model, job.stages, [end.tensor for end in job.ends], inputs, open_session)
    with np.errstate(all="ignore"):
        return to_plain(_Search(job, replay, on_progress).measure())


class _Search:
    def __init__(self, job: Job, replay: Replay, on_progress: Callable[[int, int], None]) -> None:
        self._job, self._replay, self._on_progress = job, replay, on_progress
        self._limits = job.thresholds
        self._errors: dict[int, StageError] = {}
        self._references: dict[str, Array] = {}
        self._change: InputChange | None = None
        self._harm: dict[int, float] = {-1: 0.0}  # The output's share of noise, by the last stage that is TIDL's.
        self._runs = 0.0

    def measure(self) -> Measurement:
        self._survey()
        last = len(self._job.stages) - 1
        outputs = self._outputs(last)
        parts = [
            part
            for end in self._job.ends
            for part in errors.parts_of(end, self._references[end.tensor], self._limits.part_ratio)
            if part.of(self._references[end.tensor]).any()
        ]
        if not parts:
            return Measurement(self._stage_errors(), self._job.ends[0].tensor, 0, has_signal=False)
        worst = max(parts, key=lambda part: self._noise(part, outputs))
        self._harm[last] = self._noise(worst, outputs)
        output_db = decibels(1, self._harm[last])
        is_searched = output_db < self._job.search_below_db and not self._change
        culprit = self._culprit(worst) if is_searched else None
        return Measurement(self._stage_errors(), worst.label, output_db, True, self._change, culprit)

    def _stage_errors(self) -> tuple[StageError | None, ...]:
        for number in self._harm.keys() & self._errors.keys():
            self._errors[number] = dataclasses.replace(self._errors[number], output_db=decibels(1, self._harm[number]))
        return tuple(map(self._errors.get, range(len(self._job.stages))))

    def _advance(self, runs: float) -> None:
        self._runs += runs
        self._on_progress(int(self._runs), _SURVEY_RUNS + self._limits.most_replays + _CULPRIT_RUNS)

    def _survey(self) -> None:
        """Run the float model, and hold each trace against it and against the float layer on TIDL's inputs."""
        for number, reference in self._replay.run():
            if number >= len(self._job.stages):
                self._references[self._replay.steps[number].tensor] = finite(reference)
            elif (traced := self._replay.traced(number)) is not None and traced.size:
                self._errors[number] = self._stage_error(number, reference, traced)
                if self._errors[number].is_entry and not self._change:
                    grid = self._job.stages[number].trace.grid
                    self._change = input_change(number, finite(reference), traced, grid, self._limits)
            self._advance(_SURVEY_RUNS / len(self._replay.steps))

    def _stage_error(self, number: int, reference: Array, traced: Array) -> StageError:
        step, grid = self._replay.steps[number], self._job.stages[number].trace.grid
        reference, traced, exact = map(errors.sample, (reference, traced, self._replay.compute(number)))
        clipped, range_used = errors.range_fit(reference, grid)
        if grid and self._replay.lacks_input(number):  # What was cut off an input shows only as values at the limits.
            clipped = round(float(np.isin(traced, np.array([x for x in grid.limits if x], np.float32)).mean()), 4)
        return StageError(
            total_db=decibels(energy(reference), energy(traced - reference)),
            own_db=decibels(energy(exact), energy(traced - exact)),
            rest_db=decibels(energy(exact), energy(errors.error_parts(exact, traced, grid)["rest"])),
            clipped=clipped,
            range_used=range_used,
            is_computed=bool(step.nodes),
            is_entry=all(source is None for source in step.sources.values()),
        )

    def _outputs(
        self, last: int, values: Mapping[int, Array] | None = None, noisy: Container[int] = ()
    ) -> dict[str, Array]:
        """Return the ends, with TIDL's tensors up to the stage `last` and the float model after it."""
        steps, ends = self._replay.run(last + 1, values, noisy), len(self._job.stages)
        return {self._replay.steps[number].tensor: result for number, result in steps if number >= ends}

    def _noise(self, part: Part, outputs: Mapping[str, Array]) -> float:
        reference = part.of(self._references[part.tensor]).astype(float)
        return energy(part.of(finite(outputs[part.tensor])) - reference) / energy(reference)

    def _replayed(self, part: Part, last: int, values: Mapping[int, Array] | None = None) -> float:
        self._advance(1)
        return self._noise(part, self._outputs(last, values))

    def _rises(self, part: Part) -> dict[int, float]:
        """Return what single stages add to the output's error. Only stretches that could hold a culprit are halved."""
        harmful = [-1, *(n for n, error in self._errors.items() if error.own_db < errors.MOST_DB)]
        known = {0: 0.0, len(harmful) - 1: self._harm[len(self._job.stages) - 1]}
        latest = 0
        while True:
            stretches = _stretches(known)
            single = {harmful[stop]: rise for (start, stop), rise in stretches.items() if stop - start == 1}
            least = self._limits.blamed_share * max(single.values(), default=0)
            longer = [ends for ends, rise in stretches.items() if ends[1] - ends[0] > 1 and rise > least]
            if not any(single.values()):  # Go down to one stage first, however evenly the error is spread.
                longer = [ends for ends in longer if latest in ends and stretches[ends]] or longer
            if not longer or (any(single.values()) and len(known) > self._limits.most_replays):
                return single
            latest = sum(max(longer, key=stretches.__getitem__)) // 2
            known[latest] = self._harm[harmful[latest]] = self._replayed(part, harmful[latest])

    def _culprit(self, part: Part) -> Culprit | None:
        rises = self._rises(part)
        if not any(rises.values()):
            return None
        large = sorted(n for n in rises if rises[n] >= self._limits.blamed_share * max(rises.values()))
        number = self._source_of_fault(part, large[0], rises[large[0]])
        number, worst = self._start_of_fault(part, number, self._worst_part(part, number))
        readers = [n for n in large if number in self._replay.steps[n].sources.values()]
        added = sum(rises[n] for n in {large[0], *readers})
        exact, carriers = finite(self._replay.compute(number)), self._carriers(number)
        peaks, traced = errors.channel_peaks(exact), self._replay.traced(number)
        assert traced is not None
        weight_span, filter_span = errors.weight_spans(self._replay.filters(number))
        return Culprit(
            stage=number,
            share=round(added / min(1, self._harm[len(self._job.stages) - 1]), 2),
            part=worst,
            others=tuple(n for n in large[1:] if n not in readers),
            carriers=carriers,
            without_db=self._without(part, {number, *carriers}),
            offset_share=errors.offset_share(traced - exact),
            channel_span=errors.channel_span(peaks),
            merge_span=errors.merge_span([finite(values) for values in self._replay.merged(number)]),
            outlier_span=errors.outlier_span(exact),
            weight_span=weight_span,
            filter_span=filter_span,
            channel_levels=errors.channel_levels(peaks, self._job.stages[number].trace.grid),
        )

    def _without(self, part: Part, cured: set[int]) -> float:
        """Estimate the output's signal-to-noise ratio if some stages and their readers had no error."""
        steps = self._replay.steps
        inexact = [n for n, error in self._errors.items() if error.own_db < errors.MOST_DB and n not in cured]
        self._advance(_SURVEY_RUNS)
        outputs = self._outputs(-1, noisy={n for n in inexact if cured.isdisjoint(steps[n].sources.values())})
        return decibels(1, self._noise(part, outputs))

    def _is_unequal(self, number: int) -> bool:
        peaks = errors.channel_peaks(finite(self._replay.compute(number)))
        return errors.channel_span(peaks) >= self._limits.channel_span

    def _source_of_fault(self, part: Part, number: int, rise: float) -> int:
        """Weights that undo their input's unequal channels are crushed too. 16 bits for that input cure both."""
        if errors.weight_spans(self._replay.filters(number))[1] >= self._limits.channel_span:
            for source in self._replay.steps[number].sources.values():
                if source is not None and source in self._errors and self._is_unequal(source):
                    while self._errors[source].own_db == errors.MOST_DB and (earlier := self._only_source(source)):
                        source = earlier
                    added = self._replayed(part, source) - self._replayed(part, source - 1)
                    if added >= self._limits.source_share * rise:
                        return source
        return number

    def _only_source(self, number: int) -> int | None:
        sources = list(self._replay.steps[number].sources.values())
        return sources[0] if len(sources) == 1 and sources[0] in self._errors else None

    def _carriers(self, number: int) -> tuple[int, ...]:
        found = [number]
        for later in range(number + 1, len(self._job.stages)):
            is_reader = not set(self._replay.steps[later].sources.values()).isdisjoint(found)
            if is_reader and self._replay.filters(later) is None and self._is_unequal(later):
                found.append(later)
        return tuple(found[1:])

    def _worst_part(self, part: Part, number: int) -> str:
        """Return the part of a stage's own error that harms the output most when it is replayed alone."""
        exact, traced = self._replay.compute(number), self._replay.traced(number)
        assert traced is not None
        split = errors.error_parts(exact, traced, self._job.stages[number].trace.grid)
        harm = {
            name: self._replayed(part, number, {number: (exact + error).astype(exact.dtype)})
            for name, error in split.items()
            if error.any()
        }
        return max(harm, key=harm.__getitem__, default="rest")

    def _start_of_fault(self, part: Part, number: int, worst: str) -> tuple[int, str]:
        """Wrong calibration spoils many ranges. Return the first stage whose range is wrong, if that does harm."""
        limits = self._limits
        ranged = {n: error for n, error in self._errors.items() if self._job.stages[n].trace.grid and n <= number}
        wide = [n for n, error in ranged.items() if error.range_used < limits.unused_range][:1]
        least = limits.source_share * min(1, self._harm[len(self._job.stages) - 1])
        if wide and wide[0] == min(ranged) and self._replayed(part, wide[0]) >= least:
            return wide[0], "rounding"
        narrow = [n for n, error in ranged.items() if error.clipped >= limits.clipped_share]
        return (narrow[0] if narrow and worst == "clipping" else number), worst


def _stretches(known: Mapping[int, float]) -> dict[tuple[int, int], float]:
    """Return how far the error rises between neighbouring known positions.

    An error that later stages undo is none: TIDL shifts biases to make up for rounding, and may give a layer the name
    of a tensor that it holds in another form. Nor does an error count beyond the size of the output itself.
    """
    positions = sorted(known)
    lasting = list(accumulate((min(1.0, known[position]) for position in reversed(positions)), min))[::-1]
    return {ends: after - before for ends, (before, after) in zip(pairwise(positions), pairwise(lasting), strict=True)}

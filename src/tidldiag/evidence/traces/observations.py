"""Turns a measurement into events for the rules, notices, and the report's `accuracy`."""

from __future__ import annotations

import statistics
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from tidldiag.core.events import Event, Value, observation
from tidldiag.core.results import Accuracy, LayerError
from tidldiag.core.text import printable
from tidldiag.evidence.model.graph import Graph, Node
from tidldiag.evidence.model.read_model import ReadModel
from tidldiag.evidence.model.wrong_forms import WrongForm
from tidldiag.evidence.traces.errors import MOST_DB
from tidldiag.evidence.traces.folder import TraceFolder
from tidldiag.evidence.traces.job import Culprit, InputChange, Measurement, StageError
from tidldiag.evidence.traces.networks import Network
from tidldiag.evidence.traces.planning import Plan, nodes_of, tensor_of
from tidldiag.evidence.traces.tables import ACCURACY


@dataclass
class Observations:
    folder: TraceFolder
    networks: Sequence[Network]
    model: ReadModel
    plan: Plan
    measured: Measurement
    lost_db: float  # For a loss that has no plain cause.
    has_input: bool

    @cached_property
    def errors(self) -> dict[int, StageError]:
        return {number: error for number, error in enumerate(self.measured.errors) if error}

    @cached_property
    def ranges(self) -> list[StageError]:
        return [error for number, error in self.errors.items() if self.plan.stages[number].trace.grid]

    @cached_property
    def limit_db(self) -> float:
        """What the output needs. That is more if one layer with unequal values plainly spoils it."""
        table, culprit = ACCURACY(), self.measured.culprit
        is_plain = (
            culprit
            and culprit.share >= table.causes["plain_share"]
            and culprit.without_db >= self.measured.output_db + table.causes["plain_gain_db"]
            and (
                culprit.channel_span >= table.thresholds.channel_span
                or culprit.merge_span >= table.causes["merge_span"]
                or culprit.outlier_span >= table.causes["outlier_span"]
                or culprit.weight_span >= table.causes["weight_span"]
            )
        )
        return max(self.lost_db, table.thresholds.good_db) if is_plain else self.lost_db

    @property
    def is_lost(self) -> bool:
        return self.measured.output_db < self.limit_db

    @cached_property
    def culprit(self) -> Culprit | None:
        is_weak = self.measured.output_db < max(self.lost_db, ACCURACY().thresholds.good_db)
        return self.measured.culprit if is_weak or self._form else None

    def events(self) -> Iterator[Event]:
        measured, limits = self.measured, ACCURACY().thresholds
        text = f"`{measured.output}` has {measured.output_db:g} dB against the float model"
        yield _event(
            "accuracy_measured",
            self.folder.name,
            text,
            output=measured.output,
            output_db=measured.output_db,
            limit_db=self.limit_db,
            is_lost=self.is_lost,
            has_input=self.has_input,
            layers=len(self.errors),
        )
        if measured.input_change:
            yield self._input_change(measured.input_change)
        if self.culprit:
            yield self._culprit(self.culprit)
        for number, layer in enumerate(self.plan.layers):
            error = self.errors.get(number)
            if not error:
                text = f"{layer.file.elements:,} values, which is not the size of `{layer.name}` in the model"
                yield _event("trace_unusable", layer.file.name, text, problem="size", layer=layer.name)
            elif not self.has_input and error.is_entry and error.clipped >= limits.clipped_share:
                text = f"{error.clipped:.0%} of the values of `{layer.name}` are at the limits of its range"
                yield _event("traces_not_measured", layer.name, text, obstacle="no_input")
        if self.plan.chooser and self.plan.unjudged > limits.unjudged_layers:
            text = f"{self.plan.unjudged} layers follow it"
            yield _event("traces_not_measured", self.plan.chooser.label, text, obstacle="after_choice")

    def notices(self) -> Iterator[str]:
        if not self.has_input:
            yield "no input was given, so the input's trace was used, and the pre-processing was not checked"
        if node := self.plan.chooser:
            yield f"accuracy was judged on the tensors before the {node.op} `{node.label}`, and not after it"
        yield ACCURACY().basis

    def accuracy(self) -> Accuracy:
        measured, graph = self.measured, self.model.stored
        blamed = measured.input_change or self.culprit
        layers = []
        for number, error in self.errors.items():
            layer, tensor = self.plan.layers[number], self.plan.stages[number].tensor
            nodes = self._nodes(number, graph)
            layers.append(
                LayerError(
                    subgraph=layer.subgraph,
                    layer=layer.id,
                    tensor=printable(tensor),
                    op=printable("+".join(dict.fromkeys(node.op for node in nodes))),
                    sqnr_db=error.total_db,
                    own_sqnr_db=error.own_db,
                    output_sqnr_db=error.output_db,
                    clipped=error.clipped,
                    is_blamed=blamed is not None and number == blamed.stage,
                )
            )
        is_bad = blamed and (self.is_lost or measured.input_change or self._form)
        return Accuracy(
            first_bad=printable(self.plan.stages[blamed.stage].tensor) if blamed and is_bad else None,
            output=printable(measured.output),
            output_sqnr_db=measured.output_db,
            limit_db=self.limit_db,
            layers=tuple(layers),
            channel_levels=self.culprit.channel_levels if self.culprit else (),
        )

    @cached_property
    def _traced(self) -> set[str]:
        return {stage.tensor for stage in self.plan.stages}

    def _names(self, *numbers: int) -> str:
        """Return the stages as a 16-bit list takes them. TIDL matches it without the ending of a conversion layer."""
        return ", ".join(dict.fromkeys(self.plan.stages[number].tensor for number in numbers))

    def _input_change(self, change: InputChange) -> Event:
        tensor = self.plan.stages[change.stage].tensor
        return _event(
            "input_differs",
            tensor,
            f"its trace has {change.db:g} dB against the given input, and the output {self.measured.output_db:g} dB",
            tensor=tensor,
            arrangement=change.arrangement,
            gains=", ".join(f"{gain:.3g}" for gain in change.gains) if change.is_scaled else None,
            offsets=", ".join(f"{round(offset, 3) + 0:.3g}" for offset in change.offsets)
            if change.is_shifted
            else None,
        )

    def _graph_with(self, number: int) -> Graph:
        """Return the graph as TIDL receives it, whose nodes a deny list names, if that has a stage's tensor."""
        prediction, tensor = self.model.prediction, self.plan.stages[number].tensor
        return prediction.graph if prediction and tensor in prediction.graph.producer else self.model.stored

    def _nodes(self, number: int, graph: Graph) -> list[Node]:
        return nodes_of(self.plan.stages[number].tensor, graph, self._traced) if self.errors[number].is_computed else []

    @cached_property
    def _form(self) -> WrongForm | None:
        """The known wrong form that the blamed layer has, if its error is of that sort."""
        culprit, prediction = self.measured.culprit, self.model.prediction
        if not culprit or not prediction or culprit.part != "rest":
            return None
        is_ordinary = (
            culprit.weight_span and self.errors[culprit.stage].rest_db >= ACCURACY().causes["ordinary_rest_db"]
        )
        if is_ordinary and not self.is_lost:
            return None
        nodes = set(self._nodes(culprit.stage, prediction.graph))
        return next(
            (form for form in prediction.wrong_forms if form.effect == "wrong" and nodes & set(form.nodes)), None
        )

    def _culprit(self, culprit: Culprit) -> Event:
        number, graph, form = culprit.stage, self._graph_with(culprit.stage), self._form
        layer, stage, error = self.plan.layers[number], self.plan.stages[number], self.errors[number]
        nodes = self._nodes(number, graph)
        network = next(network for network in self.networks if network.subgraph == layer.subgraph)
        names = network.names.values()
        merges = [n for n in culprit.carriers if n in self.errors and self.errors[n].own_db < MOST_DB]
        wide = [self.plan.stages[n].tensor for n in (number, *culprit.carriers)]
        tokens = [name for name in wide if graph.tensor(name).rank not in (2, 4)]  # Neither features nor pictures.
        text = f"adds {culprit.share:.0%} of the error; the output has {self.measured.output_db:g} dB"
        return _event(
            "accuracy_lost",
            stage.tensor,
            f"{text} and needs {self.limit_db:g}" if self.is_lost else text,
            tensor=stage.tensor,
            layers=self._names(number, *merges, *culprit.others),
            subgraph=layer.subgraph,
            nodes=", ".join(node.label for node in nodes) or None,
            ops=",".join(node.op for node in nodes) or None,
            others=len(culprit.others),
            is_lost=self.is_lost,
            share=culprit.share,
            without_db=culprit.without_db,
            part=culprit.part,
            bits=stage.trace.grid.bits if stage.trace.grid else 32,
            is_input=stage.tensor in {tensor_of(name, graph) for name in network.inputs},
            reads_input=any(name in graph.inputs for node in nodes for name in node.inputs[:1]),
            is_output=stage.tensor in {tensor_of(name, graph) for name in network.outputs},
            ends_model=stage.tensor in {end.tensor for end in self.plan.ends},
            is_converted=any(name != stage.tensor and tensor_of(name, graph) == stage.tensor for name in names),
            feeds_tokens=any(node.op in ACCURACY().token_operators for name in tokens for node in graph.readers(name)),
            rest_db=error.rest_db,
            clipped=error.clipped,
            range_used=error.range_used,
            usual_range_used=statistics.median_low(each.range_used for each in self.ranges or [error]),
            offset_share=culprit.offset_share,
            channel_span=culprit.channel_span,
            merge_span=culprit.merge_span,
            outlier_span=culprit.outlier_span,
            weight_span=culprit.weight_span,
            filter_span=culprit.filter_span,
            small_levels=culprit.channel_levels[3 * len(culprit.channel_levels) // 4]
            if culprit.channel_levels
            else None,
            form=form and form.id,
            form_node=form and form.node.label,
        )


def _event(kind: str, location: str, text: str, /, **fields: Value | None) -> Event:
    known = {
        name: int(value) if isinstance(value, bool) else value for name, value in fields.items() if value is not None
    }
    return observation(kind, "info", location, text, **known)

"""Checks a detector's prototxt: in itself, against the settings that name it, and against the model."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from tidldiag.core.events import Event, Value
from tidldiag.evidence.model.graph import Node
from tidldiag.evidence.model.read_model import ReadModel
from tidldiag.evidence.settings.anchors import anchor_faults
from tidldiag.evidence.settings.conditions import evaluated, holds
from tidldiag.evidence.settings.detector import Detector, detectors_in
from tidldiag.evidence.settings.heads import HeadsInModel
from tidldiag.evidence.settings.prototxt import Unreadable, parse_prototxt
from tidldiag.evidence.settings.records import SettingSet, SettingsFile
from tidldiag.evidence.settings.shown_by_model import descendants, feature_map, graph_for_tidl, image_size, is_tflite
from tidldiag.evidence.settings.tables import OPTIONS, PROTOTXT_PROBLEMS, DetectorKind
from tidldiag.evidence.settings.values import value_read

_TYPE_KEYS = ("object_detection:meta_arch_type", "metaArchType")
_SIZE_KEYS = {"inWidth": "in_width", "inHeight": "in_height"}
_SCORES = {"Softmax": "Softmax", "SOFTMAX": "Softmax", "Sigmoid": "Sigmoid", "LOGISTIC": "Sigmoid"}


class Prototxt:
    """One prototxt, with the model that it is for, if that is known."""

    def __init__(self, file: SettingsFile, model: ReadModel | None) -> None:
        self.file, self._model = file, model
        self._unreadable: Event | None = None
        self.detectors: list[Detector] = []
        try:
            self.detectors = detectors_in(parse_prototxt(file))
        except Unreadable as error:
            self._unreadable = error.event

    @property
    def is_readable(self) -> bool:
        return self._unreadable is None

    def facts(self) -> dict[str, Any]:
        """Return what the conditions of the table `options` see as `prototxt`."""
        facts: dict[str, Any] = {"path": self.file.path}
        for detector in self.detectors[:1]:
            facts |= detector.values | {key: detector.values.get(name) for key, name in _SIZE_KEYS.items()}
            facts["meta_arch_type"] = self._kind(detector).types[0]
        return facts

    def faults(self, settings: SettingSet | None) -> Iterator[Event]:
        if self.file.encoding != "utf-8":
            yield self.file.place(1).event("settings_encoding_wrong", encoding=self.file.encoding, file="prototxt")
        if self._unreadable:
            yield self._unreadable
        elif not self.detectors:
            yield self.file.place(1).event("prototxt_fault", problem="no_heads", effect="refused")
        is_importer = settings is not None and settings.reader == "importer"
        for detector in self.detectors:
            kind = self._kind(detector)
            for_onnxruntime = not is_importer and not (self._model and is_tflite(self._model))
            own = list(_table_faults(detector, kind, self._shown(detector), for_onnxruntime))
            is_whole = not any(event.fields["effect"] == "refused" for event in own)
            heads = list(_head_faults(detector, kind, self._model, is_whole)) if self._model else []
            if heads and self._model and detector.block_name == "tidl_yolo" and _has_distribution(self._model):
                yield detector.block.place.event("prototxt_fault", problem="yolov8_block", effect="harmful")
                continue
            yield from (*heads, *own, *_size_faults(detector, settings, self._model))
            if not any(event.kind == "anchor_count_differs" for event in heads):
                yield from _code_type_faults(detector, kind, self._decoder(detector))
            if settings:
                yield from _type_faults(settings, kind)
            if self._model and not is_importer and detector.block_name != "ssd":
                yield from _output_faults(detector, self._model)

    def replaced_tensors(self) -> set[str]:
        """Return the tensors after the heads, but for the outputs. With a head that is wrong, there are none."""
        if self._model is None or any(any(HeadsInModel(one, self._model).wrong_tensors()) for one in self.detectors):
            return set()
        heads = {head.tensor for detector in self.detectors for head in detector.heads}
        after = {name for node in descendants(graph_for_tidl(self._model), heads) for name in node.outputs}
        return after.difference(heads, self._model.stored.outputs)

    def _after_heads(self, detector: Detector, *fields: str) -> list[Node]:
        heads = [head.tensor for head in detector.heads if head.field in fields]
        return descendants(graph_for_tidl(self._model), heads) if self._model else []

    def _decoder(self, detector: Detector) -> set[str]:
        """Return the operators that decode boxes in the model. A tensor that is multiplied by itself is a Pow."""
        nodes = self._after_heads(detector, "input", "box_input")
        return {"Pow" if node.op == "Mul" and len(set(node.inputs)) == 1 else node.op for node in nodes}

    def _kind(self, detector: Detector) -> DetectorKind:
        boxes = (head.tensor for head in detector.heads if head.field == "box_input")
        maps = [feature_map(self._model, name) for name in boxes] if self._model else [None]
        return detector.kind(self._decoder(detector), any(not one or one.channels != 4 for one in maps))

    def _shown(self, detector: Detector) -> dict[str, Any]:
        """Return what the conditions of the table `prototxt_problems` see as `model`."""
        if self._model is None:
            return {}
        shown: dict[str, Any] = {"outputs": len(self._model.stored.outputs)}
        if (image := image_size(self._model)) and all(image.grid):
            shown |= {"width": image.width, "height": image.height}
        converter = next((node for node in self._after_heads(detector, "class_input") if node.op in _SCORES), None)
        if converter:
            shown["scores"] = _SCORES[converter.op]
            if shown["scores"] == "Softmax" and (background := _background(self._model, converter)) is not None:
                shown["background"] = background
        if (variance := _size_variance(self._model, self._after_heads(detector, "box_input"))) is not None:
            shown["size_variance"] = variance
        return shown


def _has_distribution(model: ReadModel) -> bool:
    """Tell whether a softmax over bins gives each of a box's 4 sides, as in YOLOv8, and no Exp or Pow does."""
    graph = model.stored
    softmaxes = (node for node in graph.nodes if _SCORES.get(node.op) == "Softmax" and node.inputs)
    has_sides = any(4 in graph.tensor(node.inputs[0]).dims[1:] for node in softmaxes)
    return has_sides and not any(node.op in ("Exp", "Pow") for node in graph.nodes)


def _size_variance(model: ReadModel, decoder: list[Node]) -> float | None:
    """Return the one number by which the model's own decoder multiplies the sizes before its Exp."""
    graph = graph_for_tidl(model)
    products = (node for exp in decoder if exp.op == "Exp" for node in graph.before(exp) if node.op == "Mul")
    factors = (set(graph.tensor(name).values or ()) for node in products for name in node.inputs)
    return next((round(values.pop(), 6) for values in factors if len(values) == 1), None)


def _background(model: ReadModel, softmax: Node) -> int | None:
    """Return the class that the model cuts from its scores, if that is the first or the last."""
    graph = graph_for_tidl(model)
    scores = graph.tensor(softmax.outputs[0]).dims
    for node in graph.after(softmax):
        if node.op == "Slice" and len(node.inputs) > 2 and scores:
            starts, kept = graph.tensor(node.inputs[1]).values, graph.tensor(node.outputs[0]).dims
            if kept == [*scores[:-1], scores[-1] - 1] and starts in ([0], [1]):
                return 0 if starts == [1] else scores[-1] - 1
    return None


def _table_faults(
    detector: Detector, kind: DetectorKind, shown: dict[str, Any], for_onnxruntime: bool
) -> Iterator[Event]:
    heads = sum(head.field in ("input", "box_input") for head in detector.heads)
    facts = {"block": detector.block_name, "kind": kind._asdict(), "heads": heads, "model": shown}
    whole = {**detector.values, **facts, "for_onnxruntime": for_onnxruntime}
    for problem, row in PROTOTXT_PROBLEMS().items():
        for block in detector.block.values(row.each) if row.each else [None]:
            scope = whole | block.plain() if block else whole
            if holds(row.if_, scope):
                place = (
                    next((f.place for f in block.all(row.field)), block.place)
                    if block
                    else detector.place_of(row.field)
                )
                value = evaluated(row.value, scope) if row.value else ""
                corrected = "" if value == "" else f"{row.field}: {value}"
                yield place.event("prototxt_fault", problem=problem, effect=row.effect, corrected=corrected)


def _head_faults(detector: Detector, kind: DetectorKind, model: ReadModel, is_whole: bool) -> Iterator[Event]:
    """Yield the faults of the first stage that has any, because each stage builds on the earlier ones."""
    heads = HeadsInModel(detector, model)
    if faults := list(heads.wrong_tensors()):
        yield from faults
        return
    if is_whole and not (faults := list(heads.wrong_pairs())):
        anchors = list(anchor_faults(detector, kind, model))
        is_reordered = kind.has_priors and any(event.fields["why"] == "order" for event in anchors)
        channels = [] if is_reordered else list(heads.wrong_channels())
        is_miscounted = any(event.kind == "anchor_count_differs" for event in channels)
        faults = [*channels, *([] if is_miscounted else anchors)]
    yield from (*faults, *heads.left_out())


def _size_faults(detector: Detector, settings: SettingSet | None, model: ReadModel | None) -> Iterator[Event]:
    """The stand-alone importer's `inWidth` and `inHeight` replace the size of the model's input."""
    image, given = image_size(model) if model else None, settings.by_key() if settings else {}
    own = [detector.values.get(name) for name in _SIZE_KEYS.values()]
    right, basis = [image.width, image.height] if image else [0, 0], "model"
    for axis, key in enumerate(_SIZE_KEYS):
        sizes = value_read(given[key].value, OPTIONS()[key]) if key in given else None
        if isinstance(sizes, list) and len(sizes) == 1 and sizes[0] > 0 and sizes[0] != right[axis]:
            right[axis], basis = int(sizes[0]), "config"
    if detector.block_name in ("tidl_yolo", "caffe_ssd", "tidl_retinanet") and all(own) and all(right) and own != right:
        yield detector.place_of("in_width" if own[0] != right[0] else "in_height").event(
            "prototxt_size_differs",
            width=own[0],
            height=own[1],
            right_width=right[0],
            right_height=right[1],
            basis=basis,
        )


def _code_type_faults(detector: Detector, kind: DetectorKind, decoder: set[str]) -> Iterator[Event]:
    given = detector.values.get("code_type")
    if kind.code_types and given not in kind.code_types:
        shown = next((op for op in kind.decoder if op in decoder), None)
        is_sure = shown or detector.block_name != "tidl_yolo" or kind.has_one_anchor
        yield detector.place_of("code_type").event(
            "code_type_differs",
            given=given,
            right=kind.code_types[0],
            detector=kind.name,
            operator=shown,
            is_sure=int(bool(is_sure)),
        )


def _type_faults(settings: SettingSet, kind: DetectorKind) -> Iterator[Event]:
    right = kind.types[0]
    for key, setting in settings.by_key().items():
        if key in _TYPE_KEYS and value_read(setting.value, OPTIONS()[key]) not in (-1, *kind.types):
            fields = {"detector": kind.name, "block": kind.block, "corrected": settings.written({key: right})}
            yield setting.place.event("detector_type_differs", key=key, given=setting.value, right=right, **fields)


def _output_faults(detector: Detector, model: ReadModel) -> Iterator[Event]:
    """A runtime's outputs are bound by position: the boxes first, and then any labels."""
    graph, fields = model.stored, detector.block.all("output")
    names, outputs = [str(field.value) for field in fields], list(graph.outputs)

    def is_labels(name: str) -> tuple[bool, int]:
        return "int" in graph.tensor(name).type.lower(), -graph.tensor(name).rank

    right = sorted(outputs, key=is_labels) if len(outputs) == 2 else outputs
    corrected = " ".join(f'output: "{name}"' for name in right)
    counts: dict[str, Value] = {"given": len(names), "expected": len(outputs), "corrected": corrected}
    absent = [field for field in fields if field.value not in graph.outputs]
    if len(names) != len(outputs):
        yield detector.place_of("output").event("outputs_differ", why="count", **counts)
    elif absent:
        why, name = "first" if absent[0] is fields[0] else "name", str(absent[0].value)
        yield absent[0].place.event("outputs_differ", why=why, name=name, **counts)
    elif len(names) == 2 and is_labels(names[0]) > is_labels(names[1]):
        yield fields[0].place.event("outputs_differ", why="order", name=names[0], **counts)

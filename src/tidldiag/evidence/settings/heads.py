"""Holds a prototxt's heads against the model: their names, their channels, and whether one is left out."""

from __future__ import annotations

from collections.abc import Iterator

from tidldiag.core.events import Event, Value
from tidldiag.evidence.model.graph import Node
from tidldiag.evidence.model.read_model import ReadModel
from tidldiag.evidence.settings.detector import Detector, Head
from tidldiag.evidence.settings.names import nearest_name
from tidldiag.evidence.settings.shown_by_model import FeatureMap, descendants, feature_map, graph_for_tidl

_BOX, _YOLO_BOX = 4, 5  # The channels of one anchor's box. YOLO adds a score for "there is an object".
_CONVOLUTIONS = ("Conv", "CONV_2D", "DEPTHWISE_CONV_2D")
_SCORES = ("Sigmoid", "Softmax", "LOGISTIC", "SOFTMAX")
_STEPS_BACK = 8
_COUNTED_BLOCKS = ("tidl_yolo", "caffe_ssd", "tidl_retinanet")


class HeadsInModel:
    def __init__(self, detector: Detector, model: ReadModel) -> None:
        self._detector, self._model, self._graph = detector, model, graph_for_tidl(model)
        self._listed = {head.tensor for head in detector.heads}
        values = detector.values
        self._keypoints = int(values.get("num_keypoint", 0)) * (3 if values.get("keypoint_confidence") else 2)
        self._has_known_channels = detector.block_name in _COUNTED_BLOCKS and not values.get("sub_code_type")

    def wrong_tensors(self) -> Iterator[Event]:
        """Yield an event for each head that is not a head of the model."""
        for head in self._detector.heads:
            if head.tensor not in self._graph.producer:
                why, right = self._why_absent(head)
                yield head.place.event("head_absent", field=head.field, name=head.tensor, why=why, right=right)
            elif self._is_repeated(head):
                right = self._only_one_left(head)
                yield head.place.event("head_misplaced", field=head.field, name=head.tensor, why="twice", right=right)
            elif self._has_known_channels and (why := self._why_no_head(head)):
                shape, right = str(self._graph.tensor(head.tensor)), self._relative_that_fits(head)
                right = right or self._only_one_left(head)
                yield head.place.event(
                    "head_misplaced", field=head.field, name=head.tensor, why=why, shape=shape, right=right
                )

    def wrong_pairs(self) -> Iterator[Event]:
        """Yield an event for the first box head and class head that do not belong together."""
        boxes, classes = ([h for h in self._detector.heads if h.field == name] for name in ("box_input", "class_input"))
        for box, scores in zip(boxes, classes, strict=False) if self._has_known_channels else ():
            one, other = self._map(box.tensor), self._map(scores.tensor)
            if one and other and one.grid != other.grid:
                right = next(
                    (h.tensor for h in classes if (found := self._map(h.tensor)) and found.grid == one.grid), ""
                )
                yield scores.place.event(
                    "heads_mispaired", why="order", box=box.tensor, name=scores.tensor, right=right
                )
                return
            if self._is_swapped(box, scores):
                yield box.place.event("heads_mispaired", why="swapped", box=box.tensor, name=scores.tensor)
                return

    def wrong_channels(self) -> Iterator[Event]:
        """Yield an event for each head whose channels do not fit the prototxt's classes or anchors."""
        detector, classes = self._detector, int(self._detector.values.get("num_classes", 0))
        for head in detector.heads if self._has_known_channels else ():
            found, expected, given = self._map(head.tensor), self._expected(head), detector.anchor_count(head)
            if not found or not found.channels or not given or found.channels == expected:
                continue
            anchors = self._anchors_shown(head, found.channels) or given
            fields: dict[str, Value] = {"name": head.tensor, "channels": found.channels, "expected": expected}
            rest = _YOLO_BOX + self._keypoints if head.field == "input" else 0
            if anchors != given:
                block = detector.anchor_block(head)
                place = block.place if block else head.place
                if head.field != "class_input":
                    yield place.event("anchor_count_differs", given=given, right=anchors, **fields)
            elif head.field != "box_input" and found.channels % anchors == 0 and found.channels // anchors > rest:
                right = found.channels // anchors - rest
                yield detector.place_of("num_classes").event(
                    "class_count_differs", given=classes, right=right, anchors=anchors, field=head.field, **fields
                )
            else:
                yield head.place.event("head_misplaced", field=head.field, why="channels", **fields)

    def left_out(self) -> Iterator[Event]:
        """Yield an event for each tensor that is made and used as the listed heads are, and is not listed."""
        graph = self._graph
        heads = [head for head in self._detector.heads if head.field in ("input", "box_input")]
        grids = {found.grid for head in heads if (found := self._map(head.tensor))}
        if not self._has_known_channels or not grids:
            return
        below = set(descendants(graph, self._listed))
        above = graph.ancestors(graph.producer[name] for name in self._listed)
        for name in self._like_heads(heads):
            found, node = self._map(name), graph.producer[name]
            joins = name in graph.outputs or not below.isdisjoint(descendants(graph, [name]))
            if found and found.grid not in grids and node not in below and node not in above and joins:
                grids.add(found.grid)
                grid = f"{found.width}x{found.height}"
                yield heads[-1].place.event(
                    "head_left_out", name=name, grid=grid, field=heads[-1].field, listed=len(heads)
                )

    def _map(self, tensor: str) -> FeatureMap | None:
        return feature_map(self._model, tensor)

    def _is_repeated(self, head: Head) -> bool:
        earlier = (one for one in self._detector.heads if one.field == head.field and one.position < head.position)
        return self._has_known_channels and any(one.tensor == head.tensor for one in earlier)

    def _expected(self, head: Head) -> int:
        classes = int(self._detector.values.get("num_classes", 0))
        per_anchor = {"input": _YOLO_BOX + classes + self._keypoints, "box_input": _BOX + self._keypoints}
        return self._detector.anchor_count(head) * per_anchor.get(head.field, classes)

    def _fits(self, head: Head, tensor: str) -> bool:
        found = self._map(tensor)
        return found is not None and found.channels == self._expected(head)

    def _is_swapped(self, box: Head, scores: Head) -> bool:
        return not self._fits(box, box.tensor) and self._fits(box, scores.tensor) and self._fits(scores, box.tensor)

    def _anchors_shown(self, head: Head, channels: int) -> int | None:
        """Return the anchors for each cell, if the model shows them apart from the classes."""
        if head.field != "input":
            boxes = (h for h in self._detector.heads if (h.field, h.position) == ("box_input", head.position))
            found = next((self._map(box.tensor) for box in boxes), None)
            size = _BOX + self._keypoints
            return found.channels // size if found and found.channels % size == 0 else None
        for reader in self._graph.readers(head.tensor):
            dims = self._graph.tensor(next(iter(reader.outputs), "")).dims
            if len(dims) == 5 and dims[1] * dims[2] == channels:
                return dims[1]
        given = self._detector.anchor_count(head)
        size = self._expected(head) // given
        another_fits = any(self._fits(other, other.tensor) for other in self._detector.heads)
        return (
            channels // size
            if channels % size == 0 and (another_fits or channels % given or channels == size)
            else None
        )

    def _why_absent(self, head: Head) -> tuple[str, str]:
        if head.tensor in self._model.stored.producer:
            return "optimized", ""
        for node in (*self._graph.nodes, *self._model.stored.nodes):
            if node.name == head.tensor and node.outputs:
                return "node", node.outputs[0]
        free = [name for name in self._graph.producer if name not in self._listed]
        fitting = [name for name in free if self._could_be(head, name)]
        peers = [
            one
            for one in self._detector.heads
            if one.field == head.field
            and one.tensor not in self._graph.producer
            and self._expected(one) == self._expected(head)
        ]
        usable = [name for name in free if self._map(name)] if self._has_known_channels else free
        if len(fitting) == len(peers):  # The smallest anchors belong to the finest grid, which is usually listed first.
            fitting.sort(key=lambda name: -sum(found.grid) if (found := self._map(name)) else 0)
            return "absent", fitting[sorted(peers, key=self._detector.anchor_size).index(head)]
        return "absent", nearest_name(head.tensor, fitting, 0.6) or nearest_name(head.tensor, usable)

    def _why_no_head(self, head: Head) -> str:
        node, tensor = self._graph.producer[head.tensor], self._graph.tensor(head.tensor)
        if node.op in _SCORES and self._detector.values.get("score_converter") != "IDENTITY":
            return "converted"
        found = self._map(head.tensor)
        if not tensor.rank or (found and (not found.channels or self._fits(head, head.tensor))):
            return ""
        if found is None or node.op == "Transpose":
            return "late"
        is_distribution = head.field == "box_input" and self._detector.anchor_block(head) is None
        if is_distribution and any(op in _SCORES[1::2] for op in self._operators_after(head.tensor)):
            return "distribution" if found.channels > _BOX and found.channels % _BOX == 0 else ""
        return "" if self._is_last_feature_map(head.tensor) else "early"

    def _operators_after(self, tensor: str) -> set[str]:
        return {node.op for node in descendants(self._graph, [tensor])}

    def _is_last_feature_map(self, tensor: str) -> bool:
        """Tell whether a tensor is 4-D, and neither a convolution nor a join of channels follows it."""
        is_joined = any(
            reader.op == "Concat" and self._map(reader.outputs[0]) for reader in self._graph.readers(tensor)
        )
        return bool(self._map(tensor)) and not is_joined and self._operators_after(tensor).isdisjoint(_CONVOLUTIONS)

    def _relative_that_fits(self, head: Head) -> str:
        """Return the nearest tensor before or after a wrong one that has the channels of a head."""
        graph, before = self._graph, list[Node]()
        node = graph.producer[head.tensor]
        while len(before) < _STEPS_BACK and node.op not in _CONVOLUTIONS and graph.before(node):
            node = graph.before(node)[0]
            before.append(node)
        own = self._map(head.tensor)
        after = [
            node
            for node in descendants(graph, [head.tensor])
            if own and node.outputs and (found := self._map(node.outputs[0])) and found.grid == own.grid
        ]
        names = (node.outputs[0] for node in (*before, *after) if node.outputs and node.op not in _SCORES)
        return next((name for name in names if self._could_be(head, name)), "")

    def _could_be(self, head: Head, tensor: str) -> bool:
        return self._fits(head, tensor) and self._is_last_feature_map(tensor) and not self._is_no_box(head, tensor)

    def _is_no_box(self, head: Head, tensor: str) -> bool:
        """Class scores and a distribution (DFL) may have as many channels as boxes, but a softmax follows them."""
        return head.field == "box_input" and not self._operators_after(tensor).isdisjoint(_SCORES[1::2])

    def _only_one_left(self, head: Head) -> str:
        """Return the tensor that is made and used as the other heads are, if only one such is not listed."""
        others = [one for one in self._detector.heads if one.field == head.field and one != head]
        others = [one for one in others if one.tensor in self._graph.producer]
        left = [name for name in self._like_heads(others) if self._fits(head, name)] if others else []
        return left[0] if len(left) == 1 else ""

    def _like_heads(self, heads: list[Head]) -> Iterator[str]:
        def role(tensor: str) -> tuple[str, set[str]]:
            return self._graph.producer[tensor].op, {reader.op for reader in self._graph.readers(tensor)}

        roles = [role(head.tensor) for head in heads]
        for name in self._graph.producer:
            if name not in self._listed and role(name) in roles and (found := self._map(name)):
                has_own_anchors = heads[0].field == "box_input" and self._detector.values.get("prior_box_param")
                fits = found.channels % _BOX == 0 if has_own_anchors else self._fits(heads[0], name)
                if fits and self._is_last_feature_map(name) and not self._is_no_box(heads[0], name):
                    yield name

"""A detector as its prototxt describes it: the heads, their anchors, and how boxes are decoded."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from tidldiag.core.errors import InputError
from tidldiag.evidence.settings.prototxt import Block, Unreadable, parse_prototxt
from tidldiag.evidence.settings.records import Place, SettingsFile
from tidldiag.evidence.settings.tables import PROTOTXT_FORMAT, DetectorKind

_HEAD_FIELDS = ("box_input", "class_input", "dir_input", "reg_input")


class Head(NamedTuple):
    """A tensor that the detection layer reads. `field` is `input` in a YOLO block, or such as `box_input`."""

    field: str
    tensor: str
    place: Place
    position: int  # Among those of the same field.


@dataclass(frozen=True)
class Detector:
    block_name: str
    block: Block

    @cached_property
    def heads(self) -> list[Head]:
        inputs = [field for yolo in self.block.values("yolo_param") for field in yolo.all("input")]
        return [
            Head(
                field.name,
                str(field.value.value("name") if isinstance(field.value, Block) else field.value),
                field.place,
                position,
            )
            for fields in (inputs, *map(self.block.all, _HEAD_FIELDS))
            for position, field in enumerate(fields)
        ]

    @cached_property
    def blocks(self) -> tuple[Block, ...]:
        """The blocks whose fields apply to the whole detector, the outermost first."""
        output = self.block.block("detection_output_param")
        return self.block, output, output.block("nms_param")

    @cached_property
    def values(self) -> dict[str, Any]:
        return {name: value for block in self.blocks for name, value in block.plain().items()}

    def place_of(self, name: str) -> Place:
        """Return the line of a field, or else the first line of the block in which it belongs."""
        messages = PROTOTXT_FORMAT().messages
        home = next((block for block in self.blocks if name in messages.get(block.message, ())), self.block)
        return next((field.place for field in home.all(name)), home.place)

    def anchor_block(self, head: Head) -> Block | None:
        """Return the block with a head's anchors. TIDL pairs heads and blocks by their position."""
        blocks = self.block.values("yolo_param") or self.block.values("prior_box_param")
        shared: Block | None = self.block.value("anchor_param")
        return blocks[head.position] if head.position < len(blocks) else shared

    def anchor_count(self, head: Head) -> int:
        block = self.anchor_block(head)
        if block is None:
            return 1
        ratios = block.values("aspect_ratio")
        if block.message != "prior":
            return len(block.values("anchor_width")) or len(ratios) * int(block.value("scales_per_octave", 0))
        flipped = [1 / ratio for ratio in ratios if ratio and block.value("flip", True)]
        shapes = {round(ratio, 5) for ratio in (1, *ratios, *flipped)}
        return len(shapes) * len(block.values("min_size")) + len(block.values("max_size"))

    def anchor_size(self, head: Head) -> float:
        """Return the size of a head's largest anchor, or 0 if it has no anchors of its own."""
        block = self.anchor_block(head)
        return float(max((*block.values("anchor_width"), *block.values("min_size")), default=0)) if block else 0

    def kind(self, decoder: Collection[str] = (), has_wide_boxes: bool = True) -> DetectorKind:
        """Return the kind that fits best.

        `decoder` has the operators that follow the heads in the model, and `has_wide_boxes` is false if the model's box
        heads have room for only one anchor. The `code_type` counts last, because it may be the mistake.
        """
        code = self.values.get("code_type")
        has_priors = bool(self.values.get("prior_box_param")) or (
            code == "CENTER_SIZE" and has_wide_boxes and not self.values.get("head_param")
        )
        has_one_anchor = all(self.anchor_count(head) == 1 for head in self.heads)
        kinds = [
            kind
            for kind in PROTOTXT_FORMAT().detectors
            if kind.block == self.block_name and kind.has_priors in (None, has_priors)
        ]
        return max(
            kinds,
            key=lambda kind: (
                any(op in decoder for op in kind.decoder),
                kind.has_one_anchor in (None, has_one_anchor),
                code in kind.code_types,
            ),
        )


def detectors_in(file: Block) -> list[Detector]:
    """Return the blocks that supply heads. TensorFlow's pipeline has its own inside `model`."""
    names = {kind.block for kind in PROTOTXT_FORMAT().detectors}
    fields = (*file.fields, *file.block("model").fields)
    return [Detector(one.name, one.value) for one in fields if one.name in names and isinstance(one.value, Block)]


def detectors_at(path: str) -> list[Detector] | None:
    """Return the detectors of a prototxt, or None if it cannot be read."""
    try:
        return detectors_in(parse_prototxt(SettingsFile(path)))
    except (InputError, Unreadable):
        return None

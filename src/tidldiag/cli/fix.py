"""`tidldiag fix`."""

from __future__ import annotations

import argparse
import re
from pathlib import Path

from tidldiag.cli import options
from tidldiag.cli.output import emit, page_width
from tidldiag.context.facts import given_facts
from tidldiag.core.errors import InputError
from tidldiag.core.serialize import to_json, to_plain
from tidldiag.evidence.model.onnx.loading import load_model
from tidldiag.knowledge.packs import load_knowledge
from tidldiag.repair.outcome import SCHEMA_VERSION
from tidldiag.repair.text import fix_page

_STATUSES = {"written": 0, "nothing-to-gain": 3}  # Any other result is 1.
_LARGEST_SIZE = 2**31 - 1
_ONLY_ONNX = "a TFLite model, and `tidldiag fix` rewrites only ONNX models; change the model where you convert it"
_DESCRIPTION = """\
Rewrites an ONNX model (not TFLite) so that TIDL is predicted to offload more, and compute it rightly.
Both models are run in ONNX Runtime, and the new one is written only if their outputs agree."""
_EPILOG = """\
exit status:
  0  the new model was written, and is ready to compile
  1  the outputs differ, the check proved nothing, sizes are still symbolic, or a wrong form remains
  2  a wrong call, a model that cannot be read, or no ONNX Runtime
  3  nothing to gain"""


def main(words: list[str]) -> int:
    given = _parser().parse_args(words)
    facts = given_facts(given.sdk, given.soc)
    tables = load_knowledge(given.rules).tables
    model = load_model(given.model, {"tflite": _ONLY_ONNX})
    from tidldiag.repair.fixer import Request, fix  # Only now is `onnx` known to import.

    shapes, settings = dict(given.shape), dict(given.option)
    request = Request(given.model, given.output, facts, settings, shapes, given.inputs, given.force)
    try:
        with tables.in_force():
            outcome = fix(model, request)
    except MemoryError:
        raise InputError(f"this machine has too little memory to rewrite {given.model}") from None
    if given.format == "json":
        emit(to_json({"schema_version": SCHEMA_VERSION, **to_plain(outcome)}))
    else:
        command = ["tidldiag", "fix", *(word for word in words if word != "--force")]
        emit(fix_page(outcome, command, page_width()))
    return _STATUSES.get(outcome.result, 1)


def _parser() -> argparse.ArgumentParser:
    parser = options.new_parser("fix", _DESCRIPTION, epilog=_EPILOG)
    parser.add_argument("model", type=Path, metavar="MODEL", help="the ONNX model, which is never changed")
    parser.add_argument("-o", "--output", type=Path, metavar="NEW", required=True, help="write the new model here")
    parser.add_argument(
        "--shape",
        action="append",
        default=[],
        type=_name_and_sizes,
        metavar="NAME=SIZES",
        help="the sizes of an input that has symbolic ones, as in x=1,3,640,640; may be repeated",
    )
    parser.add_argument("--inputs", type=Path, metavar="FILE.npz", help="compare the outputs on this real data")
    parser.add_argument("--force", action="store_true", help="overwrite NEW if it exists")
    parser.add_argument("--format", choices=("text", "json"), default="text", help="default: text")
    options.add_context(parser)
    options.add_compile_options(parser)
    return parser


def _name_and_sizes(text: str) -> tuple[str, list[int]]:
    name, _, written = text.rpartition("=")
    sizes = [size.strip() for size in re.split(r",|(?<=\d)x(?=\d)", written.strip("[]() "))]
    if not name:
        raise argparse.ArgumentTypeError(f"`{text}` is not NAME=SIZES, as in x=1,3,640,640")
    for size in sizes:
        if not (size.isdecimal() and 0 < int(size) <= _LARGEST_SIZE):
            raise argparse.ArgumentTypeError(f"in `{text}`, put a number above 0 in place of `{size}`")
    return name, list(map(int, sizes))

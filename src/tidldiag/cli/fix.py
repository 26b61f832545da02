"""`tidldiag fix`."""

from __future__ import annotations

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

_STATUSES = {"written": 0, "outputs-differ": 1, "outputs-unproven": 1, "nothing-to-gain": 3}
_DESCRIPTION = """\
Rewrites an ONNX model where that is predicted to offload more of it. Both models are run in
ONNX Runtime, and the new one is written only if their outputs agree."""
_EPILOG = """\
exit status:
  0  the new model was written
  1  the outputs differ, or the check proved nothing
  2  a wrong call, a model that cannot be read, or no ONNX Runtime
  3  nothing to gain"""


def main(words: list[str]) -> int:
    parser = options.new_parser("fix", _DESCRIPTION, epilog=_EPILOG)
    parser.add_argument("model", type=Path, metavar="MODEL", help="the ONNX model, which is never changed")
    parser.add_argument("-o", "--output", type=Path, metavar="NEW", required=True, help="write the new model here")
    parser.add_argument("--force", action="store_true", help="overwrite NEW if it exists")
    parser.add_argument("--format", choices=("text", "json"), default="text", help="default: text")
    options.add_context(parser)
    options.add_compile_options(parser)
    given = parser.parse_args(words)
    facts = given_facts(given.sdk, given.soc)
    tables = load_knowledge(given.rules).tables
    model = load_model(given.model)
    try:
        from tidldiag.repair.fixer import fix
    except (ImportError, TypeError, AttributeError) as error:  # As a mismatched protobuf or numpy raises them.
        cause = str(error).strip().partition("\n")[0]
        raise InputError(f"rewriting {given.model} needs the `onnx` package, which fails to import: {cause}") from None
    with tables.in_force():
        outcome = fix(model, given.model, given.output, facts, dict(given.option), given.force)
    if given.format == "json":
        emit(to_json({"schema_version": SCHEMA_VERSION, **to_plain(outcome)}))
    else:
        emit(fix_page(outcome, page_width()))
    return _STATUSES[outcome.result]

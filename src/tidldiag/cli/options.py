"""Options that several commands share."""

from __future__ import annotations

import argparse
from pathlib import Path

from tidldiag.api.diagnoser import Diagnoser
from tidldiag.core.environment import RULES_VARIABLE, default_rule_folders


class _AppendOverDefault(argparse.Action):
    """Like `append`, but the first value replaces the default."""

    def __call__(self, parser: object, given: argparse.Namespace, value: object, option: str | None = None) -> None:
        earlier = getattr(given, self.dest)
        setattr(given, self.dest, [value] if earlier is self.default else [*earlier, value])


def new_parser(command: str, description: str, **settings: str) -> argparse.ArgumentParser:
    return argparse.ArgumentParser(
        prog=f"tidldiag {command}".strip(),
        description=description,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
        usage=settings.get("usage"),
        epilog=settings.get("epilog"),
    )


def add_rules(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rules",
        action=_AppendOverDefault,
        default=default_rule_folders(),
        type=Path,
        metavar="DIR",
        help=f"add or override rules; may be repeated; default: the folders in {RULES_VARIABLE}",
    )


def add_context(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--sdk", metavar="VERSION", help="the SDK or tools version, such as 9.2 or 09_02_09_00")
    parser.add_argument("--soc", metavar="NAME", help="the SoC, such as am62a or tda4vm")
    add_rules(parser)


def add_exit_status(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--exit-status", type=int, metavar="N", help="the exit status of the program that wrote the log, as in `$?`"
    )


def add_compile_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--option",
        action="append",
        default=[],
        type=_key_and_value,
        metavar="KEY=VALUE",
        help="a compile option for the model, or graph_optimization_level=ORT_DISABLE_ALL; may be repeated",
    )


def _key_and_value(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not (key.strip() and equals):
        raise argparse.ArgumentTypeError(f"`{text}` is not KEY=VALUE, as in tensor_bits=16")
    return key.strip(), value.strip()


def add_output(parser: argparse.ArgumentParser, *formats: str) -> None:
    parser.add_argument("--format", choices=formats, default=formats[0], help=f"default: {formats[0]}")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="write the result here")
    add_force(parser)


def add_force(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--force", action="store_true", help="replace a file that is not tidldiag's own output")


def add_fail_on(parser: argparse.ArgumentParser, *more: str) -> None:
    parser.add_argument(
        "--fail-on",
        choices=("error", "warning", "never", *more),
        default="error",
        help="what makes the exit status non-zero; default: error",
    )


def add_redaction(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--redact",
        action=argparse.BooleanOptionalAction,
        help="hide names, addresses and secrets; on for HTML, Markdown and JUnit unless turned off",
    )
    parser.add_argument(
        "--redact-term", action="append", default=[], metavar="TEXT", help="hide this text too; may be repeated"
    )


def diagnoser(options: argparse.Namespace) -> Diagnoser:
    """Load the rules, and put their tables in force for the rest of the command."""
    compile_options, exit_status = dict(getattr(options, "option", ())), getattr(options, "exit_status", None)
    loaded = Diagnoser(options.sdk, options.soc, options.rules, compile_options, exit_status)
    loaded.knowledge.tables.put_in_force()
    return loaded


def redacts(options: argparse.Namespace, form: str) -> bool:
    """The formats that are made to be sent are redacted unless the user says otherwise."""
    return form in ("html", "markdown", "junit") if options.redact is None else bool(options.redact)

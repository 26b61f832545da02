"""The outcome of `tidldiag fix`, as text."""

from __future__ import annotations

from collections.abc import Sequence

from tidldiag.rendering.terminal_text import TerminalText
from tidldiag.rendering.wording import counted
from tidldiag.repair.outcome import Check, Leftover, Outcome

_SHOWN_REASONS = 5


def fix_page(outcome: Outcome, width: int) -> TerminalText:
    page = TerminalText(width)
    _headline(page, outcome)
    for warning in outcome.warnings:
        page.paragraph(warning, ("warning: ", "bold yellow"))
    page.gap()
    sides = {"before": outcome.before, "after": outcome.after} if outcome.after else {"now": outcome.before}
    page.table(
        ["predicted", *sides],
        [
            ["nodes on Arm", *(f"{side.nodes_on_arm:,} of {side.nodes:,}" for side in sides.values() if side)],
            ["subgraphs", *(side.subgraphs for side in sides.values() if side)],
        ],
    )
    if outcome.changes:
        _heading(page, "changed" if outcome.output else "tried, and not written")
    for change in outcome.changes:
        page.paragraph(change.summary + (f": {_some(change.nodes)}" if change.nodes else ""), ("- ", ""), indent=2)
    if outcome.output and outcome.check:
        _agreement(page, outcome.check)
    if outcome.still_on_arm:
        _heading(page, "still on Arm (predicted)")
    for leftover in outcome.still_on_arm[:_SHOWN_REASONS]:
        _leftover(page, leftover)
    if rest := outcome.still_on_arm[_SHOWN_REASONS:]:
        nodes = counted(sum(len(leftover.nodes) for leftover in rest), "more node")
        page.paragraph(f"{nodes}, which `--format json` lists", ("- ", ""), indent=2)
    page.gap()
    for notice in outcome.notices:
        page.paragraph(notice, ("note: ", "dim"))
    return page


def _headline(page: TerminalText, outcome: Outcome) -> None:
    if outcome.output:
        page.paragraph(f"{outcome.output}; compile it in place of {outcome.model}", ("wrote ", "bold green"))
    elif outcome.check:
        why = "the outputs do not agree" if outcome.check.verdict == "differ" else "the outputs cannot be checked"
        page.paragraph(f"{why}: {outcome.check.why}", ("nothing written: ", "bold red"))
    else:
        some, all_ = "no rewrite is predicted to offload more of {}", "every node of {} is predicted on the C7x already"
        why = (some if outcome.before.nodes_on_arm else all_).format(outcome.model)
        page.paragraph(f"{why}, so nothing was written", ("nothing to gain: ", "bold yellow"))


def _heading(page: TerminalText, text: str) -> None:
    page.gap()
    page.line((text, "bold"))


def _agreement(page: TerminalText, check: Check) -> None:
    _heading(page, "checked")
    worst = max(check.outputs, key=lambda output: ((output.difference or 0) / output.tolerance, output.varies))
    found = "are identical"
    if worst.difference:
        measure = "relative difference" if worst.type.startswith("float") else "share of integers that differ"
        found = f"agree: the largest {measure} is {worst.difference:.1e}"
    page.paragraph(
        f"on {check.samples} seeded inputs in ONNX Runtime on the CPU, the outputs {found}; the tolerance is "
        f"{worst.tolerance:.0e}. Accuracy after TIDL's quantization was not checked.",
        indent=2,
    )
    if flat := [output.name for output in check.outputs if not output.varies]:
        page.paragraph(f"the inputs had no effect on {_some(flat)}, so only the other outputs count", indent=2)


def _leftover(page: TerminalText, leftover: Leftover) -> None:
    page.paragraph(f"{leftover.op} {_some(leftover.nodes)}: {leftover.why}", ("- ", ""), indent=2)
    page.paragraph(leftover.advice, ("try: ", "green"), indent=4)
    if leftover.optimizer_rule:
        rule = f"the rule `{leftover.optimizer_rule}` of TI's `tidl_onnx_model_optimizer`"
        page.paragraph(rule, ("or:  ", "green"), indent=4)


def _some(names: Sequence[str]) -> str:
    return f"`{names[0]}`" + (f" and {len(names) - 1:,} more" if names[1:] else "")

"""The outcome of `tidldiag fix`, as text."""

from __future__ import annotations

import shlex
from collections.abc import Sequence

from tidldiag.evidence.model.graph import Tensor
from tidldiag.rendering.terminal_text import TerminalText
from tidldiag.rendering.wording import counted
from tidldiag.repair.outcome import Check, Leftover, Outcome

_SHOWN_REASONS = 5


def fix_page(outcome: Outcome, command: Sequence[str], width: int) -> TerminalText:
    """Lay the outcome out. `command` is the call that was made, without `--force`, for advice on the next."""
    page = TerminalText(width)
    _headline(page, outcome)
    _next_command(page, outcome, command)
    for warning in outcome.warnings:
        page.paragraph(warning, ("warning: ", "bold yellow"))
    page.gap()
    sides = {"before": outcome.before, "after": outcome.after} if outcome.after else {"now": outcome.before}
    rows: list[list[object]] = [
        ["nodes on Arm", *(f"{side.nodes_on_arm:,} of {side.nodes:,}" for side in sides.values())],
        ["subgraphs", *(side.subgraphs for side in sides.values())],
    ]
    if any(side.wrong_forms for side in sides.values()):
        rows.append(["wrong forms", *(side.wrong_forms for side in sides.values())])
    page.table(["predicted", *sides], rows)
    if outcome.changes:
        _heading(page, "changed" if outcome.output else "tried, and not written")
    for change in outcome.changes:
        page.paragraph(change.summary + (f": {_some(change.nodes)}" if change.nodes else ""), ("- ", ""), indent=2)
    for shape in outcome.shapes:
        before, after = (Tensor(shape.name, shape=each) for each in (shape.before, shape.after))
        page.paragraph(f"the shape of the {shape.role} `{shape.name}`: {before} became {after}", ("- ", ""), indent=2)
    if outcome.output and outcome.check:
        _agreement(page, outcome.check)
    if outcome.output or not (outcome.check or outcome.shapes_needed):
        _remaining(page, outcome)
    page.gap()
    for notice in outcome.notices:
        page.paragraph(notice, ("note: ", "dim"))
    return page


def _remaining(page: TerminalText, outcome: Outcome) -> None:
    if outcome.still_wrong:
        _heading(page, "wrong forms that remain (predicted)")
    for form in outcome.still_wrong:
        places = f" ({counted(len(form.nodes), 'place')})" if form.nodes[1:] else ""
        page.paragraph(form.why + places, ("- ", ""), indent=2)
        page.paragraph(f"compile with `{form.option}`" if form.option else form.advice, ("try: ", "green"), indent=4)
    if outcome.still_on_arm:
        _heading(page, "still on Arm (predicted)")
    for leftover in outcome.still_on_arm[:_SHOWN_REASONS]:
        _leftover(page, leftover)
    if rest := outcome.still_on_arm[_SHOWN_REASONS:]:
        nodes = counted(sum(len(leftover.nodes) for leftover in rest), "more node")
        page.paragraph(f"{nodes}, which `--format json` lists", ("- ", ""), indent=2)


def _headline(page: TerminalText, outcome: Outcome) -> None:
    options = " and ".join(dict.fromkeys(f"`{form.option}`" for form in outcome.still_wrong if form.option))
    file, check = outcome.output or outcome.model, outcome.check
    if outcome.result == "written":
        how = f", with {options} among the options" if options else ""
        page.paragraph(f"{file}; compile it in place of {outcome.model}{how}", ("wrote ", "bold green"))
    elif outcome.result == "nothing-to-gain":
        some, all_ = "no rewrite is predicted to offload more of {}", "every node of {} is predicted on the C7x already"
        why, how = (some if outcome.before.nodes_on_arm else all_).format(file), f"; compile it with {options}"
        page.paragraph(f"{why}, so nothing was written{how if options else ''}", ("nothing to gain: ", "bold yellow"))
    elif outcome.result in ("sizes-symbolic", "still-wrong"):
        done = f"{file} was written, but" if outcome.output else "nothing was written, and"
        why = "TIDL is predicted to go wrong at nodes that no rewrite cures"
        if outcome.result == "sizes-symbolic":
            why = "much of the model stays on Arm, because its sizes depend on the data or cannot be inferred"
        if outcome.shapes_needed:
            inputs = _some([needed.rpartition("=")[0] for needed in outcome.shapes_needed])
            why = f"sizes of the input {inputs} are symbolic, so TIDL leaves all that depends on them on Arm"
        page.paragraph(f"{done} {why}", ("not ready: ", "bold red"))
    elif check:
        why = "the outputs do not agree" if check.verdict == "differ" else "the outputs cannot be checked"
        page.paragraph(f"{why}: {check.why}", ("nothing written: ", "bold red"))


def _next_command(page: TerminalText, outcome: Outcome, command: Sequence[str]) -> None:
    """Advise the call that supplies what was missing: sizes, or real data."""
    if outcome.shapes_needed:
        advice = "put a number in place of each word in capitals, and run this"
        words = [word for needed in outcome.shapes_needed for word in ("--shape", needed)]
        if outcome.output:
            advice, words = f"{advice}; it overwrites {outcome.output}", [*words, "--force"]
    elif outcome.check and not outcome.output and outcome.check.inputs == "seeded":
        advice = (
            "seeded inputs are noise, on which a trained model may give nothing useful. Save one real, preprocessed "
            "frame with `numpy.savez`, in an array named after each input, and run this"
        )
        words = ["--inputs", "real.npz"]
    else:
        return
    page.paragraph(f"{advice}:", ("try: ", "green"))
    page.line((shlex.join([*command, *words]), ""))


def _heading(page: TerminalText, text: str) -> None:
    page.gap()
    page.line((text, "bold"))


def _agreement(page: TerminalText, check: Check) -> None:
    _heading(page, "checked")
    worst = max(check.outputs, key=lambda output: ((output.difference or 0) / output.tolerance, output.varies))
    found, what = "are identical", "outputs"
    if check.by_layer:
        what = "results of the single layers"
        page.paragraph("rounding alone changes the original's outputs, so each layer was compared by itself", indent=2)
    if worst.difference:
        measure = "relative difference" if worst.type.startswith("float") else "share of integers that differ"
        found = f"agree: the largest {measure} is {worst.difference:.1e}"
    page.paragraph(
        f"on {counted(check.samples, f'{check.inputs} input')} in ONNX Runtime on the CPU, the {what} {found}; the "
        f"tolerance is {worst.tolerance:.0e}. Accuracy after TIDL's quantization was not checked.",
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

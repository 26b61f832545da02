"""Holds the networks of an artifacts folder against the release and the SoC that are to load them."""

from __future__ import annotations

from tidldiag.context.derived import derive
from tidldiag.context.run import RunLog
from tidldiag.context.target import expected_net_version, target_of, target_soc
from tidldiag.core.events import Event, Value
from tidldiag.knowledge.fitting_releases import Summary, sdk_name, summary_of
from tidldiag.knowledge.sdk_numbers import release_of, sort_key
from tidldiag.knowledge.tool_releases import family_of, releases_with_io_size, releases_with_net_version

_WORST_FIRST = ("other", "unsettled", "same")


def compare_with_target(run: RunLog) -> None:
    networks = run.of_kind("artifact_network")
    target, soc, word = target_of(run), target_soc(run), expected_net_version(run)
    if target["lines"] or word or run.of_kind("board_described"):
        _add_worst(run, [_compare_release(network, target, word) for network in networks])
    if soc:
        _add_worst(run, [_compare_soc(network, soc) for network in networks])


def listed(event: Event, field: str) -> list[str]:
    return list(filter(None, str(event.fields.get(field, "")).split(",")))


def _add_worst(run: RunLog, comparisons: list[Event]) -> None:
    run.events += sorted(comparisons, key=lambda event: _WORST_FIRST.index(str(event.fields["outcome"])))[:1]


def _compare_release(network: Event, target: Summary, expected: str | None) -> Event:
    word, sdks = str(network.fields["net_version"]), listed(network, "sdks")
    outcome, is_proven = _release_outcome(network, target, expected)
    fields: dict[str, Value] = {"outcome": outcome, "net_version": word, "is_proven": int(is_proven)}
    if sdks:
        fields["compiled_for"] = sdk_name(sdks)
    if target["net_versions"]:
        fields["expected_version_word"] = " or ".join(target["net_versions"])
        fields["is_newer"] = int(word > max(target["net_versions"]))
    elif sdks and target["lines"]:
        fields["is_newer"] = int(sort_key(release_of(sdks[0]) or "") > max(map(sort_key, target["lines"])))
    return derive("artifacts_release_compared", network, **fields)


def _release_outcome(network: Event, target: Summary, expected: str | None) -> tuple[str, bool]:
    """Return the outcome, and whether a difference is one that the runtime is known to refuse."""
    word, sdks, words = network.fields["net_version"], listed(network, "sdks"), target["net_versions"]
    if expected:
        return "same" if word == expected else "other", True
    if word in words:
        # Of the versions that one release's boards have, its own tools write the latest.
        return "same" if words == [word] or (target["tag"] and word == words[-1]) else "unsettled", False
    sizes = summary_of(target["sdks"], None)["io_sizes"]
    if releases_with_io_size(network.fields.get("io_size")) and sizes and network.fields["io_size"] not in sizes:
        return "other", True
    known = releases_with_net_version(word)
    if words and known:
        return "other", not any(release.line in target["lines"] and release.is_patch for release in known)
    fitting = target["sdks"] or target["lines"]
    if sdks and fitting and set(sdks).isdisjoint(fitting):
        return "other", False
    return "same" if len(sdks) == 1 and sdks == fitting else "unsettled", False


def _compare_soc(network: Event, soc: str) -> Event:
    socs = listed(network, "socs")
    families = set(map(family_of, socs))
    outcome = "other" if socs and family_of(soc) not in families else "same" if len(families) == 1 else "unsettled"
    names = {"compiled_for": " or ".join(map(str.upper, socs))} if socs else {}
    return derive("artifacts_soc_compared", network, outcome=outcome, soc=soc, **names)

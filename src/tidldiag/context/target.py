"""Works out which release is to load the artifacts: the board's or, in host emulation, that of the tools on the PC."""

from __future__ import annotations

from collections.abc import Iterator

from tidldiag.context.run import RunLog
from tidldiag.knowledge.fitting_releases import Summary, describe, summary_of, versions_in
from tidldiag.knowledge.tool_releases import (
    exact_version,
    family_of,
    is_newer_than_table,
    lines_of,
    releases,
    releases_with_io_size,
    releases_with_net_version,
)


def target_of(run: RunLog) -> Summary:
    """What the runtime itself asks for is the best evidence, because a board may have been updated."""
    soc, word = target_soc(run) or _compiled_soc(run), expected_net_version(run)
    target = summary_of(_target_versions(run), soc)
    if word:
        target = _expecting_version(target, word, soc)
        target["net_versions"] = [word]
    elif refusals := run.having("io_descriptor_refused", "expected"):
        target = _expecting_io_size(target, refusals[0].fields["expected"], soc)
    return target


def target_soc(run: RunLog) -> str | None:
    return _from_doctor(run, "soc") or (run.fact("soc") if _describes_target(run, "soc") else None)


def expected_net_version(run: RunLog) -> str | None:
    stated = (str(event.fields["expected_version"]) for event in run.events if "expected_version" in event.fields)
    word = next(stated, None) or _from_doctor(run, "net_version")
    return word and word.lower()


def release_notices(runs: list[RunLog]) -> Iterator[str]:
    for version in dict.fromkeys(version for run in runs for version in versions_in(run.facts)):
        if is_newer_than_table(version):
            newest = releases()[-1]
            yield (
                f"release {version} is newer than those that tidldiag knows, which end at SDK {newest.sdk} "
                f"(tools {newest.tag}); compare any advice on versions with TI's compatibility table"
            )
    yield from dict.fromkeys(filter(None, map(_contradiction_of_user, runs)))


def _contradiction_of_user(run: RunLog) -> str | None:
    if "sdk" not in run.facts or run.facts["sdk"].source != "--sdk":
        return None
    given, target = summary_of(_target_versions(run), None), target_of(run)
    if not given["lines"] or not target["lines"] or set(given["lines"]) & set(target["lines"]):
        return None
    return (
        f"`--sdk` names {given['name']}, but the runtime expects the files of {target['name']}, "
        f"so the advice on tools is for {target['name']}"
    )


def _compiled_soc(run: RunLog) -> str | None:
    """Where nothing names the board's SoC, the one that the model was compiled for chooses among an SDK's tags."""
    folders = run.having("artifacts_described", "socs")
    socs = str(folders[0].fields["socs"]).split(",") if folders else run.values("soc")
    families = set(map(family_of, socs))
    return families.pop() if len(families) == 1 else None


def _expecting_version(stated: Summary, word: str, soc: str | None) -> Summary:
    fitting = releases_with_net_version(word)
    if not fitting:
        return describe([], soc) if stated["net_versions"] else stated
    if stated["tag"] and stated["net_versions"][-1:] == [word]:
        return stated
    # Firmware may have a version that no default tag writes, and then only the tag that writes it will do.
    target = describe([release for release in fitting if word in release.net_versions], None)
    target["name"] = describe(fitting, soc)["name"]
    return target


def _expecting_io_size(stated: Summary, size: object, soc: str | None) -> Summary:
    known = releases_with_io_size(size)
    fitting = [one for one in releases() if one in known or (not one.io_bytes and one.line in lines_of(known))]
    agreeing = [release for release in fitting if release.sdk in stated["sdks"]]
    # A release that the table lacks may keep the size of its neighbours, but does not go back to an older one.
    is_outdated = any(map(is_newer_than_table, stated["lines"])) and releases()[-1].line not in lines_of(known)
    if not fitting or (agreeing and stated["tag"]) or (stated["name"] and not stated["sdks"] and not is_outdated):
        return stated
    return describe(agreeing or fitting, soc)


def _target_versions(run: RunLog) -> tuple[str, ...]:
    is_given = "sdk" in run.facts and run.facts["sdk"].source == "--sdk"
    if not is_given and _from_doctor(run, "patched"):  # Its firmware is no longer that of its SDK.
        return ()
    if not is_given and (version := _from_doctor(run, "patch_release") or _from_doctor(run, "sdk")):
        return (exact_version(version),)
    if is_given and run.fact("mode") == "compile":
        return run.values("sdk_version") or run.values("sdk")
    return versions_in(run.facts) if _describes_target(run, "sdk") else ()


def _describes_target(run: RunLog, name: str) -> bool:
    """A compile's log, and the artifacts themselves, show what the model was compiled with, not what will load it."""
    if name not in run.facts:
        return False
    fact = run.facts[name]
    return fact.source == f"--{name}" or "compile" not in (run.fact("mode"), fact.about)


def _from_doctor(run: RunLog, field: str) -> str | None:
    return next((str(board.fields[field]) for board in run.having("board_described", field)), None)

"""Diagnoses many logs on all cores, and groups them by root cause."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial

from tidldiag.api.diagnoser import Diagnoser, PathName, RuleFolders, as_paths
from tidldiag.api.saved import read_saved
from tidldiag.core.errors import UsageError
from tidldiag.core.files import open_input
from tidldiag.core.results import Verdict
from tidldiag.triage.baseline import against_baseline
from tidldiag.triage.discovery import Candidate, Discovery
from tidldiag.triage.figures import checked_thresholds
from tidldiag.triage.results import BY_NAME, SCHEMA_VERSION, Group, SkippedFile, Subject, Triage, TriagedLog
from tidldiag.triage.worker import Settings, examine, unreadable

_BATCH = 8
_VERDICTS: tuple[Verdict, ...] = ("failed", "unknown", "degraded", "ok")


def triage(
    *paths: PathName,
    sdk: str | None = None,
    soc: str | None = None,
    rules: RuleFolders = (),
    baseline: PathName | None = None,
    jobs: int | None = None,
    thresholds: Mapping[str, float] | None = None,
) -> Triage:
    """Diagnose each log in `paths`, which are files or folders, as an incident of its own.

    `baseline` is the JSON of an earlier triage. `jobs` is the number of processes; by default one for each core.
    `thresholds` says by how many percent a figure may get worse, as in `{"cycles": 25}`.
    """
    if not paths:
        raise UsageError("triage() needs at least one path")
    allowed = checked_thresholds(thresholds or {})
    earlier = load_baseline(baseline)
    settings = Settings(sdk, soc, tuple(as_paths(rules)))
    knowledge = Diagnoser(sdk, soc, settings.rules).knowledge  # Report a wrong call once, and fill the caches.
    with Discovery([os.fspath(path) for path in paths]) as found:
        result = run_triage(found, settings, jobs)
    return against_baseline(result, earlier, allowed, knowledge) if earlier else result


def load_baseline(path: PathName | None) -> Triage | None:
    if path is None:
        return None
    with open_input(path) as stream:
        return read_saved(Triage, stream, os.fspath(path), SCHEMA_VERSION)


def run_triage(
    found: Discovery,
    settings: Settings,
    jobs: int | None,
    advance: Callable[[int], None] = lambda amount: None,
) -> Triage:
    if jobs is not None and jobs < 1:
        raise UsageError("the number of jobs must be 1 or more")
    logs: list[TriagedLog] = []
    skipped = set(found.skipped)
    for entries in _examined(found.candidates, settings, jobs or _cores()):
        logs += (entry for entry in entries if isinstance(entry, TriagedLog))
        skipped.update(entry for entry in entries if isinstance(entry, SkippedFile))
        advance(len(entries))
    verdicts = {log.verdict for log in logs}
    verdict: Verdict = next((verdict for verdict in _VERDICTS if verdict in verdicts), "unknown")
    doubtful_first = sorted(skipped, key=lambda file: (file.reason == BY_NAME, file.name))
    return Triage(verdict, _groups(logs), tuple(logs), len(skipped), skipped_files=tuple(doubtful_first))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _examined(
    candidates: Sequence[Candidate], settings: Settings, jobs: int
) -> Iterator[list[TriagedLog | SkippedFile]]:
    size = max(1, min(_BATCH, len(candidates) // (4 * jobs)))
    batches = [candidates[start : start + size] for start in range(0, len(candidates), size)]
    work = partial(examine, settings=settings)
    done = 0
    while done < len(batches) and jobs > 1 and len(candidates) > 1:
        try:
            pool = ProcessPoolExecutor(min(jobs, len(batches) - done))
        except (OSError, NotImplementedError):  # Some containers have no semaphores.
            break
        try:
            for entries in pool.map(work, batches[done:]):
                done += 1
                yield entries
        except BrokenExecutor:
            yield [_examine_apart(candidate, settings) for candidate in batches[done]]
            done += 1
        finally:
            pool.shutdown(cancel_futures=True)
    yield from map(work, batches[done:])


def _examine_apart(candidate: Candidate, settings: Settings) -> TriagedLog | SkippedFile:
    """A worker died, so find out on which file."""
    try:
        with ProcessPoolExecutor(1) as pool:
            return pool.submit(examine, [candidate], settings).result()[0]
    except BrokenExecutor:
        return unreadable(candidate, "the process that read it was killed")


def _groups(logs: Sequence[TriagedLog]) -> tuple[Group, ...]:
    members: dict[tuple[Verdict, str], list[TriagedLog]] = {}
    for log in logs:
        if log.group:
            members.setdefault((log.verdict, log.group), []).append(log)
    groups = []
    for (verdict, key), own in members.items():
        counts = Counter(subject for log in own for subject in log.subjects)
        subjects = tuple(Subject(*pair) for pair in sorted(counts.items(), key=lambda pair: (-pair[1], pair[0])))
        groups.append(Group(key, own[0].rule, own[0].summary, verdict, len(own), subjects, tuple(g.name for g in own)))
    return tuple(sorted(groups, key=lambda group: (_VERDICTS.index(group.verdict), -group.count, group.key)))

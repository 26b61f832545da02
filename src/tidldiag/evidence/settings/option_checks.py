"""Holds each setting against the table of options: its key, its value, and what it does beside the others."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any

from tidldiag.context.run import RunLog
from tidldiag.core.events import Event
from tidldiag.evidence.settings.conditions import holds, worded
from tidldiag.evidence.settings.records import Setting, SettingSet
from tidldiag.evidence.settings.tables import OPTIONS, Check, Option
from tidldiag.evidence.settings.unknown_keys import known_keys, unknown_key
from tidldiag.evidence.settings.values import collection_in, is_read_as_meant, is_valid, value_meant, value_read
from tidldiag.knowledge.fitting_releases import versions_in
from tidldiag.knowledge.sdk_numbers import release_of, sort_key
from tidldiag.knowledge.tool_releases import releases_for

DIRECT = "--option"  # The source of options that are in no file.


def option_faults(settings: SettingSet, run: RunLog, facts: Mapping[str, Any]) -> Iterator[Event]:
    """Yield the worst fault of each setting. `facts` is what the table's conditions see besides the settings."""
    known, given = known_keys(settings.reader), settings.by_key()
    values = {
        _name(key): value_read(given[key].value, row) if key in given else row.default for key, row in known.items()
    }
    scope = {**{name: value for name, value in values.items() if value is not None}, **facts}
    misread = {event.line for event in settings.events if event.kind == "config_line_misread"}
    for key, setting in given.items():
        if key not in known:
            if not _is_for_another_program(setting, settings, run):
                yield from unknown_key(setting, settings)
        elif settings.reader == "inference" and known[key].for_ == "compile":
            # A script passes one dictionary to both, as TI's do. A file that keeps them apart means each key to count.
            if settings.syntax != "python" and known[key].about and known[key].type != "text":
                yield from _compile_option_at_inference(setting, known[key])
        elif setting.place.line not in misread:
            own_scope = {**scope, "name": _name(key), "value": values[_name(key)]}
            yield from filter(None, [next(_faults(setting, known[key], settings, run, own_scope), None)])
    for key, row in known.items():
        if row.is_required and key.lower() not in map(str.lower, given) and settings.settings:
            yield settings.settings[0].place.event(
                "setting_absent", key=key, corrected=settings.written({key: row.example})
            )


def _compile_option_at_inference(setting: Setting, row: Option) -> Iterator[Event]:
    if setting.value and value_read(setting.value, row) != row.default:
        yield setting.place.event("setting_unknown", key=setting.key, why="compile_only")


def _name(key: str) -> str:
    return re.sub("^(advanced_options|object_detection):", "", key).replace(":", "_")


def _is_for_another_program(setting: Setting, settings: SettingSet, run: RunLog) -> bool:
    reader = OPTIONS()[setting.key].for_ if setting.key in OPTIONS() else None
    if setting.key == "advanced_options":  # TVM takes these as a dictionary.
        return run.fact("runtime") == "tvm"
    return (reader == "nothing" and settings.reader != "importer") or (
        reader == "tidldiag" and setting.place.source == DIRECT
    )


def _faults(
    setting: Setting, row: Option, settings: SettingSet, run: RunLog, scope: Mapping[str, Any]
) -> Iterator[Event]:
    """Yield a setting's faults, the worst first."""
    key, text, value = setting.key, setting.value, scope["value"]
    is_empty = not text.strip() and row.type != "digit"
    is_default = is_empty or value == row.default or (text in ("None", "[]") and key.startswith("deny_list"))
    checks = (check for check in row.checks if not is_empty and holds(check.if_, scope))
    check = next((check for check in checks if not (is_default and check.effect == "ignored")), None)
    if not is_empty and not is_valid(text, row) and (row.is_checked or row.type == "digit"):
        yield _wrong_value("setting_refused", setting, row, settings)
    if row.type in ("list", "path") and not is_default and (text == "None" or collection_in(text) is not None):
        is_harmless = row.names == "layers" and text in ("None", "[]")
        if not is_harmless:
            yield _wrong_value("setting_misread", setting, row, settings)
    if check and check.effect == "refused":
        yield _check_event(check, setting, settings, scope)
    is_converted = row.type in ("integer", "number") and settings.reader != "importer" and not is_empty
    if is_converted and not is_read_as_meant(text, row) and not (is_default and text in ("None", "False")):
        yield _wrong_value("setting_misread", setting, row, settings, read=f"{value:g}")
    if not is_empty and not is_valid(text, row):
        yield _wrong_value("setting_undefined", setting, row, settings)
    if not is_default and (newer := _newer_than_tools(setting, row, run, settings.framework)):
        yield newer
    if check:
        yield _check_event(check, setting, settings, scope)


def _wrong_value(kind: str, setting: Setting, row: Option, settings: SettingSet, read: str = "") -> Event:
    why = "list" if collection_in(setting.value) is not None else "none" if setting.value == "None" else "value"
    meant = value_meant(setting.value, row)
    valid = row.valid or (row.refusal.valid if row.refusal else row.values) or _range_in_words(row)
    corrected = None if meant is None else settings.written({setting.key: meant})
    return setting.place.event(
        kind, key=setting.key, given=setting.value, read=read, why=why, valid=valid, corrected=corrected
    )


def _range_in_words(row: Option) -> str:
    if row.allowed:
        return f"{', '.join(map(str, row.allowed[:-1]))} or {row.allowed[-1]}".removeprefix(" or ")
    return "" if row.least is None else f"{row.least} or more" if row.most is None else f"{row.least} to {row.most}"


def _newer_than_tools(setting: Setting, row: Option, run: RunLog, is_from_ti: bool) -> Event | None:
    """`since` is only when a key was documented, so it counts against an earlier SDK, and not against TI's scripts."""
    tags = [release.tag for version in versions_in(run.facts) for release in releases_for(version)]
    first_sdk, sdks = release_of(row.since), run.values("sdk")
    if row.after and tags and max(tags) <= row.after:
        return setting.place.event("setting_too_new", key=setting.key, after=row.after)
    if first_sdk and sdks and not is_from_ti and max(map(sort_key, sdks)) < sort_key(first_sdk):
        return setting.place.event("setting_too_new", key=setting.key, since=row.since)
    return None


def _check_event(check: Check, setting: Setting, settings: SettingSet, scope: Mapping[str, Any]) -> Event:
    given = settings.by_key()
    cure = {worded(key, scope): worded(str(value), scope) for key, value in check.options.items()}
    changes = {key: value for key, value in cure.items() if key not in given or given[key].value != value}
    return setting.place.event(
        "setting_checked",
        key=setting.key,
        given=setting.value,
        effect=check.effect,
        problem=worded(check.problem, scope),
        because=worded(check.because, scope),
        remedy=worded(check.remedy, scope),
        corrected=settings.written(changes),
    )

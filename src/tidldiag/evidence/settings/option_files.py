"""Finds the sets of options in a JSON or YAML file, such as TI's `param.yaml` or a configuration of tidlrunner."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, Literal

from tidldiag.core import limits
from tidldiag.core.errors import InputError
from tidldiag.evidence.settings.formats import OPTION_KEY
from tidldiag.evidence.settings.records import Setting, SettingSet, SettingsFile
from tidldiag.evidence.settings.tables import SETTING_NAMES
from tidldiag.knowledge.rules.yaml_file import Where, YamlFile

_FRAMEWORK_GROUP = "runtime_options"


def option_sets(file: SettingsFile, syntax: Literal["json", "yaml"]) -> list[SettingSet]:
    """Return each set of options in a file. Raises InputError if the file is damaged or holds none."""
    # JSON is YAML too, but for its tabs, and only the YAML parser tells the line of a key.
    document = YamlFile(file.path, (file.text.replace("\t", " ") if syntax == "json" else file.text).encode())
    data = _json_data(file) if syntax == "json" else document.data
    if document.data is None and document.mistakes and syntax == "yaml":
        raise InputError(str(document.mistakes[-1]))
    mappings = dict(_mappings(data, ()))
    groups = SETTING_NAMES().groups
    places = [where for where in mappings if _group_name(where) in groups] or _outermost_options(mappings)
    if not places:
        raise InputError(f"{file.path} holds no options of TIDL")

    def settings_at(where: Where) -> list[Setting]:
        pairs = _merged(mappings.get(where, {})).items()
        return [Setting(key, str(value), file.place(document.line((*where, key)))) for key, value in pairs]

    sets, names = [], [_group_name(where) for where in places]
    for where in places:
        name, around = _group_name(where), {setting.key: setting for setting in settings_at(where[:-1])}
        shared = settings_at((name,)) if len(where) > 1 else []  # A model's own options add to those of all models.
        found = SettingSet([*shared, *settings_at(where)], syntax, groups.get(name, "compile"), Path(file.path).parent)
        if name == _FRAMEWORK_GROUP:
            found.framework, found.is_record = True, "artifacts_folder" in {*around, *mappings[where]}
            found.events += (
                one.place.event("setting_unknown", key=key, why="outside", nearest=name)
                for key, one in around.items()
                if key.startswith(("advanced_options:", "object_detection:"))
            )
        found.model = around.get("model_path") or around.get("path")
        found.soc = around.get("target_device") or around.get("soc")
        found.is_one_of_many = names.count(name) > 1
        repeated = {where[-1] for where in document.repeated if where[:-1] in places}
        found.events += (
            one.place.event("setting_repeated", key=one.key) for one in found.settings if one.key in repeated
        )
        sets.append(found)
        file.refuse_too_many(sum(len(one.settings) + 1 for one in sets))
    return sets


def _json_data(file: SettingsFile) -> Any:
    try:
        return json.loads(file.text)
    except json.JSONDecodeError as error:
        reason = re.sub("( starting)? at$", "", error.msg)
        hint = "JSON has no comments, single quotes, `True`, or comma after the last entry"
        raise InputError(f"{file.path}:{error.lineno}: not valid JSON: {reason} ({hint})") from None
    except (RecursionError, ValueError):
        raise InputError(f"{file.path} has values that are too long or too deeply nested for settings") from None


def _mappings(data: Any, where: Where) -> Iterator[tuple[Where, Mapping[str, Any]]]:
    if isinstance(data, dict):
        yield where, data
    if isinstance(data, dict | list) and len(where) < limits.YAML_DEPTH:
        for key, item in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _mappings(item, (*where, key))


def _group_name(where: Where) -> str:
    """Return the key that a mapping stands under. ONNX Runtime's `provider_options` is a list of mappings."""
    return next((key for key in reversed(where[-2:]) if isinstance(key, str)), "")


def _outermost_options(mappings: Mapping[Where, Mapping[str, Any]]) -> list[Where]:
    found = [where for where, mapping in mappings.items() if any(re.search(OPTION_KEY, key) for key in mapping)]
    depth = min(map(len, found), default=0)
    return [where for where in found if len(where) == depth]


def _merged(mapping: Mapping[str, Any]) -> dict[str, Any]:
    """Apply YAML's merge key."""
    bases = mapping.get("<<")
    merged: dict[str, Any] = {}
    for base in reversed(bases) if isinstance(bases, list) else [bases]:
        merged |= _merged(base) if isinstance(base, dict) else {}
    return merged | {key: value for key, value in mapping.items() if key != "<<"}

"""Finds the files that settings name."""

from __future__ import annotations

import contextlib
import math
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from tidldiag.core.errors import InputError
from tidldiag.core.events import Event
from tidldiag.evidence.settings.names import nearest_name
from tidldiag.evidence.settings.records import Setting, SettingSet, SettingsFile
from tidldiag.evidence.settings.shown_by_model import FeatureMap
from tidldiag.evidence.settings.tables import SETTING_NAMES
from tidldiag.evidence.settings.unknown_keys import known_keys
from tidldiag.evidence.settings.values import collection_in

_MOST_NEIGHBOURS = 2000


def naming(settings: SettingSet, file: str) -> Setting | None:
    """Return the setting that names the `prototxt` or the `model`."""
    own = settings.model if file == "model" else None
    return next((setting for setting, role in _paths(settings) if role == file), own)


def located(setting: Setting, settings: SettingSet, at_hand: Sequence[str] = ()) -> str | None:
    """Return the file that a setting names.

    A relative path starts where the compile runs, which is not known. So the file is looked for from the settings'
    folder and the current one, and then by its name among and beside the files that are `at_hand`.
    """
    name = _file_name(setting.value)
    places = [] if settings.folder is None else [os.path.join(settings.folder, setting.value), setting.value]
    places += [os.path.join(os.path.dirname(path), name) for path in at_hand]
    return next((os.path.normpath(place) for place in places if os.path.isfile(place)), None)


def missing_files(settings: SettingSet, at_hand: Sequence[str]) -> Iterator[Event]:
    """Yield an event for each file that is not where it is named. If none of several is, the settings were moved."""
    paths = _paths(settings) if settings.folder is not None else []
    missing = [(setting, role) for setting, role in paths if not located(setting, settings)]
    lacks_model = bool(settings.model and not located(settings.model, settings))
    is_elsewhere = settings.is_record or (len(missing) == len(paths) and len(paths) + lacks_model > 1)
    for setting, role in missing:
        namesake = located(setting, settings, at_hand)
        given = [path for path in at_hand if role == "prototxt" and path.endswith(role)]
        nearest = _neighbour(setting, settings) or ("" if is_elsewhere else os.path.abspath(given[0]) if given else "")
        is_written = role == "scales" and (settings.framework or settings.reader == "importer")  # As TI's files do.
        is_linked = os.path.isfile(os.path.join(settings.folder or "", f"{setting.value}.link"))  # TI downloads it.
        is_copied = namesake and (is_elsewhere or settings.is_partial or os.path.isabs(setting.value))
        yield setting.place.event(
            "named_file_missing",
            key=setting.key,
            path=setting.value,
            file=role,
            nearest=nearest,
            is_expected=int(is_linked or (not nearest and (is_elsewhere or is_written))),
            is_at_hand=int(bool(is_copied)),
            is_importer=int(settings.reader == "importer"),
            corrected=nearest and settings.written({setting.key: nearest}, as_text=True),
        )


def frames_in_data(settings: SettingSet, image: FeatureMap | None) -> int | None:
    """Return how many frames the importer's list of pictures or raw data holds, if the settings let that be known."""
    given = {key: setting.value for key, setting in settings.by_key().items()}
    named = settings.by_key().get("inData")
    path = named and located(named, settings)
    if path and path.endswith(".txt") and given.get("inFileFormat", "2") == "2":
        with contextlib.suppress(InputError):
            return sum(bool(line.strip()) for line in SettingsFile(path).lines)
    sizes = zip(("inNumChannels", "inHeight", "inWidth"), image or (0, 0, 0), strict=True)
    texts = [given.get(key, str(size)) for key, size in sizes]
    element = SETTING_NAMES().raw_element_bytes.get(given.get("rawDataInElementType", ""), 0)
    frame = element * math.prod(int(text) if re.fullmatch("[0-9]{1,6}", text) else 0 for text in texts)
    return os.path.getsize(path) // frame if path and frame and given.get("inFileFormat") == "1" else None


def _paths(settings: SettingSet) -> list[tuple[Setting, str]]:
    known = known_keys(settings.reader) if settings.reader != "inference" else {}
    return [
        (setting, role)
        for key, setting in settings.by_key().items()
        if key in known and (role := known[key].file)
        if setting.value not in ("", "None") and collection_in(setting.value) is None
    ]


def _file_name(path: str) -> str:
    return path.replace("\\", "/").rpartition("/")[2]


def _neighbour(setting: Setting, settings: SettingSet) -> str:
    """Return a path that differs a little from the named one, and exists."""
    folder, name = os.path.split(setting.value)
    with contextlib.suppress(OSError, ValueError):
        others = os.listdir(Path(settings.folder or "", folder))[:_MOST_NEIGHBOURS]
        ending = nearest_name(Path(name).suffix, {Path(other).suffix for other in others})
        near = nearest_name(name, [other for other in others if Path(other).suffix == ending], 0.85)
        return os.path.join(folder, near) if near not in ("", name) else ""
    return ""

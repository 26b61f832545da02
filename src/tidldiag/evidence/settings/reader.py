"""Reads settings before the model, so that its prediction uses them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tidldiag.core.errors import InputError
from tidldiag.core.results import Fact
from tidldiag.core.text import printable
from tidldiag.evidence.incident import Incident
from tidldiag.evidence.kind import Input
from tidldiag.evidence.settings import HandedSettings
from tidldiag.evidence.settings.detector import detectors_at
from tidldiag.evidence.settings.formats import format_of
from tidldiag.evidence.settings.import_config import import_settings
from tidldiag.evidence.settings.named_files import located, naming
from tidldiag.evidence.settings.option_checks import DIRECT
from tidldiag.evidence.settings.records import Place, Setting, SettingSet, SettingsFile
from tidldiag.evidence.settings.tables import OPTIONS
from tidldiag.evidence.settings.unknown_keys import known_keys
from tidldiag.evidence.settings.values import is_valid, value_read
from tidldiag.knowledge.common_tables import soc_in

# The keys that name a detector's prototxt and its type, for each reader.
DETECTOR_KEYS = {
    "compile": ("object_detection:meta_layers_names_list", "object_detection:meta_arch_type"),
    "importer": ("metaLayersNamesList", "metaArchType"),
}


@dataclass
class ReadSettings:
    sets: list[SettingSet] = field(default_factory=list)
    prototxts: list[SettingsFile] = field(default_factory=list)  # Those that were given as inputs.

    @classmethod
    def of(cls, incident: Incident) -> ReadSettings:
        if (found := incident.get(cls)) is None:
            incident.put(found := cls())
        return found


def add_settings(incident: Incident, settings: SettingSet) -> None:
    """Take in settings from any source, before the model is read. They are checked when every kind has been read."""
    read = ReadSettings.of(incident)
    read.sets.append(settings)
    if settings.reader != "inference" and not settings.is_one_of_many:
        incident.options |= _for_prediction(settings, [file.path for file in read.prototxts])
    named = naming(settings, "model")
    if named and named.value.endswith((".onnx", ".tflite")) and (path := located(named, settings)):
        incident.named_files.append(path)


def read(inputs: Sequence[Input], incident: Incident) -> None:
    direct, incident.options = incident.options, {}
    has_other_evidence = bool(incident.sources)
    sets = list(incident.get(HandedSettings) or ())
    for given in inputs:
        try:
            sets += _read_file(given.name, incident)
        except InputError as error:
            if not has_other_evidence:
                raise
            incident.notices.add(printable(str(error)), incomplete=True)
    own = [Setting(key, str(value), Place(DIRECT, 0, f"{key}={value}", key)) for key, value in direct.items()]
    compiles = [settings for settings in sets if settings.reader == "compile"]
    for settings in compiles:
        settings.settings += own
    if own and not compiles:
        sets.append(SettingSet(own, folder=Path(), is_partial=True))
    if all(settings.is_partial for settings in sets):  # Then a prototxt is taken to be used as it should be.
        for file in ReadSettings.of(incident).prototxts[:1]:
            for detector in (detectors_at(file.path) or [])[:1]:
                incident.options |= zip(DETECTOR_KEYS["compile"], (file.path, detector.kind().types[0]), strict=True)
    for settings in sets:
        add_settings(incident, settings)


def _read_file(path: str, incident: Incident) -> list[SettingSet]:
    file, format_ = SettingsFile(path), format_of(path)
    sets = []
    if format_ in ("json", "yaml"):
        from tidldiag.evidence.settings.option_files import option_sets  # It needs the YAML parser.

        sets = option_sets(file, format_)
    run = incident.add_file("settings", path, [])
    if format_ == "prototxt":
        ReadSettings.of(incident).prototxts.append(file)
    elif format_ == "import":
        sets = [import_settings(file)]
        run.facts.setdefault("runtime", Fact(("tidlrt",), "inferred", path, None))
    for named in (settings.soc for settings in sets if settings.soc and not settings.is_one_of_many):
        if soc := soc_in(named.value):
            run.facts.setdefault("soc", Fact((soc,), "stated", path, named.place.line, about="compile"))
    return sets


def _for_prediction(settings: SettingSet, prototxts: list[str]) -> dict[str, object]:
    """Return the options that change a partition, and all that were given directly, as TIDL reads them."""
    options: dict[str, object] = {}
    known = known_keys(settings.reader)
    for key, setting in settings.by_key().items():
        is_direct = setting.place.source == DIRECT
        row = OPTIONS().get(key) if is_direct else known.get(key)
        is_wanted = row and (is_direct or OPTIONS().get(row.option, row).partition)
        if row and is_wanted and setting.value and is_valid(setting.value, row):
            path = located(setting, settings, prototxts) if row.file else None
            options[row.option or key] = path or value_read(setting.value, row)
    return options

"""Reads settings before the model, so that its prediction uses them, and checks them once the model is known."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tidldiag.context.run import RunLog
from tidldiag.core.events import Event
from tidldiag.core.results import Detail, Fact
from tidldiag.evidence.incident import Incident
from tidldiag.evidence.kind import Input
from tidldiag.evidence.model.read_model import ReadModel
from tidldiag.evidence.settings.detector import detectors_at
from tidldiag.evidence.settings.formats import format_of, is_detector
from tidldiag.evidence.settings.import_config import import_settings
from tidldiag.evidence.settings.named_files import located, missing_files, naming
from tidldiag.evidence.settings.names import idle_entries
from tidldiag.evidence.settings.option_checks import DIRECT, option_faults
from tidldiag.evidence.settings.prototxt_checks import Prototxt
from tidldiag.evidence.settings.records import Place, Setting, SettingSet, SettingsFile
from tidldiag.evidence.settings.shown_by_model import image_size, is_tflite
from tidldiag.evidence.settings.tables import OPTIONS
from tidldiag.evidence.settings.unknown_keys import known_keys
from tidldiag.evidence.settings.values import is_valid, value_read
from tidldiag.knowledge.reference import SOCS, soc_in
from tidldiag.knowledge.releases import LEGACY

_KIND = "settings"
_PROTOTXT_KEY, _TYPE_KEY = "object_detection:meta_layers_names_list", "object_detection:meta_arch_type"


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
    if settings.reader != "inference":
        incident.options |= _for_prediction(settings, [file.path for file in read.prototxts])
    named = naming(settings, "model")
    if named and named.value.endswith((".onnx", ".tflite")) and (path := located(named, settings)):
        incident.named_files.append(path)


def read(inputs: Sequence[Input], incident: Incident) -> None:
    direct, incident.options = incident.options, {}
    files = [(SettingsFile(given.name), format_of(given.name)) for given in inputs]
    prototxts = ReadSettings.of(incident).prototxts
    prototxts += [file for file, format_ in files if format_ == "prototxt"]
    sets: list[SettingSet] = []
    for file, format_ in files:
        run = incident.add_file(_KIND, file.path, [])
        if format_ == "import":
            sets.append(import_settings(file))
            run.facts.setdefault("runtime", Fact(("tidlrt",), "inferred", file.path, None))
        elif format_ in ("json", "yaml"):
            from tidldiag.evidence.settings.option_files import option_sets  # It needs the YAML parser.

            sets += option_sets(file, format_)
        for named in (settings.soc for settings in sets if settings.soc):
            if soc := soc_in(named.value):
                run.facts.setdefault("soc", Fact((soc,), "stated", named.place.source, named.place.line))
    given = [Setting(key, str(value), Place(DIRECT, 0, f"{key}={value}", key)) for key, value in direct.items()]
    compiles = [settings for settings in sets if settings.reader == "compile"]
    for settings in compiles:
        settings.settings += given
    if given and not compiles:
        sets.append(SettingSet(given, folder=Path(), is_partial=True))
    for file in prototxts[:1]:  # A prototxt that no settings name is taken to be used as it should be.
        for detector in (detectors_at(file.path) or [])[:1] if all(settings.is_partial for settings in sets) else ():
            incident.options |= {_PROTOTXT_KEY: file.path, _TYPE_KEY: detector.kind().types[0]}
    for settings in sets:
        add_settings(incident, settings)


def reconcile(incident: Incident) -> None:
    read, model = ReadSettings.of(incident), incident.get(ReadModel)
    main_run = incident.run_for(DIRECT) if read.sets or read.prototxts or model else None
    if main_run is None:
        return
    compiles = [settings for settings in read.sets if settings.reader != "inference"]
    unnamed = {os.path.realpath(file.path): file for file in read.prototxts}
    events: dict[RunLog, list[Event]] = {main_run: []}
    for settings in read.sets:
        run = settings.run or main_run
        own_model = model if model and _is_for(settings, model, is_alone=len(compiles) == 1) else None
        prototxt = _prototxt_of(settings, own_model, read.prototxts if len(compiles) == 1 else [], incident)
        if prototxt:
            unnamed.pop(os.path.realpath(prototxt.file.path), None)
        events.setdefault(run, []).extend(_faults(settings, run, own_model, prototxt))
    for file in unnamed.values():
        events[main_run] += Prototxt(file, model).faults(None)
        events[main_run].append(_summary(file.place(1), "prototxt", model, has_names=True))
    if model and model.prediction and not compiles:
        events[main_run] += idle_entries(_echoed(main_run), model)
    for run, found in events.items():
        incident.add_events(run, _KIND, found, before_log=True)
        run.details += (
            Detail("Settings", event.source, event.text) for event in found if event.kind == "settings_read"
        )


def _for_prediction(settings: SettingSet, prototxts: list[str]) -> dict[str, object]:
    """Return the options that change a partition, as TIDL reads them. Those that it refuses are findings."""
    options: dict[str, object] = {}
    for key, setting in settings.by_key().items():
        row = known_keys(settings.reader).get(key) or (OPTIONS().get(key) if setting.place.source == DIRECT else None)
        if row and OPTIONS().get(row.option, row).partition and setting.value and is_valid(setting.value, row):
            path = located(setting, settings, prototxts) if row.file else None
            options[row.option or key] = path or value_read(setting.value, row)
    return options


def _is_for(settings: SettingSet, model: ReadModel, is_alone: bool) -> bool:
    named = naming(settings, "model")
    is_named = named is not None and os.path.basename(named.value) == os.path.basename(model.path)
    return settings.reader != "inference" and (is_alone or is_named or named is None)


def _prototxt_of(
    settings: SettingSet, model: ReadModel | None, given: list[SettingsFile], incident: Incident
) -> Prototxt | None:
    """Return the prototxt that the settings name, or else the one that was given with them."""
    named = naming(settings, "prototxt")
    path = named and located(named, settings, [*(file.path for file in given), *([model.path] if model else [])])
    file = next((file for file in given if not path or os.path.samefile(path, file.path)), None)
    if named and path and not file:
        file = SettingsFile(path)
        if not is_detector(file.text):  # Nothing of it is quoted, because the path may name any file.
            settings.events.append(named.place.event("named_file_unsuitable", key=named.key, path=named.value))
            return None
        incident.add_file(_KIND, path, [])
    return Prototxt(file, model) if file and settings.reader != "inference" else None


def _faults(settings: SettingSet, run: RunLog, model: ReadModel | None, prototxt: Prototxt | None) -> Iterator[Event]:
    given = settings.by_key()
    yield from settings.events
    is_old = run.fact("sdk") == LEGACY or any(OPTIONS()[key].for_ == "old-importer" for key in given.keys() & OPTIONS())
    if settings.reader == "importer" and is_old and "inData" not in given:
        yield _summary(settings.settings[0].place, "old-importer", model, has_names=True)
        return
    at_hand = [*([prototxt.file.path] if prototxt else []), *([model.path] if model else [])]
    faults = list(option_faults(settings, run, _facts(settings, run, model, prototxt)))
    ignored = {event.fields["key"] for event in faults if event.fields.get("effect") == "ignored"}
    misread = {event.fields["key"] for event in settings.events if event.kind == "config_line_misread"}
    yield from faults
    yield from (event for event in missing_files(settings, at_hand) if event.fields["key"] not in misread)
    if run.fact("runtime") != "tvm":
        yield from (event for event in idle_entries(settings, model) if event.fields["option"] not in ignored)
    if prototxt:
        yield from prototxt.faults(settings)
        yield _summary(prototxt.file.place(1), "prototxt", model, has_names=True)
        is_mentioned = any("meta" in key.lower() for key in given)
        if not is_mentioned and not settings.is_partial and settings.settings:
            keys = (
                ("metaLayersNamesList", "metaArchType") if settings.reader == "importer" else (_PROTOTXT_KEY, _TYPE_KEY)
            )
            facts = prototxt.facts()
            corrected = settings.written({keys[0]: facts["path"], keys[1]: facts.get("meta_arch_type", 6)})
            fields = {"key": keys[0], "type_key": keys[1], "type": facts.get("meta_arch_type"), "corrected": corrected}
            yield settings.settings[-1].place.event("prototxt_not_named", path=prototxt.file.path, **fields)
    if settings.settings:
        known = known_keys(settings.reader)
        has_names = any(key in known and known[key].names and setting.value for key, setting in given.items())
        yield _summary(settings.settings[0].place, settings.reader, model, has_names)


def _facts(settings: SettingSet, run: RunLog, model: ReadModel | None, prototxt: Prototxt | None) -> dict[str, Any]:
    """Return what the conditions of the table `options` see besides the settings."""
    facts: dict[str, Any] = {"framework": settings.framework, "prototxt": prototxt.facts() if prototxt else {}}
    facts |= {"operators": [], "model": {"onnxrt": "onnx", "tflite": "tflite"}.get(run.fact("runtime") or "")}
    if prototxt and settings.is_partial and not naming(settings, "prototxt"):
        facts["meta_layers_names_list"] = prototxt.file.path
    if soc := run.fact("soc"):
        facts |= {"soc": soc, "soc_name": SOCS()[soc].name, "cores": SOCS()[soc].c7x_cores}
    if model:
        facts["model"] = "tflite" if is_tflite(model) else "onnx"
        facts["operators"] = sorted({node.op for node in model.stored.nodes})
        if image := image_size(model):
            facts["batch"] = model.stored.variable_inputs()[0].dims[0]
            facts["input"] = {"inNumChannels": image.channels, "inHeight": image.height, "inWidth": image.width}
    return facts


def _echoed(run: RunLog) -> SettingSet:
    """Return the lists that a log printed, under the keys that the user sets."""
    keys = {echo: key for key, row in OPTIONS().items() for echo in row.partition[1:]}
    lists = [(keys[echo], value) for echo, value in run.options.items() if echo in keys]
    return SettingSet([Setting(key, value, Place(run.source, 0, f"{key}={value}", key)) for key, value in lists])


def _summary(place: Place, read: str, model: ReadModel | None, has_names: bool) -> Event:
    """Return the event that says what was checked. `read` is `prototxt`, or who reads the settings."""
    what = {"prototxt": "its syntax, fields and defaults", "old-importer": "only the syntax of its lines"}
    text = f"checked: {what.get(read, 'its keys, values and combinations')}"
    against = ", and how it fits the model" if model and read != "old-importer" else ""
    return Place(place.source, 0, text + against).event(
        "settings_read", read=read, is_partial=int(has_names and not against)
    )

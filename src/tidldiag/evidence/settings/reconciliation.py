"""Checks all the settings of an incident, once the model, the SoC and the release are known."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterator
from typing import Any

from tidldiag.context.run import RunLog
from tidldiag.core.errors import InputError
from tidldiag.core.events import Event
from tidldiag.core.results import Detail
from tidldiag.evidence.incident import Incident
from tidldiag.evidence.model.read_model import ReadModel
from tidldiag.evidence.settings.formats import is_detector
from tidldiag.evidence.settings.named_files import frames_in_data, located, missing_files, naming
from tidldiag.evidence.settings.names import idle_entries, idle_in_prediction
from tidldiag.evidence.settings.option_checks import DIRECT, option_faults
from tidldiag.evidence.settings.prototxt_checks import Prototxt
from tidldiag.evidence.settings.reader import DETECTOR_KEYS, ReadSettings
from tidldiag.evidence.settings.records import Place, SettingSet, SettingsFile
from tidldiag.evidence.settings.shown_by_model import image_size, is_tflite
from tidldiag.evidence.settings.tables import OPTIONS
from tidldiag.evidence.settings.unknown_keys import known_keys
from tidldiag.knowledge.common_tables import SOCS, soc_in
from tidldiag.knowledge.sdk_numbers import LEGACY


def reconcile(incident: Incident) -> None:
    read, model = ReadSettings.of(incident), incident.get(ReadModel)
    if not (read.sets or read.prototxts or model):
        return
    main_run = incident.run_for(DIRECT)
    compiles = [settings for settings in read.sets if settings.reader != "inference"]
    unnamed = {os.path.realpath(file.path): file for file in read.prototxts}
    events: dict[RunLog, list[Event]] = {main_run: []}
    for settings in read.sets:
        run, is_alone = settings.run or main_run, len(compiles) == 1 and settings in compiles
        own_model = model if model and (is_alone or _is_for(settings, model)) else None
        prototxt = _prototxt_of(settings, own_model, read.prototxts if is_alone else [], incident)
        if prototxt:
            unnamed.pop(os.path.realpath(prototxt.file.path), None)
        events.setdefault(run, []).extend(_faults(settings, run, own_model, prototxt))
    for file in unnamed.values():
        prototxt = Prototxt(file, model)
        events[main_run] += (*prototxt.faults(None), _prototxt_summary(prototxt, model))
    if model and not compiles:
        events[main_run] += idle_in_prediction(model, main_run.source)
    for run, found in events.items():
        incident.add_events(run, "settings", found, before_log=True)
        run.details += (Detail("Settings", one.source, one.text) for one in found if one.kind == "settings_read")


def _is_for(settings: SettingSet, model: ReadModel) -> bool:
    """Tell whether one of several sets of settings is for the model."""
    if named := naming(settings, "model"):
        return os.path.basename(named.value) == os.path.basename(model.path)
    return settings.reader != "inference" and not settings.is_one_of_many


def _prototxt_of(
    settings: SettingSet, model: ReadModel | None, given: list[SettingsFile], incident: Incident
) -> Prototxt | None:
    """Return the prototxt that the settings name, or else the one that was given with them."""
    named = naming(settings, "prototxt")
    path = named and located(named, settings, [*(file.path for file in given), *([model.path] if model else [])])
    file = next((file for file in given if not path or os.path.samefile(path, file.path)), None)
    if named and path and not file:
        with contextlib.suppress(InputError):
            file = SettingsFile(path)
        if not file or not is_detector(file.text):  # Nothing of it is quoted, because the path may name any file.
            settings.events.append(named.place.event("named_file_unsuitable", key=named.key, path=named.value))
            return None
        incident.add_file("settings", path, [])
    return Prototxt(file, model) if file else None


def _faults(settings: SettingSet, run: RunLog, model: ReadModel | None, prototxt: Prototxt | None) -> Iterator[Event]:
    yield from settings.events
    if not settings.settings:
        return
    source, given = settings.settings[0].place.source, settings.by_key()
    if _is_for_old_importer(settings, run):
        yield _summary(source, "old-importer", None)
        return
    faults = list(option_faults(settings, run, _facts(settings, run, model, prototxt)))
    in_prototxt = list(prototxt.faults(settings)) if prototxt else []
    retyped = {event.fields["key"] for event in in_prototxt if event.kind == "detector_type_differs"}
    yield from (event for event in faults if event.kind != "setting_misread" or event.fields["key"] not in retyped)
    # A setting that is misread or ignored as a whole has no further fault worth telling.
    told = {event.fields["key"] for event in faults if event.fields.get("effect") == "ignored"}
    told |= {event.fields["key"] for event in settings.events if event.kind == "config_line_misread"}
    at_hand = [*([prototxt.file.path] if prototxt else []), *([model.path] if model else [])]
    yield from (event for event in missing_files(settings, at_hand) if event.fields["key"] not in told)
    if run.fact("runtime") != "tvm" and settings.reader != "inference":
        replaced = prototxt.replaced_tensors() if prototxt and naming(settings, "prototxt") else ()
        yield from (event for event in idle_entries(settings, model, replaced) if event.fields["option"] not in told)
    if prototxt:
        yield from (*in_prototxt, _prototxt_summary(prototxt, model))
        if not settings.is_partial and not any("meta" in key.lower() for key in given):
            yield _not_named(settings, prototxt)
    known = known_keys(settings.reader)
    has_names = any(key in known and known[key].names and setting.value for key, setting in given.items())
    yield _summary(source, settings.reader, model, has_names)


def _is_for_old_importer(settings: SettingSet, run: RunLog) -> bool:
    keys = settings.by_key().keys() & OPTIONS()
    has_old_key = any(OPTIONS()[key].for_ == "old-importer" for key in keys) and "inData" not in keys
    return settings.reader == "importer" and (has_old_key or run.fact("sdk") == LEGACY)


def _not_named(settings: SettingSet, prototxt: Prototxt) -> Event:
    key, type_key = DETECTOR_KEYS[settings.reader]
    path, type_ = prototxt.file.path, prototxt.facts().get("meta_arch_type")
    corrected = settings.written({key: path} | ({type_key: type_} if type_ else {}))
    place = settings.settings[-1].place
    return place.event("prototxt_not_named", path=path, key=key, type_key=type_key, type=type_, corrected=corrected)


def _facts(settings: SettingSet, run: RunLog, model: ReadModel | None, prototxt: Prototxt | None) -> dict[str, Any]:
    """Return what the conditions of the table `options` see besides the settings."""
    facts: dict[str, Any] = {"framework": settings.framework, "prototxt": prototxt.facts() if prototxt else {}}
    facts |= {"operators": [], "model": {"onnxrt": "onnx", "tflite": "tflite"}.get(run.fact("runtime") or "")}
    if prototxt and settings.is_partial and not naming(settings, "prototxt"):
        facts["meta_layers_names_list"] = prototxt.file.path
    own_soc = soc_in(settings.soc.value) if settings.soc and settings.is_one_of_many else None
    if soc := own_soc or run.fact("soc"):
        facts |= {"soc": soc, "soc_name": SOCS()[soc].name, "cores": SOCS()[soc].c7x_cores}
    image = image_size(model) if model else None
    if model:
        facts["model"] = "tflite" if is_tflite(model) else "onnx"
        facts["operators"] = sorted({node.op for node in model.stored.nodes})
    if model and image:
        facts["batch"] = model.stored.variable_inputs()[0].dims[0]
        facts["input"] = {"inNumChannels": image.channels, "inHeight": image.height, "inWidth": image.width}
    if (frames := frames_in_data(settings, image)) is not None:
        facts["frames_in_data"] = frames
    return facts


def _prototxt_summary(prototxt: Prototxt, model: ReadModel | None) -> Event:
    if prototxt.is_readable:
        return _summary(prototxt.file.path, "prototxt", model)
    text = "checked: only its syntax, as far as the first error"
    return Place(prototxt.file.path, 0, text).event("settings_read", read="prototxt", is_partial=0)


def _summary(source: str, read: str, model: ReadModel | None, has_names: bool = True) -> Event:
    """Return the event that says what was checked. `read` is `prototxt`, or who reads the settings."""
    what = {"prototxt": "its syntax, fields and defaults", "old-importer": "only the form of its lines"}
    text = f"checked: {what.get(read, 'its keys, values and combinations')}{', and its fit to the model' * bool(model)}"
    return Place(source, 0, text).event("settings_read", read=read, is_partial=int(has_names and not model))

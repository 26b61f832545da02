"""Finds the names and serial numbers of machines, and the names of their networks."""

from __future__ import annotations

import re

from tidldiag.redaction.finder import HOST, NAME, Finder, around
from tidldiag.redaction.vocabulary import is_common, is_prose, listed, words_of

_SURE_ENDINGS = "com|org|edu|gov|lan|corp|intranet|internal|localdomain|de|cn|jp|kr|tw|fr|uk|eu|nl|se|ch|il"
_SHARED_ENDINGS = "io|ai|in|it|co|dev|net|local"  # These also end the names of modules and of layers.
_SERVER = re.compile(r"(?i)www|git|registry|artifact|nexus|jenkins|build|proxy|nas|files|mirror|repo|ci\b|s3\b")
_BEFORE_HOST = re.compile(r"(?i)\b(?:host|server|ping|ssh|mount|pull|push|reach|resolv\w+|connect\w* \w+)\W{1,3}$")
_SETTING_CUES = "host|name|node|runner|ssid|domain|device|source|server|addr"
_SETTINGS = (
    r"(?i:host[ _]?name|(?:runner|machine|agent|computer)(?: group| machine)?[ _.]?name|e?ssid"
    r"|account ?name|device ?id(?==[A-Za-z])|data source)"
    r"|(?:[A-Z]{1,20}_){0,2}(?:HOST|NODE_?NAME|NODELIST|RUNNER_DESCRIPTION|SERVER|MASTER_ADDR)|USERDOMAIN"
)


def is_public(host: str) -> bool:
    labels = host.lower().split(".")
    return any(".".join(labels[start:]) in listed("public_hosts") for start in range(len(labels)))


def _is_domain(match: re.Match[str]) -> bool:
    """Tell `nas.example.net` from `scipy.io` and `backbone.stages.local`."""
    *labels, ending = match["host"].split(".")
    before, after = around(match)
    if _BEFORE_HOST.search(before) or re.match(r":\d{2,5}\b|:/| port ", after) or _SERVER.match(labels[0]):
        return True
    is_code = [label.isdecimal() or "_" in label or is_common(" ".join(words_of(label))) for label in labels]
    if ending in _SURE_ENDINGS.split("|"):
        return not all(is_code)
    return not any(is_code) and (ending in ("net", "local") or len(labels) > 1)


def _is_no_word(match: re.Match[str]) -> bool:
    return not is_common(match["host"])


def _looks_like_machine(match: re.Match[str]) -> bool:
    """After a word that prose uses too, such as `host` or `ssh`, a name needs a digit or a hyphen."""
    return bool(re.search(r"[\d-]", match["host"])) and _is_no_word(match)


FINDERS = (
    Finder(
        _SETTING_CUES,
        rf"""(?<!\w)(?:{_SETTINGS})["']? ?[=:] ?(?P<key>["'])(?P<host>[^"']{{1,120}})(?P=key)""",
    ),
    Finder(
        _SETTING_CUES,
        rf"(?:(?<!\w)(?:{_SETTINGS}) ?[=:] ?|\(host='|resolve host(?:name|:) |connect to host )(?P<host>{HOST})",
    ),
    Finder(
        "host|ssid|server=|connect",
        r"(?i:host ?name(?: set| changed)?(?: to| is)?|resolve host|e?ssid|(?:wifi|wl\w+) connect"
        r"|(?<!\w)server(?==)|^connected to)[ =]"
        rf"""(?:["'<](?P<host>[^"'>]{{1,120}})["'>]|(?=[A-Za-z])(?P<host_2>{HOST}))""",
        lambda match: not is_prose(match["host"] or match["host_2"]),
    ),
    Finder("connect|permanently", rf"(?:\bConnection to |\bPermanently added ')(?P<host>{HOST})(?= closed| port |')"),
    Finder(
        "host|machine|agent|node down",
        r"""(?:(?<![\w/.])(?i:host|machine|agent|node down)["']? ?[=:] ?["']?|--host(?:name)?[ =]|\bresolve host """
        rf"|\bon host\(s\) <)(?=[A-Za-z])(?P<host>{HOST})",
        _looks_like_machine,
    ),
    Finder(
        "ssh |ping ",
        rf"(?<![\w./-])(?:ssh|ping)(?: -[cilopJW] ?\S{{1,200}}| -\w{{1,5}}){{0,8}} (?=[A-Za-z])(?P<host>{HOST})(?!\S)",
        _looks_like_machine,
    ),
    Finder(
        "nfs|mount |scp |rsync ",
        rf"(?:\bnfsroot=|\b(?:mount|scp|rsync) (?:\S{{1,200}} ){{0,8}}?"
        rf"|^(?=\S{{1,300}} (?:on \S{{1,300}} type |/\S{{0,300}} )nfs))"
        rf"(?P<host>{HOST}):(?=[\w~]|/(?!/))",
        _is_no_word,
    ),
    # What Jenkins, GitLab and Slurm say of the machine that has the job.
    Finder("running on ", rf"\bRunning on (?P<host>{HOST}) via (?P<host_2>{HOST})"),
    Finder(
        "running on |building |agent ",
        rf"(?:\bRunning on (?:host |node )?|\bBuilding (?:remotely )?on |^Agent )(?P<host>{HOST})"
        r"(?= (?:\([^)]{0,200}\) )?in (?:workspace|/|[A-Z]:\\)|\.\.\.$| is provisioned)",
        _is_no_word,
    ),
    Finder(
        "remotely on |running on ",
        rf"(?:\bBuilding remotely on|\b[Rr]unning on (?:host|machine|agent|runner)) (?P<host>{HOST})",
    ),
    Finder("system id", r"\bon (?P<host>[^,]{1,120}) (?P<secret>[\w-]{6,20}), system ID"),
    Finder(
        "srun|slurm|job ", rf"(?:\bsrun: error: (?=\S+: task)|\b(?:JOB|STEP) [\d.]+ ON |\bslurmstepd-)(?P<host>{HOST})"
    ),
    Finder("linux ", rf"\bLinux (?!version)(?P<host>{HOST}) \d+\.\d+\.\d+-"),
    Finder(
        "kernel: |]: ",
        rf"(?:\b[A-Z][a-z]{{2}} +\d{{1,2}} |T)\d\d:\d\d:\d\d\S{{0,14}} (?P<host>{HOST}) "
        r"(?:kernel|[\w.-]{1,60}\[\d+\]): ",
    ),
    Finder(" login:", rf"^(?!Last )(?P<host>{HOST}) login: ?(?P<user>{NAME})?"),
    Finder("] ", rf"\[(?P<host>{HOST}):\d+\] (?:\*\*\* |Signal|Failing|\[ ?\d+\])"),
    Finder(
        "//|@|\\\\",
        rf"(?:://|@|(?<![\w/\\:.])(?://|\\\\)(?=[\w.-]+[/\\]))(?P<host>{HOST})(?=[:/\\])|://(?P<host_2>{HOST})",
    ),
    Finder("onedrive - ", r"OneDrive - (?P<host>[^\\/]{1,80})(?=[\\/])"),
    Finder(
        "|".join(f".{ending}" for ending in f"{_SURE_ENDINGS}|{_SHARED_ENDINGS}".split("|")),
        rf"(?<![\w./-])(?P<host>[A-Za-z0-9][\w-]{{0,62}}(?:\.[\w-]{{1,63}}){{0,6}}\.(?:{_SURE_ENDINGS}|{_SHARED_ENDINGS}))"
        r"(?![\w(-]|\.\w)",
        _is_domain,
    ),
    Finder(
        "serial|sn|s/n|machine",
        r"(?:(?i:serial[ _-]?(?:number|num|no\.?|#|short)?|machine[ _-]id)|\bS/?N\b)"
        r"[\"']?\s{0,20}(?:[=:]|\d )? {0,20}[\"']?"
        r"(?<![\w-])(?P<serial>(?!tty|115200|921600)(?=[A-Za-z-]{0,20}\d)[A-Za-z0-9-]{6,40})\b",
    ),
    Finder("by-id/", r"/by-id/[\w.-]{1,120}_(?P<serial>[A-Za-z0-9]{6,40})(?=-|\s|$)"),
)

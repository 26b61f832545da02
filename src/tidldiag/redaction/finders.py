"""Finds private values in a line of text. Every quantifier is bounded or anchored, so the time is linear."""

from __future__ import annotations

import ipaddress
import re
from collections.abc import Iterator
from typing import NamedTuple


class Private(NamedTuple):
    kind: str
    start: int
    end: int


_NAME = r"[^\W\d][\w.-]{0,63}(?<![.-])"
_HOST = r"[A-Za-z0-9][A-Za-z0-9_.-]{0,120}(?<![.-])"
_DOMAIN = r"[A-Za-z0-9][\w-]{0,62}(?:\.[\w-]{1,63}){0,6}"
_SECRET_WORD = r"(?i:token|passw(?:or)?d|passphrase|secret|credentials?|signature|(?:api|access|private)[_-]?key)"
_SECRET_VALUE = r"""(?:"(?P<secret>[^"]{1,500})"|'(?P<secret_2>[^']{1,500})'|(?P<secret_3>[^\s"'&]{3,2000}))"""
_PATH_USER = r"(?P<user>\w[\w.@-]{0,63}(?<![.-]))"
# A group's name, up to any `_`, is the kind of thing that it holds. Earlier patterns win where two overlap.
_SECRETS = (
    r"(?:://|(?i:proxy)=(?!\w+://))(?P<user>[^\s/:@]{0,100}):(?!\d+/)(?P<secret>\S{1,500})@(?P<host>[\w.-]{1,120})",
    r"(?:https?|ftp)://(?P<secret>[^\s/:@]{1,500})@",
    r"(?<![\w-])(?P<secret>(?:gh[pousr]_|github_pat_|glpat-|hf_(?=[A-Za-z0-9]{20})|sk-(?=\S{0,60}[A-Z])|xox[a-z]-|"
    r"pypi-(?=Ag)|AKIA|ASIA|AIza|AKCp)[\w-]{16,}|eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)",
    r"(?:\bBearer|(?i:authorization)\W{1,4}(?i:basic|token|bearer)) +(?P<secret>[\w.~+/=-]{6,})",
    r"(?:\b(?:Set-)?Cookie|\bX-[\w-]{0,30}(?:Api|Auth|Key)[\w-]{0,20}): *(?P<secret>[^\"']{3,2000})",
    r"/(?:services|webhooks)/(?P<secret>(?=[A-Z0-9]{6})[\w/-]{20,200})",
    rf"""(?:{_SECRET_WORD}|[?&](?:key|sig)|_PASS|_PWD|_KEY)["']? {{0,60}}[=:] {{0,60}}{_SECRET_VALUE}""",
    rf"(?:--[\w-]{{0,30}}{_SECRET_WORD}|(?:sshpass|\blogin\b.{{0,100}}?) -p) +{_SECRET_VALUE}",
    rf"(?:\bcurl\b.{{0,200}}? -u|--user)[ =][\"']?(?P<user>{_NAME}):(?P<secret>[^\s\"']{{1,200}})",
    r"(?<!\S)(?P<secret>(?=[\w+/]{0,70}[a-z])(?=[\w+/]{0,70}[A-Z])(?=[\w+/]{0,70}\d)[A-Za-z0-9+/]{64,70}={0,2})$",
)
_PEOPLE = (
    rf"(?<![\w.+-])(?P<user>{_NAME})@(?P<host>{_HOST})"
    r"(?=:[~/$#]|:\S{0,300}[$#>](?: |$)| \S{1,200}\][$#]| \S{1,200} ?[%$] | [~/]| MINGW|\) \()",
    r"(?<![\w.+-])(?P<email>[\w.+-]{1,64}@[A-Za-z0-9-]{1,63}(?:\.[A-Za-z0-9-]{1,63}){0,6}\.[A-Za-z]{2,24})\b",
    rf"(?<![\w.+-])(?P<user>{_NAME})@(?=\d{{1,3}}\.\d{{1,3}}\.\d)",
    rf"(?:\b(?:ssh|scp|sftp|rsync)\b|Linux version)[^@]{{1,200}}?(?<![\w.-])(?P<user>{_NAME})@(?P<host>{_HOST})",
    r"(?i:[a-z]:\\{1,2}Users\\{1,2})(?P<user>[^\\/:\"']{1,64}(?=\\)|[\w.-]{1,64})",
    r"/Users/(?P<user>[A-Z]\w{0,30}(?: [A-Z]\w{0,30}){1,2})/",
    rf"/home/local/(?P<host>[A-Z]{{2,20}})/{_PATH_USER}",
    rf"(?:/home\d?|/Users|(?<![\w/])(?:/nfs)?/users?|%2Fhome%2F(?=\w)|/pytest-of-(?=\w))/?(?<=[/F-]){_PATH_USER}",
    r"(?<![\w.])(?:/run)?/media/(?!rootfs|boot|mmcblk|sd[a-z]\d|usb|card|cdrom)(?P<user>[a-z][\w.-]{0,63})/",
    r"(?<!\S)~(?P<user>[a-z][\w.-]{1,63})/",
    rf"(?:\b(?:USER|USERNAME|LOGNAME|SUDO_USER|username)=|\bpassword for |\buid=\d+\()(?P<user>{_NAME})",
    rf"(?<!\S)[-dl][-rwxsStT]{{9}}[.+]? +\d+ +(?P<user>{_NAME}) ",
)
_MACHINES = (
    rf"(?:\b(?i:hostname) ?[=:] ?|\bHOST=|\(host='|resolve host(?:name|:) )(?P<host>{_HOST})",
    rf"\bLinux (?!version)(?P<host>{_HOST}) \d+\.\d+\.\d+-",
    rf"(?:\b[A-Z][a-z]{{2}} +\d{{1,2}} |T)\d\d:\d\d:\d\d\S{{0,14}} (?P<host>{_HOST}) "
    r"(?:kernel|[\w.-]{1,60}\[\d+\]): ",
    rf"^(?!Last )(?P<host>{_HOST}) login: ?(?P<user>{_NAME})?",
    rf"\[(?P<host>{_HOST}):\d+\] (?:\*\*\* |Signal|Failing|\[ ?\d+\])",
    rf"(?:://|@|(?<![\w/\\:.])(?://|\\\\)(?=\w+[/\\]))(?P<host>{_HOST})(?=[:/\\])|://(?P<host_2>{_HOST})",
    rf"(?<![\w./-])(?P<host>{_DOMAIN}\.(?:local|lan|corp|intranet|com|org|io|(?<=ec2\.)internal))(?![\w(-]|\.\w)",
    r"(?<![\w-])(?:(?<=MAC:)|(?<![0-9A-Fa-f]{2}:))(?P<mac>[0-9A-Fa-f]{2}([:-])[0-9A-Fa-f]{2}(?:\2[0-9A-Fa-f]{2}){4})"
    r"(?![\w-]|:\w)",
    r"\b(?:enx|wlx)(?P<mac>[0-9a-f]{12})\b",
    r"(?<![\d.])(?P<ip>\d{1,3}(?:\.\d{1,3}){3})(?!\d|\.\d)",
    r"(?:(?<![\w:])|(?<=addr:))(?P<ip>[0-9A-Fa-f]{0,4}(?::[0-9A-Fa-f]{0,4}){1,6}:[0-9A-Fa-f]{1,4})(?!\w|:\w)",
)
_PATTERNS = [re.compile(pattern) for pattern in (*_SECRETS, *_PEOPLE, *_MACHINES)]
# What follows `token:` in a model's log is a layer or an operator.
_LAYER_NAME = re.compile(r"/\S+|(?:onnx::)?(?:[A-Z][a-z]+){1,4}(?:_\d+)?[,.]?")
# Names that identify nobody, and that tell support what the machine or the download was.
_SHARED_USERS = {"root", "user", "git", "local"}
_PUBLIC_HOST = re.compile(
    r"localhost|(?:am\d\d|j7|tda4)[\w-]*-(?:evm|sk)|(?:[\w-]+\.)*(?:ti\.com|github\.com|githubusercontent\.com|pypi\.org"
    r"|pythonhosted\.org|python\.org|onnx\.ai|onnxruntime\.ai|pytorch\.org|tensorflow\.org|ubuntu\.com|debian\.org"
    r"|huggingface\.co|numpy\.org|apache\.org)",
    re.IGNORECASE,
)
_VERSION_WORD = re.compile(
    r"(?i)(?:(?:\bversion|\bver|sdk|\btools|\brelease|\btag|\bfirmware|\brtos|\blinux|\btidl|python)\W{0,24}|\bv|==|"
    r"(?<!node)(?<!host)(?<!ip)(?<=[a-z])[_-]|(?<=\w)/)$"
)
_NETWORK_WORD = re.compile(
    r"(?i)\b(?:inet|ip|addr|address|host|server|gateway|ping|ssh|(?:connect|repl)\w* \w+)\W{0,3}$"
)


def find_private(text: str) -> list[Private]:
    found: list[Private] = []
    taken = bytearray(len(text))
    for private in _candidates(text):
        if not any(taken[private.start : private.end]):
            taken[private.start : private.end] = b"\1" * (private.end - private.start)
            found.append(private)
    return sorted(found, key=lambda private: private.start)


def _candidates(text: str) -> Iterator[Private]:
    for pattern in _PATTERNS:
        for match in pattern.finditer(text):
            for group, value in match.groupdict().items():
                kind = group.partition("_")[0]
                if value and _is_private(kind, value, text[max(0, match.start(group) - 40) : match.start(group)]):
                    yield Private(kind, *match.span(group))


def _is_private(kind: str, value: str, before: str) -> bool:
    if re.fullmatch(r"(?:USER|HOST|EMAIL|IP|MAC|SECRET|TERM)_\d+", value):
        return False
    if kind == "secret" and "token" in before[-12:].lower():
        return not _LAYER_NAME.fullmatch(value)
    if kind == "user":
        return value not in _SHARED_USERS
    if kind == "host":
        return not _PUBLIC_HOST.fullmatch(value) and not re.fullmatch(r"[\d.]+", value)
    return kind != "ip" or _is_address(value, before)


def _is_address(value: str, before: str) -> bool:
    try:
        address = ipaddress.ip_address(value)  # This refuses the leading zeros of 09.02.00.05.
    except ValueError:
        return False
    if address.is_loopback or address.is_unspecified:
        return False
    if address.version == 6:
        return any(map(str.isdigit, value)) and len(value) > 6
    first, second, _, last = address.packed
    if first > 100 or before.endswith(("@", "//")):
        return True
    if _NETWORK_WORD.search(before):
        return True
    # SDK 10.0.0.8 and the address 10.0.0.8 differ only in the words before them.
    may_be_sdk = 6 <= first <= 11 and second <= 6
    if may_be_sdk and (first != 10 or last == 0):
        return False
    return not _VERSION_WORD.search(before) or (first == 10 and not may_be_sdk)

"""Finds passwords, keys and tokens."""

from __future__ import annotations

import re

from tidldiag.redaction.finder import HOST, NAME, Finder, around
from tidldiag.redaction.vocabulary import is_common, is_prose, listed, words_of

_CUES = "pass|pw|psk|token|secret|credential|key|sig|auth"
_VALUE = r"""(?:"(?P<secret>[^"]{1,500})"|'(?P<secret_2>[^']{1,500})'|(?P<secret_3>[^\s"'&]{3,2000}))"""
_WORD = r"""["']?(?P<secret>[^\s"']{1,500})"""
_ALWAYS = (
    r"pass(?:wo?r?d|phrase|code)|pwd?|psk|secrets?|credentials?"
    r"|(?:api|access|private|secret|auth|licen[cs]e|account|storage|subscription|master|signing|encryption)[_-]?key"
    r"|(?:wi-?fi|wpa|wep)[ _-]?key"
)
_SOMETIMES = r"pass|token|key|sig(?:nature)?|auth"
_NO_VALUE = re.compile(r"(?i)(?:none|null|true|false|\*+|\$\{?[A-Z_]+\}?|<[a-z ]+>|\[masked\])[,;]?")
# A layer's name, a shape, a count or a type.
_OF_A_MODEL = re.compile(r"/\S+|[\[(][\d, ?-]*[\])]?,?|\d{1,3},?|(?:u?int|float)(?:8|16|32|64)(?:\W\S*)?")
_RANDOM = re.compile(r"(?=.*\d)(?=.*[A-Za-z])[A-Za-z0-9+/=.-]+[,;]?")
_GAP = r"""(?: +|["'], )"""  # Between the words of a command, also as Python prints its list of arguments.
# Programs that take a host, a user and a password as options of one letter.
_CLIENTS = "mosquitto_|redis-cli|ipmitool|mysql|mariadb|psql|mongo|sqlcmd|influx|ldap|snmp|freerdp|rdesktop|lftp|ncftp"
_NETRC_LOGIN = r"login +(?P<user>\S{1,64})"


def _value_of(match: re.Match[str]) -> str:
    return match["secret"] or match["secret_2"] or match["secret_3"]


def _is_password(match: re.Match[str]) -> bool:
    is_folder = match["key"].lower() in ("pwd", "oldpwd") and re.match(r"[/~]|[A-Z]:\\", _value_of(match))
    is_size = match["key"].lower() == "pw" and _value_of(match).rstrip(",").isdecimal()
    # The pointwise convolutions of MobileNets have names such as `/blocks.0/conv_pw`.
    in_name = around(match)[0].endswith("/") or match["key"].startswith(("conv", "dw"))
    is_layer = match["key"].endswith("pw") and in_name
    return not (is_folder or is_size or is_layer or _NO_VALUE.fullmatch(_value_of(match)))


def _is_secret_here(match: re.Match[str]) -> bool:
    """`token`, `pass`, `key` and `signature` also name parts of a model, so the words around them decide."""
    key, value, before = match["key"], _value_of(match), around(match)[0]
    if before.endswith(("?", "&")):
        return True
    *qualifiers, word = words_of(key)
    previous = (qualifiers or words_of(before[-16:]) or [""])[-1]
    is_variable = key.isupper() and match.string[match.end("key")] == "="
    if _NO_VALUE.fullmatch(value) or (_OF_A_MODEL.fullmatch(value) and not (is_variable and key != "PASS")):
        return False
    if word.endswith("token") and previous not in listed("token_kinds"):
        return is_variable or not is_common(value.rstrip(",;."))
    if word.endswith("pass"):
        is_prose = not qualifiers and "=" not in match[0][: len(key) + 3] and (key != "pass" or before[-2:-1].isalnum())
        words = {word.removesuffix("pass"), value.lower(), previous if qualifiers else ""}
        return not is_prose and words.isdisjoint(listed("pass_kinds"))
    return len(value) >= (8 if is_variable and qualifiers else 20) and bool(_RANDOM.fullmatch(value))


def _setting(names: str) -> str:
    return rf"""(?<![\w-])(?P<key>[\w-]{{0,40}}?(?i:{names}))["']? {{0,60}}(?:=>?|:(?!:)) {{0,60}}{_VALUE}"""


def _option_of_client(letters: str, value: str) -> Finder:
    no_port = r"""(?!["']?-|\d{1,5}(?!\S))"""
    return Finder(_CLIENTS, rf"\b(?:{_CLIENTS})[^;|&]{{0,300}}?{_GAP}[\"']?-[{letters}]{_GAP}{no_port}{value}")


FINDERS = (
    Finder(
        "@",
        r"(?:://|(?i:proxy)=(?!\w+://))(?P<user>[^\s/:@]{0,100}):(?!\d+/)(?P<secret>\S{1,500})@(?P<host>[\w.-]{1,120})",
    ),
    Finder("@", r"(?:https?|ftp)://(?P<secret>[^\s/:@]{1,500})@"),
    Finder(
        "ghp_|gho_|ghu_|ghs_|ghr_|github_pat_|glpat-|glrt-|hf_|sk-|xox|pypi-|npm_|dckr_|akia|asia|aiza|akcp|eyj",
        r"(?<![\w-])(?P<secret>(?:gh[pousr]_|github_pat_|glpat-|glrt-|(?:hf|npm)_(?=[A-Za-z0-9]{20})|dckr_pat_|xox[a-z]-|"
        r"sk-(?=\S{0,60}[A-Z])|pypi-(?=Ag)|AKIA|ASIA|AIza|AKCp)[\w-]{16,}|eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)",
    ),
    Finder(
        "bearer|authorization",
        r"(?:\bBearer|(?i:authorization)\W{1,4}(?i:basic|token|bearer)) +(?P<secret>[\w.~+/=-]{6,})",
    ),
    Finder(
        "cookie|x-", r"(?:\b(?:Set-)?Cookie|\bX-[\w-]{0,30}(?:Api|Auth|Key)[\w-]{0,20}): *(?P<secret>[^\"']{3,2000})"
    ),
    Finder("/services/|/webhooks/", r"/(?:services|webhooks)/(?P<secret>(?=[A-Z0-9]{6})[\w/-]{20,200})"),
    Finder(_CUES, _setting(_ALWAYS), _is_password),
    Finder(_CUES, _setting(_SOMETIMES), _is_secret_here),
    Finder(_CUES, rf"(?<![^\s\"'])--?(?:[\w-]{{1,30}}-)?(?i:{_ALWAYS}|token|pass){_GAP}(?![\"']?-){_VALUE}"),
    Finder(_CUES, rf"<(?i:\w{{0,20}}(?:{_ALWAYS}|token))>(?P<secret>[^<]{{1,500}})</"),
    Finder(
        "sshpass|login|mysql",
        rf"\b(?:sshpass|(?:login|mysql\w*)\b.{{0,100}}?){_GAP}[\"']?-p{_GAP}?(?![\"']?-){_VALUE}",
    ),
    Finder(
        "-u",
        r"(?:\b(?:curl|smbclient)\b.{0,200}? -[uU]|--user)[ =]?[\"']?"
        rf"(?P<user>{NAME})[:%](?P<secret>[^\s\"']{{1,200}})",
    ),
    Finder("lftp", rf"\blftp -u (?P<user>{NAME}),(?P<secret>\S{{1,200}})(?: +(?P<host>{HOST})(?!\S))?"),
    Finder("-u ", rf" -[uU] (?P<user>{NAME})(?<!\.py) (?:-[pP]|--password) (?!-|\d{{1,5}}(?!\S)){_VALUE}"),
    Finder("pass:", rf" -pass(?:in|out)? pass:{_VALUE}"),
    _option_of_client("PpawAX", _VALUE),
    _option_of_client("uU", rf"[\"']?(?P<user>{NAME})"),
    _option_of_client("hHS", rf"[\"']?(?P<host>{HOST})"),
    Finder("zip|iwconfig", rf"\b(?:(?:un)?zip(?: -\w+){{0,4}} -P |iwconfig .{{0,100}}?\bkey (?:s:)?){_VALUE}"),
    Finder("echo", rf"\becho (?:-n )?{_VALUE} ?\|(?= *(?:sudo (?:-\w+ )?-\w?S|(?:sudo )?chpasswd|.{{0,100}}-stdin))"),
    Finder("login", rf"\b(?:wandb|huggingface-cli) login +(?!-){_WORD}"),
    Finder("wpa_passphrase", rf"\bwpa_passphrase +(?P<host>\S{{1,64}}) +{_VALUE}"),
    # A netrc entry, on one line or on several.
    Finder(
        "password",
        rf"(?:\bmachine +(?P<host>{HOST}) +)?(?:\b{_NETRC_LOGIN} +|^ *(?=password +\S+ *$))password +{_WORD}",
    ),
    Finder("machine ", rf"^ *machine +(?P<host>{HOST})(?: +{_NETRC_LOGIN})? *$"),
    Finder("login ", r"^ *login +(?P<user>[\w.@-]{1,64}) *$", lambda match: not is_common(match["user"])),
    Finder(
        "pass|psk",
        rf"(?:(?i:\b(?:password|passphrase|psk))(?: is)?|[A-Z]_PASS(?:WORD)?) +[\"']?(?![-=:*$<\[(]){_WORD}",
        lambda match: not is_prose(match["secret"]),
    ),
    Finder(
        "psk |token |access_key ",
        r"(?i:(?<![a-z])(?:psk|(?<![_/])token|access_key)) +(?=[A-Za-z+/]{0,40}\d)(?!0x)"
        r"(?P<secret>[A-Za-z0-9+/]{8,500})(?!\S)",
    ),
    # A line of a private key.
    Finder(
        "",
        r"(?<!\S)(?P<secret>(?=[A-Za-z0-9+/]{64,70}={0,2}$)(?=\S*[a-z])(?=\S*[A-Z])(?=\S*\d)\S+)",
    ),
)

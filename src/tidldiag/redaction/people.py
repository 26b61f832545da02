"""Finds users' names and e-mail addresses."""

from __future__ import annotations

import re

from tidldiag.redaction.finder import HOST, NAME, Finder, around
from tidldiag.redaction.vocabulary import is_common, is_prose, listed

# In `doctor` output a path is percent-encoded, and %3A ends it.
_IN_PATH = r"(?P<user>(?:\w|%[C-F][0-9A-F])(?:[\w.@-]|%(?!3A|2F)[0-9A-F]{2}){0,63}(?<![.-]))"
_DOMAIN = r"(?P<host_domain>[A-Za-z][\w.-]{1,30})(?:\\{1,2}|\+|%5C)"
_ACCOUNT = rf"(?:{_DOMAIN})?(?P<user>{NAME})"
_PERSON = r"(?P<user>[^\W\d_a-z][\w.'-]{0,30}(?:,? [^\W\d_a-z][\w.'-]{0,30}){1,3})"
_PROMPT_END = r"(?=:[~/$#]|:\S{0,300}[$#>](?: |$)| \S{1,200}\][$#]| \S{1,200} ?[%$] | [~/]| MINGW|\) ?[-(]|'s password)"
_SETTINGS = (
    r"(?:[A-Z]{1,20}_){0,3}(?:USER(?:_?(?:NAME|LOGIN|ID))?|LOGNAME|ACTOR|AUTHOR(?:_NAME)?)"
    r"|(?i:user(?:[_ .]?name)?|login|author|maintainer|owner|user id)|UID(?==[A-Za-z])"
)


def _is_mail(match: re.Match[str]) -> bool:
    """`git@github.com` is the address of a public repository."""
    user, _, domain = match["email"].partition("@")
    if domain.rpartition(".")[2] in listed("unit_endings"):
        return False
    return user not in listed("shared_users") or domain not in listed("public_hosts")


def _is_no_word(match: re.Match[str]) -> bool:
    return not is_common(match["user"])


def _is_no_prose(match: re.Match[str]) -> bool:
    return not is_prose(match["user"])


def _is_account(match: re.Match[str]) -> bool:
    """Tell `name@machine` from a device's address, a library's symbol, a revision and a systemd unit."""
    host = match["host"]
    is_technical = re.fullmatch(r"[0-9a-f]+|(?:v|if|sha|tty\w?)[\d.]+|plt|latest|(?:GLIBC|CXXABI|GCC|VERS).*", host)
    is_unit = host.rpartition(".")[2] in listed("unit_endings")
    return not (is_technical or is_unit or (is_common(match["user"]) and is_common(host)))


def _is_no_escape(match: re.Match[str]) -> bool:
    r"""Tell the account `ACME\tsmith` from the escaped line break of `ERROR\nnext`."""
    return match["user"][0] not in "ntr" or not (is_common(match["host"]) or is_common(match["user"][1:]))


FINDERS = (
    Finder("@", rf"(?<![\w.+-]){_ACCOUNT}(?:@(?P<host_realm>{HOST}))?@(?P<host>{HOST}){_PROMPT_END}"),
    Finder(
        "@",
        r"(?<![\w.+-])(?P<email>[\w.+-]{1,64}@[A-Za-z0-9-]{1,63}(?:\.[A-Za-z0-9-]{1,63}){0,6}\.[A-Za-z]{2,24})\b",
        _is_mail,
    ),
    Finder("@", rf"(?<![\w.+-]){_ACCOUNT}@(?=\d{{1,3}}\.\d{{1,3}}\.\d)"),
    Finder("@", rf"(?:\b(?:ssh|scp|sftp|rsync)\b|Linux version)[^@]{{1,200}}?(?<![\w.-]){_ACCOUNT}@(?P<host>{HOST})"),
    Finder("@", rf"(?<![\w.'-]){_PERSON}(?= <[\w.+-]{{1,64}}@)"),
    Finder("@", rf"(?<![\w./+-])(?=[a-z][\w.-]{{2}})(?P<user>{NAME})@(?=[A-Za-z]\w\S)(?P<host>{HOST})", _is_account),
    Finder(" by ", rf"\b(?:Started by user|(?:Triggered|Aborted|Requested|Committed) by(?: user)?) {_PERSON}"),
    Finder(
        "user |in as|login as|su -|chown |ssh -l|accepted ",
        r"\b(?:by user|for user|as user|[Ll]ogged in as|login as:|su -|ssh -l|Accepted \w{1,20} for"
        rf"|chown(?: -R)?(?= \S{{1,64}}:\w)) [\"'<]?(?!\d{{1,4}}(?!\d)){_ACCOUNT}",
        _is_no_word,
    ),
    Finder(
        " as|user |hi |hello |welcome|sudo",
        r"(?:\b(?i:(?:logged|signed) in|authenticated|running|connected) as:?|\b(?i:of|[Ii]nvalid|unknown) user"
        rf"|^(?:Hi|Hello|Welcome(?: back)?),?(?= {NAME}(?:!|$))|\bsudo:(?= +{NAME} : )) +[\"'<]?(?=[A-Za-z]){_ACCOUNT}"
        r"(?: \((?:team )?(?P<host>[\w-]{1,64})\))?",
        _is_no_prose,
    ),
    Finder(
        "user|owned by",
        rf"(?:(?<![^\s\"'])--user(?:name)?[ =]|\b[Uu]ser (?=[\"'])|\bowned by )[\"']?(?=[A-Za-z]){_ACCOUNT}(?![=<>/])",
        lambda match: _is_no_prose(match) and not re.search(r"\bpip3? |systemctl", around(match)[0]),
    ),
    Finder("sudoers", rf"(?<!\S){_ACCOUNT} is not in the sudoers"),
    Finder("wandb.ai/", rf"\bwandb\.ai/(?P<user>{NAME})/"),
    Finder("users\\", r"(?i:[a-z]:\\{1,2}Users\\{1,2})(?P<user>[^\\/:\"']{1,64}(?=\\)|[\w.-]{1,64})"),
    Finder("/users/", r"/Users/(?P<user>[A-Z]\w{0,30}(?: [A-Z]\w{0,30}){1,2})/"),
    Finder(
        "/home",
        rf"/home(?:/local|/likewise-open)?/(?:(?P<host>[A-Z][A-Z.-]{{1,30}}|\w{{1,30}}\.(?:com|local|corp|lan))/|{_DOMAIN}){_IN_PATH}",
    ),
    Finder("/user", rf"(?:/users?/[a-z]/|(?<=\w)/users/){_IN_PATH}(?=/)", _is_no_word),
    Finder(
        "home|/user|pytest-of-",
        rf"(?:/home[s\d]?/|(?i::/users/)|/Users/|(?<![\w/])(?:/nfs)?/users?/|%2Fhome%2F|/pytest-of-){_IN_PATH}",
    ),
    Finder(
        "/media/",
        r"(?<![\w.])(?:/run)?/media/(?!rootfs|boot|mmcblk|sd[a-z]\d|usb|card|cdrom)(?P<user>[a-z][\w.-]{0,63})/",
    ),
    Finder("\\home\\", rf"\\home\\{{1,2}}{_IN_PATH}"),
    Finder("~", r"(?<!\S)~(?P<user>[a-z][\w.-]{1,63})/"),
    Finder("user|logname|actor|author", rf"(?<![\w.])(?:{_SETTINGS})[\"']?(?:=|: ?)[\"']?{_PERSON}", _is_no_word),
    Finder(
        "user|logname|actor|author|login|maintainer|owner|uid=",
        rf"(?<!\w)(?<!Last )(?:{_SETTINGS})[\"']? ?[=:] ?[\"']?(?!\d{{1,4}}(?!\d)){_ACCOUNT}",
        _is_no_word,
    ),
    Finder("password for|id=", rf"(?:\bpassword for |\b[ug]id=\d+\(){_ACCOUNT}"),
    Finder(
        "\\",
        r"(?<![^\s\"'(=])(?P<host>[A-Z][A-Z-]{1,14}|corp)\\{1,2}"
        r"(?P<user>(?![ntr][^a-z]|x[0-9a-f]{2}|u[0-9a-f]{4})[A-Za-z\d][\w.-]{2,30})(?![\w.\\-])",
        _is_no_escape,
    ),
    Finder("rw|r-", rf"(?<!\S)[-dl][-rwxsStT]{{9}}[.+]? +\d+ +(?!\d{{1,4}} ){_ACCOUNT} "),
)

"""A log gets the same diagnosis however it was saved or pasted."""

import bz2
import gzip
import html
import json
import lzma
import textwrap

import pytest
from logs import ALG_ALLOC, HEALTHY, SAMPLES, events_of, gist, notebook, rules_of

import tidldiag


def each_line(change):
    return lambda text: "".join(f"{change(n, line)}\n" for n, line in enumerate(text.splitlines()))


def hard_wrap(width):
    return each_line(lambda n, line: "\n".join(line[at : at + width] for at in range(0, len(line), width)))


KEEP_LINES = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "double-cr": lambda text: text.replace("\n", "\r\r\n"),
    "bare-cr": lambda text: text.replace("\n", "\r"),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be-without-bom": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "utf-16-appended": lambda text: text[:40].encode() + text[40:].encode("utf-16-le"),
    "utf-8-appended": lambda text: "\u00e9 ".encode("utf-16") + b" " * 40 + text.encode(),
    "latin-1": lambda text: each_line(lambda n, line: f"caf\u00e9\u00a0{line}")(text).encode("latin-1"),
    "line-noise": lambda text: bytes(range(14, 256)) * 8 + text.encode(),
    "gzip": lambda text: gzip.compress(text.encode()),
    "gzip-twice": lambda text: gzip.compress(gzip.compress(text.encode())),
    "xz": lambda text: lzma.compress(text.encode()),
    "bzip2-of-utf-16": lambda text: bz2.compress(text.encode("utf-16")),
    "colours": each_line(lambda n, line: line.replace("ERROR", "\x1b[1;31mERROR\x1b[0m")),
    "colours-without-escape": each_line(lambda n, line: f"[0;31m{line}[0m"),
    "progress-bars": each_line(lambda n, line: f" 10%|#   | 1/10\r 20%|##  | 2/10\r{line}"),
    "collapsed": each_line(lambda n, line: " ".join(line.split())),
    "no-break-spaces": lambda text: text.replace(" ", "\u00a0"),
    "tabs": lambda text: text.replace("  ", "\t"),
    "entities": lambda text: html.escape(text).replace("  ", "&nbsp; "),
    "markdown-escapes": lambda text: text.replace("_", "\\_"),
    "quoted": each_line(lambda n, line: f"> > {line}"),
    "ci": each_line(lambda n, line: f"build\tCompile models\t2026-01-05T10:00:{n % 60:02}.1234567Z {line}"),
    "journal": each_line(lambda n, line: f"Jan 05 10:00:{n % 60:02} rig7 python3[81]: {line}"),
    "compose": each_line(lambda n, line: f"compile-1  | {line}"),
    "logger": each_line(lambda n, line: f"[INFO] [1767607200.{n}] [perception_node]: {line}"),
    "ci-step-in-words": each_line(lambda n, line: f"build\tRun the job with my model\t2026-01-05T10:00:00Z {line}"),
    "logged-as-errors": each_line(lambda n, line: f"ERROR:root:{line}"),
    "docker": each_line(lambda n, line: json.dumps({"log": f"{line}\n", "stream": "stderr", "time": f"10:00:{n}Z"})),
    "json-lines-behind-a-prefix": each_line(lambda n, line: f"pod-0 | {json.dumps({'level': 'info', 'msg': line})}"),
    "json-in-json": each_line(lambda n, line: json.dumps({"log": json.dumps({"record": {"message": line}})})),
    "journal-json": each_line(lambda n, line: json.dumps({"MESSAGE": list(f"\x1b[0m{line}".encode())})),
    "page": lambda text: f"<html><style>.Error:hover {{}}</style><body><pre>{html.escape(text)}</pre></body></html>",
    "page-unescaped": lambda text: f"<pre>{text}</pre>",
    "page-spans": each_line(lambda n, line: html.escape(line).replace("R", '<b class="x">R</b>') + "<br/>"),
    "xz-with-padding": lambda text: lzma.compress(text[:50].encode()) + bytes(8) + lzma.compress(text[50:].encode()),
    "noise-like-a-mark": lambda text: b"\xff\xfe\x80\x00" + text.encode(),
    "html-breaks": each_line(lambda n, line: f"{line}<br>"),
    "truncated-by-logrotate": lambda text: bytes(600_000) + text.encode(),
    "numbered": each_line(lambda n, line: f"{n + 1:4}  {line}"),
}
MOVE_LINES = {
    "double-spaced": lambda text: text.replace("\n", "\n\n"),
    "ticket": lambda text: f"Hi,\n\nmy run failed with an error. Is it a segmentation fault?\n```\n{text}```\nThanks\n",
    "notebook": notebook,
    "minified-notebook": lambda text: notebook(text, None),
    "page-on-one-line": lambda text: "<div>" + html.escape(text).replace("\n", "<br>").replace(" ", "&nbsp;"),
    "page-of-rows": each_line(lambda n, line: f"<tr>\n<td>{n}</td><td>{html.escape(line)}</td></tr>"),
    "json-array": lambda text: json.dumps([{"textPayload": line} for line in text.splitlines()]),
    "json-indented": lambda text: json.dumps({"events": [{"message": line} for line in text.splitlines()]}, indent=2),
    "interleaved": each_line(lambda n, line: f"{line}\ncamera {n % 3}: frame {n} queued"),
    "wrapped-at-80": hard_wrap(80),
    "wrapped-under-prose": lambda text: "Some words about the setup " * 4 + "first.\n" + hard_wrap(80)(text),
    "wrapped-then-quoted": lambda text: each_line(lambda n, line: f"> {line}")(hard_wrap(80)(text)),
    "wrapped-and-double-spaced": lambda text: hard_wrap(80)(text).replace("\n", "\n\n"),
    "wrapped-late": lambda text: "frame queued\n" * 25_000 + hard_wrap(80)(text),
    "wrapped-at-67": hard_wrap(67),
    "word-wrapped": each_line(lambda n, line: textwrap.fill(line, 76, break_on_hyphens=False, break_long_words=False)),
}


@pytest.mark.parametrize("form", [*KEEP_LINES, *MOVE_LINES])
def test_same_diagnosis(form):
    change, with_line = {**KEEP_LINES, **MOVE_LINES}[form], form in KEEP_LINES
    texts = {path.name: path.read_text() for path in SAMPLES}
    changed = {name: gist(change(text), with_line) for name, text in texts.items()}
    assert changed == {name: gist(text, with_line) for name, text in texts.items()}


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_lost_line_breaks(path):
    whole, flat = (tidldiag.diagnose(text) for text in (path.read_text(), " ".join(path.read_text().split())))
    assert flat.verdict == whole.verdict
    assert whole.verdict == "ok" or rules_of(flat)[0] == rules_of(whole)[0]


def test_lines_cut_short():
    cut = each_line(lambda n, line: line[:104])(ALG_ALLOC)
    assert gist(cut) == gist(ALG_ALLOC)


@pytest.mark.parametrize("form", ["notebook", "double-spaced", "wrapped-at-80"])
def test_line_numbers_point_into_the_file_as_given(form):
    text = MOVE_LINES[form](ALG_ALLOC)
    assert "tivxAlgiVisionCreate:344" in text.split("\n")[gist(text)[2] - 1]


def test_a_notebooks_exception_is_read():
    error = {"output_type": "error", "traceback": ["\x1b[0;31mFail\x1b[0m: Unsupported pooling size."]}
    text = json.dumps({"cells": [{"outputs": [error]}]}, indent=1)
    assert gist(text)[1] == ["six-d-tensor-reaches-arm"]


@pytest.mark.parametrize("traceback", [[], ["KernelError"]])
def test_a_notebooks_error_counts_without_a_traceback(traceback):
    error = {"output_type": "error", "ename": "ValueError", "evalue": "bad shape", "traceback": traceback}
    outputs = [{"output_type": "stream", "text": HEALTHY}, error]
    last = events_of(json.dumps({"cells": [{"outputs": outputs}]}, indent=1))[-1]
    assert (last.kind, last.text) == ("python_exception", "ValueError: bad shape")


def test_a_records_level_and_exception_are_kept():
    record = {"level": "ERROR", "message": "frame 3", "exc_info": "Traceback (most recent call last):\nOSError: gone"}
    errors = [event.text for event in events_of(json.dumps(record)) if event.level == "error"]
    assert errors == ["ERROR: frame 3", "OSError: gone"]


def test_a_wrapped_last_line_needs_no_newline():
    assert gist(hard_wrap(80)(ALG_ALLOC.splitlines()[13]).rstrip())[1] == ["algalloc-status-1110"]


def test_a_number_that_was_cut_is_not_taken_as_fact():
    report = tidldiag.diagnose(each_line(lambda n, line: line[:100])(ALG_ALLOC))
    assert report.verdict == "failed"
    assert "status -1" not in report.top.title


@pytest.mark.parametrize(
    "start", ["BMS test", "GIF89a export", "BZh", "MZ", "ID3", "RIFF", "%PDF", "http://a/b", "\0BM"]
)
@pytest.mark.parametrize("encoding", ["utf-8", "gbk"])
def test_a_log_may_start_as_another_type_of_file_does(start, encoding):
    assert gist(f"{start} \u2192 on\n{ALG_ALLOC}".encode(encoding), False) == gist(ALG_ALLOC, False)


def test_a_notebook_may_hold_nan():
    figures = {"data": {"application/json": [float("nan"), float("-inf")]}}
    outputs = [figures, {"text": [HEALTHY, 'ValueError: "NaN" in Infinity']}]
    text = json.dumps({"cells": [{"outputs": outputs}]}, indent=1)
    assert (events_of(text)[-1].text, tidldiag.diagnose(text).notices) == ('ValueError: "NaN" in Infinity', ())

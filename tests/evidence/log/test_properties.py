"""Seeded properties of the whole pipeline."""

import io
import random
import string

import pytest
from logs import ALG_ALLOC, HEALTHY, SAMPLES, SIX_D, gist, rules_of

import tidldiag
from tidldiag.api.pipeline import read_incident, report_on
from tidldiag.core import limits
from tidldiag.evidence.incident import Incident
from tidldiag.evidence.kind import Input
from tidldiag.evidence.log.text import streams
from tidldiag.knowledge.packs import load_knowledge

TEXTS = [path.read_text() for path in SAMPLES]
LINES = [line for text in TEXTS for line in text.splitlines()]


def chatter(rng):
    return f"{rng.choice(['cam', 'queue', 'net'])} {rng.randrange(9999)}: {rng.random():.3f} {rng.getrandbits(40):x}"


@pytest.mark.parametrize("seed", range(40))
def test_any_bytes_give_a_report_or_a_clean_refusal(seed):
    rng = random.Random(seed)
    data = bytearray("\n".join(rng.choices(LINES, k=60)).encode())
    for _ in range(rng.choice([3, 30, 300])):
        at = rng.randrange(len(data))
        data[at : at + rng.randrange(12)] = rng.choice([rng.randbytes(4), b"", b"9" * 30, b"\r", b"|", b"-", b"{{"])
    try:
        report = tidldiag.diagnose(bytes(data))
    except tidldiag.TidldiagError as error:
        assert "is not a log" in str(error)
        return
    assert report.notices == ()
    assert all((report.to_json(), report.to_text(), report.to_markdown(), report.to_junit(), report.to_html()))


@pytest.mark.parametrize("seed", range(30))
def test_prefixes_repeats_and_unrelated_lines_change_nothing(seed):
    rng = random.Random(seed)
    text = rng.choice(TEXTS)
    prefix = "".join(rng.choices(string.ascii_letters + string.digits + "[]():.-_/", k=rng.randrange(5, 30)))
    lines = []
    for line in text.splitlines():
        lines += [line] * (rng.randint(1, 3) if "ERROR" in line else 1)
        lines += [chatter(rng)] * rng.randrange(2)
    assert gist("".join(f"{prefix} {line}\n" for line in lines), False) == gist(text, False)


def long_log(rng):
    layers = [
        f"Core 0 Alg Process for Layer # - {n:4}, layer type {n % 9}\n"
        f"End of Layer # - {n:4} with outPtrs[0] = 0x{n:08x}\n"
        for n in range(40)
    ]
    errors = [line for line in ALG_ALLOC.splitlines() if "VX_ZONE_ERROR:[" in line]
    parts = [HEALTHY.partition("APP: Deinit")[0]]
    for frame in range(rng.randrange(100, 300)):
        parts += layers if rng.random() < 0.3 else [f"{chatter(rng)}\n"] * 5
        if rng.random() < 0.5:
            status = rng.choice(["-1110", "-1110", "-1113" if frame > 90 else "-1110"])
            parts += [f" {frame}.{line.partition('.')[2].replace('-1110', status)}\n" for line in errors]
    parts.insert(rng.randrange(len(parts)), rng.choice([SIX_D, "ERROR: upload failed\n", ""]))
    return "".join([*parts, *layers[: rng.randrange(40)], rng.choice(["", "Segmentation fault (core dumped)\n"])])


@pytest.mark.parametrize("seed", range(12))
def test_the_fast_path_gives_the_same_diagnosis_as_parsing_every_line(seed, monkeypatch):
    monkeypatch.setattr(streams, "BLOCK_BYTES", [1000, 20_000, 256 * 1024][seed % 3])
    data, knowledge = long_log(random.Random(seed)).encode(), load_knowledge()
    fast, full = (
        report_on(read_incident([Input("log", io.BytesIO(data))], Incident(knowledge, {}, exhaustive=exhaustive)))
        for exhaustive in (False, True)
    )
    assert (fast.verdict, fast.findings, fast.unrecognized) == (full.verdict, full.findings, full.unrecognized)


@pytest.mark.parametrize("filler", ["Processing frame 12\n", "End of Layer # -    7\n", HEALTHY], ids=range(3))
def test_an_error_in_the_middle_of_a_long_log_has_its_exact_line(filler, monkeypatch):
    monkeypatch.setattr(limits, "RUNS", 20)
    half = filler * (600_000 // len(filler))
    report = tidldiag.diagnose(f"{half}Calling ialg.algAlloc failed with status = -1110\n{half}")
    assert (report.top.rule, report.top.evidence[0].line) == ("algalloc-status-1110", half.count("\n") + 1)


def test_a_count_of_failures_is_not_a_repeat_of_none():
    report = tidldiag.diagnose(HEALTHY + "check 7: 0 tests failed\n" * 500 + "check 7: 3 tests failed\n")
    assert report.verdict != "ok"


@pytest.mark.parametrize("ending", ["\n", "\r"])
def test_measurements_named_error_do_not_hide_a_failure(ending, monkeypatch):
    monkeypatch.setattr(limits, "VARIANTS_PER_MESSAGE", 50)
    bars = "".join(f"{n % 100}%|##| {n}/900 [Error=0.{n:04}]{ending}step {n}: Error=0.{n:04}\n" for n in range(900))
    healthy, failing = (tidldiag.diagnose(HEALTHY + bars + last) for last in ("", "Error: the frame is lost\n"))
    assert (healthy.verdict, healthy.notices) == ("ok", ())
    assert failing.verdict != "ok"
    assert failing.top.evidence[0].text == "Error: the frame is lost"


@pytest.mark.parametrize(("limit", "is_incomplete"), [(500, False), (50, True)])
def test_skipped_forms_of_an_error_leave_the_log_partly_read(monkeypatch, limit, is_incomplete):
    monkeypatch.setattr(limits, "VARIANTS_PER_MESSAGE", limit)
    log = io.BytesIO(b"".join(b"VX_ZONE_ERROR:[upload:8] cannot upload frame %d\n" % n for n in range(200)))
    assert read_incident([Input("log", log)], Incident(load_knowledge(), {})).notices.incomplete == is_incomplete


def test_a_known_error_is_found_among_errors_that_all_differ():
    rng = random.Random(0)
    words = ("".join(rng.choices("ghijkmnopq", k=12)) for _ in range(5 * limits.VARIANTS_PER_MESSAGE))
    noise = "".join(f"1.000001 s: VX_ZONE_ERROR:[f:1] {word}\n" for word in words)
    report = tidldiag.diagnose(
        noise + "1.000002 s: VX_ZONE_ERROR:[f:1] Calling ialg.algAlloc failed with status = -1110"
    )
    assert rules_of(report)[0] == "algalloc-status-1110"
    assert "later forms were skipped" in report.notices[0]

"""Constructed logs of any size, as streams of blocks. The same arguments give the same bytes."""

import itertools
import random
from pathlib import Path

SAMPLES = Path(__file__).resolve().parent.parent / "sample_logs"
FAULT = b" 7.51930s:  VX_ZONE_ERROR:[tivxAlgiVisionCreate:344] Calling ialg.algAlloc failed with status = -1110\n"


def sample(name):
    return (SAMPLES / f"{name}.log").read_text()


def trace(rng):
    """One frame at debug_level 2."""
    layers = range(30)
    lines = [
        f"Core 0 Alg Process for Layer # - {n:4}, layer type {n % 13}\nProcessing Layer # - {n:4}\n"
        f"End of Layer # - {n:4} with outPtrs[0] = {rng.getrandbits(46):#x}\n"
        for n in layers
    ]
    lines.append(" Layer,   Layer Cycles" + ",otherCycles" * 16 + ",\n")
    lines += [f"{n:6}," + "".join(f"{rng.randrange(99999):15}," for _ in range(17)) + "\n" for n in layers]
    return "".join(lines)


def cascades(rng):
    lines = [line.partition("s: ")[2] for line in sample("algalloc-status-1110").splitlines() if "ERROR:[" in line]
    return "".join(f"{rng.uniform(10, 9999):13.6f} s: {line}\n" for line in lines[1:])


def chatter(rng):
    """Another program's output, with a few errors of its own."""
    text = rng.choices(
        [f"INFO request {rng.getrandbits(96):x} served in {rng.random():.3f} s", "ERROR upload failed, retrying"],
        [49, 1],
    )
    return (
        f"2026-01-05 10:{rng.randrange(60):02}:{rng.randrange(60):02} {rng.choice(['web', 'cam', 'log'])} {text[0]}\n"
    )


def all_different(rng):
    return f"   12.000100 s:  VX_ZONE_ERROR: [step:1] {''.join(rng.choices('ghijkmnopqrstuvw', k=40))}\n"


def all_numbered(rng):
    return f"   12.000100 s:  VX_ZONE_ERROR: [step:1] reference {rng.getrandbits(40)} is lost\n"


def progress_bar(rng, measure="loss"):
    """One pass of a bar that redraws itself, and a line that sums it up."""
    total = rng.randrange(10, 60)
    updates = (
        f"\r{100 * done // total:3}%|{'#' * (20 * done // total):20}| {done}/{total} [{measure}={rng.random():.4f}]"
        for done in range(total + 1)
    )
    return f"{''.join(updates)}\nbatch {rng.randrange(9999)}: {measure}={rng.random():.4f}\n"


def error_bar(rng):
    return progress_bar(rng, "Error")


def many_runs(rng):
    return sample("ok-inference")


MAKERS = (trace, cascades, chatter, all_different, all_numbered, progress_bar, error_bar, many_runs)
KINDS = {make.__name__: make for make in MAKERS}


def blocks(kind, megabytes):
    """Yield about a megabyte at a time, with FAULT in the middle."""
    rng = random.Random(1)

    def block():
        parts, size = [], 0
        while size < 1_000_000:
            parts.append(KINDS[kind](rng))
            size += len(parts[-1])
        return "".join(parts).encode()

    source = iter(block, None) if kind == "all_different" else itertools.cycle([block() for _ in range(20)])
    for index in range(megabytes):
        yield FAULT * (index == megabytes // 2) + next(source)

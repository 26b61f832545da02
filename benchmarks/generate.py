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


def many_runs(rng):
    return sample("ok-inference")


KINDS = {make.__name__: make for make in (trace, cascades, chatter, all_different, many_runs)}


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

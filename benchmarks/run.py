"""Measures speed and memory, on Linux: python benchmarks/run.py [start] [first] [settings] [library] ...

Run it with the Python that has tidldiag installed, with no edit since: `first` measures what the build compiled.
It exits with 1 if a target is missed.
"""

import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from generate import FAULT, blocks, sample

TIDLDIAG = [sys.executable, "-m", "tidldiag"]
IMPORT_PANDAS = [sys.executable, "-c", "import pandas"]
MOST_MIB = 100
# A child inherits its parent's peak memory, so a small process starts and measures it.
MEASURE = """
import os, sys, time
began = time.perf_counter()
usage = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ), 0)[2]
print(usage.ru_utime + usage.ru_stime, time.perf_counter() - began, usage.ru_maxrss / 1024, file=sys.stderr)
"""


class Usage(NamedTuple):
    cpu: float
    wall: float
    mib: float
    output: bytes


def measure(command, piped=()):
    with tempfile.TemporaryFile() as output:  # grep would stop at its first match on /dev/null.
        pipes = {"stdin": subprocess.PIPE, "stdout": output, "stderr": subprocess.PIPE}
        child = subprocess.Popen([sys.executable, "-S", "-c", MEASURE, *map(str, command)], **pipes)
        child.stdin.writelines(piped)
        figures = child.communicate()[1].split()[-3:]
        output.seek(0)
        return Usage(*map(float, figures), output.read())


def ratio(ours, theirs, pairs):
    runs = [(measure(ours), measure(theirs)) for _ in range(pairs)]
    return statistics.median(a.cpu / b.cpu for a, b in runs), runs[-1][0]


def finds_fault(usage):
    return json.loads(usage.output)["findings"][0]["evidence"][0]["text"] == FAULT.decode().strip()


def small_log(kilobytes, number=0):
    """A board's log and a compile's, with other numbers each time so that nothing is remembered."""
    text = sample("ok-inference") + sample("c7x-heap-exhausted") + sample("algalloc-status-1110")
    text = re.sub(r"(?<=\.)\d{6}(?= s:)|(?<=0x[b7])\w{4}", lambda found: f"{number:0{len(found[0])}}", text)
    filler = "".join(f"frame {number}.{n} queued for the display in 16 ms\n" for n in range(kilobytes * 25))
    return (text + filler)[: max(len(text), kilobytes * 1000)]


def start(folder):
    (log := folder / "small.log").write_text(small_log(16))
    measure([*TIDLDIAG, log])
    times, usage = ratio([*TIDLDIAG, log], IMPORT_PANDAS, 7)
    yield f"{log.stat().st_size // 1000} KB, warm: {usage.wall:.2f} s, {times:.2f} x import pandas", times <= 0.75


def first(folder):
    """Each call has a cache folder that is new, or that cannot be made."""
    (log := folder / "small.log").write_text(small_log(16))
    for name, parent in (("new", folder), ("unusable", log)):
        times = statistics.median(
            ratio(["env", f"TIDLDIAG_CACHE_DIR={parent / str(number)}", *TIDLDIAG, log], IMPORT_PANDAS, 1)[0]
            for number in range(5)
        )
        yield f"first call, {name} cache folder: {times:.2f} x import pandas", times <= 1


def settings(folder):
    """Each file has a mistake, so that a rule is worded, as it is for the log."""
    (log := folder / "small.log").write_text(small_log(16))
    head = 'yolo_param { input: "p3" anchor_width: 8 anchor_height: 8 }'
    files = {
        "options.json": '{"tensor_bits": 8, "advanced_options:calibration_frame": 50}',
        "import.txt": "modelType = 2\ninputNetFile = a.pb\noutputNetFile = n\noutputParamsFile = io\nnumFrames=50\n",
        "cones.prototxt": f'tidl_yolo {{ name: "a" in_width: 64 in_height: 64 {head} detection_output_param {{}} }}',
    }
    for name, text in files.items():
        (folder / name).write_text(text)
        measure([*TIDLDIAG, folder / name])
        times, usage = ratio([*TIDLDIAG, folder / name], [*TIDLDIAG, log], 7)
        yield f"{name} without a model: {usage.cpu:.2f} s, {times:.2f} x a small log", times <= 1


def library(folder):
    import tidldiag

    tidldiag.diagnose(small_log(20))
    times = []
    for log in (small_log(20, number) for number in range(1, 51)):
        began = time.perf_counter()
        tidldiag.diagnose(log)
        times.append(1000 * (time.perf_counter() - began))
    yield f"library, {len(log) // 1000} KB: {statistics.median(times):.1f} ms", statistics.median(times) < 20


def large(folder):
    def beside_grep(kind):
        with (log := folder / "large.log").open("wb") as file:
            file.writelines(blocks(kind, 200))
        return ratio([*TIDLDIAG, "--format", "json", log], ["grep", "-cE", "ERROR|failed", log], 3)

    for kind, most in (("trace", 15), ("chatter", 15), ("cascades", 20)):
        times, usage = beside_grep(kind)
        is_met = times <= most and usage.mib <= MOST_MIB and finds_fault(usage)
        yield f"200 MB {kind}: {usage.cpu:.1f} s, {times:.1f} x grep, {usage.mib:.0f} MiB", is_met
    cascades = usage
    for kind in ("all_different", "all_numbered", "progress_bar", "error_bar"):
        _, usage = beside_grep(kind)
        times = usage.cpu / cascades.cpu
        is_met = times <= 3 and usage.mib <= MOST_MIB and finds_fault(usage)
        yield f"200 MB {kind}: {usage.cpu:.1f} s, {times:.1f} x cascades, {usage.mib:.0f} MiB", is_met


def scaling(folder):
    for kind, sizes in (("trace", (200, 2000)), ("all_different", (20, 200)), ("many_runs", (20, 200))):
        command = [*TIDLDIAG, "--format", "json", "--html", folder / "report.html"]
        small, big = (measure(command, blocks(kind, size)) for size in sizes)
        megabytes = (folder / "report.html").stat().st_size / 1e6
        figures = ", ".join(f"{n} MB {u.cpu:.1f} s {u.mib:.0f} MiB" for n, u in zip(sizes, (small, big), strict=True))
        is_met = big.cpu <= 12 * small.cpu and big.mib <= MOST_MIB and megabytes < 5 and finds_fault(big)
        yield f"piped {kind}: {figures}, HTML {megabytes:.1f} MB", is_met


def triage(folder):
    results = []
    for count in (1000, 10_000):
        for number in range(count):
            (folder / f"model{number}.log").write_text(small_log(50, number))
        results.append(measure([*TIDLDIAG, "triage", folder]))
    separate = 1000 * statistics.mean(measure([*TIDLDIAG, folder / f"model{n}.log"]).wall for n in range(30))
    few, many = results
    yield f"triage of 1,000: {few.wall:.1f} s, {few.wall / separate:.3f} x separate calls", few.wall <= separate / 10
    yield f"triage memory: {few.mib:.0f} MiB at 1,000, {many.mib:.0f} MiB at 10,000", many.mib <= 1.5 * few.mib


def main():
    parts = {part.__name__: part for part in (start, first, settings, library, large, scaling, triage)}
    missed = False
    for name in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as folder:
            for figure, is_met in parts[name](Path(folder)):
                print(figure + ("" if is_met else "  MISSED"), flush=True)
                missed |= not is_met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())

"""An archive is read as the files in it, and touches nothing outside a temporary folder."""

import gzip
import io
import tarfile
import tempfile
import zipfile

import pytest
from artifact_folders import onnx_folder
from logs import HEALTHY, SIX_D, write

import tidldiag
from tidldiag.core import limits

MODEL = """<ir_version: 7, opset_import: ["" : 11]>
g (float[1,3,8,8] x) => (float[1,3,8,8] y) { y = Relu(x) }"""


def pack(name, members):
    """A member is text, bytes, or for a tar a tuple that holds a link's target."""
    pairs = members.items() if isinstance(members, dict) else members
    pairs = [(member, data.encode() if isinstance(data, str) else data) for member, data in pairs]
    if name.endswith((".zip", ".npz", ".ckpt")):
        with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as archive:
            for member, data in pairs:
                archive.writestr(member, data)
        return name
    with tarfile.open(name, f"w:{name.partition('.tar')[2].lstrip('.')}") as archive:
        for member, data in pairs:
            info = tarfile.TarInfo(member)
            if isinstance(data, tuple):
                info.type, info.linkname, data = tarfile.SYMTYPE, data[0], b""
            info.size = len(data)
            archive.addfile(info, io.BytesIO(data))
    return name


@pytest.fixture(autouse=True)
def _own_folders(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "scratch"))
    yield
    assert list((tmp_path / "scratch").iterdir()) == []


@pytest.mark.parametrize("name", ["t.zip", "t.tar", "t.tar.gz", "t.tar.xz", "t.tar.bz2"])
def test_logs_are_read_and_other_members_are_named(name):
    members = {"./x/run.log.gz": gzip.compress(SIX_D.encode()), "x/a.py": SIX_D, "__MACOSX/x/._run.log": b"\0\5"}
    report = tidldiag.diagnose_file(pack(name, members))
    assert (report.top.rule, report.top.evidence[0].source) == ("six-d-tensor-reaches-arm", f"{name}/x/run.log.gz")
    assert report.notices == (f"{name}: skipped a.py",)


@pytest.mark.parametrize("inside", ["", "job/artifacts/"])
def test_any_mix_gives_what_the_files_give(tmp_path, cli, inside):
    folder = onnx_folder(tmp_path / "made", {"allowedNode.txt": ""})
    members = {inside + str(file.relative_to(folder)): file.read_bytes() for file in folder.rglob("*.*")}
    members |= {"console.txt": HEALTHY.encode(), "m.onnxtxt": MODEL.encode()}
    for member, data in members.items():
        write(tmp_path, f"t.dir/{member}", data)
    unpacked = tidldiag.diagnose_file("t.dir/console.txt", "t.dir/m.onnxtxt", f"t.dir/{inside}".rstrip("/"))
    shown = cli(pack("t.zip", members), "--format", "json", cwd=tmp_path).stdout
    assert shown == unpacked.to_json().replace("t.dir", "t.zip")


def test_an_archive_in_an_archive(tmp_path):
    inner = (tmp_path / pack("in.tar.gz", {"a.log": SIX_D})).read_bytes()
    report = tidldiag.diagnose_file(pack("t.zip", {"in.tar.gz": inner}))
    assert [source.name for source in report.sources] == ["t.zip/in.tar.gz/a.log"]


def test_no_member_leads_out_of_the_folder(tmp_path):
    secret = write(tmp_path, "outside/secret.log", SIX_D)
    members = {"../../../up.log": HEALTHY, f"{tmp_path}/abs.log": HEALTHY, "out": (str(secret.parent),)}
    members |= {"out/secret.log": HEALTHY, "link.log": (str(secret),)}
    report = tidldiag.diagnose_file(pack("t.tar", members))
    assert sorted(path.name for path in tmp_path.rglob("*.*")) == ["secret.log", "t.tar"]
    assert (secret.read_text(), report.verdict, report.unread) == (
        SIX_D,
        "unknown",
        ("t.tar: could not read link.log",),
    )


def test_a_name_that_stands_twice_hides_no_log():
    assert tidldiag.diagnose_file(pack("t.tar", [("a.log", SIX_D), ("a.log", HEALTHY)])).verdict == "failed"


def test_of_two_models_neither_is_guessed():
    report = tidldiag.diagnose_file(pack("t.zip", {"a.log": HEALTHY, "a.onnxtxt": MODEL, "b.onnxtxt": MODEL}))
    assert (report.verdict, "t.zip/a.onnxtxt, t.zip/b.onnxtxt" in report.unread[0]) == ("unknown", True)


@pytest.mark.parametrize(
    ("name", "members", "words"),
    [
        ("t.zip", {"a.py": "x"}, "t.zip holds no log .* a.py"),
        ("t.zip", {"m.onnx": "prose"}, "^t.zip/m.onnx is not an ONNX model"),
        ("t.ckpt", {"t/data.pkl": "x", "t/version": "3"}, "PyTorch checkpoint; export"),
        ("t.npz", {"a.npy": "x"}, r"t\.npz"),
    ],
)
def test_what_cannot_be_used_is_refused_by_name(name, members, words):
    with pytest.raises(tidldiag.TidldiagError, match=words):
        tidldiag.diagnose_file(pack(name, members))


@pytest.mark.parametrize("name", ["t.zip", "t.tar"])
def test_an_archive_that_is_cut_between_members_is_refused(tmp_path, name):
    whole = (tmp_path / pack(name, {"a.log": HEALTHY, "b.log": SIX_D})).read_bytes()
    write(tmp_path, name, whole[: whole.index(b"b.log")])
    with pytest.raises(tidldiag.TidldiagError, match=f"cannot unpack {name}: it is damaged"):
        tidldiag.diagnose_file(name)
    assert [(log.name, log.verdict) for log in tidldiag.triage(name).logs] == [(name, "unknown")]


@pytest.mark.parametrize("limit", ["ARCHIVE_BYTES", "ARCHIVE_MEMBERS"])
def test_an_archive_over_a_limit_is_refused(monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 1)
    with pytest.raises(tidldiag.TidldiagError, match="over the limit"):
        tidldiag.diagnose_file(pack("t.zip", {"a.log": HEALTHY, "b.log": HEALTHY}))


def test_triage_takes_each_log_and_matches_it_in_the_next_nights_archive(tmp_path):
    first = tidldiag.triage(pack("mon.zip", {"a/run.log": SIX_D, "b/run.log": HEALTHY, "b/m.onnx": "x"}))
    assert [(log.path, log.verdict) for log in first.logs] == [
        ("mon.zip/a/run.log", "failed"),
        ("mon.zip/b/run.log", "ok"),
    ]
    assert [file.name for file in first.skipped_files] == ["mon.zip/b/m.onnx"]
    second = pack("tue.tar.gz", {"a/run.log": f"\n{SIX_D}", "b/run.log": f"\n{HEALTHY}"})
    changes = tidldiag.triage(second, baseline=write(tmp_path, "b.json", first.to_json()), jobs=1).baseline
    assert (changes.new, changes.missing, changes.unchanged) == ((), (), ("tue.tar.gz/a/run.log",))


def test_a_zip_with_a_password_is_refused(tmp_path):
    data = bytearray((tmp_path / pack("t.zip", {"a.log": HEALTHY})).read_bytes())
    data[data.index(b"PK\x01\x02") + 8] |= 1
    with pytest.raises(tidldiag.TidldiagError, match="needs a password"):
        tidldiag.diagnose_file(write(tmp_path, "t.zip", bytes(data)))


def test_a_note_beside_the_evidence_changes_nothing():
    report = tidldiag.diagnose_file(pack("t.zip", {"README.txt": "see the model", "r.json": "{}", "m.onnxtxt": MODEL}))
    assert (report.verdict, [source.name for source in report.sources]) == ("ok", ["t.zip/m.onnxtxt"])


@pytest.mark.parametrize("name", ["t.zip", "t.tar.gz"])
def test_an_archive_may_come_as_bytes_or_in_a_pipe(tmp_path, cli, name):
    data = (tmp_path / pack(name, {"a.log": SIX_D})).read_bytes()
    assert tidldiag.diagnose(data).top.evidence[0].source == "<log>/a.log"
    assert "<stdin>/a.log:21" in cli(stdin=data).stdout


def test_a_model_that_cannot_be_read_does_not_stop_the_logs_diagnosis(tmp_path):
    with zipfile.ZipFile(tmp_path / "t.zip", "w") as archive:
        archive.writestr("run.log", "Calling ialg.algAlloc failed with status = -1110\n")
        archive.writestr("m.onnx", "version https://git-lfs.github.com/spec/v1\n")
    report = tidldiag.diagnose_file(tmp_path / "t.zip")
    assert report.top.rule == "algalloc-status-1110"
    assert "t.zip/m.onnx is a Git LFS pointer" in report.unread[0]

"""Trouble with the cache changes nothing but the time."""

import threading

import pytest

from tidldiag.knowledge.cache import cached


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("TIDLDIAG_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_an_entry_is_reused_until_its_input_changes(folder):
    assert [cached("slot", [key], lambda n=n: n) for n, key in enumerate([b"a", b"a", b"b"])] == [0, 0, 2]
    assert (len(list(folder.glob("*/*"))), folder.stat().st_mode & 0o777) == (1, 0o700)


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-3], lambda data: data.replace(b"old", b"odd")]
)
def test_a_corrupt_entry_is_built_again(folder, damage):
    cached("slot", [], lambda: "old")
    (entry,) = folder.glob("*/*")
    entry.write_bytes(damage(entry.read_bytes()))
    assert cached("slot", [], lambda: "new") == "new"


def test_a_folder_that_others_can_write_to_is_not_trusted(folder):
    cached("slot", [], lambda: "old")
    folder.chmod(0o777)
    assert cached("slot", [], lambda: "new") == "new"


def test_a_cache_that_cannot_be_written(folder):
    cached("slot", [], lambda: "old")
    (entry,) = folder.glob("*/*")
    entry.unlink()
    entry.mkdir()
    assert cached("slot", [], lambda: "new") == "new"
    entry.rmdir(), entry.parent.rmdir(), folder.rmdir(), folder.touch()
    assert cached("slot", [], lambda: "newer") == "newer"


def test_concurrent_writers(folder):
    wrong = []

    def work(key):
        wrong.extend(n for n in range(50) if cached("slot", [key], lambda: key.hex() * 9999) != key.hex() * 9999)

    threads = [threading.Thread(target=work, args=(bytes([n]),)) for n in range(4)]
    [thread.start() for thread in threads], [thread.join() for thread in threads]
    assert wrong == []

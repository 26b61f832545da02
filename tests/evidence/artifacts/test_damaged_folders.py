import codecs
import gzip
import os
import random
import struct

import pytest
from artifact_folders import descriptor, metadata, network, onnx_folder

import tidldiag

NET, IO = "subgraph_0_tidl_net.bin", "subgraph_0_tidl_io_1.bin"
NODES, META = "allowedNode.txt", "onnxrtMetaData.txt"
TEXT = "numGraphNodes=3\n" + metadata()
TWO = {
    NODES: "2\n1\n0\n1\n1\n",
    META: TEXT + metadata(1),
    "subgraph_1_tidl_net.bin": network(),
    "subgraph_1_tidl_io_1.bin": descriptor(),
}
STAND_INS = {
    "is empty": b"",
    "Git LFS pointer": b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 20000\n",
    "web page": b"\n\n<!DOCTYPE html>\n<title>Sign in</title>",
    "error message": b"404: Not Found",
    "compressed archive": gzip.compress(b"network"),
    "macOS metadata": b"\x00\x05\x16\x07\x00\x02",
    "zeros": bytes(94616),
}
DAMAGE = {
    "no network": ({NET: None}, "artifacts-lack-file"),
    "no io file": ({IO: None}, "artifacts-lack-file"),
    "no node list": ({NODES: None}, "artifacts-lack-node-list"),
    "no metadata": ({META: None}, "artifacts-lack-metadata"),
    "no second subgraph": (TWO | {NET: None, IO: None}, "artifacts-lack-file"),
    "network only in tempDir": ({NET: None, IO: None, f"tempDir/{NET}": network()}, "artifacts-of-unfinished-compile"),
    "stopped while parsing": ({NET: None, IO: None, META: None, NODES: ""}, "artifacts-of-unfinished-compile"),
    "nothing offloaded": ({NET: None, IO: None, META: "numGraphNodes=3", NODES: "0\n"}, "artifacts-hold-no-subgraph"),
    "network lacks a byte": ({NET: network()[:-1]}, "artifact-has-wrong-length"),
    "network lacks its header": ({NET: network()[:40]}, "artifact-has-wrong-length"),
    "network padded": ({NET: network() + bytes(512)}, "artifact-has-wrong-length"),
    "network of 8.2 cut": ({NET: network(version=0x20211201), IO: descriptor(37256)}, "artifact-has-wrong-length"),
    "network as text": ({NET: (network(layers=12)[:-1] + b"\n").replace(b"\n", b"\r\n")}, "artifact-has-wrong-length"),
    "header as text": ({NET: network().replace(b"\n", b"\r\n")}, "artifact-is-damaged"),
    "io file cut": ({IO: descriptor()[:50_000]}, "artifact-has-wrong-length"),
    "io file ends in zeros": ({IO: descriptor()[:4096].ljust(94616, b"\0")}, "artifact-is-damaged"),
    "node list cut": ({NODES: "1\n2\n0\n"}, "artifact-has-wrong-length"),
    "node list ends in zeros": ({NODES: "1\n2\n0\n\0\0"}, "artifact-has-wrong-length"),
    "node list of words": ({NODES: "1\ntwo\n"}, "artifact-is-damaged"),
    "metadata cut": ({META: TEXT[:50]}, "artifact-has-wrong-length"),
    "metadata cut in a name": ({META: TEXT[:-2]}, "artifact-has-wrong-length"),
    "node list cut in a number": ({NODES: "1\n2\n1\n1"}, "artifact-has-wrong-length"),
    "metadata with CRLF": ({META: TEXT.replace("\n", "\r\n")}, "artifact-text-was-converted"),
    "node list with a BOM": ({NODES: codecs.BOM_UTF8 + b"1\n2\n0\n1\n"}, "artifact-text-was-converted"),
    "metadata as UTF-16": ({META: TEXT.encode("utf-16")}, "artifact-text-was-converted"),
    "swapped": ({NET: descriptor(), IO: network()}, "artifact-holds-something-else"),
    "io file of another release": ({IO: descriptor(93976)}, "artifacts-from-several-compiles"),
    "io file of another SoC": ({IO: descriptor(189208)}, "artifacts-from-several-compiles"),
    "io file of another model": ({IO: descriptor(output="boxes")}, "artifacts-from-several-compiles"),
    "io file of a longer network": ({IO: descriptor(data_id=40)}, "artifacts-from-several-compiles"),
    "node list of a larger model": ({NODES: "1\n2\n0\n7\n"}, "artifacts-from-several-compiles"),
    "subgraphs of two releases": (TWO | {NET: network(version=0x20250429)}, "artifacts-from-several-compiles"),
    "subgraphs for two SoCs": (TWO | {NET: network(device=260)}, "artifacts-from-several-compiles"),
    "no memory plan": ({NET: network(plan=0)}, "artifacts-lack-memory-plan"),
    "not calibrated": ({NET: network(calibrated=0)}, "artifacts-lack-calibration"),
}


@pytest.mark.parametrize(("changes", "rule"), DAMAGE.values(), ids=DAMAGE)
def test_damage_is_named(tmp_path, changes, rule):
    report = tidldiag.diagnose_file(onnx_folder(tmp_path, changes))
    assert (report.verdict, {found.rule for found in report.findings if found.severity == "error"}) == (
        "failed",
        {rule},
    )


@pytest.mark.parametrize("name", [NET, IO, NODES, META])
@pytest.mark.parametrize(("words", "data"), STAND_INS.items(), ids=STAND_INS)
def test_what_stands_in_for_a_file_is_named(tmp_path, name, words, data):
    report = tidldiag.diagnose_file(onnx_folder(tmp_path, {name: data}))
    assert [words in found.title and name in found.title for found in report.findings] == [True]


@pytest.mark.parametrize("name", [NET, NODES])
@pytest.mark.parametrize("make", [lambda path: path.symlink_to("gone"), os.mkfifo, os.mkdir])
def test_a_dangling_link_a_pipe_or_a_folder_cannot_be_read(tmp_path, name, make):
    make(onnx_folder(tmp_path, {name: None}) / name)
    report = tidldiag.diagnose_file(tmp_path)
    assert (report.verdict, report.top.rule) == ("failed", "artifact-cannot-be-read")


@pytest.mark.skipif(os.geteuid() == 0, reason="root may read any file")
def test_a_file_without_permission_cannot_be_read(tmp_path):
    (onnx_folder(tmp_path) / NET).chmod(0)
    assert "permission denied" in tidldiag.diagnose_file(tmp_path).top.title


def test_lists_without_their_last_newline_are_whole(tmp_path):
    assert tidldiag.diagnose_file(onnx_folder(tmp_path, {NODES: "1\n2\n0\n1", META: TEXT.rstrip()})).verdict == "ok"


@pytest.mark.parametrize(("name", "other"), [(NET, f"{NET}.part"), (NODES, NODES.lower()), (META, f"{META}.txt")])
def test_a_file_under_almost_its_name_is_pointed_out(tmp_path, name, other):
    (onnx_folder(tmp_path) / name).rename(tmp_path / other)
    assert other in tidldiag.diagnose_file(tmp_path).top.causes[0].summary


def test_a_folder_of_models_points_to_one_of_them(tmp_path):
    (tmp_path / "lanes/artifacts").mkdir(parents=True)
    onnx_folder(tmp_path / "lanes/artifacts")
    with pytest.raises(tidldiag.TidldiagError, match=r"lanes/artifacts.*triage"):
        tidldiag.diagnose_file(tmp_path)


def test_a_32_bit_network_fails_only_for_a_board(tmp_path):
    onnx_folder(tmp_path, {NET: network(weight_bytes=4, plan=0)})
    reports = [tidldiag.diagnose_file(tmp_path, **given) for given in ({}, {"soc": "j721e"}, {"sdk": "11.1"})]
    assert [report.verdict for report in reports] == ["degraded", "failed", "failed"]
    assert {report.top.rule for report in reports} == {"artifacts-are-32-bit"}


def test_no_word_in_a_head_breaks_the_reader(tmp_path):
    chance = random.Random(1)
    for _ in range(150):
        name, data = chance.choice([(NET, bytearray(network())), (IO, bytearray(descriptor()))])
        for _ in range(3):
            word = chance.choice([0, 1, 0xFFFFFFFF, chance.getrandbits(32)])
            struct.pack_into("<I", data, 4 * chance.randrange(48), word)
        assert tidldiag.diagnose_file(onnx_folder(tmp_path, {name: data})).notices == ()

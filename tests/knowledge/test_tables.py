"""A pack's rows reach every user of a table, and a mistake in them is named."""

import pickle

import pytest
from artifact_folders import write_folder

import tidldiag

SOC = "nova:\n  name: Nova 1\n  aliases: [nv1]\n  like: am62a\n  owner: the vision team\n"
LOG = "sample_logs/ok-inference.log"


def pack(folder, **tables):
    return write_folder(folder, {"pack.yaml": "format: 2\n"} | {f"reference/{k}.yaml": v for k, v in tables.items()})


def test_a_pack_adds_a_soc(cli, tmp_path):
    rules = pack(tmp_path, socs=SOC)
    report = pickle.loads(pickle.dumps(tidldiag.diagnose_file(LOG, soc="nv1", rules=rules)))
    assert all("Nova 1" in text for text in (report.to_text(), report.to_html(), report.to_markdown()))
    assert "Nova 1" in cli(LOG, "--soc", "nv1", "--rules", rules).stdout
    assert "Nova 1" in cli("explain", "nv1", "--rules", rules).stdout
    with pytest.raises(tidldiag.TidldiagError, match="unknown SoC"):
        tidldiag.diagnose_file(LOG, soc="nv1")


@pytest.mark.parametrize(
    ("name", "text", "problem"),
    [
        ("socs", SOC.replace("aliases", "alaises"), "socs.yaml:3: `alaises` is not a key here"),
        ("socs", SOC + "  c7x_cores: many\n", "socs.yaml:6: `c7x_cores` has an unexpected value"),
        ("socs", "nova: {like: am62a}\n", "socs.yaml:1: `nova` lacks a required key"),
        ("machines", "\nopenvx_port: thirteen\n", "machines.yaml:2: `openvx_port` has an unexpected value"),
        ("risky-commands", "- {does: a, finds: b, words: [c]}\n- {does: a, find: b}\n", "commands.yaml:2: `find`"),
    ],
)
def test_a_mistake_in_a_packs_table_is_named_with_its_file_and_line(name, text, problem, cli, tmp_path):
    done = cli(LOG, "--rules", pack(tmp_path, **{name: text}))
    assert done.returncode == 2
    assert problem in done.stderr

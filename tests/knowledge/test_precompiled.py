"""What the build compiles serves any installation, and a pack builds on it."""

import os
import shutil
import subprocess
import sys

import pytest
from logs import ROOT, sample_path, write

from tidldiag.knowledge import compiled_json
from tidldiag.knowledge.packs import load_knowledge
from tidldiag.knowledge.rules.loader import Loader

DIAGNOSE = """
import sys, tidldiag
print(tidldiag.diagnose_file(sys.argv[1]).top.rule, *sorted({"lark", "yaml", "jsonschema"} & set(sys.modules)))
"""
RULE = """
    summary: An aftermath
    title: an aftermath
    severity: error
    when: {fault: crash}
    collect: [{action: Look.}]
    examples: {fires: [{log: Killed, line: 1}], silent: [{log: fine}]}
    """


def test_rules_and_messages_come_back_as_they_were():
    knowledge = load_knowledge()
    value = (tuple(knowledge.rules), knowledge.facts, knowledge.grammar.messages, dict(knowledge.tables))
    saved = compiled_json.dumps(value)
    assert compiled_json.loads(saved) == value
    assert str(ROOT).encode() not in saved


def test_another_installation_compiles_nothing_until_a_file_is_edited(tmp_path):
    def python(*arguments, **settings):
        environment = {**os.environ, **{name: str(value) for name, value in settings.items()}}
        return subprocess.run([sys.executable, *arguments], env=environment, capture_output=True, text=True, check=True)

    package = tmp_path / "site" / "tidldiag"
    shutil.copytree(ROOT / "src" / "tidldiag", package)
    for name in ("grammars", "knowledge_base"):
        shutil.copytree(ROOT / name, package / "data" / name)
    python("-m", "tidldiag.knowledge.precompile", PYTHONPATH=ROOT / "src", TIDLDIAG_CACHE_DIR=tmp_path / "built")
    for entries in [ROOT / "build" / "compiled", *tmp_path.glob("built/*")]:
        if entries.is_dir():
            shutil.copytree(entries, package / "data" / "compiled", dirs_exist_ok=True)

    def diagnosis():
        no_cache = write(tmp_path, "not-a-folder", "")
        log = sample_path("algalloc-status-1110")
        return python("-c", DIAGNOSE, log, PYTHONPATH=package.parent, TIDLDIAG_CACHE_DIR=no_cache).stdout.split()

    assert diagnosis() == ["algalloc-status-1110"]
    (rule,) = package.glob("data/knowledge_base/rules/*/algalloc-status-1110.yaml")
    rule.write_text(rule.read_text() + "# edited\n")
    assert diagnosis() == ["algalloc-status-1110", "jsonschema", "yaml"]


@pytest.mark.parametrize(("annotation", "packs_compiled"), [("", 1), ("group=aftermath", 2)])
def test_a_pack_compiles_the_built_in_rules_only_if_it_changes_them(tmp_path, monkeypatch, annotation, packs_compiled):
    load_knowledge()
    write(tmp_path, "own.lark", f'/// error {annotation}\nhalted: "the tracker has halted"\n')
    write(tmp_path, "own-rule.yaml", RULE)
    compiled, add_pack = [], Loader.add_pack
    monkeypatch.setattr(Loader, "add_pack", lambda *arguments: compiled.append(add_pack(*arguments)))
    rules = load_knowledge([tmp_path]).rules
    assert (len(compiled), len(rules)) == (packs_compiled, len(load_knowledge().rules) + 1)
    assert any("halted" in pattern.kinds for rule in rules for pattern in rule.explains) == bool(annotation)

"""The docs say what the product does."""

import re
import shlex
import shutil

import pytest
from logs import ROOT, write

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", ROOT / "CHANGELOG.md", *sorted(DOCS.glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize("name", ["library.md", "nightly-runs.md"])
def test_python_examples_run(name, monkeypatch):
    monkeypatch.chdir(ROOT)
    code = "\n".join(blocks(DOCS / name, "python"))
    assert "tidldiag" in code
    exec(code, {})


@pytest.mark.parametrize("name", ["reports.md", "nightly-runs.md"])
def test_commands_on_the_samples_run(name, cli, tmp_path):
    shutil.copytree(ROOT / "sample_logs", tmp_path / "sample_logs")
    commands = [shlex.split(line)[1:] for block in blocks(DOCS / name, "sh") for line in block.splitlines()]
    assert {cli(*command, cwd=tmp_path).returncode for command in commands} in ({1}, {0, 1})


def test_the_readme_shows_real_output(cli):
    assert cli("sample_logs/six-d-tensor-reaches-arm.log").stdout.startswith(blocks(PAGES[0], "text")[0])


def test_the_guides_rule_and_grammar_pass_the_check(cli, tmp_path):
    write(tmp_path, "neck-pool-on-arm.yaml", blocks(DOCS / "writing-rules.md", "yaml")[0])
    write(tmp_path, "tracker.lark", blocks(DOCS / "grammars.md", "lark")[0])
    assert cli("rules", "check", tmp_path).stdout == "1 rule and 2 examples checked: no mistakes\n"
    events = cli("events", "--rules", tmp_path, stdin="tracker: camera left dropped frame 3 because it was late")
    assert "camera='left' index=3 reason='it was late'" in events.stdout


def test_the_rule_reference_is_current(cli, tmp_path):
    cli("rules", "docs", tmp_path)
    made, kept = ({path.name: path.read_bytes() for path in folder.iterdir()} for folder in (tmp_path, DOCS / "rules"))
    assert made == kept, "run: tidldiag rules docs docs/rules"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE) if anchor else []
        assert not anchor or anchor in [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings]

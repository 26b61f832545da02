"""No command replaces a file that is not its own output."""

import sys

import pytest
from logs import HEALTHY, SIX_D, write

import tidldiag
from tidldiag.cli.main import main

TOUCH = [sys.executable, "-c", "open('ran', 'w')"]
WRITERS = [
    *(f"good.log --format {form} -o" for form in ("text", "json", "markdown", "html", "junit")),
    "bad.log -v -o",
    "good.log --html",
    "doctor --script -o",
    *(f"events good.log --format {form} -o" for form in ("table", "jsonl", "csv")),
    *(f"diff good.log bad.log --format {form} -o" for form in ("text", "json")),
    *(f"triage -j1 bad.log --format {form} -o" for form in ("text", "json", "markdown", "csv", "junit")),
    "triage -j1 good.log --html",
]


@pytest.fixture(autouse=True)
def _logs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, "good.log", HEALTHY), write(tmp_path, "bad.log", SIX_D)


@pytest.mark.parametrize("words", WRITERS)
def test_only_an_empty_file_or_its_own_output_is_replaced(tmp_path, capsys, words):
    command, out = [*words.split(), "out"], write(tmp_path, "out", "")
    assert [main(command) != 2, main(command) != 2] == [True, True]
    own = out.read_text()
    for text in (SIX_D, own + "Segmentation fault\n", own + "Segmentation fault\n" + own):
        out.write_text(text)
        assert (main(command), out.read_text()) == (2, text)
        assert "--force" in capsys.readouterr().err
    main([*command, "--force"])
    assert out.read_text() == own


@pytest.mark.parametrize(
    ("first", "second"),
    [("triage good.log --format json -o", "good.log --format json -o"), ("good.log -o", "good.log --html")],
)
def test_output_of_another_sort_is_kept(first, second):
    assert [main([*words.split(), "out"]) for words in (first, second)] == [0, 2]


def test_a_read_only_report_is_kept(tmp_path):
    main(["good.log", "--html", "out"])
    (tmp_path / "out").chmod(0o444)
    assert main(["bad.log", "--html", "out"]) == 2


def test_an_input_is_kept_even_with_force(tmp_path):
    assert (main(["bad.log", "-o", "bad.log", "--force"]), (tmp_path / "bad.log").read_text()) == (2, SIX_D)


def test_an_empty_artifact_is_evidence(tmp_path):
    listed = write(tmp_path, "artifacts/allowedNode.txt", "")
    assert (main(["artifacts", "-o", str(listed)]), listed.read_text()) == (2, "")


@pytest.mark.parametrize("name", ["bad.log", "no/where.log", "link"])
def test_run_checks_where_it_saves_before_it_starts(cli, tmp_path, name):
    (tmp_path / "link").symlink_to("no/where.log")
    assert cli("run", "--save", name, "--", *TOUCH, cwd=tmp_path).returncode == 2
    assert not (tmp_path / "ran").exists()


def test_run_replaces_its_own_log_but_not_what_the_command_wrote(cli, tmp_path):
    for word in ("first", "second"):
        cli("run", "--save", "out", "--", "echo", word, cwd=tmp_path)
    assert (tmp_path / "out").read_text().startswith("second")
    cli("run", "--save", "out", "-o", "other", "--", "sh", "-c", "echo mine | tee other > out", cwd=tmp_path)
    assert [(tmp_path / name).read_text() for name in ("out", "other")] == ["mine\n", "mine\n"]


def test_junit_is_redacted_unless_that_is_turned_off(tmp_path, capsys):
    log = write(tmp_path, "a.log", "Error: cannot open /home/zork/m.onnx\nSegmentation fault /home/zork/a\n")
    for command in (["a.log"], ["triage", "a.log"]):
        for more, is_shown in (([], False), (["--no-redact"], True)):
            main([*command, "--format", "junit", *more])
            assert ("zork" in capsys.readouterr().out) == is_shown
    assert "zork" not in tidldiag.diagnose_file(log).to_junit()


def test_the_rule_reference_does_not_replace_a_readme(tmp_path):
    readme = write(tmp_path, "README.md", "mine")
    assert (main(["rules", "docs", "."]), readme.read_text()) == (2, "mine")

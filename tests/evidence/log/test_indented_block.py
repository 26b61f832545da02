"""The line that ends a block is found without a keyword, and a keyword may be in any script."""

import pytest
from logs import events_of, write

from tidldiag.knowledge.packs import load_knowledge

GRAMMAR = r"""
    //! origin=other
    EXCEPTION: /(?:[\w.]*\.)?[A-Z]\w*[a-z]\w*(?=:|$)/
    /// error envelope fatal block_end_of=traceback
    python_exception__any: EXCEPTION ":"?
    /// error
    halted: "停止运行"
    """
HEAD = 'Traceback (most recent call last):\n  File "a.py", line 3, in <module>\n    Failed\n'
PREFIXES = ["", "> ", "[{n}.5] app[{n}]: ", "{n:4}  ", "ERROR:root:", "[rank0]: "]


@pytest.fixture
def errors(tmp_path):
    write(tmp_path, "ends.lark", GRAMMAR)

    def errors_in(log):
        events = [event for event in events_of(log, rules=tmp_path) if event.level == "error"]
        return [(event.line, event.kind, event.fields.get("exception")) for event in events]

    return errors_in


@pytest.mark.parametrize("prefix", PREFIXES)
@pytest.mark.parametrize("last", ["StopIteration", "queue.Empty", "foo.Bar: x", "ValueError: bad"])
def test_any_exception_ends_a_traceback_under_any_prefix(errors, prefix, last):
    log = "".join(f"{prefix.format(n=n)}{line}\n" for n, line in enumerate((HEAD + last).splitlines(), 8))
    assert errors(log) == [(4, "python_exception", last.partition(":")[0])]


@pytest.mark.parametrize("between", ["camera 2: frame 9 queued\n", "\n" * 30, "APP: Deinit ... !!!\n"])
def test_other_lines_may_come_between(errors, between):
    assert errors(f"{HEAD}{between}StopIteration") == [(4 + between.count("\n"), "python_exception", "StopIteration")]


def test_indentation_may_be_lost(errors):
    log = HEAD.replace("  ", "").replace("Failed", "main()") + "StopIteration"
    assert errors(log) == [(4, "python_exception", "StopIteration")]


@pytest.mark.parametrize("after", ["", "frame queued\n" * 20 + "Done\n"])
def test_a_traceback_that_is_cut_short_still_ends(errors, after):
    assert errors(HEAD + after) == [(2, "python_exception", None)]


def test_a_known_message_keeps_its_meaning_at_the_end(errors):
    assert errors(f"{HEAD}KeyboardInterrupt") == []
    [(_, kind, exception)] = errors(f"{HEAD}foo.Bar: Unsupported pooling size.")
    assert (kind != "python_exception", exception) == (True, "foo.Bar")


def test_a_keyword_in_another_script_routes_only_its_own_lines(errors, tmp_path):
    assert errors("\n开始运行\n12 34\n" * 100 + "停止运行\n") == [(301, "halted", None)]
    router = load_knowledge([tmp_path]).grammar.router
    assert router.triggers_for("开始运行 12".encode()) == []

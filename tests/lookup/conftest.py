import pytest

from tidldiag.knowledge.packs import load_knowledge
from tidldiag.lookup.answer import answer
from tidldiag.lookup.question import Question


@pytest.fixture(scope="session")
def explain():
    """Return the page for some words, on lines wide enough that no sentence is wrapped."""

    def page(text, packs=(), **facts):
        return answer(Question(text, load_knowledge(packs), 2000, **facts)).plain()

    return page

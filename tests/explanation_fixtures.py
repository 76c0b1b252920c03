"""A tiny wordnet whose explanations are known by heart, with markup in all that users write."""

import pytest

from graphwsd import Disambiguator
from graphwsd.explanation import explain
from graphwsd.text.document import Document, Sentence, Token
from tests.made_up import lexicon_of

HOSTILE = """</script><img src=x onerror="document.title='run'">&amp;"""


def tagged(text, name=""):
    """A sentence in which every word is a noun and its own lemma, so that no tagger has a say."""
    tokens, at = [], 0
    for word in text.split(" "):
        tokens.append(Token(word, at, at + len(word), "NOUN", word.lower()))
        at += len(word) + 1
    return [Document(name, [Sentence(0, 0, text, tokens=tokens)])]


@pytest.fixture(scope="session")
def riverside(home):
    synsets = {
        "bank.n.01": f"a lender {HOSTILE}",
        "bank.n.02": "sloping land",
        "bank.n.03": "a row of things",
        "river.n.01": "a large stream",
        "shore.n.01": "the edge of water",
        "slope.n.01": "land that rises",
        "mud.n.01": "wet earth",
        "mud.n.02": "slander",
    }
    edges = [
        ("bank.n.02", "slope.n.01"),
        ("shore.n.01", "slope.n.01"),
        ("shore.n.01", "river.n.01", "part_holonym"),
        ("mud.n.01", "bank.n.02", "found_on"),
        ("bank.n.01", "mud.n.02", "<b>"),
    ]
    return lexicon_of(synsets, edges)


@pytest.fixture(scope="session")
def explained(riverside):
    wsd = Disambiguator("degree", lexicon=riverside)
    return explain(wsd, tagged(f"River bank {HOSTILE} mud", HOSTILE))

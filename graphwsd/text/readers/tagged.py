"""What the readers of pre-tagged formats share."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter

from graphwsd.base.errors import InputError
from graphwsd.text.document import Document, Sentence, Token

MAX_TOKENS = 10_000  #: in one sentence
MAX_TOKEN = 10_000  #: characters

_TAGS = {
    "N": "NOUN", "V": "VERB", "A": "ADJ", "S": "ADJ", "J": "ADJ", "R": "ADV",
    "PRT": "PART", "CONJ": "CCONJ", ".": "PUNCT", "_": "",
}  # fmt: skip
_PENN_TAGS = {
    "NNP": "PROPN", "NN": "NOUN", "NP": "PROPN", "VB": "VERB", "JJ": "ADJ", "RB": "ADV",
    "MD": "AUX", "IN": "ADP", "RP": "ADP", "TO": "PART", "POS": "PART", "DT": "DET", "PDT": "DET",
    "WDT": "DET", "PRP": "PRON", "WP": "PRON", "EX": "PRON", "CC": "CCONJ", "CD": "NUM",
    "WRB": "ADV", "UH": "INTJ",
}  # fmt: skip
_UNIVERSAL = "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X"
_KNOWN = {"": ""} | _TAGS | {tag: tag for tag in _UNIVERSAL.split()}


def universal_tag(tag: str) -> str:
    """The Universal Dependencies tag for one of its own, of Penn's or of WordNet's letters."""
    if (known := _KNOWN.get(tag := tag.strip().upper())) is not None:
        return known
    return _PENN_TAGS.get(tag[:3]) or _PENN_TAGS.get(tag[:2], "X")


def check_size(path: object, line: int, tokens: int, characters: int) -> None:
    """Refuse a sentence of so many tokens, or a token of so many characters."""
    if tokens > MAX_TOKENS:
        problem = f"this sentence is over the limit of {MAX_TOKENS:,} tokens; split it."
        raise InputError(path, line, problem)
    if characters > MAX_TOKEN:
        raise InputError(path, line, f"a token is over the limit of {MAX_TOKEN:,} characters.")


def with_targets(index: int, tokens: list[Token], paragraph: int = 0) -> Sentence:
    """A sentence of tokens that stand one space apart, of which those with an id are targets."""
    text = " ".join([token.text for token in tokens])
    return Sentence(index, tokens[0].start, text, paragraph, tokens, marks_targets=True)


def documents(sentences: Iterable[tuple[tuple[int, str], Sentence]]) -> Iterator[Document]:
    """Sentences, each with its document's number and name, as streaming documents."""
    for (_, name), group in groupby(sentences, itemgetter(0)):
        yield Document(name, map(itemgetter(1), group))

"""The XML of Raganato, Camacho-Collados and Navigli's evaluation framework."""

from collections.abc import Iterator
from xml.etree.ElementTree import parse

from graphwsd.text.document import Document, Sentence, Token


def read(path: str) -> Iterator[Document]:
    for text in parse(path).iter("text"):
        sentences, at = [], 0
        for index, element in enumerate(text):
            tokens = []
            for word in element:
                form = word.text or ""
                lemma = word.get("lemma", "").lower()
                tag, id = word.get("pos", ""), word.get("id", "")
                tokens.append(Token(form, at, at + len(form), tag, lemma, id))
                at += len(form) + 1
            words = " ".join(token.text for token in tokens)
            sentences.append(Sentence(index, tokens[0].start, words, 0, tokens, marks_targets=True))
        yield Document(text.get("id", ""), sentences)

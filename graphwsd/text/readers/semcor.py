"""SemCor, as NLTK distributes it."""

import re
from collections.abc import Iterator
from pathlib import Path

from graphwsd.base.xml import read_elements
from graphwsd.lexicon import normal_lemma
from graphwsd.text.document import Document, Sentence, Token
from graphwsd.text.readers.tagged import universal_tag, with_targets

_SENSE_TAGS = {"1": "NOUN", "2": "VERB", "3": "ADJ", "4": "ADV", "5": "ADJ"}
_MARKER = re.compile(r"\((?:a|p|ip)\)")


def semcor_files(path: Path, *, verbs_only: bool = False) -> list[Path]:
    """The files at or under `path`. Those in which only the verbs are tagged (`brownv`) are
    taken if `verbs_only` is set or `path` is their folder."""
    if path.is_file():
        return [path]
    files = sorted(path.rglob("br-*.xml"), key=lambda file: file.name)
    return [file for file in files if verbs_only or "brownv" not in file.relative_to(path).parts]


def read_tagged(path: Path) -> tuple[Document, dict[str, list[str]]]:
    """One file, and the gold keys of its instances. Some keys are of older WordNets.

    A name that SemCor tags only as a person, group or location is a `PROPN`, and no instance.
    """
    sentences: list[Sentence] = []
    gold: dict[str, list[str]] = {}
    at, paragraph = 0, -1
    for element in read_elements(path, ["s"]):
        paragraph += element.name == "p"
        tokens: list[Token] = []
        for word in element.children:
            text = word.text.replace("_", " ")
            lemma, senses, id = word.get("lemma"), word.get("lexsn").split(";"), ""
            if lemma and senses[0][:1] in _SENSE_TAGS and not word.get("pn"):
                tag = _SENSE_TAGS[senses[0][0]]
                id = f"{path.stem}.s{len(sentences):03}.t{len(tokens):03}"
                gold[id] = [_MARKER.sub("", f"{lemma.lower()}%{sense}") for sense in senses]
            else:
                lemma = text
                tag = universal_tag(word.get("pos")) or "X"
                tag = "PUNCT" if word.name == "punc" else "PROPN" if word.get("pn") else tag
            tokens.append(Token(text, at, at + len(text), tag, normal_lemma(lemma), id))
            at += len(text) + 1
        if tokens:
            sentences.append(with_targets(len(sentences), tokens, max(paragraph, 0)))
    return Document(path.stem, sentences), gold


def read(path: str) -> Iterator[Document]:
    return (read_tagged(file)[0] for file in semcor_files(Path(path)))

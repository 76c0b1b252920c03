"""Sense-tagged corpora: the evaluation XML with its keys, and SemCor."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from graphwsd.errors import InputError
from graphwsd.files import open_text
from graphwsd.lexicon import Lexicon
from graphwsd.text.document import Document
from graphwsd.text.readers import read_documents
from graphwsd.text.readers.semcor import read_tagged, semcor_files

Keys = dict[str, list[str]]


@dataclass(frozen=True)
class TaggedDocument:
    """A document whose sentences are a list, and the gold keys of its instances."""

    document: Document
    gold: Keys
    counted: bool = False  #: whether WordNet's sense counts were taken from it, as from SemCor

    def tag_counts(self, lexicon: Lexicon) -> Counter[int]:
        """What to pass to `Problem.without_counts`."""
        senses = lexicon.sense_keys.positions
        return Counter(senses[key] for keys in self.gold.values() for key in keys if key in senses)


def read_keys(path: Path) -> Keys:
    """A file with an instance id and its sense keys on each line."""
    with open_text(path) as file:
        rows = [line.split() for line in file if line.strip()]
    return {id: keys for id, *keys in rows}


def read_semcor(file: Path, lexicon: Lexicon) -> TaggedDocument:
    """One SemCor file. An instance none of whose keys the lexicon has is only context."""
    document, gold = read_tagged(file)
    senses = lexicon.sense_keys.positions
    gold = {id: known for id, keys in gold.items() if (known := [k for k in keys if k in senses])}
    for sentence in document.sentences:
        sentence.tokens = [t._replace(id="") if t.id not in gold else t for t in sentence.tokens]
    return TaggedDocument(document, gold, counted=True)


def read_corpus(path: Path, lexicon: Lexicon, gold: Path | None = None) -> Iterator[TaggedDocument]:
    """SemCor's folder or one of its files; or a file with instance ids and its keys, which are
    `X.gold.key.txt` beside `X.data.xml` unless `gold` says otherwise."""
    if path.is_dir() or path.match("br-*.xml"):
        if not (files := semcor_files(path)):
            raise InputError(path, None, "this folder has no SemCor files (br-*.xml).")
        yield from (read_semcor(file, lexicon) for file in files)
        return
    keys = read_keys(gold or path.with_name(path.name.replace(".data.xml", ".gold.key.txt")))
    for document in read_documents(path):
        sentences = list(document.sentences)
        ids = (token.id for sentence in sentences for token in sentence.tokens)
        own = {id: keys[id] for id in ids if id in keys}
        yield TaggedDocument(Document(document.name, sentences), own)

"""Writing documents to Neo4j, each whole or not at all."""

import os.path
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from graphwsd.answers.annotation import Annotation
from graphwsd.base.files import STDIN
from graphwsd.base.storage import digest
from graphwsd.database.connection import Database, Run
from graphwsd.database.entries import name_new_nodes
from graphwsd.database.status import finished_load, migrate
from graphwsd.text.document import Sentence

_ROWS = 1000  # sentences in one query


class TaggedText(NamedTuple):
    name: str
    source: str  #: the file that it was read from
    #: Each one's number, text and mentions, which are as `corpus/sentences.cypher` has them.
    sentences: list[tuple[int, str, list[list[Any]]]]

    is_file: bool = False  #: whether it is the whole of its file

    @property
    def hash(self) -> str:
        return digest(*(ascii(text) for _, text, _ in self.sentences))[:8]


class Saved(NamedTuple):
    name: str
    replaced: bool  #: whether the corpus had a document of that name
    tagged: str | None = None  #: the `hash` of that one, if it came from `corpus add`


def text_of(
    name: str, source: str, sentences: Iterable[Sentence], annotations: Iterable[Annotation] = ()
) -> TaggedText:
    mentions: dict[int, list[list[Any]]] = {}
    for a in annotations:
        row = ["", a.start, a.end, _storable(a.text), a.lemma, a.key, a.confidence, a.basis]
        mentions.setdefault(a.sentence, []).append(row)
    rows = [(each.index, _storable(each.text), mentions.get(each.index, [])) for each in sentences]
    return TaggedText(
        _storable(name), _storable(source), rows, name == source != STDIN and bool(source)
    )


def _storable(text: str) -> str:
    """JSON and file names can hold half a character, which Neo4j cannot."""
    return text if text.isascii() else text.encode(errors="replace").decode()


class DocumentStore:
    def __init__(self, database: Database, corpus: str, lexicon: str) -> None:
        self.database, self.place = database, {"corpus": corpus, "lexicon": lexicon}
        finished_load(database, lexicon)
        migrate(database)
        database.create_schema("corpus")
        name_new_nodes(database, lexicon)  # a mention finds its sense by the key
        self.mentions = self.unlinked = 0
        self._saved: set[str] = set()
        self._files = dict(database.read("corpus/files", **self.place)[0][0])

    def save(self, texts: Sequence[TaggedText]) -> list[Saved]:
        """Store tagged documents in one transaction."""
        with self.database.transaction() as run:
            # An empty text is stored only in place of an earlier one.
            pairs = [
                (t, s)
                for t, s in zip(texts, self.places(run, texts), strict=True)
                if t.sentences or s.replaced
            ]
            self.write(run, [text._replace(name=each.name) for text, each in pairs], tagged=True)
        return [saved for _, saved in pairs]

    def places(self, run: Run, texts: Sequence[TaggedText]) -> list[Saved]:
        """Lock the corpus, and name each text there.

        Records of two files, or of one, may have the same id, and neither may replace the other.
        A text without a name gets one from its hash.
        """
        choices = [_names(text, self._files) for text in texts]
        found: dict[int, Saved] = {}
        while tried := {at: next(each) for at, each in enumerate(choices) if at not in found}:
            stored = {
                name: rest
                for name, *rest in run("corpus/lock", names=[*tried.values()], **self.place)
            }
            for at, name in tried.items():
                source, tagged = stored.get(name, (None, None))
                # A relative path, as 0.1.0 stored it, can only be compared as it was typed.
                given = texts[at].source and os.path.normpath(texts[at].source)
                if name not in self._saved and source in (None, given, _resolved(given)):
                    found[at] = Saved(name, name in stored, tagged)
                    self._saved.add(name)
        return [found[at] for at in range(len(texts))]

    def write(self, run: Run, texts: Sequence[TaggedText], *, tagged: bool) -> None:
        """Put texts in place of whatever has their names."""
        rows = [
            {"name": t.name, "source": _resolved(t.source), "tagged": t.hash if tagged else None}
            | {"is_file": t.is_file}
            for t in texts
        ]
        documents = [node for [node] in run("corpus/documents", rows=rows, **self.place)]
        sentences = [
            (node, *each)
            for node, text in zip(documents, texts, strict=True)
            for each in text.sentences
        ]
        mentions = [mention for *_, own in sentences for mention in own]
        keys = list({mention[5] for mention in mentions})
        senses = dict(run("corpus/senses", keys=keys, **self.place)[0][0])
        for mention in mentions:
            mention[0] = senses.get(mention[5], "")
        for first in range(0, len(sentences), _ROWS):
            run("corpus/sentences", rows=sentences[first : first + _ROWS], **self.place)
        self.mentions += len(mentions)
        self.unlinked += sum(not mention[0] for mention in mentions)


def _resolved(source: str) -> str:
    return source and str(Path(source).resolve())


def _names(text: TaggedText, files: Mapping[str, str]) -> Iterator[str]:
    if text.is_file and (known := files.get(_resolved(text.source))):  # by whichever path
        yield known
    name = f"text-{text.hash}" if text.name in ("", STDIN) else text.name
    source = text.source and os.path.normpath(text.source)
    yield from (name, f"{name} ({source})")
    yield from (f"{name} ({source}, {number})" for number in count(2))

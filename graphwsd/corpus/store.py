"""Writing documents to Neo4j, each whole or not at all."""

import os.path
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import compress, count, islice
from pathlib import Path
from threading import Event
from typing import Any, NamedTuple

from graphwsd.answers.annotation import Annotation
from graphwsd.base.files import STDIN
from graphwsd.base.storage import digest
from graphwsd.database.connection import Database, QueryError, Run
from graphwsd.database.entries import name_new_nodes
from graphwsd.database.status import finished_load, migrate
from graphwsd.text.document import Sentence

_ROWS = 1000  # sentences in one query


class TaggedText(NamedTuple):
    name: str
    source: str  #: the file that it was read from
    #: Each one's number, text and mentions, as `text_of` lists them.
    sentences: list[tuple[int, str, list[list[Any]]]]

    is_file: bool = False  #: whether it is the whole of its file

    @property
    def hash(self) -> str:
        return digest(*(ascii(text) for _, text, _ in self.sentences))[:8]


class Saved(NamedTuple):
    name: str
    replaced: bool  #: whether the corpus had a document of that name
    tagged: str | None = None  #: the `hash` of that one, if it came from `corpus add`


_Stored = tuple[Sequence[TaggedText], list[Saved]]


def text_of(
    name: str, source: str, sentences: Iterable[Sentence], annotations: Iterable[Annotation] = ()
) -> TaggedText:
    mentions: dict[int, list[list[Any]]] = {}
    for a in annotations:
        row = [(a.key, a.lemma), a.start, a.end, _storable(a.text), a.confidence, a.basis]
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
        self._lacking: set[tuple[str, str]] = set()  # senses that Neo4j does not have
        self._files = dict(database.read("corpus/files", **self.place)[0][0])

    def save_all(self, batches: Iterable[Sequence[TaggedText]]) -> Iterator[list[Saved]]:
        """Store each batch of tagged documents in one transaction, and yield their names.

        Half of the server's work is in committing, so a batch is sent while the one before it is
        committed, and the next is read meanwhile.
        """
        running, sent = deque[Future[_Stored]](), None
        with ThreadPoolExecutor(2) as writers:
            for batch in batches:
                if sent:
                    sent.wait()
                while running and (running[0].done() or len(running) > 1):
                    yield self._counted(*running.popleft().result())
                running.append(writers.submit(self._save, batch, sent := Event()))
            yield from (self._counted(*each.result()) for each in running)

    def _counted(self, texts: Sequence[TaggedText], saved: list[Saved]) -> list[Saved]:
        senses = [mention[0] for text in texts for *_, own in text.sentences for mention in own]
        self.mentions += len(senses)
        self.unlinked += sum(sense in self._lacking for sense in senses)
        return saved

    def _save(self, texts: Sequence[TaggedText], sent: Event) -> _Stored:
        """No transaction waits for a thread, so the server sees and ends any deadlock."""
        while True:
            places: list[Saved] = []
            try:
                with self.database.transaction() as run:
                    nodes = self.sentences(run, texts)
                    places = self.places(run, texts)
                    # An empty text is stored only in place of an earlier one.
                    kept = [at for at, each in enumerate(places) if nodes[at] or each.replaced]
                    named = [texts[at]._replace(name=places[at].name) for at in kept]
                    self.documents(run, named, [nodes[at] for at in kept], tagged=True)
                    sent.set()
                return texts, [places[at] for at in kept]
            except QueryError as error:
                if not error.is_deadlock:
                    raise
                self._saved.difference_update(each.name for each in places)
            finally:
                sent.set()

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

    def sentences(self, run: Run, texts: Sequence[TaggedText]) -> list[list[str]]:
        """Make the texts' sentences and mentions, and return each text's, as element ids."""
        sentences, nodes = [each for text in texts for each in text.sentences], []
        for first in range(0, len(sentences), _ROWS):
            senses: dict[tuple[str, str], int] = {}
            rows = [
                (number, text, [[senses.setdefault(m[0], len(senses)), *m[1:]] for m in mentions])
                for number, text, mentions in sentences[first : first + _ROWS]
            ]
            [(made, lacking)] = run("corpus/sentences", rows=rows, senses=[*senses], **self.place)
            nodes += made
            self._lacking.update(compress(senses, lacking))
        each = iter(nodes)
        return [list(islice(each, len(text.sentences))) for text in texts]

    def documents(
        self, run: Run, texts: Sequence[TaggedText], sentences: list[list[str]], *, tagged: bool
    ) -> None:
        """Put texts, with their `sentences`, in place of whatever has their names."""
        rows = [
            {"name": t.name, "source": _resolved(t.source), "tagged": t.hash if tagged else None}
            | {"is_file": t.is_file}
            for t in texts
        ]
        run("corpus/documents", rows=rows, sentences=sentences, **self.place)


def _resolved(source: str) -> str:
    return source and str(Path(source).resolve())


def _names(text: TaggedText, files: Mapping[str, str]) -> Iterator[str]:
    if text.is_file and (known := files.get(_resolved(text.source))):  # by whichever path
        yield known
    name = f"text-{text.hash}" if text.name in ("", STDIN) else text.name
    source = text.source and os.path.normpath(text.source)
    yield from (name, f"{name} ({source})")
    yield from (f"{name} ({source}, {number})" for number in count(2))

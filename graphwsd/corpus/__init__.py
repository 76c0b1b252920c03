"""Users' text in Neo4j: documents, their sentences, and the senses that those mention."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, groupby
from typing import Any, NamedTuple

from graphwsd.answers.annotation import Annotation
from graphwsd.answers.selection import concept
from graphwsd.answers.solver import Solver, warned
from graphwsd.base.errors import UsageError, unknown
from graphwsd.base.progress import bar
from graphwsd.corpus.store import DocumentStore, Saved, TaggedText, text_of
from graphwsd.database.connection import Database
from graphwsd.database.statements import synset_name
from graphwsd.database.status import finished_load
from graphwsd.indexes import open_lexicon
from graphwsd.lexicon import Lexicon
from graphwsd.text.document import Block, Document, bundles
from graphwsd.workers.mapping import map_blocks

_BATCH = 4000  # mentions and sentences in a transaction, which takes whole documents


class Added(NamedTuple):
    """What `Corpus.add` has done.

    Attributes:
        documents: Each document's name in the corpus, and whether it has replaced one.
        mentions: How many words have a sense.
        unlinked: How many of those have a sense that Neo4j lacks.
    """

    documents: list[Saved]
    mentions: int
    unlinked: int


class Corpus:
    """Tagged documents in Neo4j, under a name. The variables `NEO4J_URI` and so on name the server.

    Args:
        name: The corpus's name. It is made when its first document is added.
        lexicon: The index, or its name, whose load the mentions lead to. By default WordNet 3.0.
        database: A connection to share. By default it makes its own.
    """

    def __init__(
        self,
        name: str = "default",
        lexicon: str | Lexicon | None = None,
        database: Database | None = None,
    ) -> None:
        if not name.strip() or not name.isprintable():
            raise UsageError(f"{name!r} cannot name a corpus.")
        self.name, self.lexicon, self.database = name, open_lexicon(lexicon), database or Database()
        self._place = {"corpus": name, "lexicon": self.lexicon.name_in_neo4j}
        finished_load(self.database, self.lexicon.name_in_neo4j)

    def add(
        self,
        wsd: Solver,
        documents: Iterable[Document],
        *,
        jobs: int = 1,
        scheduler: str | None = None,
    ) -> Added:
        """Find the senses of documents, and store them. Each is stored whole or not at all.

        Args:
            wsd: A `Disambiguator`.
            documents: As `graphwsd.text.readers.read_documents` or `plain.from_text` makes them.
                One that has the name and the file of a stored one replaces that.
            jobs: How many worker processes to use. With 0, the input's size decides.
            scheduler: The address of a Dask scheduler, whose workers are used instead.

        Returns:
            What was stored.
        """
        closed = (
            block
            for each in documents
            for block in chain(
                (b for b in wsd.blocks([each]) if b.sentences), [Block(each.name, [], each.source)]
            )
        )
        texts = _whole(
            chain.from_iterable(map_blocks(partial(_tagged, wsd), bundles(closed), jobs, scheduler))
        )
        store = DocumentStore(self.database, **self._place)
        with bar("Adding documents") as advance:
            saved = []
            for batch in store.save_all(batches(texts)):
                saved += batch
                advance(len(batch))
        return Added(saved, store.mentions, store.unlinked)

    def documents(self) -> list[dict[str, Any]]:
        """List the documents.

        Returns:
            A row for each, in the order in which they were added, with its counts.
        """
        self._must_exist()
        return [dict(row) for row in self.database.read("corpus/list", **self._place)]

    def remove(self, documents: Sequence[str] = ()) -> int:
        """Delete documents, with their sentences, mentions and chains.

        Args:
            documents: Their names. By default the whole corpus is deleted.

        Returns:
            How many documents were deleted.
        """
        names = [row["document"] for row in self.documents()]
        for missing in {*documents} - {*names}:
            raise UsageError(
                f"The corpus {self.name!r} has no document {missing!r}; "
                "`graphwsd corpus list NAME` lists them."
            )
        self.database.write("corpus/remove", names=[*documents] or None, **self._place)
        return len({*documents} or names)

    def search(
        self, senses: str | Sequence[str], min_confidence: float = 0.0, sentences: int | None = None
    ) -> list[Annotation]:
        """Find the words that mean a synset or any kind of it, as `Disambiguator.only` does.

        Args:
            senses: Synsets or supersenses. With several, a sentence must have all of them.
            min_confidence: Less certain words are left out.
            sentences: Stop after so many sentences.

        Returns:
            Their annotations, by document and in text order.
        """
        self._must_exist()
        concepts = [
            self._concept(each) for each in ([senses] if isinstance(senses, str) else senses)
        ]
        [[rows]] = self.database.read(
            "corpus/search",
            concepts=concepts,
            least=min_confidence,
            most=sentences or 2**62,
            **self._place,
        )
        found = []
        for doc, number, text, mentions in rows:
            in_order = sorted(mentions, key=lambda mention: mention[:2])
            found += [
                Annotation(doc, number, *each).placed(self.lexicon, text) for each in in_order
            ]
        return found

    def _concept(self, given: str) -> str:
        """The server may have synsets that the index lacks."""
        try:
            return synset_name(self.database, self._place["lexicon"], given)
        except UsageError:
            found = concept(self.lexicon, given)
            return (
                found
                if isinstance(found, str)
                else synset_name(self.database, self._place["lexicon"], found.id)
            )

    def _must_exist(self) -> None:
        names = [name for [name] in self.database.read("corpus/names", **self._place)]
        if self.name not in names:
            raise unknown("corpus", self.name, names)


def corpora(database: Database, lexicon: str) -> list[dict[str, Any]]:
    """Return a row of counts for each corpus of a loaded lexicon."""
    finished_load(database, lexicon)
    documents = database.read("corpus/list", corpus=None, lexicon=lexicon)
    return [
        {"corpus": name, "documents": len(rows)}
        | {kind: sum(row[kind] for row in rows) for kind in ("sentences", "mentions", "chains")}
        for name, group in groupby(documents, lambda row: row["corpus"])
        for rows in [list(group)]
    ]


def _tagged(wsd: Solver, bundle: Block) -> list[tuple[TaggedText, Sequence[str]]]:
    return [
        (text_of(block.doc, block.source, block.sentences, annotations), notes)
        for block, (annotations, notes) in zip(
            bundle.parts, wsd.annotate_parts(bundle), strict=True
        )
    ]


def _whole(parts: Iterable[tuple[TaggedText, Sequence[str]]]) -> Iterator[TaggedText]:
    """Join the blocks of each document. One without sentences closes it."""
    sentences: list[Any] = []
    for part, notes in parts:
        warned([], notes)
        sentences += part.sentences
        if not part.sentences:
            yield part._replace(sentences=sentences)
            sentences = []


def batches(texts: Iterable[TaggedText]) -> Iterator[list[TaggedText]]:
    """Yield whole documents, as many as one transaction takes."""
    batch, size = [], 0
    for text in texts:
        batch.append(text)
        size += sum(1 + len(mentions) for *_, mentions in text.sentences)
        if size >= _BATCH:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch

"""The way in: text to annotations, by any method."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Sized
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from graphwsd.answers.annotation import Annotation
from graphwsd.answers.solver import Answered, Solver, warned
from graphwsd.base.errors import UsageError
from graphwsd.text.document import Block, Document, bundles
from graphwsd.text.readers import Layout, read_documents
from graphwsd.text.readers.plain import from_text, from_tokens
from graphwsd.workers.mapping import map_blocks

if TYPE_CHECKING:
    from graphwsd.explanation import Explanation
    from graphwsd.output.shards import Job

_LONGEST_TOKEN = 6  # words, in a token that is a multiword
#: Raw text, the tokens of a sentence, or those of several.
Text = str | Sequence[str] | Sequence[Sequence[str]]


class Disambiguator(Solver):
    """Finds the sense in which each content word of an English text is used.

    Make one and keep it, since it opens the index and the method's files. It is safe to share
    between threads, and it pickles as its settings.

    Args:
        method: A name that `graphwsd methods` lists, `"file.py:function"`, a `Method` class or a
            graph measure. By default `ppr`, or `degree` with `store="neo4j"`.
        lexicon: An index's name or an open `Lexicon`. By default WordNet 3.0.
        edits: A file of your own words, senses, edges and notes. By default the one that the
            variable `GRAPHWSD_EDITS` names; `""` is none.
        about: Words that say what the texts are about, such as `"software, printers"`.
        store: Where edges are read: `"mirror"`, the index on disk, or `"neo4j"`, the live server.
        edges: Files of edges to add to the network.
        relations: The relations to walk, such as `"hypernym,antonym"`. By default all.
        prior: Whether the method may use how common each sense is.
        pins: Words whose sense is fixed, such as `{"bat": "bat.n.05"}`.
        model: A trained `Model`, or the file of one.
        top: How many ranked senses each annotation lists as its `alternatives`.
        min_confidence: Words whose answer is less certain than this are left out.
        seed: For random draws and searches.
        **options: The method's own options, which `graphwsd methods NAME` lists.

    Raises:
        GraphwsdError: If a name, an option or a file is wrong. The message says how to fix it.

    Example:
        >>> wsd = Disambiguator()
        >>> [word.synset for word in wsd.disambiguate("We fished from the bank of the river.")]
        ['fish.v.02', 'bank.n.01', 'river.n.01']
    """

    def disambiguate(self, text: Text, doc: str = "") -> list[Annotation]:
        """Find the senses of one document.

        Args:
            text: Raw English of any length; or the tokens of a sentence; or a list of tokens for
                each sentence. With tokens, offsets count as if single spaces joined them.
            doc: A name for it, which each annotation carries.

        Returns:
            An annotation for each word or multiword that has a sense, in text order.
        """
        return list(self.stream([_document(text, doc)]))

    def sense(
        self, text: Text, word: str, start: int | None = None, pos: str | None = None
    ) -> Annotation | None:
        """Find the sense of one word in a text.

        Args:
            text: As `disambiguate` takes it.
            word: Its form or lemma.
            start: The offset of the occurrence that is meant. By default it is the first.
            pos: Its part of speech, if you know it: `n`, `v`, `a` or `r`.

        Returns:
            Its annotation, or `None` if it gets no sense there, as a name does.

        Raises:
            GraphwsdError: If the text lacks the word, or the word that part of speech.

        Example:
            >>> Disambiguator().sense("They saw her duck.", "duck", pos="v").synset
            'duck.v.01'
        """
        from graphwsd.answers.occurrence import sense_of

        return sense_of(self, _document(text, ""), word, start, pos)

    def pipe(
        self,
        texts: Iterable[Text | tuple[object, Text]],
        *,
        jobs: int = 1,
        scheduler: str | None = None,
    ) -> Iterator[list[Annotation]]:
        """Find the senses of many documents, as they arrive.

        Args:
            texts: The documents, as `disambiguate` takes them. Each one's `doc` is its number,
                from 0, unless it comes in a tuple `(id, text)`. Short texts are several times as
                fast in a list as from an iterator, whose texts are answered one by one.
            jobs: How many worker processes to use. With 0, the input's size decides.
            scheduler: The address of a Dask scheduler, whose workers are used instead.

        Returns:
            One list of annotations for each text, in order.
        """
        if isinstance(texts, str):
            raise TypeError("pipe takes many texts; for one, call disambiguate.")
        texts = texts.items() if isinstance(texts, Mapping) else texts
        named = (
            each if isinstance(each, tuple) and len(each) == 2 else (number, each)
            for number, each in enumerate(texts)
        )
        documents = (_document(text, str(name)) for name, text in named)
        # An empty block closes each document, so that a text without words has its list too.
        closed = (b for d in documents for b in (*self.blocks([d]), Block(d.name, [])))
        # The next of a stream of texts may wait for the answer to this one.
        work = bundles(closed) if isinstance(texts, Sized) or jobs != 1 or scheduler else closed
        annotations: list[Annotation] = []
        for found in chain.from_iterable(
            map_blocks(self._annotate_or_close, work, jobs, scheduler)
        ):
            if found is None:
                yield annotations
                annotations = []
            else:
                annotations += warned(*found)

    def explain(self, text: str, word: str | Sequence[str] = ()) -> "Explanation":
        """Show why each sense won.

        Args:
            text: Raw English.
            word: The forms or lemmas to explain. By default every word.

        Returns:
            The candidates and their evidence, to print, to save or to display in a notebook.
        """
        from graphwsd.explanation import explain

        return explain(self, text, word)

    def read(
        self,
        path: str | Path,
        format: str | None = None,
        *,
        text_field: str | None = None,
        id_field: str | None = None,
        jobs: int = 1,
        scheduler: str | None = None,
    ) -> Iterator[Annotation]:
        """Find the senses of a file, or of all files under a folder, while reading it.

        Args:
            path: The file or folder.
            format: An input format, such as `"csv"`. By default each file's ending decides.
            text_field: In CSV and JSON, the field that has the text. By default `text`.
            id_field: The field that names each document. By default `id`.
            jobs: How many worker processes to use. With 0, the input's size decides.
            scheduler: The address of a Dask scheduler, whose workers are used instead.

        Returns:
            The annotations of all documents, in order.
        """
        documents = read_documents(path, Layout(format, text_field, id_field))
        return self.stream(documents, jobs=jobs, scheduler=scheduler)

    def stream(
        self, documents: Iterable[Document], *, jobs: int = 1, scheduler: str | None = None
    ) -> Iterator[Annotation]:
        """Find the senses of documents that a reader of `graphwsd.text.readers` has made.

        Args:
            documents: The documents.
            jobs: How many worker processes to use. With 0, the input's size decides.
            scheduler: The address of a Dask scheduler, whose workers are used instead.

        Returns:
            The annotations of all documents, in order.
        """
        work = bundles(self.blocks(documents))
        for found in chain.from_iterable(map_blocks(self.annotate_parts, work, jobs, scheduler)):
            yield from warned(*found)

    def job(
        self, format: str, jobs: int = 1, scheduler: str | None = None, fields: Sequence[str] = ()
    ) -> "Job":
        """Describe a run for `graphwsd.output.shards.write_shards`.

        Args:
            format: An output format of `graphwsd disambiguate`.
            jobs: How many worker processes to use. With 0, the input's size decides.
            scheduler: The address of a Dask scheduler, whose workers are used instead.
            fields: Further attributes of each annotation to write, such as `synonyms`.

        Returns:
            What the run's answers depend on, and the functions that make and write them.
        """
        from graphwsd.answers.fingerprints import run_fingerprint
        from graphwsd.formats.annotations import output_format, rendered
        from graphwsd.output.shards import Job

        return Job(
            run_fingerprint(self) | ({"with": ",".join(fields)} if fields else {}),
            self.blocks,
            lambda blocks: rendered(self, blocks, format, jobs, scheduler, fields),
            partial(output_format(format).write, fields=fields),
        )

    def _annotate_or_close(self, bundle: Block) -> list[Answered | None]:
        found = self.annotate_parts(bundle) if bundle.sentences else [None] * len(bundle.parts)
        return [
            own if part.sentences else None for part, own in zip(bundle.parts, found, strict=True)
        ]


def _document(text: Text, name: str) -> Document:
    if isinstance(text, str):
        return from_text(text, name)
    if not isinstance(text, list | tuple):
        raise TypeError(f"A text must be a str or a list of tokens, not {type(text).__name__}.")
    sentences = text if text and all(isinstance(each, list | tuple) for each in text) else [text]
    for token in (token for sentence in sentences for token in sentence):
        if not isinstance(token, str):
            raise TypeError(f"A list of tokens must hold only str, not {type(token).__name__}.")
        if len(parts := token.split()) > _LONGEST_TOKEN or (parts[2:] and token[-1] in ".!?"):
            raise UsageError(
                f"{token[:40]!r} is text, but a list is taken for tokens. "
                "Give several texts to pipe, each by itself or in a tuple (id, text)."
            )
    return from_tokens(sentences, name)

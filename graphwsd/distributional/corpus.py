"""Files and texts as a stream of numbered units."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from io import TextIOWrapper
from itertools import chain, groupby
from pathlib import Path
from typing import NamedTuple, cast

from graphwsd.base.arrays import Ints
from graphwsd.base.errors import InputError
from graphwsd.base.files import files_in, open_text
from graphwsd.distributional import units
from graphwsd.distributional.dependencies import UNPARSED, Parse
from graphwsd.distributional.forms import CHUNK, Forms
from graphwsd.distributional.vocabulary import BREAKS, DOCUMENT, PARAGRAPH, SENTENCE, Vocabulary
from graphwsd.text import readers
from graphwsd.text.document import BLOCK_TOKENS, Block, Document, blocks
from graphwsd.workers.mapping import map_blocks

#: Gives a unit for each token of each sentence, `""` for none. It may analyse the block.
Labeller = Callable[[Block], list[list[str]]]

_TAGGED = ("conllu", "wsd-xml", "ukb")
_END = f" {BREAKS[DOCUMENT]} "


class Parsed(NamedTuple):
    """What dependency contexts take from a block. Each pair is two consecutive strings."""

    units: list[str]
    links: list[str]  #: a unit and its context
    coordinated: list[str]


class _File(NamedTuple):
    path: Path
    layout: readers.Layout
    in_folder: bool

    @property
    def format(self) -> str:
        return self.layout.format_of(self.path)


@dataclass
class CorpusText:
    """Files or folders, then texts, each of which is a document. It can be read once."""

    paths: Iterable[str | Path] = ()
    texts: Iterable[str] = ()
    format: readers.InputFormat = None
    labeller: Labeller | None = None  #: without one, the units are forms
    block_tokens: int | None = BLOCK_TOKENS
    jobs: int = 1
    vocabulary: Vocabulary = field(default_factory=Vocabulary)

    def __post_init__(self) -> None:
        layout = readers.Layout.of(self.format)
        self._files = [
            _File(file, layout, Path(path) != file)
            for path in self.paths
            for file in files_in(path)
        ]

    def numbers(self) -> Iterator[Ints]:
        """The units and breaks, in pieces that may end anywhere."""
        if self.labeller:
            yield from self._labelled(self._documents(), self.labeller)
            return
        forms = Forms(self.vocabulary)
        for raw, files in groupby(self._files, lambda file: file.format not in _TAGGED):
            if raw:
                yield from forms.read(piece for file in files for piece in _pieces(file))
            else:
                documents = (d for file in files for d in readers.read_file(*file))
                yield from self._labelled(documents, units.forms)
        yield from forms.read(
            piece
            for text in self.texts
            for piece in (*(text[at : at + CHUNK] for at in range(0, len(text), CHUNK)), _END)
        )

    def parsed(self) -> Iterator[Parsed]:
        for file in self._files:
            if file.format != "conllu":
                raise InputError(file.path, None, f"this is read as {file.format}, and {UNPARSED}")
        work = partial(_parsed, self.labeller or units.forms)
        return map_blocks(work, blocks(self._documents(), self.block_tokens), self.jobs)

    def _documents(self) -> Iterator[Document]:
        from graphwsd.text.readers.plain import from_text

        from_files = (d for file in self._files for d in readers.read_file(*file))
        return chain(from_files, (from_text(text, "the text") for text in self.texts))

    def _labelled(self, documents: Iterable[Document], labeller: Labeller) -> Iterator[Ints]:
        # An empty block closes each document.
        closed = (b for d in documents for b in (*blocks([d], self.block_tokens), Block("", [])))
        held: list[str] = []
        current = 0
        for sentences in map_blocks(partial(_sentences, labeller), closed, self.jobs):
            for paragraph, found in sentences:
                held += [BREAKS[SENTENCE if paragraph == current else PARAGRAPH], *found]
                current = paragraph
            if not sentences:
                held.append(BREAKS[DOCUMENT])
            if len(held) >= CHUNK // 8:
                yield self.vocabulary.numbers(held)
                held = []
        yield self.vocabulary.numbers(held)


def _pieces(file: _File) -> Iterator[str]:
    """A raw file's text, with its documents' ends marked."""
    format, piece = file.format, ""
    if format not in ("text", "lines"):
        for document in readers.read_file(*file):
            current = 0
            for sentence in document.sentences:
                kind = SENTENCE if sentence.paragraph == current else PARAGRAPH
                yield f" {BREAKS[kind]}{sentence.prose}"
                current = sentence.paragraph
            yield _END
        return
    with readers.skipping_what_is_not_text(file.in_folder), open_text(file.path) as text:
        cast(TextIOWrapper, text).reconfigure(newline=None)
        for piece in iter(partial(text.read, CHUNK), ""):
            yield piece.replace("\n", _END) if format == "lines" else piece
    if format != "lines" or not piece.endswith("\n"):
        yield _END


def _sentences(labeller: Labeller, block: Block) -> list[tuple[int, list[str]]]:
    labels = labeller(block) if block.sentences else []
    return [
        (sentence.paragraph, list(filter(None, found)))
        for sentence, found in zip(block.sentences, labels, strict=True)
    ]


def _parsed(labeller: Labeller, block: Block) -> Parsed:
    parsed = Parsed([], [], [])
    for sentence, found in zip(block.sentences, labeller(block), strict=True):
        parse = Parse(sentence, block.doc)
        parsed.units.extend(filter(None, found))
        for word, context in parse.contexts():
            if unit := found[word]:
                parsed.links.extend((unit, context))
        for first, second in parse.coordinated():
            if all(pair := (found[first], found[second])):
                parsed.coordinated.extend(pair)
    return parsed

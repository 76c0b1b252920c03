"""A word's occurrences in a raw corpus. Only the sentences that have the word are tagged."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from graphwsd.learning.features import Example
from graphwsd.learning.tables import ExampleRow
from graphwsd.learning.words import Finder, analysed, inflections
from graphwsd.lexicon import Lexicon
from graphwsd.text.document import Document, Sentence
from graphwsd.text.readers import InputFormat, read_documents
from graphwsd.text.readers.plain import from_text

#: A file or a folder; or several of those as `Path`s, texts as strings, or `Document`s.
Texts = str | Path | Iterable[str | Path | Document]


class Occurrence(NamedTuple):
    example: Example
    sentence: Sentence
    number: int  #: among the word's occurrences in that sentence, from 1
    document: int

    def row(self, label: str) -> ExampleRow:
        word, doc = self.example.word, self.example.doc
        return ExampleRow(" ".join(self.sentence.text.split()), word, label, doc, str(self.number))


def documents(corpus: Texts, input_format: InputFormat = None) -> Iterator[Document]:
    for number, each in enumerate([Path(corpus)] if isinstance(corpus, str | Path) else corpus):
        if isinstance(each, Path):
            yield from read_documents(each, input_format)
        else:
            yield from_text(each, str(number)) if isinstance(each, str) else each


def having(finder: Finder, documents: Iterable[Document]) -> Iterator[tuple[int, str, Sentence]]:
    """Each sentence in which `finder` finds something, after its document's number and name."""
    for number, document in enumerate(documents):
        for sentence in document.sentences:
            if finder.search(sentence.prose):
                yield number, document.name, sentence


def find_occurrences(
    word: str, documents: Iterable[Document], lexicon: Lexicon, jobs: int = 1
) -> list[Occurrence]:
    finder = Finder(inflections(word, lexicon))
    found = list(having(finder, documents))
    tagged = analysed((sentence for *_, sentence in found), lexicon, jobs)
    return [
        Occurrence(Example(word, sentence.tokens, first, stop, (), name), sentence, n, document)
        for (document, name, _), sentence in zip(found, tagged, strict=True)
        for n, (_, first, stop, whole) in enumerate(finder.matches(sentence), 1)
        if whole
    ]

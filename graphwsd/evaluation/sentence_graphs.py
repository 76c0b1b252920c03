"""From text to sentence graphs, in one call."""

import warnings
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from graphwsd.disambiguator import Disambiguator
from graphwsd.graph.sentence import SentenceGraph
from graphwsd.methods.graph_method import GraphMethod
from graphwsd.text.document import Document
from graphwsd.text.readers import read_documents
from graphwsd.text.readers.plain import from_text


def sentence_graphs(text: str, **settings: Any) -> list[SentenceGraph]:
    """A graph for each context of a text: by default for each sentence that has a content word.

    `settings` are those of `Disambiguator("degree")`, such as `length`, `relations` and `context`.
    """
    return list(_graphs([from_text(text)], settings))


def read_sentence_graphs(
    path: str | Path, format: str | None = None, **settings: Any
) -> Iterator[SentenceGraph]:
    """The same for a file in any input format, such as UKB's contexts, as it is read."""
    return _graphs(read_documents(path, format), settings)


def _graphs(documents: Iterable[Document], settings: dict[str, Any]) -> Iterator[SentenceGraph]:
    wsd = Disambiguator("degree", **settings)
    method = wsd.method
    assert isinstance(method, GraphMethod)
    for problem in map(wsd.problem, wsd.blocks(documents)):
        for context in method.contexts(problem, problem.target):
            graph = method.graph_of(problem, context)
            for note in method.limits(graph):
                warnings.warn(note, stacklevel=3)
            yield graph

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
    """Make the graphs on which the graph measures choose senses.

    Args:
        text: Raw English.
        **settings: Arguments of `Disambiguator("degree")`, such as `length`, `relations` and
            `context`.

    Returns:
        A graph for each context: by default for each sentence that has a content word.

    Example:
        >>> list(sentence_graphs("Cats drink milk.")[0].senses)
        ['cat.n', 'drink.v', 'milk.n']
    """
    return list(_graphs([from_text(text)], settings))


def read_sentence_graphs(
    path: str | Path, format: str | None = None, **settings: Any
) -> Iterator[SentenceGraph]:
    """Make the graphs of `sentence_graphs` for a file, while reading it.

    Args:
        path: A file or a folder.
        format: Its input format, such as `ukb`. By default each file's ending decides.
        **settings: Arguments of `Disambiguator("degree")`, such as `length`, `relations` and
            `context`.

    Returns:
        The graphs, one at a time.
    """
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

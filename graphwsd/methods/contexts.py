"""Which words a graph method reads together: a sentence, a window or the document."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from graphwsd.base.arrays import Bools, Ints
from graphwsd.methods.base import Method, option
from graphwsd.methods.problem import Problem

CONTEXTS = ("sentence", "window", "document")
CONTEXT_HELP = "The words read together: sentence, window or document."


class Context(NamedTuple):
    terms: list[int]  #: one term for each of its words, in text order
    asked: list[int]  #: the terms that it answers

    def words(self, problem: Problem) -> dict[str, Ints]:
        """Each word, such as `bank.n`, with its candidate synsets."""
        start, names = problem.start, problem.lexicon.words
        return {
            names[problem.terms[term].word]: problem.synset[start[term] : start[term + 1]]
            for term in self.terms
        }


@dataclass(kw_only=True)
class ContextMethod(Method):
    context: str = option("sentence", CONTEXT_HELP, choices=CONTEXTS)
    window: int = option(10, "With context=window: the content words on each side.", minimum=1)
    words: str = option(
        "all",
        "The context is all content words, or only the targets of pre-tagged input.",
        choices=("all", "targets"),
    )

    @property
    def whole_document(self) -> bool:  # type: ignore[override]
        return self.context != "sentence"

    def contexts(self, problem: Problem, asked: Bools) -> Iterator[Context]:
        """The contexts of the `asked` terms, in text order."""
        members = np.flatnonzero(problem.target | (self.words == "all") | asked)
        places = np.flatnonzero(asked[members])
        if self.context == "window":
            first, stop = np.maximum(places - self.window, 0), places + self.window + 1
        else:
            unit = problem.sentence[members] * (self.context == "sentence")
            first, stop = (unit.searchsorted(unit[places], side) for side in ("left", "right"))
        groups: dict[tuple[int, int], list[int]] = {}
        bounds = zip(first.tolist(), np.minimum(stop, len(members)).tolist(), strict=True)
        for span, term in zip(bounds, members[places].tolist(), strict=True):
            groups.setdefault(span, []).append(term)
        for (begin, end), terms in groups.items():
            mention: dict[int, int] = {}
            for term in members[begin:end].tolist():
                mention.setdefault(problem.terms[term].word, term)
            yield Context(list(mention.values()), terms)

    def context_of(self, problem: Problem, term: int) -> Context:
        return next(self.contexts(problem, np.arange(len(problem.terms)) == term))

"""Methods that use a model from `graphwsd train` or `graphwsd bootstrap`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar

import numpy as np

from graphwsd.base.arrays import Bools, Floats, Ints, owners, starts
from graphwsd.base.errors import UsageError
from graphwsd.learning.dataset import GONE, OWN
from graphwsd.learning.features import Example
from graphwsd.learning.marking import Marker
from graphwsd.learning.model import Model
from graphwsd.learning.rules import CORPUS_LESK, DECISION_LIST, NAIVE_BAYES, Prediction
from graphwsd.methods.base import Method, Reason, Scores
from graphwsd.methods.ppr import Ppr
from graphwsd.methods.problem import Problem
from graphwsd.text.document import Block, Sentence


@dataclass(kw_only=True)
class Trained(Method):
    """Whatever model --model names. Words that it has not seen fall back to ppr."""

    others: Method | None = None  #: answers the other words in place of ppr

    fitted_on = "your examples"
    takes_model = True
    trained_as: ClassVar[str | None] = None

    def __post_init__(self) -> None:
        if self.model is None:
            raise UsageError(
                f"This method needs --model FILE. Make one with `graphwsd train DATA "
                f"-m {self.trained_as or NAIVE_BAYES} -o FILE`; `evaluate` also takes --folds N."
            )
        trained = self.model if isinstance(self.model, Model) else Model.open(self.model)
        self.trained = trained.on(self.source.lexicon, str(self.model))
        if self.trained_as not in (None, self.trained.method):
            raise UsageError(
                f"{self.model} is a {self.trained.method} model, not {self.trained_as}; "
                "leave out --method."
            )
        self.marker = Marker(self.trained.forms, self.source.lexicon)
        self.source = self.mirror  # the fallback needs the whole network

    @cached_property
    def fallback(self) -> Method:
        return self.others or Ppr(source=self.source, prior=self.prior, seed=self.seed)

    def roles(self, sentences: Sequence[Sentence]) -> Floats | None:
        return self.others.roles(sentences) if self.others else None

    def mark(self, block: Block) -> Block:
        for sentence in block.sentences:
            self.marker.mark(sentence)
        return block

    def score(self, problem: Problem) -> Scores:
        examples = self._examples(problem)
        terms = np.array(list(examples), np.int64)
        fallback = np.ones(len(problem.terms), bool)
        fallback[terms] = False
        values, chances = np.zeros((2, len(problem.sense)))
        chances[problem.start[:-1]] = fallback  # for the terms with one candidate
        notes: Sequence[str] = ()
        if (fallback & problem.undecided).any():
            real = self._real(problem)
            scores, rows = self.fallback.score(_only(problem, real)), real[problem.owner]
            values[rows], chances[rows], notes = scores.values, scores.probabilities, scores.notes
            values, chances = np.where(fallback[problem.owner], [values, chances], 0)

        found = self.trained.predict(list(examples.values()), prior=self.prior)
        candidate = self._candidates(problem, terms, found)
        answers = (found.score if found.probability is None else found.probability)[candidate >= 0]
        values[candidate[candidate >= 0]] = chances[candidate[candidate >= 0]] = answers
        fallback[terms] = ~found.informed

        own = {term: e.word for term, e in examples.items() if e.word in self.trained.forms}
        values[problem.start[list(own)]] = 1  # so that their idle candidates are not taken as tied
        ranked = self.trained.ranked(found) if own else []
        labels = {term: each for term, each in zip(examples, ranked, strict=False) if term in own}
        probabilities = None if found.probability is None else chances
        return Scores(values, probabilities, fallback, labels, own, notes)

    def explain(self, problem: Problem, term: int) -> list[Reason]:
        example = self._examples(problem).get(term)
        if example is None:
            return self._explain_fallback(problem, term)
        found = self.trained.predict([example], prior=self.prior)
        about = self._candidates(problem, np.array([term]), found)[found.ranking()].tolist()
        return [
            Reason(place if about[place] == OWN else about[place], weight, text)
            for place, reasons in enumerate(self.trained.reasons(found))
            for weight, text in reasons
            if about[place] != GONE
        ]

    def _explain_fallback(self, problem: Problem, term: int) -> list[Reason]:
        real = self._real(problem)
        terms, candidates = np.flatnonzero(real), np.flatnonzero(real[problem.owner])
        return [
            reason._replace(
                candidate=int(candidates[reason.candidate]),
                term=None if reason.term is None else int(terms[reason.term]),
            )
            for reason in self.fallback.explain(_only(problem, real), int(terms.searchsorted(term)))
        ]

    def _examples(self, problem: Problem) -> dict[int, Example]:
        """The targets that the model answers."""
        examples, words = {}, problem.lexicon.words
        undecided = problem.undecided.tolist()
        for sentence, terms in zip(problem.block.sentences, problem.sentence_terms(), strict=True):
            own = self.marker.find(sentence)
            for place in terms:
                term = problem.terms[place]
                if term.token in own:
                    word, stop = own[term.token]
                elif undecided[place] and (word := words[term.word]) not in self.trained.forms:
                    stop = sentence.stop_of(term)
                else:
                    continue
                if term.target and word in self.trained.inventory.positions:
                    examples[place] = Example(word, sentence.tokens, term.token, stop)
        return {place: example for place, example in examples.items() if not problem.pinned[place]}

    def _candidates(self, problem: Problem, terms: Ints, found: Prediction) -> Ints:
        """The problem's candidate for each choice, or else `OWN` or `GONE`."""
        sense, term = self.trained.inventory.sense[found.label], terms[owners(found.start)]
        first = problem.start[term]
        return np.where(sense < 0, sense, first + sense - problem.sense[first])

    def _real(self, problem: Problem) -> Bools:
        """The terms that are words of the lexicon, and so are context for ppr."""
        return np.array([not self.marker.stands_in(term) for term in problem.terms], bool)


def _only(problem: Problem, kept: Bools) -> Problem:
    if kept.all():
        return problem
    candidates = kept[problem.owner]
    return replace(
        problem,
        terms=[term for term, keep in zip(problem.terms, kept, strict=True) if keep],
        start=starts(np.diff(problem.start)[kept]),
        **{
            n: getattr(problem, n)[kept]
            for n in ("word", "sentence", "position", "target", "pinned")
        },
        **{name: getattr(problem, name)[candidates] for name in ("sense", "count", "rank")},
    )


@dataclass(kw_only=True)
class NaiveBayes(Trained):
    """Naive Bayes over nearby words and tags, and a bag of words. Needs --model or --folds."""

    trained_as = NAIVE_BAYES


@dataclass(kw_only=True)
class DecisionList(Trained):
    """The one most reliable collocation decides. Needs --model or --folds."""

    trained_as = DECISION_LIST


@dataclass(kw_only=True)
class CorpusLesk(Trained):
    """IDF-weighted overlap with a sense's gloss and tagged sentences. Needs --model or --folds."""

    trained_as = CORPUS_LESK

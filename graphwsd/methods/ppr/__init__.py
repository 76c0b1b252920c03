"""The default method: a log-linear model over the prior and the evidence of `evidence.py` and
`usage.py`."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import ClassVar, NamedTuple

import numpy as np

from graphwsd.base.arrays import Bools, Floats, softmax
from graphwsd.base.storage import SHIPPED
from graphwsd.graph.network import Network
from graphwsd.graph.signatures import Signatures
from graphwsd.lexicon.relations import GLOSS, USAGE, WORDNET
from graphwsd.methods.base import Method, Reason, Scores
from graphwsd.methods.own_phrases import WEIGHTS as OWN_WEIGHTS
from graphwsd.methods.own_phrases import OwnPhrases
from graphwsd.methods.ppr.context import BlockTable
from graphwsd.methods.ppr.evidence import (
    WIDTH,
    WIDTH_WITH_NOTES,
    Signal,
    added_evidence,
    graph_evidence,
    vector_evidence,
)
from graphwsd.methods.ppr.usage import LentNotes, OwnNotes
from graphwsd.methods.problem import Problem
from graphwsd.usage.edges import without_usage_edges
from graphwsd.usage.notes import UsageNotes
from graphwsd.usage.profiles import Profiles
from graphwsd.usage.traits import Traits
from graphwsd.usage.wording import Wording
from graphwsd.vectors.synsets import SynsetVectors

WEIGHTS = SHIPPED / "weights.json"
MAX_CELLS = 10_000_000  #: of a table of senses by words

Weights = Mapping[str, float]


class Features(NamedTuple):
    context: BlockTable
    evidence: dict[str, Signal]
    values: dict[str, Floats]  #: by name, each feature of the live candidates
    heard: Bools  #: for each term, whether its context says anything


@dataclass(kw_only=True)
class Ppr(Method):
    """Personalised PageRank from precomputed signatures, with usage notes and synset vectors."""

    fitted_on = (
        "its weights on SemCor, semeval2007 and model-labelled text; WordNet's counts; "
        "notes written by a model that may have met the public test sets"
    )
    reads_notes: ClassVar[bool] = True
    weighs_own_phrases = takes_bundles = True

    def __post_init__(self) -> None:
        mirror = self.mirror
        self.traits = Traits.of(mirror.lexicon)
        # The vectors are made from the glosses, so they go where the gloss links are not wanted.
        wanted = mirror.chosen.allows(GLOSS) and (self.prior or not mirror.chosen.names(GLOSS))
        self.with_vectors = wanted and bool(self.vectors.coverage > 0.5)
        # The notes are read directly, so their edges would count twice.
        self.added = Network.of(without_usage_edges(mirror.given_edges), len(mirror.lexicon))
        wanted = mirror.chosen.allows(USAGE)
        self.usage = self.open_notes() if wanted and self.reads_notes else None
        self.own = OwnPhrases.of(mirror.lexicon)
        width = WIDTH_WITH_NOTES if isinstance(self.usage, OwnNotes) else WIDTH
        self._strongest = Signatures.of(mirror, width)

    def relations(self) -> frozenset[str]:
        made = {GLOSS: self.with_vectors, USAGE: self.usage}
        return super().relations().union(name for name, used in made.items() if used)

    def open_notes(self) -> OwnNotes | LentNotes | None:
        lexicon = self.mirror.lexicon
        if (notes := UsageNotes.of(lexicon)).apply:
            return OwnNotes(notes, Profiles.of(notes, prior=self.prior), Wording.of(lexicon))
        if self.with_vectors and not lexicon.sense_count.any():
            return LentNotes.of(lexicon, prior=self.prior)
        return None

    @cached_property
    def signatures(self) -> Signatures:
        return Signatures.of(self.mirror)

    @cached_property
    def vectors(self) -> SynsetVectors:
        return SynsetVectors.of(self.mirror)

    @property
    def setting(self) -> str:
        """Names the features in use; each setting has weights of its own."""
        if self.usage is None:
            return self._plain_setting
        return f"{self._plain_setting}, {'notes' if isinstance(self.usage, OwnNotes) else 'lent'}"

    @property
    def _plain_setting(self) -> str:
        terms = "vectors" if self.with_vectors else "graph"
        if self.prior and self.reads_notes and not self.mirror.lexicon.sense_count.any():
            return f"order, {terms}"
        return f"prior, {terms}" if self.prior else f"no prior, {terms}"

    def weights_of(self, setting: str) -> Weights:
        weights: Weights = json.loads(WEIGHTS.read_bytes())["ppr"][setting]
        return weights

    @cached_property
    def weights(self) -> Weights:
        return {**self.weights_of(self.setting), **OWN_WEIGHTS}

    @cached_property
    def _plain_weights(self) -> Weights:
        return {**self.weights_of(self._plain_setting), **OWN_WEIGHTS}

    def in_setting(self, problem: Problem) -> Bools:
        """The terms to which `weights` apply. A word without notes is scored as if none had."""
        if isinstance(self.usage, OwnNotes):
            return self.usage.notes.covered[problem.word]
        return np.ones(len(problem.terms), bool)

    def weights_for(self, problem: Problem, term: int) -> Weights:
        return self.weights if self.in_setting(problem)[term] else self._plain_weights

    def features(self, problem: Problem) -> Features:
        """The features of a problem that has an undecided term."""
        usage = self.usage
        prior = (usage.prior(problem) if usage else problem.prior) if self.prior else None
        context = BlockTable(problem, self.traits, prior)
        live = context.live
        own: dict[str, Floats] = {"case": context.case[live].astype(np.float32)}
        if self.prior:
            own |= {"prior": np.log(problem.prior[live]), "count": np.log1p(problem.count[live])}
            own |= usage.about_senses(context) if usage else {}
        evidence = graph_evidence(context, self._strongest)
        if self.with_vectors:
            evidence |= vector_evidence(context, self.vectors)
        if len(self.added.neighbours):
            evidence |= added_evidence(context, self.added, self._wordnet)
        values = {name: each.feature(context) for name, each in evidence.items()}
        loudness = reduce(np.add, map(np.abs, values.values()))
        heard = np.bincount(context.owner, loudness, len(problem.terms)) > 0
        strength = np.log1p(self._strongest.strength[problem.synset[live]])
        values |= own | {"strength": strength * heard[context.owner]}
        if usage:
            values |= usage.about_context(context)
            if isinstance(usage, OwnNotes):  # function words are context too
                heard |= usage.worded(problem, context, values)
        for name, value in self.own.features(problem, live).items() if self.own else ():
            values[name] = value
            heard[context.owner[value > 0]] = True
        return Features(context, evidence, values, heard)

    def score(self, problem: Problem) -> Scores:
        values, heard = np.zeros(len(problem.sense)), np.zeros(len(problem.terms), bool)
        for part in _parts(problem):
            found = self.features(part)
            total = _total(self.weights, found)
            if not (usual := self.in_setting(part)[found.context.owner]).all():
                total = np.where(usual, total, _total(self._plain_weights, found))
            values[found.context.live], heard = total, heard | found.heard
        return Scores(values, softmax(problem.start, values), ~heard)

    def explain(self, problem: Problem, term: int) -> list[Reason]:
        from graphwsd.methods.ppr.reasons import reasons

        if not problem.undecided[term]:
            return []
        found = problem.shared(("features", id(self)), lambda: self.features(problem))
        return reasons(self, found, term)

    @cached_property
    def walked_network(self) -> Network:
        """What the signatures walk."""
        return self.mirror.network()

    @cached_property
    def _wordnet(self) -> Network:
        return self.mirror.network(WORDNET)


def _total(weights: Weights, found: Features) -> Floats:
    terms = (weights[name] * value for name, value in found.values.items() if name in weights)
    return reduce(np.add, terms)


def _parts(problem: Problem) -> Iterator[Problem]:
    """The problem, if it has work. A pre-tagged sentence of thousands of different words would
    need gigabytes, so it comes several times, with some of its words as the targets."""
    if not problem.undecided.any():
        return
    if len(problem.sense) * len(problem.terms) <= MAX_CELLS:
        yield problem
        return
    words, first, column = np.unique(problem.word, return_index=True, return_inverse=True)
    part = (np.diff(problem.start)[first].cumsum() * len(words) // MAX_CELLS)[column]
    for each in np.unique(part[problem.undecided]):
        yield replace(problem, target=problem.target & (part == each))

"""Running several methods on the same problems, and timing each as if it ran alone."""

import os
import time
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import NamedTuple, Self, TypeVar

from graphwsd.base.progress import track
from graphwsd.disambiguator import Disambiguator
from graphwsd.methods.base import Method
from graphwsd.methods.problem import Problem
from graphwsd.text.document import Block
from graphwsd.text.gold import TaggedDocument
from graphwsd.text.keys import Keys
from graphwsd.workers.mapping import map_blocks

T = TypeVar("T")


@dataclass
class Outcome:
    """What one method gave, on a block or on a corpus."""

    keys: Keys = field(default_factory=dict)
    confidence: dict[str, float] = field(default_factory=dict)
    seconds: float = 0.0
    notes: list[str] = field(default_factory=list)

    def add(self, other: "Outcome") -> None:
        self.keys |= other.keys
        self.confidence |= other.confidence
        self.seconds += other.seconds
        self.notes += other.notes


def run(
    systems: Sequence[Disambiguator],
    corpus: Sequence[TaggedDocument],
    jobs: int = 1,
    scheduler: str | None = None,
) -> list[Outcome]:
    """Systems with the same blocks share their analysis, and with the same edges their graphs."""
    groups = defaultdict[Hashable, list[int]](list)
    for at, wsd in enumerate(systems):
        own_terms = type(wsd.method).mark is not Method.mark
        groups[(at,) if own_terms else wsd.method.whole_document].append(at)
    lexicon = systems[0].lexicon
    own_tags = {each.document.name: each.tag_counts(lexicon) for each in corpus if each.counted}
    outcomes = [Outcome() for _ in systems]
    for group in groups.values():
        work = _Work(
            [systems[at] for at in group], [id(systems[at].source) for at in group], own_tags
        )
        blocks = list(work.systems[0].blocks(each.document for each in corpus))
        for found in track(map_blocks(work, blocks, jobs, scheduler), "Evaluating", len(blocks)):
            for at, outcome in zip(group, found, strict=True):
                outcomes[at].add(outcome)
    return outcomes


class _Cost(NamedTuple):
    seconds: float  #: less those of the shared work that it asked for
    uses: set[Hashable]  #: that work's keys, at any depth


class Meter:
    """Charges shared work to every method that asks for it, not only to the first."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._costs: dict[Hashable, _Cost] = {}
        self._uses: set[Hashable] = set()
        self._building = 0.0

    def alone(self, work: Callable[[], T]) -> tuple[T, float]:
        """The result, and the seconds that it would have taken with nothing built before."""
        result, cost = self._measured(work)
        return result, cost.seconds + sum(self._costs[key].seconds for key in cost.uses)

    def build(self, key: Hashable, build: Callable[[], T]) -> T:
        result, self._costs[key] = self._measured(build)
        self._building += self._costs[key].seconds
        return result

    def use(self, key: Hashable) -> None:
        self._uses |= {key, *self._costs[key].uses}

    def _measured(self, work: Callable[[], T]) -> tuple[T, _Cost]:
        outer, self._uses = self._uses, set()
        began = self._clock() - self._building
        try:
            return work(), _Cost(self._clock() - self._building - began, self._uses)
        finally:
            self._uses = outer


@dataclass(frozen=True, eq=False)
class MeteredProblem(Problem):
    meter: Meter

    @classmethod
    def around(cls, problem: Problem, meter: Meter) -> Self:
        columns = {each.name: getattr(problem, each.name) for each in fields(problem) if each.init}
        return cls(**columns, meter=meter)

    def shared(self, key: Hashable, build: Callable[[], T]) -> T:
        result = super().shared(key, lambda: self.meter.build(key, build))
        self.meter.use(key)
        return result


@dataclass
class _Work:
    systems: list[Disambiguator]
    sources: list[int]  #: equal for systems with the same edges, which a worker opens apart
    own_tags: Mapping[str, Mapping[int, int]]
    warm_in: int = 0  #: the process in which the methods have loaded their code and data

    def __call__(self, block: Block) -> list[Outcome]:
        first = self.systems[0]
        problem = first.problem(block)
        if self.warm_in != os.getpid() and problem.undecided.any():
            self.warm_in = os.getpid()
            sentence = block.sentences[problem.sentence[problem.undecided.argmax()]]
            for wsd in self.systems:
                wsd.annotate(Block(block.doc, [sentence]))
        if problem.terms and block.doc in self.own_tags:
            problem = problem.without_counts(self.own_tags[block.doc])
        # A server's work is no part of this process's time.
        clock = time.process_time if first.settings["store"] == "mirror" else time.perf_counter
        outcomes: dict[int, Outcome] = {}
        for source in dict.fromkeys(self.sources):  # one source's graphs are in memory at a time
            metered = MeteredProblem.around(problem, Meter(clock))
            own = (at for at, each in enumerate(self.sources) if each == source)
            outcomes |= {at: _solve(self.systems[at], metered) for at in own}
        return [outcomes[at] for at in range(len(self.systems))]


def _solve(wsd: Disambiguator, problem: MeteredProblem) -> Outcome:
    scores, seconds = problem.meter.alone(lambda: wsd.score(problem))
    found = wsd.annotations(problem, scores)
    return Outcome(
        {each.instance: [each.key] for each in found},
        {each.instance: each.confidence for each in found if each.confidence is not None},
        seconds,
        [*scores.notes],
    )

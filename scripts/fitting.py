"""What the builders of weights share: the tagged problems, and conditional logistic regression.

Only SemCor, semeval2007 and the fitting part of the tuning corpus are read here. Each SemCor
document's own tags are taken out of WordNet's counts.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from benchmarks import datasets, tab_file
from graphwsd import Disambiguator, Lexicon, open_lexicon
from graphwsd.base.arrays import (
    Array,
    Bools,
    Floats,
    Ints,
    owners,
    row_argmax,
    row_sums,
    softmax,
    starts,
)
from graphwsd.graph.source import Mirror
from graphwsd.lexicon import Edges
from graphwsd.lexicon.princeton import Princeton
from graphwsd.loaders.edge_lists import read_edges
from graphwsd.methods.ppr import Ppr
from graphwsd.methods.problem import Problem
from graphwsd.text.document import BLOCK_TOKENS, blocks
from graphwsd.text.gold import TaggedDocument, read_corpus, read_semcor
from graphwsd.text.readers.semcor import semcor_files

ADDED = ("direct window", "direct nearby", "indirect window", "indirect nearby")
_EVIDENCE = ("walks", "cosine", "likeness", "direct", "indirect", "notes", "prior")


class Tagged(NamedTuple):
    problem: Problem
    gold: Bools  #: for each candidate


def held_out_files() -> list[Path]:
    """Every sixth of SemCor's fully tagged documents."""
    return semcor_files(datasets.corpus("semcor"))[3::6]


class Tuning(NamedTuple):
    """The same text twice, since users bring single sentences as often as documents."""

    name: str
    blocks: list[Tagged]
    sentences: list[Tagged]
    weight: float = 1.0  #: of each of its instances

    @classmethod
    def of(cls, name: str, documents: Sequence[TaggedDocument], lexicon: Lexicon) -> Self:
        sentences = list(tagged(documents, lexicon, 1))
        return cls(name, list(tagged(documents, lexicon)), sentences[:: 1 + len(sentences) // 1000])

    @classmethod
    def semeval2007(cls, lexicon: Lexicon) -> Self:
        documents = list(read_corpus(datasets.all_words("semeval2007"), lexicon))
        # It is small, but people labelled it, and WordNet's counts never saw it.
        return cls.of("semeval2007", documents, lexicon)._replace(weight=2.5)


def tagged(
    documents: Iterable[TaggedDocument], lexicon: Lexicon, size: int = BLOCK_TOKENS
) -> Iterator[Tagged]:
    """The blocks that have something to decide."""
    reader = Disambiguator("first-sense", lexicon=lexicon)
    for document in documents:
        counts = document.tag_counts(lexicon)
        for block in blocks([document.document], size):
            problem = reader.problem(block)
            if problem.terms and problem.undecided.any():
                problem = problem.without_counts(counts) if document.counted else problem
                keys = [document.gold.get(term.id, ()) for term in problem.terms]
                pairs = zip(problem.sense.tolist(), problem.owner.tolist(), strict=True)
                yield Tagged(
                    problem, np.array([lexicon.sense_keys[s] in keys[t] for s, t in pairs])
                )


def mirrors(lexicon: Lexicon) -> Iterator[tuple[Mirror, bool]]:
    """For each setting, a mirror with SyntagNet and whether the prior is used. SyntagNet serves
    to fit the four weights of added edges, and nothing else."""
    pairs = read_edges(datasets.data() / "syntagnet" / "collocations.yaml", open_lexicon())
    own = Princeton.of(lexicon).own_synset
    syntagnet = Edges.of_one_kind(own[pairs.source], own[pairs.target], pairs.weight, "pair", "")
    for prior in (True, False):
        for relations in (None, "wordnet"):
            yield Mirror(lexicon, relations, [syntagnet], gloss_links=prior), prior


class Table(NamedTuple):
    """Instances as ragged rows of candidates."""

    start: Ints
    gold: Bools
    features: dict[str, Floats]

    @classmethod
    def of(cls, method: Ppr, problems: Sequence[Tagged]) -> Self:
        sizes, golds, found = [], [], []
        for problem, gold in problems:
            features = method.features(problem)
            live = features.context.live
            answerable = np.add.reduceat(gold, problem.start[:-1]) > 0
            answerable &= method.in_setting(problem)
            kept = answerable[problem.owner[live]]
            sizes.append(np.diff(problem.start)[problem.undecided & answerable])
            golds.append(gold[live][kept])
            found.append({name: values[kept] for name, values in features.values.items()})
        features = {name: np.concatenate([each[name] for each in found]) for name in found[0]}
        return cls(starts(np.concatenate(sizes)), np.concatenate(golds), features)

    def scores(self, weights: Mapping[str, float]) -> Floats:
        return sum(
            weights.get(name, 0.0) * each.astype(float) for name, each in self.features.items()
        )

    def report(self, weights: Mapping[str, float]) -> str:
        """Accuracy on the ambiguous instances, and the mean negative log likelihood."""
        scores = self.scores(weights)
        best = row_argmax(self.start, scores)
        likelihood = np.add.reduceat(softmax(self.start, scores) * self.gold, self.start[:-1])
        return f"{100 * self.gold[best].mean():.2f}% {-np.log(likelihood).mean():.4f}"


def residuals(start: Ints, scores: Floats, gold: Bools) -> tuple[Floats, Floats]:
    """The probabilities, and the gradient of the negative log likelihood by the scores."""
    probabilities = softmax(start, scores)
    wanted = (probabilities + 1e-12) * gold
    return probabilities, probabilities - wanted / row_sums(start, wanted)


def tune(method: Ppr, sets: Sequence[Tuning], ridge: float = 1.0) -> dict[str, float]:
    """A method's weights, with a report. The last of `sets` is semeval2007.

    The weights of added edges are fitted on top of the others, so that an edge changes nothing
    far from it, and on semeval2007 alone: SemCor has few of SyntagNet's pairs.
    """
    tables = [(Table.of(method, each.blocks), Table.of(method, each.sentences)) for each in sets]
    names = [name for name in tables[0][0].features if name not in ADDED]
    parts = [(t, each.weight) for pair, each in zip(tables, sets, strict=True) for t in pair]
    own = _fit(parts, names, {}, ridge)
    weights = own | _fit([(tables[-1][0], 1.0)], list(ADDED), own, 10) | {"insistence": 1.0}
    for each, (table, _) in zip(sets, tables, strict=True):
        figures = f"{table.report(own)}, with SyntagNet {table.report(weights)}"
        print(f"{type(method).__name__} ({method.setting}) on {each.name}: {figures}", flush=True)
    return weights


def tune_each_setting(
    make: Callable[..., Ppr], today: Sequence[TaggedDocument], files: Sequence[Path]
) -> dict[str, dict[str, float]]:
    """The weights of `ppr`, or of a method like it, by setting. `today` is of the tuning corpus."""
    english, weights = open_lexicon(), {}
    semcor = Tuning.of("SemCor", [read_semcor(file, english) for file in files], english)
    semeval = Tuning.semeval2007(english)
    # In SemCor the old counts are right by construction, so it must not outweigh today's text.
    sets = [Tuning.of("the tuning corpus", today, english), semcor._replace(weight=0.3), semeval]
    for method in _each_setting(make, english):
        # The weights for WordNet alone owe nothing to a model's labels.
        own = sets if method.usage or method.with_vectors else [semcor, semeval]
        weights[method.setting] = tune(method, own)

    foreign = tab_file.as_tab_file(english)
    sets = [
        Tuning.of(name, list(tab_file.rekeyed(documents, english)), foreign)
        for name, documents in {
            "the tuning corpus": today,
            "semeval2007": read_corpus(datasets.all_words("semeval2007"), english),
        }.items()
    ]
    sets[-1] = sets[-1]._replace(weight=semeval.weight)
    for method in _each_setting(make, foreign):
        if method.setting not in weights:
            weights[method.setting] = tune(method, sets)
    return weights


def _each_setting(make: Callable[..., Ppr], lexicon: Lexicon) -> Iterator[Ppr]:
    for mirror, prior in mirrors(lexicon):
        method = make(source=mirror, prior=prior)
        for usage in (method.open_notes(), None):
            method.usage = usage
            yield method


def _fit(
    tables: Sequence[tuple[Table, float]],
    names: list[str],
    fixed: Mapping[str, float],
    ridge: float,
) -> dict[str, float]:
    """A related word or an early place must never count against a sense, so such a weight is 0."""
    weights = _newton(tables, names, fixed, ridge)
    worst = min((name for name in names if name.split()[0] in _EVIDENCE), key=weights.__getitem__)
    if weights[worst] < 0:
        return _fit(tables, [name for name in names if name != worst], fixed, ridge) | {worst: 0.0}
    return {name: round(weight, 3) for name, weight in weights.items()}


def _newton(
    tables: Sequence[tuple[Table, float]],
    names: list[str],
    fixed: Mapping[str, float],
    ridge: float,
) -> dict[str, float]:
    parts: list[tuple[Table, float, Array, Floats]] = [
        (table, factor, np.column_stack([table.features[n] for n in names]), table.scores(fixed))
        for table, factor in tables
    ]
    # The penalty is on each weight times its feature's spread among the candidates of a word.
    table, _, x, _ = parts[0]
    spread = (x - row_sums(table.start, x) / np.diff(table.start)[owners(table.start), None]).var(0)
    penalty = np.diag(ridge * spread + 1e-3)
    weights = np.zeros(len(names))
    for step in range(12):
        gradient, curvature = penalty @ weights, penalty.copy()
        for table, factor, x, offset in parts:
            probabilities, errors = residuals(table.start, offset + x @ weights, table.gold)
            weighted = x * probabilities[:, None]
            means = np.add.reduceat(weighted, table.start[:-1])
            gradient += factor * (errors @ x)
            curvature += factor * (weighted.T @ x - means.T @ means)
        weights -= np.linalg.solve(curvature, gradient) * min(1, 0.4 + 0.2 * step)
    return dict(zip(names, weights.tolist(), strict=True))

"""What a space knows of lexical relations, measured against the wordnet's own pairs."""

from collections.abc import Iterator
from itertools import combinations
from operator import attrgetter
from typing import Any

import numpy as np

from graphwsd.base.arrays import Floats
from graphwsd.base.errors import GraphwsdError
from graphwsd.distributional.relations import ANTONYM_RATE, contrast, direction
from graphwsd.distributional.space import Space
from graphwsd.lexicon import Lexicon
from graphwsd.lexicon.edges import NO_SENSE
from graphwsd.output.rows import Row
from graphwsd.similarity.pairs import ranks

Pairs = list[tuple[int, int]]


class RelationTests:
    """Pairs of a space's units that the wordnet relates; up to `sample` of each kind, drawn by
    `seed`. Only units seen `min_count` times take part, and a form or lemma only in its first
    sense of each part of speech, since that is what its contexts mostly show."""

    def __init__(
        self, space: Space, lexicon: Lexicon, min_count: int = 50, sample: int = 2000, seed: int = 0
    ) -> None:
        self.space = space
        [self._frequency] = space.counted("frequency")
        rows = np.flatnonzero(self._frequency >= min_count).tolist()
        of_sense = {
            sense.index: row
            for row in rows
            for sense in space.senses(row, lexicon)
            if sense.number == 1 or space.meta["units"] == "senses"
        }
        members: dict[int, list[int]] = {}
        for sense, row in of_sense.items():
            members.setdefault(int(lexicon.sense_synset[sense]), []).append(row)

        opposite, upward = (lexicon.edges.only({name}) for name in ("antonym", "hypernym"))
        opposite = opposite[opposite.source_sense != NO_SENSE]
        senses = zip(opposite.source_sense.tolist(), opposite.target_sense.tolist(), strict=True)
        antonyms = _unordered(
            (of_sense[a], of_sense[b]) for a, b in senses if {a, b} <= of_sense.keys()
        )
        synonyms = _unordered(pair for each in members.values() for pair in combinations(each, 2))
        hyponyms = {
            (narrow, broad)
            for a, b in zip(upward.source.tolist(), upward.target.tolist(), strict=True)
            for narrow in members.get(a, ())
            for broad in members.get(b, ())
        }
        random = np.random.default_rng(seed)
        known = sorted(set(of_sense.values()))
        kinds = {
            "synonyms": synonyms - antonyms,
            "antonyms": antonyms,
            "hyponyms": {(a, b) for a, b in hyponyms if (b, a) not in hyponyms},
            "random": _unordered(random.choice(known, (sample, 2)).tolist() if known else []),
        }
        if not any(kinds[kind] for kind in ("synonyms", "antonyms", "hyponyms")):
            raise GraphwsdError(
                f"The wordnet relates no two of the {len(rows):,} units that were seen "
                f"{min_count} times. Lower --min-count, or build the space from more text."
            )
        self.pairs: dict[str, Pairs] = {
            kind: [(a, b) for a, b in random.permutation(sorted(pairs))[:sample].tolist()]
            for kind, pairs in kinds.items()
        }

    def similarities(self, measure: str = "cosine") -> list[Row]:
        """How similar the pairs of each relation are: the mean and the quartiles."""
        rows: list[Row] = []
        for kind, pairs in self.pairs.items():
            if values := [self.space.against(a, np.array([b]), measure)[0] for a, b in pairs]:
                figures = [np.mean(values), *np.quantile(values, [0.25, 0.5, 0.75])]
                named = zip(("mean", "lower", "median", "upper"), figures, strict=True)
                row = {"relation": kind, "pairs": len(pairs)}
                rows.append(row | {name: float(f"{value:.3g}") for name, value in named})
        return rows

    def accuracies(self) -> list[Row]:
        """Each heuristic beside a simpler one, and beside chance. All figures are in percent."""
        return [*self._antonymy(), *self._hyponymy()]

    def _antonymy(self) -> Iterator[Row]:
        """The accuracy is the mean of the two classes', so chance is 50 whatever their sizes."""
        figures = attrgetter("similarity", "rate")
        opposite, same = (
            np.array([figures(contrast(self.space, *pair)) for pair in self.pairs[kind]])
            for kind in ("antonyms", "synonyms")
        )
        if not (len(opposite) and len(same)):
            return
        middle = np.median(np.concatenate([opposite, same])[:, 0])
        for by, column, threshold in (("coordination", 1, ANTONYM_RATE), ("cosine", 0, middle)):
            yes, no = opposite[:, column], same[:, column]
            accuracy = ((yes >= threshold).mean() + (no < threshold).mean()) / 2
            yield _row("antonym or synonym", by, len(yes) + len(no), accuracy, _auc(yes, no))

    def _hyponymy(self) -> Iterator[Row]:
        if not (pairs := self.pairs["hyponyms"]):
            return
        verdicts = [(direction(self.space, a, b), self.space.units[a]) for a, b in pairs]
        by_inclusion = [
            0.5 if said.inclusion == said.reverse else said.hyponym == right
            for said, right in verdicts
        ]
        narrow, broad = self._frequency[np.array(pairs).T]
        by_frequency = (np.sign(broad - narrow) + 1) / 2
        for by, right in (("inclusion", np.mean(by_inclusion)), ("frequency", by_frequency.mean())):
            yield _row("direction of hyponymy", by, len(pairs), float(right), None)


def _unordered(pairs: Any) -> set[tuple[int, int]]:
    return {(min(a, b), max(a, b)) for a, b in pairs if a != b}


def _auc(yes: Floats, no: Floats) -> float:
    """The chance that a value of `yes` exceeds one of `no`; a tie counts half."""
    above = ranks(np.concatenate([yes, no]))[: len(yes)].mean() - (len(yes) + 1) / 2
    return float(above / len(no))


def _row(task: str, by: str, pairs: int, accuracy: float, auc: float | None) -> Row:
    return {"task": task, "by": by, "pairs": pairs} | {
        "accuracy": round(100 * float(accuracy), 1),
        "auc": None if auc is None else round(100 * auc, 1),
        "chance": 50.0,
    }

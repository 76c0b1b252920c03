"""From several systems' answers to rows of scores."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from graphwsd import __version__
from graphwsd.base.arrays import Bools, Floats
from graphwsd.base.errors import UsageError, unknown
from graphwsd.evaluation import statistics
from graphwsd.evaluation.instances import Instances
from graphwsd.text.keys import Keys, names_synset


@dataclass(frozen=True)
class Answers:
    """What one system said."""

    name: str
    keys: Keys
    confidence: Mapping[str, float] = field(default_factory=dict)  #: by instance id
    seconds: float | None = None
    settings: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Evaluation:
    """The scores of several systems on one test set, as `evaluate` and `score` return them.

    Attributes:
        rows: A dictionary for each system and subset, as `--format jsonl` writes them. It has the
            precision, recall and F1, F1's 95% interval, and the test against the baseline.
        answers: What each system said, by the name in its rows' `method`.
        settings: What holds for all rows, such as the data and the lexicon.
        swept: The settings that a sweep varied.
        notes: Remarks on the run, such as instances that could not be scored.
        instances: The gold keys that the answers were scored against.
    """

    rows: list[dict[str, Any]]
    answers: Mapping[str, Answers] = field(repr=False)  #: by the rows' `method`
    settings: Mapping[str, Any]  #: what holds for all rows
    swept: Sequence[str] = ()  #: the settings that a sweep varied
    notes: Sequence[str] = ()
    instances: Instances | None = field(default=None, repr=False)

    def row(self, method: str, subset: str = "all") -> dict[str, Any]:
        """Look up one system's scores.

        Args:
            method: The system's name.
            subset: `"all"`, or a subset of a breakdown, such as `"n"` or `"senseval2"`.

        Returns:
            That one of `rows`.
        """
        if method not in self.answers:
            raise unknown("method", method, self.answers)
        subsets = {row["subset"]: row for row in self.rows if row["method"] == method}
        if subset not in subsets:
            raise unknown("subset", subset, subsets)
        return subsets[subset]

    def render(self, format: str = "table") -> str:
        """Lay the scores out for people.

        Args:
            format: `"table"`, `"markdown"`, `"latex"` or `"svg"`.

        Returns:
            The tables with the settings below them, or the plot.
        """
        from graphwsd.evaluation.report import render

        return render(self, format)

    def confusion(self) -> list[dict[str, Any]]:
        """Count how often each system gave each answer for each right label of tagged examples.

        Returns:
            For one word, a row for each right label with a column for each answer. For several
            words, a row for each pair of right label and answer that occurs.
        """
        if not (self.instances and self.instances.words):
            raise UsageError("A confusion table is for a lexical sample or a table of examples.")
        gold, words = self.instances.gold, self.instances.words
        return [
            {"method": name, **row}
            for name, system in self.answers.items()
            for row in _confusion(gold, words, system.keys)
        ]

    def _repr_markdown_(self) -> str:
        return self.render("markdown")


def credits(instances: Instances, keys: Keys) -> Floats:
    """The share of each instance's answers that are among its gold keys; NaN where it has none."""

    def right(answer: str, gold: list[str]) -> bool:
        if answer in gold:
            return True
        # Two keys of one synset are different senses, but a synset's name stands for any of them.
        loose = [each for each in gold if names_synset(each) or names_synset(answer)]
        if not loose:
            return False
        synset, *synsets = map(instances.lexicon().find_synset, [answer, *loose])
        return synset is not None and synset in synsets

    return np.array(
        [
            sum(right(answer, gold) for answer in given) / len(given)
            if (given := keys.get(id))
            else np.nan
            for id, gold in instances.gold.items()
        ]
    )


def compare(
    instances: Instances,
    systems: Sequence[Answers],
    *,
    by: Iterable[str] = (),
    baseline: str | None = None,
    seed: int = 0,
    settings: Mapping[str, Any] | None = None,
) -> Evaluation:
    """Score each system on each subset, and test it against the one that `baseline` names."""
    names = [system.name for system in systems]
    if baseline is not None and baseline not in names:
        raise unknown("baseline", baseline, names)
    settings = {**(settings or {}), "graphwsd": __version__}
    credit = np.array([credits(instances, system.keys) for system in systems])
    confidence = np.array(
        [[system.confidence.get(id, np.nan) for id in instances.gold] for system in systems]
    )
    rows: list[list[dict[str, Any]]] = [[] for _ in systems]
    for breakdown, subset, members in instances.subsets(by):
        tallies = _tallies(instances, credit, members)
        f1 = statistics.f1(tallies.sum(axis=0))
        bounds = statistics.intervals(tallies, seed)
        if baseline is not None:
            against = names.index(baseline)
            gaps, chances = f1 - f1[against], statistics.p_values(tallies, against, seed)
        for at, system in enumerate(systems):
            tested = baseline not in (None, system.name)
            row = {
                "method": system.name,
                "subset": subset,
                **_figures(credit[at, members]),
                "f1": _rounded(f1[at]),
                "seconds": _rounded(system.seconds),
                "f1_low": _rounded(bounds[at, 0]),
                "f1_high": _rounded(bounds[at, 1]),
                "baseline": baseline if tested else None,
                "difference": _rounded(gaps[at]) if tested else None,
                "p_value": _rounded(chances[at], 4) if tested else None,
                "calibration_error": _calibration(confidence[at, members], credit[at, members]),
                "breakdown": breakdown,
                "settings": {**system.settings, **settings},
            }
            rows[at].append(row)
    flat = [row for own in rows for row in own]
    return Evaluation(flat, dict(zip(names, systems, strict=True)), settings, instances=instances)


def _confusion(gold: Keys, words: Mapping[str, str], keys: Keys) -> list[dict[str, Any]]:
    answers = {id: keys.get(id, [""])[0] for id in gold}
    counts = Counter(
        (words[id], answer if answer in gold[id] else gold[id][0], answer)
        for id, answer in answers.items()
    )
    if len(found := {word for word, _, _ in counts}) > 1:
        names = ("word", "gold", "answer", "count")
        return [dict(zip(names, (*key, n), strict=True)) for key, n in sorted(counts.items())]
    word, labels = found.pop(), sorted({label for _, *pair in counts for label in pair if label})
    return [
        {"word": word, "gold": right, **{f"as {x}": counts[word, right, x] for x in labels}}
        for right in labels
    ]


def _tallies(instances: Instances, credit: Floats, members: Bools) -> Floats:
    _, sentence = np.unique(instances.sentence[members], return_inverse=True)
    sums = [
        [np.bincount(sentence, np.nan_to_num(own)), np.bincount(sentence, 2 - np.isnan(own))]
        for own in credit[:, members]
    ]
    return np.ascontiguousarray(np.transpose(sums, (2, 0, 1)))


def _figures(credit: Floats) -> dict[str, Any]:
    answered, total = int((~np.isnan(credit)).sum()), 100 * float(np.nansum(credit))
    return {
        "instances": len(credit),
        "answered": answered,
        "precision": _rounded(total / max(answered, 1)),
        "recall": _rounded(total / len(credit)),
    }


def _calibration(confidence: Floats, credit: Floats) -> float | None:
    known = ~np.isnan(confidence + credit)
    if not known.any():
        return None
    return _rounded(statistics.calibration_error(confidence[known], credit[known]), 4)


def _rounded(value: float | None, digits: int = 3) -> float | None:
    return None if value is None else round(float(value), digits)

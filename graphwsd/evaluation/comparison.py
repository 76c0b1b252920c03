"""From several systems' answers to rows of scores."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any

import numpy as np

from graphwsd import __version__
from graphwsd.base.arrays import Floats
from graphwsd.base.errors import UsageError, unknown
from graphwsd.base.files import as_list
from graphwsd.evaluation import statistics
from graphwsd.evaluation.instances import Instances
from graphwsd.text.keys import Keys

_DRAWS_A_PAIR, _MOST_DRAWS = 200, 500_000

#: What tables call each row: a mapping from rows' names, or texts such as `degree=Degree`.
RowLabels = Mapping[str, str] | Sequence[str]


@dataclass(frozen=True)
class Answers:
    """What one system said."""

    name: str
    keys: Keys
    confidence: Mapping[str, float] = field(default_factory=dict)  #: by instance id
    seconds: float | None = None
    settings: Mapping[str, Any] = field(default_factory=dict)
    against: str | None = None  #: the system that it is tested against, if not the common baseline
    asked: bool = True  #: false for a baseline that is only there because it always is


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
        seed: For the intervals and the tests.
    """

    rows: list[dict[str, Any]]
    answers: Mapping[str, Answers] = field(repr=False)  #: by the rows' `method`
    settings: Mapping[str, Any]  #: what holds for all rows
    swept: Sequence[str] = ()  #: the settings that a sweep varied
    notes: Sequence[str] = ()
    instances: Instances | None = field(default=None, repr=False)
    seed: int = 0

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

    def render(self, format: str = "table", *, pairs: bool = False) -> str:
        """Lay the scores out for people.

        Args:
            format: `"table"`, `"markdown"`, `"latex"` or `"svg"`.
            pairs: Whether the tables include that of `pairs`.

        Returns:
            The tables with the settings below them, or the plot.
        """
        from graphwsd.evaluation.report import render

        return render(self, format, pairs=pairs)

    def pairs(self) -> list[dict[str, Any]]:
        """Test every pair of the systems that were asked for, with Holm's correction. A row of an
        ablation is tested only against its whole.

        Returns:
            A row for each pair, with `method`, `other`, the `difference` of the first's F1 from
            the other's, its `p_value`, and `p_holm`, which is corrected for the number of pairs.
        """
        systems = self._compared()
        assert self.instances
        tallies = self.instances.tallies(
            np.array([self.instances.credits(s.keys) for s in systems])
        )
        pairs = [
            (a, b)
            for a, b in combinations(range(len(systems)), 2)
            if systems[a].against is None and systems[b].against in (None, systems[a].name)
        ]
        # No p is less than 1 / draws, and the correction multiplies it by the number of pairs.
        draws = min(max(_DRAWS_A_PAIR * len(pairs), statistics.RESAMPLES), _MOST_DRAWS)
        chances = statistics.p_values(tallies, pairs, self.seed, draws)
        f1 = statistics.f1(tallies.sum(axis=0))
        return [
            {"method": systems[a].name, "other": systems[b].name}
            | {"difference": _rounded(f1[a] - f1[b])}
            | {"p_value": _rounded(p, 6), "p_holm": _rounded(corrected, 6)}
            for (a, b), p, corrected in zip(pairs, chances, statistics.holm(chances), strict=True)
        ]

    def differences(self, a: str | None = None, b: str | None = None) -> list[dict[str, Any]]:
        """List the instances on which two systems give different answers.

        Args:
            a: One system's name. By default the two are those that were asked for, or the one and
                its baseline.
            b: The other's.

        Returns:
            A row for each, with its `instance`, `word` and `sentence`, the `gold` senses, the
            answers `a` and `b` with their definitions, and which is `right`: `a`, `b`, `both` or
            `neither`.
        """
        from graphwsd.evaluation.differences import difference_rows

        assert self.instances
        return difference_rows(self.instances, *self.two(a, b))

    def two(self, a: str | None = None, b: str | None = None) -> tuple[Answers, Answers]:
        """Find the systems that `differences` compares.

        Args:
            a: As there.
            b: As there.

        Returns:
            What each of them said.
        """
        if a is None and len(systems := self._compared()) > 2:
            raise UsageError(f"Name the two systems to compare; there are {len(systems)}.")
        first = self.row(a or self._compared()[0].name)
        second = self.row(b or (first["baseline"] if a else self._compared()[1].name) or "")
        return self.answers[first["method"]], self.answers[second["method"]]

    def _compared(self) -> list[Answers]:
        """The systems that were asked for. A single one is joined by the baseline."""
        systems = [each for each in self.answers.values() if each.asked]
        if len(systems) == 1 and (baseline := self.row(systems[0].name)["baseline"]):
            systems.append(self.answers[baseline])
        if len(systems) < 2:
            raise UsageError("There is only one system; add another to compare it with.")
        return systems

    def confusion(self) -> list[dict[str, Any]]:
        """Count how often each system gave each answer for each right label of tagged examples.

        Returns:
            For one word, a row for each right label with a column for each answer. For several
            words, a row for each pair of right label and answer that occurs.
        """
        if not (self.instances and self.instances.words):
            raise UsageError("A confusion table is for a lexical sample or a table of examples.")
        from graphwsd.evaluation.differences import confusion_rows

        gold, words = self.instances.gold, self.instances.words
        return [
            {"method": name, **row}
            for name, system in self.answers.items()
            for row in confusion_rows(gold, words, system.keys)
        ]

    def _repr_markdown_(self) -> str:
        return self.render("markdown")


def compare(
    instances: Instances,
    systems: Sequence[Answers],
    *,
    by: Iterable[str] = (),
    baseline: str | None = None,
    labels: RowLabels = (),
    seed: int = 0,
    settings: Mapping[str, Any] | None = None,
) -> Evaluation:
    """Score each system on each subset, and test it against the one that `baseline` names."""
    names = [system.name for system in systems]
    if baseline is not None and baseline not in names:
        raise unknown("baseline", baseline, names)
    label = row_labels(labels, names)
    against = [system.against or baseline or system.name for system in systems]
    pairs = list(enumerate(map(names.index, against)))
    settings = {**(settings or {}), "graphwsd": __version__}
    credit = np.array([instances.credits(system.keys) for system in systems])
    confidence = np.array(
        [[system.confidence.get(id, np.nan) for id in instances.gold] for system in systems]
    )
    rows: list[list[dict[str, Any]]] = [[] for _ in systems]
    for breakdown, subset, members in instances.subsets(by):
        tallies = instances.tallies(credit, members)
        f1 = statistics.f1(tallies.sum(axis=0))
        bounds = statistics.intervals(tallies, seed)
        chances = statistics.p_values(tallies, pairs, seed)
        for at, system in enumerate(systems):
            tested = against[at] != system.name
            row = {
                "method": system.name,
                "subset": subset,
                **_figures(credit[at, members]),
                "f1": _rounded(f1[at]),
                "seconds": _rounded(system.seconds),
                "f1_low": _rounded(bounds[at, 0]),
                "f1_high": _rounded(bounds[at, 1]),
                "baseline": against[at] if tested else None,
                "difference": _rounded(f1[at] - f1[pairs[at][1]]) if tested else None,
                "p_value": _rounded(chances[at], 6) if tested else None,
                "calibration_error": _calibration(confidence[at, members], credit[at, members]),
                "breakdown": breakdown,
                "settings": {**system.settings, **settings},
                "label": label[system.name],
            }
            rows[at].append(row)
    flat = [row for own in rows for row in own]
    answers = dict(zip(names, systems, strict=True))
    return Evaluation(flat, answers, settings, instances=instances, seed=seed)


def row_labels(labels: RowLabels, names: Sequence[str]) -> dict[str, str]:
    """Return each row's label. A method's label also begins those of its swept rows."""
    beginnings = {
        " ".join(words[:size]): None
        for words in map(str.split, names)
        for size in range(1, len(words) + 1)
    } | dict.fromkeys(names)
    if not isinstance(labels, Mapping):  # both a name and a label can have `=` in them
        texts, labels = map(str, as_list(labels)), {}
        for text in texts:
            fitting = [name for name in beginnings if text.startswith(f"{name}=")]
            name = max(fitting, key=len, default=text.rpartition("=")[0])
            labels[name] = own = text[len(name) + 1 :].strip()
            if not (name and own) or any(f",{each}=" in own for each in beginnings):
                raise UsageError(f"A label is ROW=TEXT, with one --label for each, not {text!r}.")
    for name in labels.keys() - beginnings.keys():
        raise unknown("row to label:", name, names)

    def label(name: str) -> str:
        own = max((x for x in labels if f"{name} ".startswith(f"{x} ")), key=len, default="")
        return labels.get(own, "") + name[len(own) :]

    return {name: label(name) for name in names}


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

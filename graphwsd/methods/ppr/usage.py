"""What the usage notes say about each candidate: the features whose names begin with `notes`."""

from collections.abc import Iterator
from typing import NamedTuple, Self

import numpy as np

from graphwsd.base.arrays import (
    Array,
    Bools,
    Floats,
    Ints,
    meetings,
    owners,
    take_rows,
    unit,
)
from graphwsd.indexes import open_index
from graphwsd.lexicon import Lexicon
from graphwsd.lexicon.princeton import Princeton
from graphwsd.methods.ppr.context import BlockTable
from graphwsd.methods.problem import Problem
from graphwsd.usage.notes import SMOOTHING, UsageNote, UsageNotes
from graphwsd.usage.profiles import Profiles, cosines
from graphwsd.usage.wording import SLOTS, Wording
from graphwsd.vectors.synsets import LENGTH

_CLOSE = 10  # terms on each side that can count as close
_DECAY = 4  # a word so many tokens further away counts for 1/e as much
_GRAIN = 256  # scopes weigh in whole numbers, so that BLAS's sums are exact
_LOCAL = ("company close", "shared close", "content after", "particle after", "form")
_RARE = 3  # a sense with a lower frequency has a shorter note


class OwnNotes(NamedTuple):
    """The notes of an English wordnet's senses."""

    notes: UsageNotes
    profiles: Profiles
    wording: Wording

    def prior(self, problem: Problem) -> Floats:
        """Each candidate's weight before any context."""
        covered = self.notes.covered[problem.word][problem.owner]
        return np.where(covered, self.notes.frequency[problem.sense] + SMOOTHING, problem.prior)

    def about_senses(self, context: BlockTable) -> dict[str, Floats]:
        """The features that say how common a sense is."""
        frequency = self.notes.frequency[context.problem.sense[context.live]]
        return {
            "frequency": np.log(frequency + SMOOTHING),
            "frequency low": (frequency < _RARE).astype(np.float32),
        }

    def about_context(self, context: BlockTable) -> dict[str, Floats]:
        """The features that compare a sense's note with the text."""
        problem, profiles = context.problem, self.profiles
        senses, place = problem.sense[context.live], _places(context)
        cues, nearest = self._cues(problem)
        found: dict[str, Floats] = {}
        for slot, share in zip(SLOTS, profiles.shares(senses, cues, place), strict=True):
            found[f"notes {slot}"] = found.get(f"notes {slot}", 0) + share

        words = context.words
        scopes = _scopes(context, profiles.salience[words] * (context.salience > 0))
        around = _directions(scopes, profiles.vectors_of(words), place)
        before, after = unit(profiles.vectors_of(nearest.T)).take(place, axis=1)
        row, synsets = profiles.row[senses], problem.synset[context.live]
        for name, vectors, rows, directions in (
            ("company", profiles.company, synsets, {"close": around["close"]}),
            ("phrases", profiles.phrases, row, {"close": around["close"]}),
            ("topics", profiles.topics, row, {each: around[each] for each in ("nearby", "block")}),
            ("like", profiles.before, row, {"before": before}),
            ("like", profiles.after, row, {"after": after}),
        ):
            found |= _cosines(name, vectors, rows, directions)
        found |= dict(self._shared(senses, place, words, scopes))
        # A word other than a verb tends to keep its sense through a text: its other uses count.
        pos = problem.lexicon.synset_pos[problem.synset[context.live]]
        local = sum(found[f"notes {name}"] for name in _LOCAL) * (pos != ord("v"))
        elsewhere = np.bincount(context.row, local)[context.row] - local
        found["notes elsewhere"] = elsewhere / np.bincount(context.row)[context.row]
        found["notes topics of a noun"] = found["notes topics block"] * (pos == ord("n"))
        found["notes object"] = found["notes like after"] * (pos != ord("n"))
        return found

    def worded(self, problem: Problem, context: BlockTable, values: dict[str, Floats]) -> Bools:
        """The terms that have a word of one of their notes close by, other than an article."""
        shared = values["notes particle after"] + values["notes shared close"]
        return np.bincount(context.owner, shared, len(problem.terms)) > 0

    def closest_phrase(self, problem: Problem, candidate: int, note: UsageNote) -> str:
        """The note's phrase that is most like the words around a candidate's term."""
        term = problem.terms[problem.owner[candidate]]
        sentence = problem.block.sentences[problem.sentence[problem.owner[candidate]]]
        tokens = [token.text for token in sentence.tokens]
        texts = {"": (tokens, term.token, sentence.stop_of(term) - 1)}
        for phrase in note.phrases:
            sense = int(problem.sense[candidate])
            for found in self.wording.phrases(sense, note._replace(phrases=[phrase])):
                texts[phrase] = found
        table, row = self.wording.table([each[0] for each in texts.values()])
        first, last = np.array([each[1:] for each in texts.values()]).T
        cues, _ = self.wording.cues(table, row + first, row + last)
        words = [set(each[each >= 0].tolist()) for each in np.split(table[:, -1], row[1:])]
        likeness = ((cues == cues[0]) & (cues > 0)).sum(axis=1)
        likeness += [2 * len(each & words[0]) for each in words]
        return list(texts)[1 + likeness[1:].argmax()] if len(texts) > 1 else note.phrases[0]

    def _cues(self, problem: Problem) -> tuple[Ints, Ints]:
        sentences, terms = problem.block.sentences, np.flatnonzero(problem.undecided)
        table, row = self.wording.table([[t.text for t in each.tokens] for each in sentences])
        first, last = [], []
        for number, at in zip(terms.tolist(), problem.sentence[terms].tolist(), strict=True):
            first.append((term := problem.terms[number]).token)
            last.append(sentences[at].stop_of(term) - 1)
        row = row[problem.sentence[terms]]
        return self.wording.cues(table, row + first, row + last)

    def _shared(
        self, senses: Ints, place: Ints, words: Ints, scopes: dict[str, Array]
    ) -> Iterator[tuple[str, Floats]]:
        """How much of each scope is made of the very words of a note."""
        start, entries = take_rows(self.profiles.collocate_start, self.profiles.row[senses])
        lemmas = self.profiles.first_word[words]
        collocates = self.profiles.collocate[entries]
        entry, column = meetings(
            collocates, lemmas, max(collocates.max(initial=0), lemmas.max()) + 1
        )
        candidate = owners(start)[entry]
        cells = place[candidate] * len(words) + column
        for name, scope in scopes.items():
            sums = np.bincount(candidate, scope.take(cells), len(senses))
            yield f"notes shared {name}", np.log1p(sums * (3 / _GRAIN))


class LentNotes(NamedTuple):
    """What the English notes say about the synsets of a wordnet that has no counts or keys."""

    profiles: Profiles  #: of WordNet 3.0
    synset: Ints  #: each synset's number there, or -1

    @classmethod
    def of(cls, lexicon: Lexicon, *, prior: bool) -> Self:
        profiles = Profiles.of(UsageNotes.of(open_index()), prior=prior)
        return cls(profiles, Princeton.of(lexicon).synset)

    def prior(self, problem: Problem) -> Floats:
        weights: Floats = np.sqrt(1 + self._of(self.profiles.popularity, problem.synset))
        return weights * problem.prior

    def about_senses(self, context: BlockTable) -> dict[str, Floats]:
        synsets = context.problem.synset[context.live]
        return {"popularity": np.log1p(self._of(self.profiles.popularity, synsets))}

    def about_context(self, context: BlockTable) -> dict[str, Floats]:
        members = self._of(self.profiles.words, context.members) * context.member_weight[:, None]
        words = (unit(np.add.reduceat(members, context.member_start[:-1])) * LENGTH).round()
        around = _directions(_scopes(context, context.salience), words, _places(context))
        synsets = context.problem.synset[context.live]
        company = self._of(self.profiles.company, synsets)
        return _cosines("company", company, np.arange(len(company)), around)

    def _of(self, values: Array, synsets: Ints) -> Array:
        theirs = self.synset[synsets]
        known: Array = (values[theirs].T * (theirs >= 0)).T
        return known


def _places(context: BlockTable) -> Ints:
    """For each live candidate, its term's place among the undecided ones."""
    places: Ints = np.cumsum(context.problem.undecided)[context.owner] - 1
    return places


def _scopes(context: BlockTable, salience: Floats) -> dict[str, Array]:
    """For each scope, the undecided terms by the block's words: how much each word counts."""
    problem, column = context.problem, context.column
    terms = np.flatnonzero(problem.undecided)
    there = terms[:, None] + np.arange(-_CLOSE, _CLOSE + 1)
    others = there.clip(0, len(column) - 1)
    inside = (others == there) & (problem.sentence[others] == problem.sentence[terms, None])
    apart = np.abs(problem.position[others] - problem.position[terms, None])
    cells = np.arange(len(terms))[:, None] * len(salience) + column[others]
    weight = (context.hears * (salience * _GRAIN).astype(np.float32)).take(column[terms], axis=0)
    close = np.zeros(weight.shape, np.float32)
    np.add.at(close.reshape(-1), cells[inside], np.exp(-apart[inside] / _DECAY).astype(np.float32))
    counts = {
        "close": close,
        "nearby": context.nearby_counts[problem.sentence[terms]],
        "block": context.occurrences,
    }
    return {name: np.rint(count * weight) for name, count in counts.items()}


def _directions(scopes: dict[str, Array], words: Array, place: Ints) -> dict[str, Floats]:
    """For each scope and live candidate, the direction of the scope's words."""
    # Single precision is exact up to 2^24, which only a very long block can pass.
    is_small = scopes["block"].sum(axis=1).max() * LENGTH < 2**24
    words = words.astype(np.float32 if is_small else np.float64)
    return {name: unit(scope @ words).take(place, axis=0) for name, scope in scopes.items()}


def _cosines(
    name: str, codes: Array, rows: Ints, directions: dict[str, Floats]
) -> dict[str, Floats]:
    names = (f"notes {name} {scope}" for scope in directions)
    return dict(zip(names, cosines(codes, rows, *directions.values()), strict=True))

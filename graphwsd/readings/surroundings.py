"""What the tagger, the spelling, the neighbours and the other sentences say of each token."""

import numpy as np

from graphwsd.base.arrays import Array, Floats, Ints
from graphwsd.lexicon import POS
from graphwsd.text.document import TAG_POS
from graphwsd.text.english import BEFORE_INFINITIVE
from graphwsd.text.stopwords import STOP_WORDS
from graphwsd.text.tagger import KINDS, TAG, letter_case

#: Joins the tagger's kinds to the parts of speech, and then to the columns below.
GROUPS = np.array(
    [
        [TAG_POS.get(TAG[kind]) == pos for pos in POS]
        + [kind.startswith("PROPN"), kind == "PERSON", TAG[kind] not in TAG_POS]
        + [kind in ("X", "SYM"), kind.endswith("+"), kind == "DET", kind == "NUM", kind == "INTJ"]
        for kind in KINDS
    ],
    np.float32,
)
VERB = POS.index("v")
NAME, PERSON, FUNCTION, SYMBOL, INFLECTED, DETERMINER, NUMBER, INTERJECTION = range(4, 12)
#: The columns of `spelling_features`.
STOP, CAPITAL, CAPITALS, UNKNOWN_NAME, DIGIT = range(5)
MARKS, TAKES_INFINITIVE, OPENS, LOWER = 7, 10, 11, 12

HABIT_BITS = 17
_MIXER = 0x1E3779B97F4A7C15


def spelling_features(text: str, form: str, is_known: bool) -> list[bool]:
    capital = text[:1].isupper()
    own = [form in STOP_WORDS, capital, letter_case(text) == "XX", capital and not is_known]
    own += [text[:1].isdigit(), len(text) <= 2, len(text) == 3, not text.isalnum()]
    own += [form in ("have", "has", "had", "having", "going"), form.endswith("ing")]
    return [*own, form in BEFORE_INFINITIVE, text in "\"'“”‘’(:", text.islower()]


def logarithm(chances: Floats) -> Floats:
    scaled: Floats = np.log(chances + 1e-3) / 3
    return scaled


class Surroundings:
    """The arguments have a column for each token of some sentences. `place` is counted from 0 in
    each sentence, tokens of one form and document are the `same`, and `chances` are by `GROUPS`."""

    def __init__(self, same: Ints, place: Ints, spelling: Floats, chances: Floats) -> None:
        self.same, self.place, self.spelling, self.chances = same, place, spelling, chances
        self.sentence = (place == 0).cumsum() - 1
        # A run of capitalised words is often one name. Any other token is a run by itself.
        self.capital = capital = spelling[CAPITAL]
        inside = capital * (1 - spelling[STOP])
        begins = inside * self.before(inside) == 0
        self.run = begins.cumsum() - 1
        first = np.flatnonzero(begins)
        self.run_first, self.run_stop = first[self.run], np.append(first[1:], len(place))[self.run]

    def before(self, values: Floats) -> Floats:
        """For each token, the values of the one before it in its sentence, or 0."""
        moved = np.zeros_like(values)
        moved[..., 1:] = values[..., :-1] * (self.place[1:] > 0)
        return moved

    def features(self) -> Floats:
        """A row for each feature. The last says whether the token before takes an infinitive."""
        spelling, chances, place, sentence = self.spelling, self.chances, self.place, self.sentence
        capital, lower, same = self.capital, spelling[LOWER], self.same
        inner_capital = capital * (place > 0)
        content = (capital + lower) * (1 - spelling[STOP])
        contents = np.bincount(sentence, content)
        headline = (np.bincount(sentence, capital * content) / (0.5 + contents))[sentence]
        telling = inner_capital * (headline < 0.6)
        named = chances[NAME] + chances[PERSON]
        elsewhere = [np.bincount(same, each)[same] - each > 0.5 for each in (lower, telling, named)]
        size = self.run_stop - self.run_first
        in_run = [
            (np.bincount(self.run, each)[self.run] - each) / np.maximum(size - 1, 1)
            for each in (spelling[UNKNOWN_NAME], chances[PERSON], named, elsewhere[0])
        ]
        person = np.bincount(same, chances[PERSON] + in_run[0])[same] / np.bincount(same)[same]
        marks = spelling[[UNKNOWN_NAME, DIGIT, MARKS, OPENS]]
        kinds = chances[[NAME, PERSON, DETERMINER, 0, VERB]]
        seen = np.array([inner_capital, *marks, *kinds, spelling[TAKES_INFINITIVE]])
        after = np.zeros_like(seen)
        after[:, :-1] = seen[:, 1:] * (place[1:] > 0)
        own = [chances, logarithm(chances[NAME:SYMBOL]), spelling[:TAKES_INFINITIVE]]
        around = [place == 0, telling, headline, headline == 0, 1 / (1 + contents[sentence])]
        around += [*elsewhere, *in_run, np.log(size), person]
        return np.concatenate([*own, np.array(around, np.float32), after, self.before(seen)])

    def habits(self, table: Array, row: Ints, token: Ints, role: Ints) -> Ints:
        """For some readings, the places of their weights for particular words and neighbours.

        `row` is each token's in `table`, a `Wording.table`. `role` tells a token's readings apart.
        """
        spelling, _, kind, _ = table.T
        at, first, last = row[token], row[self.run_first[token]], row[self.run_stop[token] - 1]
        own, cased = spelling[at], role * 2 + (self.capital[token] > 0)
        keys = np.array(
            [
                own * 32 + role,
                own * 32 + cased,
                spelling[at - 1] * 32 + cased,
                spelling[at + 1] * 32 + cased,
                (own * _MIXER + spelling[at - 1]) * 32 + role,
                (own * _MIXER + spelling[at + 1]) * 32 + role,
                (own * _MIXER + kind[at - 1]) * 32 + role,
                (own * _MIXER + kind[at + 1]) * 32 + role,
                spelling[first - 1] * 32 + cased,
                spelling[last] * 32 + cased,
                spelling[last + 1] * 32 + cased,
            ]
        )
        mixed: Ints = (keys.T * 16 + np.arange(len(keys))) * _MIXER >> 64 - HABIT_BITS
        return mixed & (1 << HABIT_BITS) - 1

"""The small network that scores rival readings, and the terms that follow from its scores.

`scripts/build_readings.py` trains it on the tuning corpus.
"""

from bisect import bisect_right
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np

from graphwsd.base.arrays import Array, Floats, Ints, owners, product, row_argmax, softmax
from graphwsd.base.storage import SHIPPED, ArrayFormat
from graphwsd.lexicon import Lexicon
from graphwsd.readings.rivals import RivalFinder, Rivals
from graphwsd.text.document import POS_TAG, TAG_POS, Sentence
from graphwsd.text.english import TaggedDraft
from graphwsd.text.forms import NO_WORD
from graphwsd.text.own_words import own_spellings
from graphwsd.usage.notes import UsageNotes

FORMAT = ArrayFormat("model of readings", 2, "Install graphwsd again.")
PATH = SHIPPED / "readings.arrays"

_SUREST = 0.9999  # a certainty of 1 marks input that came with tags
#: The labels and the treebank draw some lines differently, as between participles and adjectives.
#: So the tagger's word yields only to a rival that is this much likelier.
_TAGGER_ODDS = 5
_CERTAIN = 30  # added to the score of a reading that the user has pinned
_OWN_WORD = 6  # taken from that of no sense, for a word of the user's edits that cannot be a name


#: Gives the probabilities of each token's roles, as `Method.roles` does.
Listener = Callable[[Sequence[Sentence]], Floats | None]


@cache
def _shipped(name: str) -> Mapping[str, Array]:
    """The network `plain`, or `encoder`, which also reads an encoder's roles."""
    pairs = ((key.split("."), array) for key, array in FORMAT.read(PATH)[1].items())
    return {part: array for (net, part), array in pairs if net == name}


def scores(net: Mapping[str, Array], features: Floats, habits: Ints) -> tuple[Floats, Floats]:
    """Return each reading's score, and the hidden layer that it came from."""
    sums = product(features, np.column_stack([net["hidden"], net["direct"]]))
    hidden = np.maximum(sums[:, :-1] + net["bias"], 0)
    habitual = net["habits"].take(habits).sum(axis=1, dtype=float)  # exact, in any order
    return sums[:, -1] + habitual.astype(np.float32) + product(hidden, net["output"]), hidden


def with_roles(found: Rivals, draft: TaggedDraft, listener: Listener | None) -> Rivals | None:
    """Return the rivals with what an encoder says of them, if there is one."""
    roles = listener(draft.sentences) if listener else None
    return None if roles is None else found.with_roles(roles, draft.first)


class Judge:
    """Gives drafted sentences the terms of their likeliest readings. Safe to share between
    threads."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.rivals = RivalFinder(lexicon)
        #: The words to which the user's edits give a sense or a note, and last `NO_WORD`.
        self._is_own = np.zeros(len(lexicon.words) + 1, bool)
        own = [*UsageNotes.of(lexicon).own, *(sense for _, sense in own_spellings(lexicon))]
        self._is_own[lexicon.sense_word[own]] = True

    def __call__(
        self, draft: TaggedDraft, listener: Listener | None = None, pinned: Collection[int] = ()
    ) -> None:
        if not draft.meant or not len((found := self.rivals(draft)).word):
            return draft.give_terms(())
        heard = with_roles(found, draft, listener)
        net = _shipped("encoder" if heard else "plain")
        values, row = scores(net, (heard or found).features, found.habits)[0], owners(found.start)
        if pinned:
            values += _CERTAIN * (found.drafted & np.isin(found.word, list(pinned)))
        none = found.start[1:] - 1
        for at in row[found.drafted & self._is_own[found.word]].tolist():
            values[none[at]] -= _OWN_WORD * draft.meant[found.token[at]].islower()
        chances = softmax(found.start, values)
        rival = ~found.tagged & (found.last == found.token[row]) & (found.particle < 0)
        # All readings with a sense count together against the one without.
        ranked = chances / np.where(rival, _TAGGER_ODDS, 1)
        ranked[none] = np.where(chances[none] > 0.5, np.inf, 0)
        best = row_argmax(found.start, ranked)
        best = best[found.word[best] != NO_WORD]
        columns = (found.token[row], found.word, found.last, found.particle, found.drafted)
        rows = (each[best].tolist() for each in (*columns, np.minimum(chances, _SUREST)))
        return draft.give_terms(self._settled(draft, zip(*rows, strict=True)))

    def _settled(
        self, draft: TaggedDraft, readings: Iterable[tuple[Any, ...]]
    ) -> Iterator[tuple[int, int, int, float]]:
        """Drop the readings that lie inside an earlier one, and correct the others' tokens."""
        reached, particles, ends = -1, set(), draft.tagged.ends
        for first, word, last, particle, drafted, chance in readings:
            if first <= reached or first in particles:
                continue
            reached = last
            yield first, word, ends[last], chance
            if particle >= 0:
                particles.add(particle)
            elif not drafted and first == last:
                number = bisect_right(draft.first, first) - 1
                tokens, at = draft.sentences[number].tokens, first - draft.first[number]
                pos, tag = self.lexicon.pos(word), tokens[at].tag
                tag = tag if TAG_POS.get(tag) == pos else POS_TAG[pos]
                tokens[at] = tokens[at]._replace(tag=tag, lemma=self.lexicon.lemma(word))

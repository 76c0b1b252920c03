"""The small network that scores rival readings, and the terms that follow from its scores.

`scripts/build_readings.py` trains it on the tuning corpus.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache

import numpy as np

from graphwsd.base.arrays import Array, Floats, Ints, owners, product, row_argmax, softmax, starts
from graphwsd.base.storage import SHIPPED, ArrayFormat
from graphwsd.lexicon import Lexicon
from graphwsd.readings.rivals import NONE, RivalFinder, Rivals
from graphwsd.text.document import POS_TAG, TAG_POS, Sentence, Term
from graphwsd.text.english import FirstReading

FORMAT = ArrayFormat("model of readings", 2, "Install graphwsd again.")
PATH = SHIPPED / "readings.arrays"

_SUREST = 0.9999  # a certainty of 1 marks input that came with tags
#: The labels and the treebank draw some lines differently, as between participles and adjectives.
#: So the tagger's word yields only to a rival that is this much likelier.
_TAGGER_ODDS = 5
_CERTAIN = 30  # added to the score of a reading that the user has pinned


#: Gives the probabilities of each token's roles, as `Method.roles` does.
Listener = Callable[[Sequence[Sentence]], Floats | None]


@cache
def _shipped(name: str) -> Mapping[str, Array]:
    """The network `plain`, or `encoder`, which also reads an encoder's roles."""
    pairs = ((key.split("."), array) for key, array in FORMAT.read(PATH)[1].items())
    return {part: array for (net, part), array in pairs if net == name}


def scores(net: Mapping[str, Array], features: Floats, habits: Ints) -> tuple[Floats, Floats]:
    """Return each reading's score, and the hidden layer that it came from."""
    hidden = np.maximum(product(features, net["hidden"]) + net["bias"], 0)
    direct = np.einsum("ij,j->i", features, net["direct"])
    direct += net["habits"].take(habits).sum(axis=1, dtype=np.float32)
    return direct + np.einsum("ij,j->i", hidden, net["output"]), hidden


def with_roles(
    found: Rivals, drafts: Sequence[FirstReading], listener: Listener | None
) -> Rivals | None:
    """Return the rivals with what an encoder says of them, if there is one."""
    roles = listener([draft.sentence for draft in drafts]) if listener else None
    if roles is None:
        return None
    return found.with_roles(roles, starts([len(draft.meant) for draft in drafts]))


class Judge:
    """Gives drafted sentences the terms of their likeliest readings. Safe to share between
    threads."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.rivals = RivalFinder(lexicon)

    def __call__(
        self,
        drafts: Sequence[FirstReading],
        listener: Listener | None = None,
        pinned: Collection[int] = (),
    ) -> None:
        for draft in drafts:
            draft.sentence.terms = []
        if not any(draft.meant for draft in drafts) or not len((found := self.rivals(drafts)).word):
            return
        heard = with_roles(found, drafts, listener)
        net = _shipped("encoder" if heard else "plain")
        values = scores(net, (heard or found).features, found.habits)[0]
        values += _CERTAIN * (found.drafted & np.isin(found.word, list(pinned)))
        chances = softmax(found.start, values)
        rival = (
            ~found.tagged & (found.last == found.token[owners(found.start)]) & (found.particle < 0)
        )
        # All readings with a sense count together against the one without.
        none = found.start[1:] - 1
        ranked = chances / np.where(rival, _TAGGER_ODDS, 1)
        ranked[none] = np.where(chances[none] > 0.5, np.inf, 0)
        best = row_argmax(found.start, ranked)
        self._settle(drafts, found, best, np.minimum(chances[best], _SUREST))

    def _settle(
        self, drafts: Sequence[FirstReading], found: Rivals, best: Array, chances: Floats
    ) -> None:
        columns = (found.word[best], found.last[best], found.particle[best], found.drafted[best])
        rows = zip(
            *(c.tolist() for c in (found.sentence, found.token, *columns, chances)), strict=True
        )
        reached, particles = (-1, 0), set[tuple[int, int]]()
        for at, first, word, last, particle, drafted, chance in rows:
            if word == NONE or (at, first) <= reached or (at, first) in particles:
                continue
            reached, sentence = (at, last), drafts[at].sentence
            if particle >= 0:
                particles.add((at, particle))
            token, end = sentence.tokens[first], sentence.tokens[last].end
            text = sentence.text[token.start - sentence.start : end - sentence.start]
            sentence.terms.append(Term(word, first, token.start, end, text, True, "", chance))
            if not drafted and first == last and particle < 0:
                pos = self.lexicon.pos(word)
                tag = token.tag if TAG_POS.get(token.tag) == pos else POS_TAG[pos]
                sentence.tokens[first] = token._replace(tag=tag, lemma=self.lexicon.lemma(word))

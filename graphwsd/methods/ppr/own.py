"""What a user's own phrases and topic words say about the candidates.

They are few, and meant to decide. So they are matched word for word, and have a fixed weight.
"""

from typing import NamedTuple

import numpy as np

from graphwsd.base.arrays import Floats
from graphwsd.methods.ppr.context import BlockTable
from graphwsd.text.stopwords import STOP_WORDS
from graphwsd.text.tokens import tokenise
from graphwsd.usage.notes import UsageNotes
from graphwsd.usage.wording import Wording

WEIGHTS = {"own phrase": 8.0, "own topic": 3.0}
_REACH = 6  # tokens on each side
_FUNCTION_WORD = 0.2  # what it counts beside a content word
_ARTICLES = frozenset(["a", "an", "the"])


class _Cues(NamedTuple):
    phrases: list[dict[int, float]]  #: for each, the hashes of its other lemmas, with their shares
    topics: frozenset[int]


class OwnPhrases:
    def __init__(self, notes: UsageNotes) -> None:
        self.wording = wording = Wording.of(lexicon := notes.lexicon)
        self._cues: dict[int, _Cues] = {}
        for sense, note in notes.own.items():
            own = set(lexicon.lemma(int(lexicon.sense_word[sense])).split("_"))
            phrases = [self._shares(tokenise(phrase), own) for phrase in note.phrases]
            if phrases or note.topics:
                topics = frozenset(wording.form(word).lemma for word in note.topics)
                self._cues[sense] = _Cues(phrases, topics)
        self._is_noted = np.zeros(len(lexicon.sense_keys), bool)
        self._is_noted[[*self._cues]] = True

    def _shares(self, tokens: list[str], own: set[str]) -> dict[int, float]:
        lexicon, weights = self.wording.lexicon, {}
        for token in tokens:
            lemmas = {token.lower(), *map(lexicon.lemma, self.wording.morphology.words(token))}
            if token[:1].isalnum() and lemmas.isdisjoint(own | _ARTICLES):
                is_content = token.lower() not in STOP_WORDS
                weights[self.wording.form(token).lemma] = 1 if is_content else _FUNCTION_WORD
        return {lemma: weight / sum(weights.values()) for lemma, weight in weights.items()}

    def features(self, context: BlockTable) -> dict[str, Floats]:
        """The square of how much of a phrase is close by, and whether a topic word is nearby."""
        problem, (phrase, topic) = context.problem, np.zeros((2, len(context.live)), np.float32)
        senses = problem.sense[context.live]
        noted = np.flatnonzero(self._is_noted[senses]).tolist()
        sentences = problem.block.sentences if noted else []
        lemmas = [[self.wording.form(token.text).lemma for token in s.tokens] for s in sentences]
        for at in noted:
            cues, term = self._cues[senses[at]], context.owner[at]
            place, token = problem.sentence[term], problem.terms[term].token
            close = set(lemmas[place][max(token - _REACH, 0) : token + _REACH + 1])
            met = (sum(each[lemma] for lemma in close & each.keys()) for each in cues.phrases)
            phrase[at] = max(met, default=0) ** 2
            topic[at] = any(map(cues.topics.intersection, lemmas[max(place - 1, 0) : place + 2]))
        return {"own phrase": phrase, "own topic": topic}

"""What a user's own phrases and topic words say about the candidates.

They are few, and meant to decide. So they are matched word for word, and have a fixed weight.
"""

from dataclasses import replace
from typing import NamedTuple, Self

import numpy as np

from graphwsd.base.arrays import Floats, Ints, softmax
from graphwsd.lexicon import Lexicon
from graphwsd.lexicon.lineage import Lineage
from graphwsd.methods.base import Scores
from graphwsd.methods.problem import Problem
from graphwsd.text.own_words import own_spellings
from graphwsd.text.stopwords import STOP_WORDS
from graphwsd.text.tokens import tokenise
from graphwsd.usage.notes import UsageNotes
from graphwsd.usage.wording import Wording

WEIGHTS = {"own phrase": 8.0, "own topic": 3.0}
_WHOLE = 4  # added for a phrase that is there whole, which decides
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
        self._names = {sense: text for text, sense in own_spellings(lexicon) if not text.islower()}
        self._cues |= {
            sense: _Cues([], frozenset()) for sense in self._names.keys() - self._cues.keys()
        }
        self._is_noted = np.zeros(len(lexicon.sense_keys), bool)
        self._is_noted[[*self._cues]] = True

    @classmethod
    def of(cls, lexicon: Lexicon) -> Self | None:
        """Return `None` for a lexicon without edits."""
        return (
            cls(UsageNotes.of(lexicon)) if lexicon.own_usage.notes or Lineage.of(lexicon) else None
        )

    def _shares(self, tokens: list[str], own: set[str]) -> dict[int, float]:
        lexicon, weights = self.wording.lexicon, {}
        for token in tokens:
            lemmas = {token.lower(), *map(lexicon.lemma, self.wording.morphology.words(token))}
            if token[:1].isalnum() and lemmas.isdisjoint(own | _ARTICLES):
                is_content = token.lower() not in STOP_WORDS
                weights[self.wording.form(token).lemma] = 1 if is_content else _FUNCTION_WORD
        return {lemma: weight / sum(weights.values()) for lemma, weight in weights.items()}

    def features(self, problem: Problem, live: Ints) -> dict[str, Floats]:
        """For some candidates: the square of how much of a phrase is close by, and whether a topic
        word is nearby."""
        phrase, topic = np.zeros((2, len(live)), np.float32)
        senses = problem.sense[live]
        noted = np.flatnonzero(self._is_noted[senses]).tolist()
        sentences = problem.block.sentences if noted else []
        lemmas = [[self.wording.form(token.text).lemma for token in s.tokens] for s in sentences]
        part = problem.sentence_part
        for at in noted:
            cues, term = self._cues[senses[at]], problem.owner[live[at]]
            place, token = problem.sentence[term], problem.terms[term].token
            close = set(lemmas[place][max(token - _REACH, 0) : token + _REACH + 1])
            met = (sum(each[lemma] for lemma in close & each.keys()) for each in cues.phrases)
            phrase[at] = (best := max(met, default=0)) ** 2 + _WHOLE * (best > 0.99)
            # A capital tells a name that the user has added, except at the start of a sentence.
            if token and problem.terms[term].text == self._names.get(senses[at]):
                phrase[at] = max(phrase[at], _WHOLE)
            beside = range(max(place - 1, 0), min(place + 2, len(part)))
            topic[at] = any(cues.topics & {*lemmas[n]} for n in beside if part[n] == part[place])
        return {"own phrase": phrase, "own topic": topic}

    def overruled(self, problem: Problem, scores: Scores) -> Scores:
        """For a method that weighs no phrases: a sense wins if a phrase of it is there whole."""
        met = self.features(problem, np.arange(len(problem.sense)))["own phrase"] >= _WHOLE
        if not met.any():
            return scores
        values = scores.values + met * (np.ptp(scores.values) + 1)
        chances, fallback = scores.probabilities, scores.fallback
        is_met = np.bincount(problem.owner, met) > 0
        if chances is not None:
            raised = softmax(
                problem.start, np.log(chances + 1e-3) + met * _WHOLE * WEIGHTS["own phrase"]
            )
            chances = np.where(is_met[problem.owner], raised, chances)
        fallback = None if fallback is None else fallback & ~is_met
        return replace(scores, values=values, probabilities=chances, fallback=fallback)

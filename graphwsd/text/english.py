"""English sentences to tags, lemmas and words."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from graphwsd.base.arrays import Floats
from graphwsd.text.document import POS_TAG, TAG_POS, Document, Sentence, Term, Token, blocks
from graphwsd.text.forms import Form, Reading
from graphwsd.text.morphology import Morphology
from graphwsd.text.multiwords import MultiwordMatch, Multiwords, Tagged
from graphwsd.text.stopwords import STOP_WORDS
from graphwsd.text.tagger import (
    BOUNDARY,
    KINDS,
    TAG,
    UNKNOWN,
    features,
    letter_case,
    shipped_tagger,
    spelt,
)
from graphwsd.text.tokens import HYPHENS, normal_form, spans
from graphwsd.text.typed import as_meant, closed_compound, is_meant_as_letter, is_no_word, respelt

_REMEMBERED_FORMS = 50_000
_BATCH = 2000  #: tokens for the tagger at a time, so that a whole document needs no more memory
_AUXILIARIES = {
    "'s": "be", "'m": "be", "'re": "be", "ai": "be", "'ve": "have", "'d": "would", "'ll": "will",
    "wo": "will", "ca": "can", "sha": "shall",
} | dict.fromkeys(["am", "is", "are", "was", "were", "been", "being"], "be")  # fmt: skip
_AUXILIARIES |= dict.fromkeys(["has", "had", "having"], "have")
_AUXILIARIES |= dict.fromkeys(["does", "did"], "do")
#: What fills the slots of `make up one's mind` and `pride oneself`.
_SLOTS = dict.fromkeys(["my", "your", "his", "her", "its", "our", "their"], "one's")
_SLOTS |= {word: "oneself" for word in STOP_WORDS if word.endswith(("self", "selves"))}
#: Where to look next for a word that the lexicon lacks in the part of speech of its tag.
_NEIGHBOURS = {"NOUN": "rav", "VERB": "anr", "ADJ": "vnr", "ADV": "anv", "PROPN": "a"}
_KINDS_OF = {tag: np.array([TAG[kind] == tag for kind in KINDS]) for tag in TAG.values()}

_KINDS_OF_POS = {pos: np.array([TAG_POS.get(TAG[k]) == pos for k in KINDS]) for pos in POS_TAG}
_PLAUSIBLE = 4.0  #: the log odds of a multiword that the multiword model does not judge
BEFORE_INFINITIVE = frozenset(["to", "will", "would", "can", "could", "should", "must", "'ll"])
_PIN_ODDS = 1000.0  #: how much likelier a pin makes its part of speech

_new = tuple.__new__  # several times as fast as a named tuple's own constructor


class FirstReading(NamedTuple):
    """A sentence of raw text as the tagger reads it, with the doubts that remain."""

    sentence: Sentence
    meant: list[str]  #: its tokens, as `typed.as_meant` gives them
    tagged: Tagged
    chances: Floats  #: for each token, the probability of each of the tagger's kinds
    words: list[int | None]  #: each token's word, if it is read by itself
    multiwords: dict[MultiwordMatch, float]  #: with their log odds
    chosen: list[MultiwordMatch]


#: Sets the terms of some sentences, as `graphwsd.readings.judge.Judge` does.
Revision = Callable[[Sequence[FirstReading]], None]


class English:
    """Safe to share between threads."""

    def __init__(self, morphology: Morphology) -> None:
        self.morphology = morphology
        self.lexicon = morphology.lexicon
        self.multiwords = Multiwords(self.lexicon)
        self._tagger = shipped_tagger()
        self._form = lru_cache(_REMEMBERED_FORMS)(self._describe)
        self._words_of = lru_cache(_REMEMBERED_FORMS)(morphology.words)

    def _describe(self, text: str) -> Form:
        form = self.morphology.spelling(normal_form(text))
        found = features(self.morphology, text, form)
        if UNKNOWN in found and form not in STOP_WORDS and text.isalpha() and text[1:].islower():
            form = respelt(form, self.morphology) if text.islower() or form[-2:] != "in" else form
            found = features(self.morphology, text, form)
        nouns, verbs = (tuple(self.morphology.bases(form, pos)) for pos in "nv")
        if UNKNOWN in found and form not in STOP_WORDS:  # it may be known only in a multiword
            nouns, verbs = (tuple(self.morphology.stems(form, pos)) for pos in "nv")
        keys = tuple(dict.fromkeys((form, *nouns, *verbs, _SLOTS.get(form, form))))
        encoded = self._tagger.encode(found)
        continuations = self.multiwords.continuations(keys)
        return Form(
            form, letter_case(text), encoded, nouns, verbs, keys, continuations, is_no_word(text)
        )

    def analyse(
        self, sentences: Sequence[Sentence], pinned: Collection[int], judge: Revision | None
    ) -> None:
        """Fill in tokens and terms. Tokens, tags and lemmas that came with the input are kept.

        A form of a `pinned` word is read as that word, unless the tagger all but rules it out.
        `judge` chooses the terms of the sentences that came without tags.
        """
        for sentence in sentences:  # so that a second analysis gives the same as the first
            sentence.given = sentence.tokens if sentence.given is None else sentence.given
            sentence.tokens = sentence.given
        for batch in blocks([Document("", sentences)], _BATCH):
            drafts = [self._draft(*each, pinned) for each in self._tag(batch.sentences, pinned)]
            raw = []
            for draft in drafts:
                if judge and not any(t.tag or t.lemma for t in draft.sentence.given or ()):
                    raw.append(draft)
                else:
                    draft.sentence.terms = _terms(draft)
            if judge and raw:
                judge(raw)

    def _draft(
        self,
        sentence: Sentence,
        meant: list[str],
        tagged: Tagged,
        chances: Floats,
        pinned: Collection[int],
    ) -> FirstReading:
        readings = [
            form.readings.get(kind) or self._read(form, kind)
            for form, kind in zip(tagged.forms, tagged.kinds, strict=True)
        ]
        for place, form in enumerate(tagged.forms):
            if form.is_no_word and not is_meant_as_letter(meant, place):
                readings[place] = (*readings[place][:2], None)
            if form.verbs and place and tagged.forms[place - 1].text in BEFORE_INFINITIVE:
                own = self.lexicon.word(form.text, "v")  # one hopes to found, not to find, a firm
                if own is not None and TAG[tagged.kinds[place]] == "VERB":
                    readings[place] = ("VERB", form.text, own)
            for word in self._pinned_words(form, pinned) if pinned else ():
                if self.lexicon.pos(word) == (pos := TAG_POS.get(TAG[tagged.kinds[place]])):
                    readings[place] = (POS_TAG[pos], self.lexicon.lemma(word), word)
        for place, token in enumerate(given := sentence.tokens):
            if token.tag or token.lemma:
                readings[place] = self._given(token, *readings[place])
        text, at = sentence.text, sentence.start
        sentence.tokens = [
            _new(Token, (text[start - at : end - at], start, end, tag, lemma, ""))
            for start, end, (tag, lemma, _) in zip(
                tagged.starts, tagged.ends, readings, strict=True
            )
        ]
        if given:  # a word of a contraction spans all of it
            pairs = zip(sentence.tokens, given, strict=True)
            sentence.tokens = [token._replace(text=own.text) for token, own in pairs]
        scored = self.multiwords.scored(tagged)
        taken = {match.first for match, odds in scored.items() if odds > 0}
        for place, form in enumerate(tagged.forms if pinned else ()):
            taken.update((place - 1, place) if self._pinned_words(form, pinned) else ())
        scored = self._open_compounds(tagged, taken) | scored
        chosen = self.multiwords.find(tagged, scored)
        words = [word for *_, word in readings]
        multiwords = dict.fromkeys(chosen, _PLAUSIBLE) | scored
        return FirstReading(sentence, meant, tagged, chances, words, multiwords, chosen)

    def _open_compounds(self, tagged: Tagged, taken: set[int]) -> dict[MultiwordMatch, float]:
        """Two nouns that the lexicon writes as one: `cell phone`."""
        forms, kinds = tagged.forms, tagged.kinds
        return {
            MultiwordMatch(at, at + 1, word): _PLAUSIBLE
            for at, kind in enumerate(kinds[:-1])
            if kind == "NOUN" and kinds[at + 1].startswith("NOUN") and at not in taken
            if (word := closed_compound(forms[at].text, forms[at + 1].text, self.morphology))
        }

    def _pinned_words(self, form: Form, pinned: Collection[int]) -> list[int]:
        return [word for word in self._words_of(form.text) if word in pinned]

    def tag(self, sentences: Sequence[Sentence]) -> Iterator[Tagged]:
        """Each sentence's forms and kinds."""
        for batch in blocks([Document("", sentences)], _BATCH):
            yield from (tagged for _, _, tagged, _ in self._tag(batch.sentences, ()))

    def _tag(
        self, batch: list[Sentence], pinned: Collection[int]
    ) -> Iterator[tuple[Sentence, list[str], Tagged, Floats]]:
        parts = [
            (as_meant(texts, self.morphology), starts, ends)
            for texts, starts, ends in map(self._spans, batch)
        ]
        forms = [list(map(self._form, texts)) for texts, _, _ in parts]
        firsts = list(accumulate((len(each) + 1 for each in forms), initial=0))
        probabilities = self._tagger.probabilities(
            [b"".join([form.encoded for form in each]) + BOUNDARY for each in forms]
        )
        for sentence, own, first in zip(batch, forms, firsts, strict=False):
            for place, form in enumerate(own if pinned else (), first):
                for word in self._pinned_words(form, pinned):
                    probabilities[place] *= _PIN_ODDS ** _KINDS_OF_POS[self.lexicon.pos(word)]
            for place, token in enumerate(sentence.tokens, first):
                if token.tag in _KINDS_OF:  # the tagger only chooses among the given tag's kinds
                    allowed = (probabilities[place] + 1e-9) * _KINDS_OF[token.tag]
                    probabilities[place] = allowed / allowed.sum()
        kinds = self._tagger.choose(probabilities)
        for sentence, (texts, *bounds), own, first in zip(
            batch, parts, forms, firsts, strict=False
        ):
            rows = slice(first, first + len(own))
            yield sentence, texts, Tagged(own, kinds[rows], *bounds), probabilities[rows]

    def _spans(self, sentence: Sentence) -> tuple[list[str], list[int], list[int]]:
        if tokens := sentence.tokens:
            return [t.text for t in tokens], [t.start for t in tokens], [t.end for t in tokens]
        texts, starts, ends = spans(sentence.prose, offset := sentence.start)
        if HYPHENS.isdisjoint(texts):
            return texts, starts, ends
        for at in reversed([at for at, text in enumerate(texts[1:-1], 1) if text in HYPHENS]):
            alone = sum(text in HYPHENS for text in texts[max(at - 2, 0) : at + 3]) == 1
            if alone and ends[at - 1] == starts[at]:
                text = sentence.text[starts[at - 1] - offset : ends[at + 1] - offset]
                if self._is_broken_word(text, texts[at - 1], texts[at + 1]):
                    texts[at - 1 : at + 2] = [text.replace("- ", "-")]
                    del starts[at : at + 2], ends[at - 1 : at + 1]
        return texts, starts, ends

    def _is_broken_word(self, text: str, head: str, tail: str) -> bool:
        """Whether the lexicon has these parts only as one word: `to-day`, or `govern- ment`
        where a line ends or once ended."""
        spaced = " " in text and "\n" not in text and "\r" not in text
        if not (head + tail).isalpha() or len(head) < 2 or (spaced and tail in STOP_WORDS):
            return False
        closed = self._form(text.replace("- ", "-")).text
        return "-" not in closed and "_" not in closed

    def _read(self, form: Form, kind: str) -> Reading:
        tag = TAG[kind]
        lemma = _AUXILIARIES.get(form.text, form.text) if tag in ("AUX", "VERB") else form.text
        word = self._noun(form, kind) if TAG_POS.get(tag) == "n" else None
        if tag in ("VERB", "ADJ", "ADV"):
            word = self.morphology.word(lemma, TAG_POS[tag], kind[-1] == "+")
        if word is None and lemma not in STOP_WORDS and kind != "PERSON":
            others = (self.morphology.word(lemma, pos) for pos in _NEIGHBOURS.get(tag, ""))
            word = next((other for other in others if other is not None), None)
        if word is not None:
            lemma, pos = self.lexicon.lemma(word), self.lexicon.pos(word)
            tag = tag if pos == TAG_POS[tag] else POS_TAG[pos]
        form.readings[kind] = reading = (tag, lemma, word)
        return reading

    def _noun(self, form: Form, kind: str) -> int | None:
        own = self.lexicon.word(form.text, "n")
        case = "" if own is None or form.case == "x" else letter_case(spelt(self.lexicon, own))
        if case == form.case and (TAG[kind] == "PROPN" or case == "XX"):
            return own  # Windows and AIDS are no plurals
        if (
            own is not None
            and form.case == "x"
            and form.nouns
            and spelt(self.lexicon, own) != form.text
        ):
            return self.lexicon.word(form.nouns[0], "n")  # sellers are not Peter Sellers
        if kind == "PERSON":
            return None if case == "x" else own  # Mr. Cook is no cook
        usual = self._tagger.plurals.get(form.text) if kind[-1] == "+" else None
        word = self.lexicon.word(usual, "n") if usual else None
        return self.morphology.word(form.text, "n", kind[-1] == "+") if word is None else word

    def _given(self, token: Token, tag: str, lemma: str, word: int | None) -> Reading:
        """A reading that agrees with what the input says of a token."""
        pos = TAG_POS.get(token.tag or tag, "")
        if word is not None and self.lexicon.pos(word) != pos:
            word, lemma = None, normal_form(token.text)
        if pos and token.lemma and token.lemma != lemma:
            given = self.lexicon.word(self.morphology.spelling(token.lemma), pos)
            word = word if given is None else given
        return token.tag or tag, token.lemma or lemma, word


def _terms(draft: FirstReading) -> list[Term]:
    starts, ends, words = draft.tagged.starts, list(draft.tagged.ends), draft.words.copy()
    for first, last, word, particle in draft.chosen:
        words[first : last + 1] = [word, *[None] * (last - first)]
        ends[first] = ends[last]
        if particle is not None:
            words[particle] = None
    text, offset = draft.sentence.text, draft.sentence.start
    return [
        Term(word, at, start, end, text[start - offset : end - offset])
        for at, (word, start, end) in enumerate(zip(words, starts, ends, strict=True))
        if word is not None
    ]

"""English sentences to tags, lemmas and words."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, repeat, starmap
from typing import NamedTuple

import numpy as np

from graphwsd.base.arrays import Floats
from graphwsd.text.document import POS_TAG, TAG_POS, Document, Sentence, Term, Token, blocks
from graphwsd.text.forms import NO_WORD, Form, Reading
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


class TaggedDraft(NamedTuple):
    """Sentences of raw text as the tagger reads them, with the doubts that remain.

    Their tokens are numbered through, and each list but the first three has an entry for each.
    """

    sentences: Sequence[Sentence]
    parts: Sequence[int]  #: for each sentence, a number that those of one document share
    first: list[int]  #: each sentence's first token, and last the number of tokens
    meant: list[str]  #: as `typed.as_meant` gives them
    tagged: Tagged
    chances: Floats  #: the probability of each of the tagger's kinds
    words: list[int]  #: each token's word if it is read by itself, or `NO_WORD`
    multiwords: dict[MultiwordMatch, float]  #: with their log odds
    chosen: list[MultiwordMatch]

    def give_terms(self, found: Iterable[tuple[int, int, int, float]]) -> None:
        """Set the sentences' terms, given in text order each one's first token, its word, where it
        ends, and its certainty."""
        for sentence in self.sentences:
            sentence.terms = []
        starts, first, number, stop = self.tagged.starts, self.first, -1, 0
        for token, word, end, certainty in found:
            while token >= stop:
                number += 1
                sentence, at, stop = self.sentences[number], first[number], first[number + 1]
                text, offset, terms = sentence.text, sentence.start, sentence.terms
            start = starts[token]
            written = text[start - offset : end - offset]
            terms.append(_new(Term, (word, token - at, start, end, written, True, "", certainty)))


#: Sets the terms of a draft's sentences, as `graphwsd.readings.judge.Judge` does.
Revision = Callable[[TaggedDraft], None]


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
        # A form that is unknown by itself may be known in a multiword.
        is_unknown = UNKNOWN in found and form not in STOP_WORDS
        lemmas = self.morphology.stems if is_unknown else self.morphology.bases
        nouns, verbs = tuple(lemmas(form, "n")), tuple(lemmas(form, "v"))
        keys = tuple(dict.fromkeys((form, *nouns, *verbs, _SLOTS.get(form, form))))
        no_word = is_no_word(text)
        return Form(
            *(text, form, letter_case(text), self._tagger.encode(found), nouns, verbs, keys),
            continuations=self.multiwords.continuations(keys),
            is_no_word=no_word,
            is_watched=(no_word and UNKNOWN not in found) or form in BEFORE_INFINITIVE,
        )

    def analyse(
        self,
        sentences: Sequence[Sentence],
        parts: Sequence[int],
        pinned: Collection[int],
        judge: Revision | None,
    ) -> None:
        """Fill in tokens and terms. Tokens, tags and lemmas that came with the input are kept.

        The sentences of one document have the same number in `parts`. A form of a `pinned` word is
        read as that word, unless the tagger all but rules it out. `judge` chooses the terms of the
        sentences that came without tags.
        """
        for sentence in sentences:  # so that a second analysis gives the same as the first
            sentence.given = sentence.tokens if sentence.given is None else sentence.given
            sentence.tokens = sentence.given
        numbers = iter(parts)
        for batch in blocks([Document("", sentences)], _BATCH):
            groups: dict[Revision, list[tuple[Sentence, int]]] = {}
            for sentence, part in zip(batch.sentences, numbers, strict=False):
                is_raw = not (sentence.tokens and any(t.tag or t.lemma for t in sentence.tokens))
                revision = judge if judge and is_raw else _keep_draft
                groups.setdefault(revision, []).append((sentence, part))
            for revision, members in groups.items():
                own, own_parts = zip(*members, strict=True)
                revision(self._draft(own, own_parts, pinned))

    def _draft(
        self, sentences: Sequence[Sentence], parts: Sequence[int], pinned: Collection[int]
    ) -> TaggedDraft:
        first, meant, tagged, chances = self._tag(sentences, pinned)
        readings = self._readings(first, meant, tagged, pinned)
        written, scored, chosen = [], {}, []
        for sentence, at, stop in zip(sentences, first, first[1:], strict=False):
            for place, token in enumerate(sentence.tokens, at):
                if token.tag or token.lemma:
                    readings[place] = self._given(token, *readings[place])
            own = tagged.between(at, stop)
            if sentence.tokens:  # a word of a contraction spans all of it
                written += [token.text for token in sentence.tokens]
            else:
                text, offset = sentence.text, sentence.start
                bounds = zip(own.starts, own.ends, strict=True)
                written += [text[start - offset : end - offset] for start, end in bounds]
            for match, odds, is_chosen in self._multiwords(own, pinned):
                scored[match := match.shifted(at)] = odds
                chosen += [match] * is_chosen
        tags, lemmas, words = zip(*readings, strict=True) if readings else ((), (), ())
        columns = zip(written, tagged.starts, tagged.ends, tags, lemmas, repeat(""))
        tokens = list(map(_new, repeat(Token), columns))
        for sentence, at, stop in zip(sentences, first, first[1:], strict=False):
            sentence.tokens = tokens[at:stop]
        return TaggedDraft(
            sentences, parts, first, meant, tagged, chances, [*words], scored, chosen
        )

    def _readings(
        self, first: list[int], meant: list[str], tagged: Tagged, pinned: Collection[int]
    ) -> list[Reading]:
        """Each token as the tagger takes it by itself."""
        forms, kinds, edges = tagged.forms, tagged.kinds, set(first)
        pairs = zip(forms, kinds, strict=True)
        readings = [form.readings.get(kind) or self._read(form, kind) for form, kind in pairs]
        for at in [at for at, form in enumerate(forms) if form.is_watched]:
            if forms[at].is_no_word:
                if not is_meant_as_letter("" if at in edges else meant[at - 1], meant[at]):
                    readings[at] = (*readings[at][:2], NO_WORD)
            elif at + 1 not in edges and forms[at + 1].verbs and TAG[kinds[at + 1]] == "VERB":
                text = forms[at + 1].text  # one hopes to found, not to find, a firm
                if (own := self.lexicon.word(text, "v")) is not None:
                    readings[at + 1] = ("VERB", text, own)
        for at, form in enumerate(forms if pinned else ()):
            for word in self._pinned_words(form, pinned):
                if self.lexicon.pos(word) == (pos := TAG_POS.get(TAG[kinds[at]])):
                    readings[at] = (POS_TAG[pos], self.lexicon.lemma(word), word)
        return readings

    def _multiwords(
        self, sentence: Tagged, pinned: Collection[int]
    ) -> list[tuple[MultiwordMatch, float, bool]]:
        """Each multiword that a sentence may have, its log odds, and whether it is chosen."""
        scored = self.multiwords.scored(sentence)
        taken = {match.first for match, odds in scored.items() if odds > 0}
        for place, form in enumerate(sentence.forms if pinned else ()):
            taken.update((place - 1, place) if self._pinned_words(form, pinned) else ())
        scored = self._open_compounds(sentence, taken) | scored
        chosen = self.multiwords.find(sentence, scored)
        every = dict.fromkeys(chosen, _PLAUSIBLE) | scored
        return [(match, odds, match in chosen) for match, odds in every.items()]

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
            first, _, tagged, _ = self._tag(batch.sentences, ())
            yield from starmap(tagged.between, pairwise(first))

    def _tag(
        self, sentences: Sequence[Sentence], pinned: Collection[int]
    ) -> tuple[list[int], list[str], Tagged, Floats]:
        """Return a `TaggedDraft`'s `first`, `meant`, `tagged` and `chances`."""
        first, meant, starts, ends = [0], [], [], []
        for texts, own_starts, own_ends in map(self._spans, sentences):
            meant += as_meant(texts, self.morphology)
            starts += own_starts
            ends += own_ends
            first.append(len(meant))
        forms = list(map(self._form, meant))
        encoded = [form.encoded for form in forms]
        parted = [b"".join(encoded[at:stop]) + BOUNDARY for at, stop in pairwise(first)]
        boundaries = np.arange(len(sentences)) + first[1:]
        chances = np.delete(self._tagger.probabilities(parted), boundaries, axis=0)
        for place, form in enumerate(forms if pinned else ()):
            for word in self._pinned_words(form, pinned):
                chances[place] *= _PIN_ODDS ** _KINDS_OF_POS[self.lexicon.pos(word)]
        for sentence, at in zip(sentences, first, strict=False):
            for place, token in enumerate(sentence.tokens, at):
                if token.tag in _KINDS_OF:  # the tagger only chooses among the given tag's kinds
                    allowed = (chances[place] + 1e-9) * _KINDS_OF[token.tag]
                    chances[place] = allowed / allowed.sum()
        return first, meant, Tagged(forms, self._tagger.choose(chances), starts, ends), chances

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
        form.readings[kind] = reading = (tag, lemma, NO_WORD if word is None else word)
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

    def _given(self, token: Token, tag: str, lemma: str, word: int) -> Reading:
        """A reading that agrees with what the input says of a token."""
        pos = TAG_POS.get(token.tag or tag, "")
        if word != NO_WORD and self.lexicon.pos(word) != pos:
            word, lemma = NO_WORD, normal_form(token.text)
        if pos and token.lemma and token.lemma != lemma:
            given = self.lexicon.word(self.morphology.spelling(token.lemma), pos)
            word = word if given is None else given
        return token.tag or tag, token.lemma or lemma, word


def _keep_draft(draft: TaggedDraft) -> None:
    """Give each sentence the terms that the tagger and the multiword model have chosen."""
    ends, words = list(draft.tagged.ends), draft.words.copy()
    for first, last, word, particle in draft.chosen:
        words[first : last + 1] = [word, *[NO_WORD] * (last - first)]
        ends[first] = ends[last]
        if particle is not None:
            words[particle] = NO_WORD
    places = [at for at, word in enumerate(words) if word != NO_WORD]
    draft.give_terms((at, words[at], ends[at], 1.0) for at in places)

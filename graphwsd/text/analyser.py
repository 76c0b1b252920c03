"""From sentences as they were read to sentences with tokens and terms."""

from __future__ import annotations

from collections.abc import Collection
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from graphwsd.base.errors import GraphwsdError
from graphwsd.lexicon import POS, Lexicon, normal_lemma
from graphwsd.text.document import TAG_POS, Block, Sentence, Term
from graphwsd.text.language import foreign_language
from graphwsd.text.morphology import Morphology
from graphwsd.text.own_words import OwnSpellings

if TYPE_CHECKING:
    from graphwsd.text.english import English, Revision


class Analyser:
    """Safe to share between threads."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.morphology = Morphology.of(lexicon)
        self._search = lru_cache(10_000)(self._commonest)
        language = str(lexicon.meta.get("language") or "en")
        self._is_english = language.lower().partition("-")[0] in ("en", "eng")

    def __reduce__(self) -> tuple[type[Analyser], tuple[Lexicon]]:
        return Analyser, (self.lexicon,)

    @cached_property
    def english(self) -> English:
        """Loaded on first use, since input that marks its targets needs no tagger."""
        from graphwsd.text.english import English

        return English(self.morphology)

    def analyse(
        self, block: Block, pinned: Collection[int] = (), judge: Revision | None = None
    ) -> Block:
        """Fill in each sentence's `tokens` and `terms`, in place. `pinned` words are preferred."""
        running_text, parts = [], []
        for sentence, part in zip(block.sentences, block.part_numbers(), strict=True):
            if self._is_english and not sentence.marks_targets:
                running_text.append(sentence)
                parts.append(part)
            elif sentence.marks_targets or any(token.tag for token in sentence.tokens):
                self._look_up(sentence)
            else:
                raise GraphwsdError(
                    f"The tagger knows only English, and {self.lexicon.meta['title']} is not. "
                    "Give CoNLL-U with lemmas and tags, as UDPipe, Stanza and spaCy write it."
                )
        if running_text:
            self.english.analyse(running_text, parts, pinned, judge)
        return block

    @cached_property
    def _own_spellings(self) -> OwnSpellings:
        return OwnSpellings(self.lexicon)

    def read(
        self, block: Block, pinned: Collection[int] = (), judge: Revision | None = None
    ) -> Block:
        """Analyse a block, and leave each of its parts without terms if that is not English."""
        self.analyse(block, pinned, judge)
        self._own_spellings.apply(block)
        for part in block.parts if self._is_english else ():
            if part.sentences and not part.sentences[0].marks_targets:
                part.foreign = foreign_language(" ".join([s.prose for s in part.sentences[:20]]))
                for sentence in part.sentences if part.foreign else ():
                    sentence.terms = []
        return block

    def _look_up(self, sentence: Sentence) -> None:
        """Take each token as it is given: a word or multiword with its lemma and tag."""
        numbers, all_targets = self.lexicon.words.positions, not sentence.marks_targets
        sentence.terms, sentence.unknown_targets = [], 0
        for place, (text, start, end, tag, lemma, id) in enumerate(sentence.tokens):
            if tag in TAG_POS:
                word = numbers.get(f"{lemma}.{TAG_POS[tag]}")
                if word is None:
                    word = self._search(lemma, text, TAG_POS[tag])
            elif id or (not tag and sentence.marks_targets):
                word = self._search(lemma, text, POS)
            else:
                continue
            if word is not None:
                if sentence.lines:  # a word of a contraction spans all of it
                    text = sentence.text[start - sentence.start : end - sentence.start]
                sentence.terms.append(
                    Term(word, place, start, end, text, all_targets or bool(id), id)
                )
            elif id:
                sentence.unknown_targets += 1

    def _commonest(self, given: str, text: str, allowed: str) -> int | None:
        """The commonest word for a token whose lemma or tag is missing, or not the lexicon's."""
        lemma = given or normal_lemma(text)
        if self._is_english:
            words = [w for w in self.morphology.words(lemma) if self.lexicon.pos(w) in allowed]
            if given:
                words = [w for w in words if self.lexicon.lemma(w) == lemma] or words
        else:
            words = [w for pos in allowed if (w := self.lexicon.word(lemma, pos)) is not None]
            words = words or [
                w for w in self.morphology.unpointed(lemma) if self.lexicon.pos(w) in allowed
            ]
        return max(words, key=lambda word: self.morphology.counts[word], default=None)

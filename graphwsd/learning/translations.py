"""Senses from parallel text (Diab and Resnik 2002).

English words that share a translation are likely to share a meaning, so each is given the sense
that lies closest to the others.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import tee
from typing import NamedTuple

import numpy as np

from graphwsd.base.arrays import Floats, Ints, owners, take_rows
from graphwsd.learning.alignments import Aligned
from graphwsd.learning.tables import ExampleRow
from graphwsd.learning.words import Finder, analysed, any_inflections, sentence_of
from graphwsd.lexicon import Lexicon, Sense
from graphwsd.similarity.wordnet import WordNetSimilarity
from graphwsd.text.document import Term
from graphwsd.text.stopwords import STOP_WORDS
from graphwsd.text.tokens import normal_form

#: Aligners err, so a group has only the commonest words, and none far rarer than its first.
GROUP_SIZE, LEAST_SHARE = 10, 0.05


class Alignment(NamedTuple):
    """An English word in its sentence, and its translation there."""

    translation: str
    term: Term
    sentence: str


class TranslatedSense(NamedTuple):
    """An English word's sense wherever it has one translation."""

    translation: str
    lemma: str
    pos: str
    occurrences: int
    key: str
    synset: str
    id: str
    confidence: float | None  #: Resnik's: the share of the group's support that the sense has
    basis: str
    group: list[str]
    definition: str


def find_links(pairs: Iterable[Aligned], lexicon: Lexicon, jobs: int = 1) -> Iterator[Alignment]:
    """Of several linked words the longest is the translation, and not its article."""
    pairs, again = tee(pair for pair in pairs if pair.links)
    sentences = analysed((sentence_of(pair.english) for pair in again), lexicon, jobs)
    for sentence, (_, other, links) in zip(sentences, pairs, strict=True):
        linked = [(sentence.tokens[i].start, other[j]) for i, j in sorted(links)]
        for term in sentence.terms:
            words = [word for start, word in linked if term.start <= start < term.end]
            translation = normal_form(max(words, key=len, default=""))
            if any(map(str.isalpha, translation)) and term.text.lower() not in STOP_WORDS:
                yield Alignment(translation, term, sentence.text)


def choose_senses(
    links: Iterable[Alignment], lexicon: Lexicon, measure: str = "resnik", min_count: int = 1
) -> list[TranslatedSense]:
    """A choice for each word of each group. A group has one translation and one part of speech."""
    similarity = WordNetSimilarity(lexicon, measure)
    groups: dict[tuple[str, str], Counter[int]] = defaultdict(Counter)
    for translation, term, _ in links:
        groups[translation, lexicon.pos(term.word)][term.word] += 1
    choices = []
    for (translation, pos), counts in sorted(groups.items()):
        least = max(min_count, LEAST_SHARE * max(counts.values()))
        ranked = sorted(counts, key=lambda word: (-counts[word], word))
        words = [word for word in ranked[:GROUP_SIZE] if counts[word] >= least]
        start, senses = take_rows(lexicon.sense_start, np.array(words, np.int64))
        shares: Floats = np.zeros(len(senses))
        if 1 < len(words) < len(senses):
            synsets = lexicon.sense_synset[senses]
            shares = support(start, np.nan_to_num(similarity.matrix(synsets, synsets)))
        lemmas = [*map(lexicon.lemma, words)]
        for word, lemma, first, stop in zip(words, lemmas, start, start[1:], strict=False):
            own = shares[first:stop].round(4).tolist()
            sense = Sense(lexicon, int(senses[first + own.index(max(own))]))
            basis: str = "context" if own.count(max(own)) == 1 else "fallback"
            choices.append(
                TranslatedSense(
                    *(translation, lemma, pos, counts[word]),
                    *(sense.key, sense.synset.name, sense.synset.id),
                    confidence=1.0 if len(own) == 1 else max(own) if basis == "context" else None,
                    basis="only-sense" if len(own) == 1 else basis,
                    group=[other for other in lemmas if other != lemma],
                    definition=sense.synset.definition,
                )
            )
    return choices


def support(start: Ints, similarity: Floats) -> Floats:
    """Each pair of words gives its greatest similarity to the senses that reach it (Resnik 1995).
    A sense's support is its share of all that its word was given."""
    owner = owners(start)
    reach = np.maximum.reduceat(similarity, start[:-1], axis=1)  # each sense to each word
    reach[np.arange(len(owner)), owner] = 0
    greatest = np.maximum.reduceat(reach, start[:-1], axis=0)[owner]
    given = np.where(reach >= greatest * (1 - 1e-9), greatest, 0)
    shares: Floats = given.sum(axis=1) / np.maximum(greatest.sum(axis=1), 1e-12)
    return shares


def tagged_rows(
    links: Iterable[Alignment], choices: Iterable[TranslatedSense], lexicon: Lexicon
) -> Iterator[ExampleRow]:
    """The occurrences whose sense a group decided, as examples for training."""
    keys = {(c.translation, f"{c.lemma}.{c.pos}"): c.key for c in choices if c.basis == "context"}
    finder = cache(lambda lemma: Finder(any_inflections(lemma, lexicon)))
    for translation, term, sentence in links:
        word = lexicon.words[term.word]
        if key := keys.get((translation, word)):
            for number, found in enumerate(finder(word[:-2]).search(sentence), 1):
                if found.start() == term.start:
                    yield ExampleRow(sentence, word, key, "", str(number))

"""Finding a user's words by their spelling, whatever a tagger or the lexicon makes of them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, repeat
from typing import NamedTuple

from graphwsd.base.errors import UsageError
from graphwsd.lexicon import POS, Lexicon, Sense, normal_lemma
from graphwsd.lexicon.references import standard_reference
from graphwsd.text.analyser import Analyser
from graphwsd.text.document import Document, Sentence, Token, blocks
from graphwsd.text.lookup import split_word
from graphwsd.workers.mapping import map_blocks

_SENSE = re.compile(r"%\d:|\d$|\d{8}")  # of the labels that could be references, those meant as one


def with_pos(text: str, lexicon: Lexicon) -> str:
    """`serve.v` for `serve`: the commonest part of speech, and noun for a word of the user's."""
    lemma, pos = split_word(text)
    if not re.search(r"\w", lemma):
        raise UsageError(f"{text!r} is not a word.")
    counts = {each: [sense.count for sense in lexicon.senses(lemma, each)] for each in POS}
    return f"{lemma}.{pos or max(POS, key=lambda each: (bool(counts[each]), sum(counts[each])))}"


@lru_cache(1)
def _irregular(lexicon: Lexicon) -> dict[str, list[str]]:
    forms: dict[str, list[str]] = {}
    for (form, pos), lemmas in lexicon.exceptions.items():
        for lemma in lemmas:
            forms.setdefault(f"{lemma}.{pos}", []).append(form)
    return forms


def inflections(word: str, lexicon: Lexicon) -> set[str]:
    """The ways to write a word such as `plant.n`, in normal form."""
    lemma, pos = word[:-2], word[-1]
    irregular = _irregular(lexicon).get(word, [])
    if pos == "v" and "_" in lemma:
        verb, rest = lemma.split("_", 1)
        return {f"{form}_{rest}" for form in inflections(f"{verb}.v", lexicon)}
    stem = re.sub(r"(?<=[^aeiou])y$", "i", lemma).removesuffix("e")
    plural = f"{stem}es" if re.search(r"(?:[sxz]|[cs]h|[^aeiou]y)$", lemma) else f"{lemma}s"
    regular = {"n": [plural], "v": [plural], "a": [f"{stem}er", f"{stem}est"], "r": []}[pos]
    if pos == "v" and f"{lemma}{lemma[-1]}ing" not in irregular:
        regular.append(re.sub(r"(?<=.[^eoy])e$", "", lemma) + "ing")
        if not (irregular and lexicon.senses(f"{stem}ed", "n")):  # not "seed" for "see"
            regular.append(f"{stem}ed")
    return {lemma, *regular, *irregular}


def any_inflections(lemma: str, lexicon: Lexicon) -> set[str]:
    """The inflections of a lemma as a noun, and as whatever else the lexicon says it can be."""
    kinds = (pos for pos in POS if pos == "n" or lexicon.word(lemma, pos) is not None)
    return {form for pos in kinds for form in inflections(f"{lemma}.{pos}", lexicon)}


def sense_of(label: str, lemma: str, lexicon: Lexicon) -> Sense | None:
    """The sense of a word, perhaps inflected, that a label names; `None` for any other label."""
    synset = lexicon.find_synset(label)
    if synset is None and not (standard_reference(label) and _SENSE.search(label)):
        return None
    senses = lexicon.synset(label).senses
    for sense in sorted(senses, key=lambda sense: sense.lemma != lemma):
        if lemma in inflections(f"{sense.lemma}.{sense.pos}", lexicon):
            return sense
    raise UsageError(f"{label} is not a sense of {lemma!r}; `graphwsd senses {lemma}` lists them.")


class Spotted(NamedTuple):
    form: str
    first: int  #: the tokens that it touches
    stop: int
    whole: bool  #: false inside a token, as `line` is in `on-line`


def span(sentence: Sentence, start: int, end: int) -> tuple[int, int, bool]:
    """The fields of a `Spotted` for some characters of an analysed sentence's text."""
    start, end, tokens = sentence.start + start, sentence.start + end, sentence.tokens
    first = sum(token.end <= start for token in tokens)
    stop = sum(token.start < end for token in tokens)
    return first, stop, first < stop and (tokens[first].start, tokens[stop - 1].end) == (start, end)


class Finder:
    """Looks for forms, which are in normal form, in any letter case."""

    def __init__(self, forms: Iterable[str]) -> None:
        longest_first = sorted(set(forms), key=lambda form: (-len(form), form))
        choices = "|".join(re.escape(form).replace("_", r"[\s_]+") for form in longest_first)
        self._forms = set(longest_first)
        self._pattern = re.compile(rf"(?<!\w)(?:{choices or '(?!)'})(?!\w)", re.IGNORECASE)
        self._clues = {form.split("_")[0] for form in longest_first}

    def search(self, text: str) -> list[re.Match[str]]:
        # Most texts lack the word, and a substring test finds that out many times faster.
        if len(self._clues) < 10 and not any(map(text.lower().__contains__, self._clues)):
            return []
        return [found for found in self._pattern.finditer(text) if self.form(found) in self._forms]

    @staticmethod
    def form(found: re.Match[str]) -> str:
        return normal_lemma(found[0])

    def matches(self, sentence: Sentence) -> list[Spotted]:
        """The forms in an analysed sentence."""
        found = (
            Spotted(self.form(f), *span(sentence, *f.span())) for f in self.search(sentence.prose)
        )
        return [match for match in found if match.first < match.stop]


def sentence_of(words: Sequence[str], tags: Sequence[str] = ()) -> Sentence:
    """A sentence that came as tokens."""
    starts = accumulate((len(word) + 1 for word in words), initial=0)
    tokens = [
        Token(w, at, at + len(w), tag)
        for w, at, tag in zip(words, starts, tags or repeat(""), strict=False)
    ]
    return Sentence(0, 0, " ".join(words), tokens=tokens)


def analysed(sentences: Iterable[Sentence], lexicon: Lexicon, jobs: int = 1) -> Iterator[Sentence]:
    """Unrelated sentences, tagged many at a time."""
    for block in map_blocks(Analyser(lexicon).analyse, blocks([Document("", sentences)]), jobs):
        yield from block.sentences

"""Finding a lexicon's multiwords in tagged sentences.

Each match of a multiword's parts is a candidate. A logistic model, which
`scripts/build_multiwords.py` fits on SemCor, tells `gave up` and `hot dog` from `sleep in (a bed)`.
It judges a multiword that it has never seen by the tags in and around it.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise, repeat
from typing import NamedTuple

from graphwsd.base.storage import SHIPPED, ArrayFormat
from graphwsd.lexicon import Lexicon
from graphwsd.lexicon.strings import Strings
from graphwsd.text.document import TAG_POS
from graphwsd.text.forms import Continuations, Form
from graphwsd.text.stopwords import STOP_WORDS
from graphwsd.text.tagger import TAG, spelt
from graphwsd.text.tokens import tokenise

FORMAT = ArrayFormat("multiword model", 1, "Install graphwsd again.")
PATH = SHIPPED / "multiwords.arrays"

_PARTICLES = {
    "about", "across", "ahead", "along", "apart", "around", "aside", "away", "back", "by", "down",
    "forth", "forward", "in", "off", "on", "out", "over", "round", "through", "together", "up",
}  # fmt: skip
_OBJECT_TAGS = frozenset(["DET", "PRON", "NOUN", "PROPN", "ADJ", "NUM", "SYM"])
_OBJECT_FORMS = frozenset(["'s", "'", "-", "of", "right", "back", "very", "all", '"'])
_LONGEST_OBJECT = 7
_LIKELY = 3.0  # the log odds that a rule gives
_AFTER_HEAD = _PARTICLES | {
    "of", "at", "to", "for", "and", "with", "de", "general", "martial", "public", "laureate",
}  # fmt: skip
_NONE: Continuations = {}


class Tagged(NamedTuple):
    """The tokens of a sentence or of several, as parallel lists."""

    forms: Sequence[Form]
    kinds: Sequence[str]
    starts: Sequence[int]
    ends: Sequence[int]

    def between(self, first: int, stop: int) -> "Tagged":
        part = slice(first, stop)
        return Tagged(self.forms[part], self.kinds[part], self.starts[part], self.ends[part])


class MultiwordMatch(NamedTuple):
    first: int
    last: int  #: the same as `first` for a verb whose particle stands apart
    word: int
    particle: int | None = None

    def shifted(self, by: int) -> "MultiwordMatch":
        first, last, word, particle = self
        return MultiwordMatch(
            first + by, last + by, word, None if particle is None else particle + by
        )


@cache
def shipped_weights() -> dict[str, float]:
    arrays = FORMAT.read(PATH)[1]
    return dict(zip(Strings(arrays, "features"), arrays["weights"].tolist(), strict=True))


class Multiwords:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._beginning_with = lru_cache(1 << 16)(self._index)

    def _index(self, first: str) -> Continuations:
        """One word's part of the index, so that a short text never pays for the whole of it."""
        words = self.lexicon.words
        found: Continuations = {}
        for low, high in ("'.", "_`"):  # what can follow a first part: ' or - or _
            for number in range(words.place(first + low), words.place(first + high)):
                parts = _parts(words.at(number)[:-2])
                if len(parts) > 1 and parts[0] == first:
                    found.setdefault(parts[1], []).append((parts, number))
        return found or _NONE

    def continuations(self, keys: Sequence[str]) -> Continuations:
        """The multiwords that begin with any of these."""
        tables = [table for key in keys if (table := self._beginning_with(key))]
        if len(tables) < 2:
            return tables[0] if tables else _NONE
        merged = dict(tables[0])
        for table in tables[1:]:
            for second, entries in table.items():
                merged[second] = merged.get(second, []) + entries
        return merged

    def scored(self, sentence: Tagged) -> dict[MultiwordMatch, float]:
        """Each multiword that a sentence may have, with the log of its odds."""
        weight, found = shipped_weights().get, {}
        for match in self.candidates(sentence):
            score = sum(map(weight, self.features(sentence, match), repeat(0.0)))
            name = self.lexicon.words.at(match.word)
            # SemCor marks few of the idioms with "one's", so the model cannot know them.
            if "_one's_" in name or _is_compound(sentence, match):
                score = max(score, _LIKELY)
            elif name[-1] != "v" and _has_verb(sentence, match):
                score = min(score, -_LIKELY)
            found[match] = score
        return found

    def find(self, sentence: Tagged, scored: dict[MultiwordMatch, float]) -> list[MultiwordMatch]:
        """The multiwords of a sentence. Of two that overlap the longer wins, then the likelier."""
        ranked = [(m.first - m.last, -score, m) for m, score in scored.items() if score > 0]
        found, taken = [], set[int]()
        for *_, match in sorted(ranked):
            if taken.isdisjoint(places := range(match.first, match.last + 1)):
                taken.update(places)
                found.append(match)
        return found + list(self._split_verbs(sentence, taken))

    def candidates(self, sentence: Tagged) -> Iterator[MultiwordMatch]:
        forms = sentence.forms
        for first, (form, following) in enumerate(pairwise(forms)):
            if not (table := form.continuations):
                continue
            if following.text == "-" and first + 2 < len(forms):
                following = forms[first + 2]
            for key in following.keys:
                if key in table:
                    # "in the" begins dozens; most are ruled out by a glance at what follows.
                    ahead = {key for each in forms[first + 2 : first + 5] for key in each.keys}
                    for parts, word in table[key]:
                        likely = len(parts) == 2 or parts[2] in ahead
                        if likely and (last := self._match(sentence, first, parts, word)):
                            yield MultiwordMatch(first, last, word)

    def _match(self, sentence: Tagged, first: int, parts: tuple[str, ...], word: int) -> int:
        """Where the parts end, if they stand here with no inflection that the word cannot have."""
        forms, pos, at = sentence.forms, self.lexicon.pos(word), first - 1
        for place, part in enumerate(parts):
            at += 1
            hyphen = place > 0 and _is_hyphen(sentence, at)
            at += hyphen
            if at == len(forms):
                return 0
            form = forms[at]
            if pos == "v" and not place and part == form.text and _is_past_of_another(sentence, at):
                return 0
            if part == form.text or (part in ("one's", "oneself") and part == form.keys[-1]):
                continue
            final = place == len(parts) - 1
            if pos == "v" and part in form.verbs and (place == 0 or (final and hyphen)):
                continue
            # The head of a noun is its last part, unless a preposition or adjective follows it.
            if pos == "n" and part in form.nouns and (final or parts[place + 1] in _AFTER_HEAD):
                continue
            return 0
        return at

    def features(self, sentence: Tagged, match: MultiwordMatch) -> list[str]:
        forms, kinds, (first, last, word, _) = sentence.forms, sentence.kinds, match
        name = self.lexicon.words.at(word)
        pos = name[-1]
        inner = [at for at in range(first, last + 1) if forms[at].text != "-"]
        head, tail = TAG[kinds[first]], kinds[last].rstrip("+")
        before = TAG[kinds[first - 1]] if first else ""
        after = TAG[kinds[last + 1]] if last + 1 < len(kinds) else "PUNCT"
        end = forms[last].text if forms[last].text in STOP_WORDS else ""
        written = self.lexicon.lemma(word) != spelt(self.lexicon, word)
        capitals = f"{written} {forms[first].case != 'x'} {forms[last].case != 'x'}"
        hyphens = f"{'-' in name} {len(inner) <= last - first}"
        return [
            pos, name, f"{name} {tail}", f"{name} > {after}",
            f"{pos} = {' '.join([kinds[at].rstrip('+') for at in inner])}",
            f"{pos} first {head}", f"{pos} last {tail}", f"{pos} parts {min(len(inner), 4)}",
            f"{pos} {before} < {head}", f"{pos} {tail} > {after}", f"{pos} end {end} {tail}",
            f"{pos} capitals {capitals}", f"{pos} hyphens {hyphens}",
            f"{pos} {hyphens} > {after}",
            f"{pos} start {forms[first].text if forms[first].text in STOP_WORDS else ''}",
            f"{pos} cuts {_is_hyphen(sentence, first - 1) or _is_hyphen(sentence, last + 1)}",
            f"{pos} agrees {pos == TAG_POS.get(head if pos == 'v' else TAG[kinds[last]])}",
        ]  # fmt: skip

    def _split_verbs(self, sentence: Tagged, taken: set[int]) -> Iterator[MultiwordMatch]:
        """Verbs that an object parts from their particle: `turned the offer down`."""
        forms = sentence.forms
        for at in [at for at, form in enumerate(forms) if form.text in _PARTICLES]:
            verb = None if at in taken else _verb_before_object(sentence, at)
            if verb is None or verb in taken:
                continue
            entries = forms[verb].continuations.get(forms[at].text, [])
            if words := [w for p, w in entries if len(p) == 2 and self.lexicon.pos(w) == "v"]:
                taken.add(verb)
                yield MultiwordMatch(
                    verb, verb, words[-1 if sentence.kinds[verb] == "VERB+" else 0], at
                )


def _verb_before_object(sentence: Tagged, particle: int) -> int | None:
    forms, kinds = sentence.forms, sentence.kinds
    after = kinds[particle + 1] if particle + 1 < len(kinds) else "PUNCT"
    stranded = kinds[particle] == "ADP" and after in ("PUNCT", "CCONJ", "ADP", "SCONJ")
    if not (stranded or kinds[particle] in ("PARTICLE", "ADV")):
        return None
    if _is_hyphen(sentence, particle - 1) or _is_hyphen(sentence, particle + 1):
        return None
    for at in reversed(range(max(particle - _LONGEST_OBJECT - 1, 0), particle)):
        if TAG[kinds[at]] == "VERB":
            if not at or (kinds[at - 1] != "DET" and forms[at - 1].keys[-1] != "one's"):
                return at if at < particle - 1 else None
        elif TAG[kinds[at]] not in _OBJECT_TAGS and forms[at].text not in _OBJECT_FORMS:
            break
    return None


def _parts(lemma: str) -> tuple[str, ...]:
    parts = lemma.split("_")
    if not all(map(str.isalpha, parts)):
        parts = [p for part in parts for p in ([part] if part == "one's" else tokenise(part))]
    return tuple(part for part in parts if part != "-")


def _has_verb(sentence: Tagged, match: MultiwordMatch) -> bool:
    """Whether a match takes in its clause's verb: `the trash can go`, `he is washing machines`."""
    forms, kinds, first = sentence.forms, sentence.kinds, match.first
    after_subject = (
        first and kinds[first - 1] in ("PRON", "AUX") and forms[first - 1].keys[-1] != "one's"
    )
    return kinds[match.last] == "AUX" or bool(after_subject and TAG[kinds[first]] == "VERB")


def _is_past_of_another(sentence: Tagged, at: int) -> bool:
    """`saw logs` is an idiom, but not in `we saw logs`."""
    form = sentence.forms[at]
    return sentence.kinds[at] == "VERB+" and bool(form.verbs)


def _is_hyphen(sentence: Tagged, at: int) -> bool:
    """Whether a token is a hyphen that clings to the word before it, and not a dash."""
    inside = 0 < at < len(sentence.forms) - 1
    return (
        inside and sentence.forms[at].text == "-" and sentence.ends[at - 1] == sentence.starts[at]
    )


def _is_compound(sentence: Tagged, match: MultiwordMatch) -> bool:
    """Whether the writer made one word of just these parts."""
    joints = range(match.first + 1, match.last + 1, 2)
    return all(_is_hyphen(sentence, at) for at in joints) and not (
        _is_hyphen(sentence, match.first - 1) or _is_hyphen(sentence, match.last + 1)
    )

"""What is known of a token before its context is seen. It is worked out once for each spelling."""

from dataclasses import dataclass, field

#: The multiwords that a token can begin, by their second part: all their parts, and the word.
Continuations = dict[str, list[tuple[tuple[str, ...], int]]]
#: A token's tag and lemma, and its word if the lexicon has one.
Reading = tuple[str, str, int | None]


@dataclass(slots=True)
class Form:
    text: str  #: in normal form, and spelt as the lexicon spells it
    case: str  #: as `tagger.letter_case` gives it
    encoded: bytes  #: for the tagger
    nouns: tuple[str, ...]  #: the nouns and verbs of which it is an inflection
    verbs: tuple[str, ...]
    keys: tuple[str, ...]  #: the text, these, and `one's` or `oneself` if it can stand for that
    continuations: Continuations
    is_no_word: bool  #: whether it is a symbol, an initial, a path or the like
    #: As each of the tagger's kinds, filled in as they are met.
    readings: dict[str, Reading] = field(default_factory=dict)

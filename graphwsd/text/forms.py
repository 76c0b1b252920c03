"""What is known of a token before its context is seen. It is worked out once for each spelling."""

from dataclasses import dataclass, field

#: The multiwords that a token can begin, by their second part: all their parts, and the word.
Continuations = dict[str, list[tuple[tuple[str, ...], int]]]
#: A token's tag and lemma, and its word, which is `NO_WORD` if the lexicon has none.
Reading = tuple[str, str, int]
NO_WORD = -1


@dataclass(slots=True, eq=False)
class Form:
    written: str
    text: str  #: in normal form, and spelt as the lexicon spells it
    case: str  #: as `tagger.letter_case` gives it
    encoded: bytes  #: for the tagger
    nouns: tuple[str, ...]  #: the nouns and verbs of which it is an inflection
    verbs: tuple[str, ...]
    keys: tuple[str, ...]  #: the text, these, and `one's` or `oneself` if it can stand for that
    continuations: Continuations
    is_no_word: bool  #: whether it is a symbol, an initial, a path or the like
    is_watched: bool  #: whether a neighbour can change its reading, or it a neighbour's
    #: As each of the tagger's kinds, filled in as they are met.
    readings: dict[str, Reading] = field(default_factory=dict)

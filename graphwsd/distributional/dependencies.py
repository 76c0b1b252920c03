"""Contexts from a Universal Dependencies parse, with function words folded into the links.

In *The black cat of a neighbour chased mice and rats*:

    cat    black_a, of_p+neighbour_n, chase_v+mouse_n
    black  cat_n, and the other contexts of its noun
    chase  cat_n+mouse_n
    mouse  cat_n+chase_v, and_c+rat_n
    rat    mouse_n+and_c
"""

from collections import defaultdict
from collections.abc import Iterator

from graphwsd.base.errors import InputError
from graphwsd.distributional.units import later_tokens, lemma_of, parts
from graphwsd.text.document import Sentence
from graphwsd.text.readers.conllu import word_columns

UNPARSED = (
    "dependency contexts need parsed text: CoNLL-U with its HEAD and DEPREL columns filled in. "
    "Parse it first (UDPipe, Stanza and spaCy can), or choose another --context."
)
_PRONOUN = "pron"
_SUBJECTS = ("nsubj", "obl:agent")
_OBJECTS = ("obj", "nsubj:pass")
_NO_LINK = ("case", "mark", "cc", "fixed", "aux", "aux:pass", "cop", "expl", "punct")


class Parse:
    """A sentence's tree. Words are numbered from 0, and the root's head is -1."""

    def __init__(self, sentence: Sentence, document: str) -> None:
        rows = [columns for columns in map(word_columns, sentence.lines) if columns]
        self.relation = [row[7].strip().lower() for row in rows]
        heads = [row[6].strip() for row in rows]
        where = f"sentence {sentence.index + 1}"
        if not rows or not all(map(str.isdecimal, heads)) or "_" in self.relation:
            raise InputError(document, None, f"{where} has no parse, and {UNPARSED}")
        self.head = [int(head) - 1 for head in heads]
        if max(self.head) >= len(rows):
            raise InputError(document, None, f"{where} has a HEAD beyond its last word.")
        self._tokens = sentence.tokens
        #: A multiword is one word, which stands at its first token.
        self._first = list(range(len(rows)))
        for term in sentence.terms:
            for place in later_tokens(term, sentence):
                self._first[place] = term.token
        self._names = [_PRONOUN if t.tag == "PRON" else lemma_of(t) for t in sentence.tokens]
        self._children = defaultdict[int, list[int]](list)
        for word, head in enumerate(self.head):
            self._children[head].append(word)

    def contexts(self) -> list[tuple[int, str]]:
        """Each content word with each of its contexts."""
        found = defaultdict[int, list[str]](list)
        for word in filter(self._is_argument, range(len(self.head))):
            for owner, context in self._links(word):
                found[owner].append(context)
        # What is true of a black cat is true of something black.
        inherited = [
            (word, context)
            for word, relation in enumerate(self.relation)
            if relation == "amod" and self._is_linked(word)
            for context in found[self.head[word]]
            if context != self._names[word]
        ]
        own = [(word, context) for word, contexts in found.items() for context in contexts]
        return [(self._first[w], context) for w, context in own + inherited if self._is_content(w)]

    def coordinated(self) -> list[tuple[int, int]]:
        return [
            (self._first[self.head[word]], self._first[word])
            for word, relation in enumerate(self.relation)
            if relation == "conj" and self._is_linked(word)
        ]

    def _links(self, word: int) -> Iterator[tuple[int, str]]:
        """The contexts that come from a word's arguments, and from its link to its head."""
        names, head, relation = self._names, self.head[word], self.relation[word]
        if self._tokens[word].tag == "VERB":
            subjects, objects = self._arguments(word, _SUBJECTS), self._arguments(word, _OBJECTS)
            before, after = ([names[w] for w in side[:1]] for side in (subjects, objects))
            yield from ((each, "+".join([names[word], *after])) for each in subjects)
            yield from ((each, "+".join([*before, names[word]])) for each in objects)
            if before or after:
                yield word, "+".join(before + after)
        if not self._is_linked(word) or not self._is_argument(head):
            return
        if self._tokens[head].tag == "VERB" and relation in _SUBJECTS + _OBJECTS:
            return
        if relation == "nsubj" and self._tokens[head].tag != "ADJ":
            link = f"{self._marker(head, 'case')}_p" if self._marker(head, "case") else "be_v"
            head, word = word, head  # "beer is a drink" reads from the subject
        else:
            link = self._link(word)
        yield head, f"{link}+{names[word]}" if link else names[word]
        yield word, f"{names[head]}+{link}" if link else names[head]

    def _link(self, word: int) -> str:
        if self.relation[word] == "nmod:poss":
            return "poss"
        if self.relation[word] == "conj":
            # In a list, only the last member has the conjunction.
            later = (w for w in self._arguments(self.head[word], ("conj",)) if w >= word)
            return next(filter(None, (self._marker(w, "cc") for w in later)), "and") + "_c"
        marker = self._marker(word, "case") or self._marker(word, "mark")
        return marker and f"{marker}_p"

    def _marker(self, word: int, relation: str) -> str:
        """A word's preposition or conjunction, such as `of` or `because_of`."""
        tokens = [
            self._tokens[part]
            for child in self._children[word]
            if self.relation[child] == relation
            for part in (child, *(c for c in self._children[child] if self.relation[c] == "fixed"))
        ]
        return "_".join(token.lemma or token.text.lower() for token in tokens)

    def _arguments(self, word: int, relations: tuple[str, ...]) -> list[int]:
        children = self._children[word]
        return [c for c in children if self.relation[c] in relations and self._is_argument(c)]

    def _is_linked(self, word: int) -> bool:
        """Whether it has a head, outside its own multiword."""
        return self.head[word] >= 0 and self._first[self.head[word]] != self._first[word]

    def _is_content(self, word: int) -> bool:
        return bool(parts(self._names[word])[1])

    def _is_argument(self, word: int) -> bool:
        linked = self.relation[word] not in _NO_LINK
        return linked and (self._is_content(word) or self._names[word] == _PRONOUN)

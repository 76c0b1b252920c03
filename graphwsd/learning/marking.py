"""Making a term of each word that has the user's own labels.

The analyser may have made none, since the lexicon lacks the word or it was tagged as something
else, or may have made it part of a multiword, as *plant* is of *plant life*.
"""

from collections.abc import Mapping, Sequence

from graphwsd.learning.words import Finder
from graphwsd.lexicon import POS, Lexicon, normal_lemma
from graphwsd.text.document import TAG_POS, Sentence, Term

#: A term needs a word of the lexicon, and any will do for one that is answered with a label.
STAND_IN = 0


class Marker:
    def __init__(self, forms: Mapping[str, Sequence[str]], lexicon: Lexicon) -> None:
        """`forms` has the spellings of each word."""
        self.lexicon = lexicon
        self.words: dict[str, list[str]] = {}
        for word, spellings in forms.items():
            for form in spellings:
                self.words.setdefault(form, []).append(word)
        self.finder = Finder(self.words)

    def find(self, sentence: Sentence) -> dict[int, tuple[str, int]]:
        """For the first token of each occurrence, its word and the token after its last."""
        found = {}
        for form, first, stop, whole in self.finder.matches(sentence):
            if whole:
                pos = TAG_POS.get(sentence.tokens[first].tag)
                word = min(self.words[form], key=lambda word: (word[-1] != pos, word[:-2] != form))
                found[first] = word, stop
        return found

    def stands_in(self, term: Term) -> bool:
        return term.word == STAND_IN and normal_lemma(term.text) in self.words

    def mark(self, sentence: Sentence) -> None:
        tokens = sentence.tokens
        for first, (word, stop) in self.find(sentence).items():
            start, end, id = tokens[first].start, tokens[stop - 1].end, tokens[first].id
            if sentence.marks_targets and not id:
                continue
            crossed = [term for term in sentence.terms if term.start < end and start < term.end]
            sentence.unknown_targets -= bool(id and not crossed and sentence.unknown_targets)
            terms = [term for term in sentence.terms if term not in crossed]
            known = (self.lexicon.word(word[:-2], pos) for pos in word[-1] + POS)
            number = next((each for each in known if each is not None), STAND_IN)
            text = sentence.text[start - sentence.start : end - sentence.start]
            terms.append(Term(number, first, start, end, text, True, id))
            for place, token in enumerate(tokens):  # the other words of a broken multiword
                part = self.lexicon.word(token.lemma, TAG_POS.get(token.tag, ""))
                inside = any(term.start <= token.start < term.end for term in crossed)
                if inside and part is not None and not first <= place < stop:
                    terms.append(Term(part, place, token.start, token.end, token.text))
            sentence.terms = sorted(terms, key=lambda term: term.token)

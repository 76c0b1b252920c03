"""From sentences as they were read to sentences with tokens and terms."""

import re

from graphwsd.lexicon import Lexicon
from graphwsd.text.document import Block, Sentence, Term, Token
from graphwsd.text.stopwords import STOP_WORDS

TAG_POS = {"NOUN": "n", "PROPN": "n", "VERB": "v", "ADJ": "a", "ADV": "r"}


class Analyser:
    """Safe to share between threads."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon

    def analyse(self, block: Block) -> Block:
        """Fill in each sentence's `tokens` and `terms`, in place."""
        for sentence in block.sentences:
            sentence.tokens = sentence.tokens or self._tokens(sentence)
            sentence.terms = []
            for place, (text, start, end, tag, lemma, id) in enumerate(sentence.tokens):
                word = self.lexicon.word(lemma, TAG_POS.get(tag, ""))
                target = bool(id) or not sentence.marks_targets
                if word is not None:
                    sentence.terms.append(Term(word, place, start, end, text, target, id))
                elif id:
                    sentence.unknown_targets += 1
        return block

    def _tokens(self, sentence: Sentence) -> list[Token]:
        tokens = []
        for found in re.finditer(r"\w+|\S", sentence.text):
            lemma = found[0].lower()
            tags = [
                tag for tag, pos in TAG_POS.items() if self.lexicon.word(lemma, pos) is not None
            ]
            tag = tags[0] if tags and lemma not in STOP_WORDS else "X"
            start = sentence.start + found.start()
            tokens.append(Token(found[0], start, start + len(found[0]), tag, lemma))
        return tokens

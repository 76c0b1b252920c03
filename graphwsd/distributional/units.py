"""How units are spelt: the form `pots`, the lemma `pot_n`, the sense `pot.n.01`."""

import re
from dataclasses import dataclass

from graphwsd.lexicon import Lexicon, Sense
from graphwsd.text.document import TAG_POS, Block, Sentence, Term, Token
from graphwsd.text.tokens import normal_form

_TAGGED = re.compile(r"(.+)(?:_([nvar])|\.([nvar])\.([0-9]+))")


def parts(unit: str) -> tuple[str, str, int]:
    """The lemma, part of speech and sense number of a unit that is no form; `""` and 0 for none."""
    found = _TAGGED.fullmatch(unit)
    return (found[1], found[2] or found[3], int(found[4] or 0)) if found else (unit, "", 0)


def sense_unit(sense: Sense) -> str:
    return f"{sense.lemma}.{sense.pos}.{sense.number:02}"


def unit_senses(unit: str, lexicon: Lexicon) -> list[Sense]:
    """The senses that a lemma or sense unit may stand for."""
    lemma, pos, number = parts(unit)
    senses = lexicon.senses(lemma, pos) if pos else []
    return senses[number - 1 : number] if number else senses


def form_of(token: Token) -> str:
    """`""` for punctuation."""
    return normal_form(token.text) if any(map(str.isalnum, token.text)) else ""


def lemma_of(token: Token) -> str:
    """Only content words carry their part of speech."""
    lemma = form_of(token) and (token.lemma or form_of(token))
    return f"{lemma}_{TAG_POS[token.tag]}" if lemma and token.tag in TAG_POS else lemma


def forms(block: Block) -> list[list[str]]:
    return [list(map(form_of, sentence.tokens)) for sentence in block.sentences]


def later_tokens(term: Term, sentence: Sentence) -> range:
    """The places of a multiword's tokens after its first."""
    stop = term.token + 1
    while stop < len(sentence.tokens) and sentence.tokens[stop].end <= term.end:
        stop += 1
    return range(term.token + 1, stop)


def lemmas(sentence: Sentence, lexicon: Lexicon, senses: dict[int, str]) -> list[str]:
    """A unit for each token of an analysed sentence; a multiword has it at its first token.
    `senses` holds the units of the terms that were disambiguated, by where they start."""
    units = list(map(lemma_of, sentence.tokens))
    for term in sentence.terms:
        word = lexicon.words[term.word]
        units[term.token] = (
            senses.get(sentence.in_document(term.start, term.end)[0]) or f"{word[:-2]}_{word[-1]}"
        )
        for place in later_tokens(term, sentence):
            units[place] = ""
    return units


@dataclass(frozen=True)
class LemmaSet:
    """Holds each lemma or sense unit whose lemma is one of `words`."""

    words: frozenset[str]

    def __contains__(self, unit: object) -> bool:
        return parts(str(unit))[0] in self.words

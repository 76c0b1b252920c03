"""Accuracy of the text side: `python -m benchmarks.text_accuracy [held-out]`.

`held-out` scores a tenth of the treebank's training set in place of its dev set. That is for
making choices, with a tagger from `scripts.build_tagger --choose`.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from benchmarks import text_data
from benchmarks.timing import table
from graphwsd import Lexicon, open_lexicon
from graphwsd.readings.judge import Judge
from graphwsd.text.analyser import Analyser
from graphwsd.text.document import TAG_POS, Block, Sentence, Term, Token
from graphwsd.text.readers.plain import from_text
from graphwsd.text.tokens import tokenise


def paragraphs(part: str) -> Iterator[list[Sentence]]:
    for document in text_data.treebank(part):
        for _, sentences in groupby(document.sentences, lambda sentence: sentence.paragraph):
            yield list(sentences)


def is_multiword(lexicon: Lexicon, term: Term) -> bool:
    return any(joint in lexicon.lemma(term.word) for joint in "_-")


def compare(analyser: Analyser, part: str) -> Iterator[tuple[Token, Term | None, bool]]:
    """Each word of the treebank, with the term that covers it and whether that is right.

    We get each paragraph as raw text, so sentences and tokens are ours to find.
    """
    lexicon, judge = analyser.lexicon, Judge(analyser.lexicon)
    for gold in paragraphs(part):
        text = " " * gold[0].start + " ".join(sentence.text for sentence in gold)
        block = analyser.analyse(Block("", list(from_text(text).sentences)), judge=judge)
        terms = [term for sentence in block.sentences for term in sentence.terms]
        covering = {at: term for term in terms for at in range(term.start, term.end)}
        for token in (token for sentence in gold for token in sentence.tokens):
            term, word = covering.get(token.start), gold_word(lexicon, token)
            exact = term and (term.start, term.end, term.word) == (token.start, token.end, word)
            inside = term and is_multiword(lexicon, term) and token.end <= term.end
            yield token, term, bool(exact or inside)


def gold_word(lexicon: Lexicon, token: Token) -> int | None:
    return lexicon.word(token.lemma, TAG_POS.get(token.tag, ""))


def treebank_rows(analyser: Analyser, part: str) -> Iterator[list[object]]:
    lexicon, words = analyser.lexicon, list(compare(analyser, part))
    common = ["NOUN", "VERB", "ADJ", "ADV"]
    subsets = {"All four": common} | {tag: [tag] for tag in common}
    for name, tags in (subsets | {"All four, and proper nouns": [*common, "PROPN"]}).items():
        found = [ok for t, _, ok in words if t.tag in tags and gold_word(lexicon, t) is not None]
        pos = {TAG_POS[tag] for tag in tags}
        given = [
            ok
            for token, term, ok in words
            if term and term.start == token.start and not is_multiword(lexicon, term)
            if lexicon.pos(term.word) in pos and (token.tag != "PROPN" or "PROPN" in tags)
        ]
        yield [name, len(found), percent(sum(found), len(found)), percent(sum(given), len(given))]


def multiword_rows(analyser: Analyser) -> Iterator[list[object]]:
    """A multiword is right with SemCor's span and part of speech. SemCor marks no multiwords in
    names or idioms, and few split verbs, so ours are not scored there."""
    lexicon, counts = analyser.lexicon, Counter[tuple[str, str]]()
    judge = Judge(lexicon)
    for file in text_data.semcor(held_out=True):
        texts, golds = zip(*text_data.semcor_sentences(file), strict=True)
        block = analyser.analyse(Block("", [Sentence(0, 0, text) for text in texts]), judge=judge)
        for sentence, spans in zip(block.sentences, golds, strict=True):
            wanted = {
                (gold.start, gold.end, gold.pos)
                for gold in spans
                if lexicon.word(gold.lemma, gold.pos) is not None
                if any(joint in gold.lemma for joint in "_-")
                if len(tokenise(sentence.text[gold.start : gold.end])) > 1
            }
            given = {
                (term.start, term.end, lexicon.pos(term.word))
                for term in sentence.terms
                if is_multiword(lexicon, term) and len(tokenise(term.text)) > 1
                if not any(g.start <= term.start < term.end <= g.end for g in spans if not g.lemma)
            }
            for name, found in (("wanted", wanted), ("given", given), ("right", wanted & given)):
                counts.update((name, pos) for *_, each in found for pos in (each, "all"))
    for pos in ("all", *"nvar"):
        wanted, given, right = (counts[name, pos] for name in ("wanted", "given", "right"))
        yield [pos, wanted, percent(right, wanted), percent(right, given)]


def percent(part: int, whole: int) -> str:
    return f"{100 * part / whole:.1f}"


if __name__ == "__main__":
    analyser = Analyser(open_lexicon())
    part = "held-out" if sys.argv[1:] == ["held-out"] else "dev"
    table([f"Treebank, {part}", "Words", "Recall", "Precision"], treebank_rows(analyser, part))
    table(["Multiwords, held-out SemCor", "Gold", "Recall", "Precision"], multiword_rows(analyser))

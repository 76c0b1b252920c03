"""The answer for one occurrence of a word."""

from graphwsd.answers.annotation import Annotation
from graphwsd.answers.solver import Solver, warned
from graphwsd.base.errors import UsageError
from graphwsd.lexicon import normal_lemma
from graphwsd.lexicon.references import part_of_speech
from graphwsd.text.document import POS_TAG, Document, Sentence, Term
from graphwsd.text.lookup import Lookup, split_word
from graphwsd.text.tokens import tokenise


def sense_of(
    wsd: Solver, document: Document, word: str, start: int | None, pos: str | None
) -> Annotation | None:
    """`Disambiguator.sense` describes it. Only the block that has the word is scored."""
    if not (isinstance(word, str) and word.strip() and isinstance(start, int | None)):
        raise UsageError(
            "word must be a form or a lemma, and start an offset; give pos by its name."
        )
    if not wsd.analyser.morphology.words(word) and split_word(word)[1]:
        word, pos = split_word(word)
    lookup, size = (
        Lookup(wsd.lexicon, wsd.analyser.morphology),
        len(tokenise(word.replace("_", " "))),
    )
    lemmas = {normal_lemma(word), *map(wsd.lexicon.lemma, lookup.words(word))}
    for block in wsd.blocks([document]):
        if start is not None and not block.sentences[0].start <= start < block.sentences[-1].end:
            continue
        wsd.read_block(block)
        for sentence in block.sentences:
            for at, token in enumerate(sentence.tokens):
                end = sentence.tokens[min(at + size, len(sentence.tokens)) - 1].end
                text = sentence.text[token.start - sentence.start : end - sentence.start]
                words = [w for w in lookup.words(text) if wsd.lexicon.lemma(w) in lemmas]
                if start in (None, token.start) and (words or normal_lemma(text) in lemmas):
                    if pos:
                        _insist(
                            sentence,
                            Term(_word(lookup, words, text, pos), at, token.start, end, text),
                            wsd,
                        )
                    problem = wsd.problem_of(block)
                    scores = wsd.score(problem)
                    found = warned(wsd.annotations(problem, scores), scores.notes)
                    return next((a for a in found if a.start <= token.start < a.end), None)
    raise UsageError(f"The text has no {word!r}{'' if start is None else f' at offset {start}'}.")


def _word(lookup: Lookup, words: list[int], text: str, pos: str) -> int:
    fitting = [word for word in words if lookup.lexicon.pos(word) == part_of_speech(pos)]
    if not fitting:
        raise UsageError(f"{text!r} has no sense as {pos}.")
    return max(fitting, key=lookup.morphology.counts.__getitem__)


def _insist(sentence: Sentence, term: Term, wsd: Solver) -> None:
    """Put a term in place of whatever else its tokens were read as."""
    lexicon, pos = wsd.lexicon, wsd.lexicon.pos(term.word)
    alike = [t for t in sentence.terms if t[2:4] == term[2:4] and lexicon.pos(t.word) == pos]
    term = alike[0]._replace(certainty=1.0) if alike else term
    others = [each for each in sentence.terms if each.end <= term.start or each.start >= term.end]
    sentence.terms = sorted([*others, term], key=lambda each: each.start)
    token = sentence.tokens[term.token]
    sentence.tokens[term.token] = token._replace(tag=POS_TAG[pos], lemma=lexicon.lemma(term.word))

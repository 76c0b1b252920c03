"""Tiny wordnets, and problems on them."""

from graphwsd.graph.source import Mirror
from graphwsd.lexicon.build import EdgeRecord, SenseRecord, SynsetRecord, build_lexicon
from graphwsd.methods.problem import Problem
from graphwsd.text.document import Block, Sentence, Term, Token


def lexicon_of(synsets, edges=(), counts=None):
    """`synsets` maps names such as `bank.n.01`, which are also the ids, to definitions.

    A definition may begin with synonyms: `"car.n.01": "auto, motorcar: a vehicle"`. An edge is
    `(source, target)` for a hypernym, or `(source, target, relation[, weight])`. A sense's key is
    `lemma%name`, and `counts` maps names to counts.
    """
    records, senses = [], []
    for name, text in dict(synsets).items():
        lemma, pos, number = name.rsplit(".", 2)
        synonyms, _, definition = text.rpartition(": ")
        lemmas = [lemma, *filter(None, synonyms.split(", "))]
        records.append(SynsetRecord(name, pos, name, lemmas, definition))
        count = (counts or {}).get(name, 0)
        senses += [SenseRecord(f"{each}%{name}", each, name, int(number), count) for each in lemmas]
    rows = [(*edge, *("hypernym", 1.0)[len(edge) - 2 :]) for edge in edges]
    pointers = [EdgeRecord(a, b, relation, weight=weight) for a, b, relation, weight in rows]
    meta = {"title": "Made up", "language": "en", "source": "a test"}
    return build_lexicon(meta, records, senses, pointers, {})


def problem_of(lexicon, *sentences, source=None):
    """Each sentence is words with their parts of speech: `"drink.v milk.n"`."""
    block, at = Block("test", []), 0
    for index, text in enumerate(sentences):
        sentence = Sentence(index, at, text)
        for place, word in enumerate(text.split()):
            span = (at, at + len(word))
            sentence.tokens.append(Token(word, *span, lemma=word[:-2]))
            sentence.terms.append(Term(lexicon.words.positions[word], place, *span, word))
            at += len(word) + 1
        block.sentences.append(sentence)
    return Problem.of(block, source or Mirror(lexicon))

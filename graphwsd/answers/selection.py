"""Which of a block's answers are wanted: those of some words, or of some meanings."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

import numpy as np

from graphwsd.base.arrays import Bools, Ints
from graphwsd.base.errors import UsageError
from graphwsd.lexicon import Lexicon, Synset, normal_lemma
from graphwsd.lexicon.references import standard_reference
from graphwsd.methods.problem import Problem


def is_among(lemma: str, text: str, wanted: Sequence[str]) -> bool:
    """Tell whether a word has one of some normal forms or lemmas. A part names a multiword too."""
    return any(
        f"_{each}_" in f"_{form}_" for each in wanted for form in (lemma, normal_lemma(text))
    )


def concept(lexicon: Lexicon, name: str) -> Synset | str:
    """Return the synset that a name stands for, or the supersense as the lexicon spells it."""
    if lexicon.find_synset(name) is not None or standard_reference(name):
        return lexicon.synset(name)
    supersenses = {each.lower(): each for each in lexicon.lexfiles if each}
    if name.strip().lower() in supersenses:
        return supersenses[name.strip().lower()]
    senses = lexicon.senses(name)
    choices = [f"{sense.synset.name} ({sense.synset.definition[:50]})" for sense in senses]
    advice = (
        f"Its senses are: {'; '.join(choices[:12])}"
        if senses
        else f"The supersenses are: {', '.join(sorted(supersenses))}"
    )
    raise UsageError(f"{name!r} is no sense, such as vehicle.n.01, and no supersense. {advice}.")


class Selection(NamedTuple):
    words: tuple[str, ...] = ()  #: in normal form
    concepts: tuple[Bools, ...] = ()  #: for each, which synsets are of that kind

    @classmethod
    def of(cls, lexicon: Lexicon, words: str | Iterable[str], senses: str | Iterable[str]) -> Self:
        words, senses = ([each] if isinstance(each, str) else each for each in (words, senses))
        concepts = []
        for each in [concept(lexicon, name) for name in senses]:
            if isinstance(each, str):
                concepts.append(np.array([name == each for name in lexicon.lexfiles]))
            else:
                concepts.append(np.bincount(each.descendants(), minlength=len(lexicon)) > 0)
        return cls(tuple(map(normal_lemma, words)), tuple(concepts))

    def kept(self, problem: Problem, answered: Bools, synset: Ints) -> Bools:
        """Return the terms to show, of those that are `answered`, each with a `synset`.

        Several concepts must all be in one sentence.
        """
        kept = answered.copy()
        if self.concepts:
            meant = np.array([each[synset] & answered for each in self.concepts])
            for each in meant:
                kept &= (np.bincount(problem.sentence, each) > 0)[problem.sentence]
            kept &= meant.any(axis=0)
        for at in np.flatnonzero(kept).tolist() if self.words else ():
            term = problem.terms[at]
            word = problem.lexicon.words[term.word]
            kept[at] = word in self.words or is_among(word[:-2], term.text, self.words)
        return kept

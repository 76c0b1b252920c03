"""From a method's scores, which are arrays, to the annotations that are asked for."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np

from graphwsd.answers.annotation import Alternative, Annotation, Basis
from graphwsd.answers.selection import Selection
from graphwsd.base.arrays import Floats, rounded, row_sums
from graphwsd.lexicon import Lexicon
from graphwsd.methods.base import Scores
from graphwsd.methods.choice import Choice
from graphwsd.methods.problem import Problem

#: Methods are calibrated to one right sense, but often a close second fits too. Chosen on the
#: fitting part of the tuning corpus.
_SHARPNESS = 1.3
_BASES: tuple[Basis, ...] = ("context", "fallback", "only-sense", "pinned")
_REMEMBERED = 30_000  # senses


class Annotator:
    """Safe to share between threads."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._described = lru_cache(_REMEMBERED)(self._describe)

    def _describe(self, sense: int) -> tuple[str, str, str, str, str, str]:
        """An annotation's fields from `lemma` to `definition`."""
        lexicon = self.lexicon
        word, synset = lexicon.words.at(lexicon.sense_word[sense]), int(lexicon.sense_synset[sense])
        names = lexicon.sense_keys[sense], lexicon.synset_names[synset], lexicon.synset_ids[synset]
        return word[:-2], word[-1], *names, lexicon.definitions[synset]

    def __call__(
        self,
        problem: Problem,
        scores: Scores,
        choice: Choice,
        selection: Selection,
        least: float,
        top: int,
    ) -> list[list[Annotation]]:
        """Return the annotations of each part of the problem's block. None has a confidence under
        `least`, and each lists its `top` best senses."""
        chances = scores.probabilities
        confidence = np.full(len(problem.sense), None)
        if chances is not None:
            confidence = _confidences(problem, chances).round(4)
        labels = {at: own for at, own in scores.labels.items() if not problem.pinned[at]}
        wanted = problem.target
        if least:
            sure = confidence[choice.best] >= least
            sure[[*labels]] = [(own[0][1] or 0) >= least for own in labels.values()]
            wanted = wanted & sure
        if any(selection):
            wanted = wanted.copy()
            wanted[[*labels]] &= not selection.concepts  # a user's label is no synset
            wanted = selection.kept(problem, wanted, problem.synset[choice.best])
        places = np.flatnonzero(wanted)

        settled = np.diff(problem.start) == 1
        settled[[*labels]] = False
        basis = np.where(settled, 2 + problem.pinned, choice.fallback)
        best, part = choice.best[places], problem.sentence_part[problem.sentence[places]]
        columns = (places, part, problem.sentence[places], basis[places])
        rows = (each.tolist() for each in (*columns, problem.sense[best], confidence[best]))
        docs, sentences = [each.doc for each in problem.block.parts], problem.block.sentences
        terms, lexicon, described, found = problem.terms, self.lexicon, self._described, []
        for place, doc, number, why, sense, chance in zip(*rows, strict=True):
            _, _, start, end, text, _, id, _ = terms[place]
            sentence = sentences[number]
            if sentence.markup:
                start, end = sentence.in_document(start, end)
            lemma, pos, key, synset, synset_id, definition = described(sense)
            annotation = Annotation(
                docs[doc], sentence.index, start, end, text, lemma, pos,
                key, synset, synset_id, definition, chance, _BASES[why], (), id,
            )  # fmt: skip
            found.append(annotation.placed(lexicon, sentence.text))

        ranking = choice.ranking() if top else places
        for place, annotation in zip(places.tolist(), found if top or labels else (), strict=False):
            if place in labels:
                _label(annotation, scores.words.get(place), labels[place], top)
            elif top:
                ranked = ranking[problem.start[place] : problem.start[place + 1]][:top]
                values = (
                    each[ranked].tolist() for each in (problem.sense, confidence, scores.values)
                )
                annotation.alternatives = tuple(
                    Alternative(*described(sense)[2:], chance, rounded(score))
                    for sense, chance, score in zip(*values, strict=True)
                )
        bounds = part.searchsorted(np.arange(len(docs) + 1)).tolist()
        return [found[first:stop] for first, stop in pairwise(bounds)]


def _label(
    annotation: Annotation, word: str | None, labels: Sequence[tuple[str, float | None]], top: int
) -> None:
    """Put a user's own label in the place of a sense."""
    if word:
        annotation.lemma, annotation.pos = word[:-2], word[-1]
    annotation.key, annotation.confidence = labels[0]
    annotation.synset = annotation.id = annotation.definition = ""
    annotation.alternatives = tuple(Alternative(x, "", "", "", p, None) for x, p in labels[:top])


def _confidences(problem: Problem, probabilities: Floats) -> Floats:
    """In raw text a sense is right only if the reading is. Other input keeps the method's own."""
    certainty = np.array([term.certainty for term in problem.terms])[problem.owner]
    sharpened = probabilities.astype(float) ** _SHARPNESS + 1e-300
    return np.where(
        certainty < 1, certainty * sharpened / row_sums(problem.start, sharpened), probabilities
    )

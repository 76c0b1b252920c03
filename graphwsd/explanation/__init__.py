"""Why each sense won: a word's ranked candidates and the evidence for them, as plain data."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from graphwsd.answers.annotation import Alternative, Annotation
from graphwsd.answers.selection import is_among
from graphwsd.base.errors import UsageError, unknown
from graphwsd.lexicon import Lexicon, normal_lemma
from graphwsd.lexicon.relations import STORED_INVERSE
from graphwsd.text.document import Block, Document
from graphwsd.text.readers.plain import from_text
from graphwsd.workers.mapping import map_blocks

if TYPE_CHECKING:
    from graphwsd.answers.solver import Solver
    from graphwsd.graph.network import Step
    from graphwsd.methods.base import Method, Reason, Scores
    from graphwsd.methods.problem import Problem

PATHS = 4

#: What a relation is called when it is walked backwards.
_INVERSE = {stored: name for name, stored in STORED_INVERSE.items()} | {
    name: name
    for name in ("antonym", "attribute", "derivation", "other", "similar_to", "verb_group")
}


class Link(NamedTuple):
    """One step of a path, between synset names: the `relation` of `source` is `target`."""

    source: str
    relation: str
    target: str
    forward: bool = True  #: false where the relation runs the other way and has no inverse

    def arrow(self) -> str:
        return f"-{self.relation}->" if self.forward else f"<-{self.relation}-"


class Evidence(NamedTuple):
    """A path, an overlap, a rule or a feature that speaks for a candidate."""

    weight: float  #: on the method's own scale
    text: str
    word: str | None = None  #: the word of the context that it comes from
    start: int | None = None  #: that word's offset
    path: tuple[Link, ...] = ()

    def route(self) -> str:
        """The path, as `bank.n.01 -hypernym-> slope.n.01`."""
        steps = [f"{link.arrow()} {link.target}" for link in self.path]
        return " ".join([self.path[0].source, *steps]) if steps else ""


class Candidate(NamedTuple):
    sense: Alternative
    evidence: tuple[Evidence, ...] = ()  #: strongest first

    @property
    def name(self) -> str:
        """The synset's, or a user's own label."""
        return self.sense.synset or self.sense.key


class Interpretations(NamedTuple):
    """What a global measure found best for a word's context."""

    search: str  #: `exhaustive`, `annealing` or `genetic`
    tried: int
    total: int
    best: list[tuple[float, dict[str, str]]]  #: each score, and the synset's name for each word

    def heading(self) -> str:
        total = f"{self.total:,}" if self.total < 10**12 else f"{Decimal(self.total):.1e}"
        return f"Best interpretations ({self.search}: {self.tried:,} of {total} scored)"


@dataclass(frozen=True)
class ExplainedWord:
    annotation: Annotation
    candidates: Sequence[Candidate]  #: the chosen one first
    #: The definitions of the synsets on the paths, by name.
    definitions: Mapping[str, str] = field(default_factory=dict, repr=False)
    interpretations: Interpretations | None = None

    @property
    def scored(self) -> bool:
        """Whether the method had a choice to make."""
        return self.annotation.basis in ("context", "fallback")

    @classmethod
    def of(cls, annotation: Annotation) -> ExplainedWord:
        """A word with the candidates that its annotation lists, and no evidence."""
        a = annotation
        chosen = Alternative(a.key, a.synset, a.id, a.definition, a.confidence, None)
        return cls(a, [*map(Candidate, a.alternatives or [chosen])])

    def to_dict(self) -> dict[str, Any]:
        """The object that `explain --format jsonl` writes."""

        def evidence(each: Evidence) -> dict[str, Any]:
            return {**each._asdict(), "path": [link._asdict() for link in each.path]}

        row = self.annotation.to_dict()
        row.pop("alternatives", None)
        row["candidates"] = [
            {**each.sense._asdict(), "evidence": [*map(evidence, each.evidence)]}
            for each in self.candidates
        ]
        if found := self.interpretations:
            best = [{"score": score, "senses": senses} for score, senses in found.best]
            row["interpretations"] = {**found._asdict(), "best": best}
        return row

    def _repr_svg_(self) -> str:
        from graphwsd.explanation.picture import figure

        return figure([self])


class Passage(NamedTuple):
    block: Block
    words: Sequence[ExplainedWord]  #: those that were asked for
    others: Sequence[Annotation] = ()
    notes: Sequence[str] = ()


@dataclass(frozen=True, repr=False)
class Explanation:
    """Why each sense won, as `Disambiguator.explain` returns it.

    Print it, save it, or leave it as the last value of a notebook's cell. `explanation["bank"]` is
    one word's part of it.

    Attributes:
        method: The method's name.
        passages: The text in blocks, each with its explained words.
    """

    method: str
    passages: Sequence[Passage]

    @property
    def words(self) -> list[ExplainedWord]:
        """The explained words in text order, each with its ranked candidates and their evidence."""
        return [word for passage in self.passages for word in passage.words]

    @property
    def notes(self) -> list[str]:
        """The method's remarks, such as a limit that was met."""
        return list(dict.fromkeys(note for passage in self.passages for note in passage.notes))

    def __getitem__(self, word: str | int) -> ExplainedWord:
        """A word by its place, or the first one of that form or lemma."""
        if isinstance(word, int):
            return self.words[word]
        for each in self.words:
            if is_among(each.annotation.lemma, each.annotation.text, [normal_lemma(word)]):
                return each
        raise KeyError(word)

    def render(self, format: str = "table") -> str:
        """Lay the explanation out.

        Args:
            format: `table`, `jsonl`, `csv`, `html`, `svg` or `graphml`.

        Returns:
            The text of a file in that format.
        """
        from graphwsd.explanation.formats import render

        return "".join(render(self, format))

    def save(self, path: str | Path) -> None:
        """Write the explanation to a file.

        Args:
            path: The file. Its ending chooses the format.
        """
        from graphwsd.explanation.formats import format_of
        from graphwsd.output.rows import write_text

        write_text([self.render(format_of(Path(path)))], Path(path))

    def __repr__(self) -> str:
        return self.render()

    def _repr_html_(self) -> str:
        from graphwsd.explanation.page import framed

        return framed(self)


def explain(
    wsd: Solver,
    text: str | Iterable[Document],
    word: str | Iterable[str] = (),
    *,
    paths: int = PATHS,
    jobs: int = 1,
    start: int | None = None,
    most: int | None = None,
) -> Explanation:
    """Explain every word, or those that `word` names by form or lemma.

    Each of the `wsd.top` best candidates, by default all, keeps its `paths` strongest paths, and
    as many other reasons. With `start`, only the word at that offset is explained. More than `most`
    words are refused.
    """
    if paths < 1:
        raise UsageError("paths must be 1 or more.")
    documents = [from_text(text)] if isinstance(text, str) else text
    wanted = [*map(normal_lemma, [word] if isinstance(word, str) else word)]
    work, blocks, passages = partial(_passage, wsd, wanted, start, paths), wsd.blocks(documents), []
    if start is not None:
        blocks = (b for b in blocks if b.sentences[0].start <= start < b.sentences[-1].end)
    for passage in map_blocks(work, blocks, jobs):
        passages.append(passage)
        if most and sum(len(each.words) for each in passages) > most:
            raise UsageError(
                f"This is over the limit of {most} words to explain; name some with `word`."
            )
    explanation = Explanation(wsd.name, passages)
    for each in wanted:
        if not any(
            is_among(found.annotation.lemma, found.annotation.text, [each])
            for found in explanation.words
        ):
            present = [a for p in passages for a in (*p.others, *(w.annotation for w in p.words))]
            lemmas = list(dict.fromkeys(annotation.lemma for annotation in present))
            sentences = (s for passage in passages for s in passage.block.sentences)
            if any(each in (t.lemma, t.text.lower()) for s in sentences for t in s.tokens):
                raise UsageError(
                    f"{each!r} has no sense of its own here: it is read as a name, a function "
                    "word, part of a multiword, or a use that the wordnet lacks. See --pin."
                )
            raise unknown("word among those with a sense:", each, lemmas[:40])
    return explanation


def _passage(
    wsd: Solver, wanted: Sequence[str], start: int | None, paths: int, block: Block
) -> Passage:
    problem = wsd.problem(block)
    scores = wsd.score(problem)
    ranking = copy(wsd)
    ranking.top = wsd.top or sys.maxsize
    places = {(*problem.span(at), term.id): at for at, term in enumerate(problem.terms)}
    words, others = [], []
    for annotation in ranking.annotations(problem, scores):
        is_named = not wanted or is_among(annotation.lemma, annotation.text, wanted)
        if not is_named or start not in (None, annotation.start):
            others.append(annotation)
        elif not (word := ExplainedWord.of(annotation)).scored:
            words.append(word)
        else:
            term = places[annotation.start, annotation.end, annotation.instance]
            reasons = _by_key(problem, scores, term, wsd.method.explain(problem, term), paths)
            found = _interpretations(wsd.method, problem, term)
            words.append(replace(_word(annotation, reasons, problem), interpretations=found))
    return Passage(block, words, others, scores.notes)


def _interpretations(method: Method, problem: Problem, term: int) -> Interpretations | None:
    from graphwsd.methods.global_measures import GlobalMeasure

    if not isinstance(method, GlobalMeasure):
        return None

    def search() -> Interpretations:
        found = method.interpretations(problem, term)
        best = [
            (float(f"{score:.5g}"), {word: synset.name for word, synset in senses.items()})
            for score, senses in found.best
        ]
        return Interpretations(found.search, found.tried, found.total, best)

    ranked = problem.shared((Interpretations, *method.context_of(problem, term).terms), search)
    return ranked if ranked.best else None


def _by_key(
    problem: Problem, scores: Scores, term: int, reasons: Iterable[Reason], paths: int
) -> dict[str, list[Reason]]:
    """The strongest reasons for each of a term's senses or labels."""
    found: dict[str, list[Reason]] = {}
    for reason in sorted(reasons, key=lambda reason: -reason.weight):
        if term in scores.labels:
            key = scores.labels[term][reason.candidate][0]
        else:
            key = problem.lexicon.sense_keys[problem.sense[reason.candidate]]
        own = found.setdefault(key, [])
        # Counted apart, so that a weighty prior does not crowd the paths out.
        if sum(bool(each.path) == bool(reason.path) for each in own) < paths:
            own.append(reason)
    return found


def _word(
    annotation: Annotation, reasons: Mapping[str, Sequence[Reason]], problem: Problem
) -> ExplainedWord:
    lexicon = problem.lexicon

    def evidence(reason: Reason) -> Evidence:
        word, start = None, None
        if reason.term is not None:
            word, start = problem.terms[reason.term].text, problem.span(reason.term)[0]
        path = tuple(_link(step, lexicon) for step in reason.path)
        return Evidence(float(f"{reason.weight:.4g}"), reason.text, word, start, path)

    candidates = [
        Candidate(sense, tuple(map(evidence, reasons.get(sense.key, ()))))
        for sense in annotation.alternatives
    ]
    on_paths = {step.target for own in reasons.values() for each in own for step in each.path}
    definitions = {lexicon.synset_names[at]: lexicon.definitions[at] for at in sorted(on_paths)}
    return ExplainedWord(annotation, candidates, definitions)


def _link(step: Step, lexicon: Lexicon) -> Link:
    source, target = lexicon.synset_names[step.source], lexicon.synset_names[step.target]
    if not step.forward and step.relation in _INVERSE:
        return Link(source, _INVERSE[step.relation], target)
    return Link(source, step.relation, target, step.forward)

"""Why `ppr` gave each candidate its score."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np

from graphwsd.base.arrays import Floats, Ints, starts, take_rows
from graphwsd.graph.network import Network, Step
from graphwsd.methods.base import Reason
from graphwsd.methods.ppr.context import BlockTable
from graphwsd.methods.ppr.usage import OwnNotes
from graphwsd.methods.problem import Problem

if TYPE_CHECKING:
    from graphwsd.methods.ppr import Features, Ppr, Weights

_WORDS = 3  # for each candidate
_FAINT = 0.01
_ADDED = ("direct", "indirect", "insistence")
_PHRASE, _TOPICS = "as in: {phrase}", "the text is near its topics: {topics}"
_FREQUENCY = "about {share} of 100 uses today; sense {rank}, with a count of {count}"
_NO_NOTE = "the usage notes of its synset suit the text"
_GROUPS = {
    "popularity": "a common meaning in English",
    "prior": "sense {rank}, with a count of {count}",
    "count": "sense {rank}, with a count of {count}",
    "case": "spelt in the same case as in the text",
    "strength": "well connected in the network",
}


def reasons(method: Ppr, found: Features, term: int) -> list[Reason]:
    """A word weighs what the score would lose without it. All else, such as the prior, weighs
    its lead over the candidate to which it gives least."""
    context, problem = found.context, found.context.problem
    mine = np.flatnonzero(context.owner == term)
    candidates = context.live[mine].tolist()
    weights = method.weights_for(problem, term)
    shares = _shares(weights, found, term, mine)
    total = np.sum([*shares.values()], axis=0)
    result, asked = [], []
    for place, candidate in enumerate(candidates):
        for column in np.argsort(-total[place], kind="stable")[:_WORDS].tolist():
            if total[place, column] > _FAINT:
                uses = np.flatnonzero(context.column == column)
                other = int(uses[np.abs(problem.position[uses] - problem.position[term]).argmin()])
                kind = max(shares, key=lambda name: shares[name][place, column]).split()[0]
                asked.append((int(problem.synset[candidate]), column))
                how = "an added edge to" if kind in _ADDED else "close to"
                text = f"{how} {problem.terms[other].text}"
                result.append(Reason(candidate, float(total[place, column]), text, other))
    paths = _paths(method, context, asked)
    result = [each._replace(path=path) for each, path in zip(result, paths, strict=True)]
    groups: dict[str, Floats] = {}
    for name in sorted((found.values.keys() - found.evidence.keys()) & weights.keys()):
        group = _group(name, "frequency" in weights)
        groups[group] = groups.get(group, 0) + weights[name] * found.values[name][mine]
    for group, values in sorted(groups.items()):
        for candidate, lead in zip(candidates, (values - values.min()).tolist(), strict=True):
            if lead > _FAINT:
                result.append(Reason(candidate, lead, _worded(group, method, problem, candidate)))
    return result


def _group(feature: str, has_frequency: bool) -> str:
    """The template of the reason that a feature adds to."""
    kind, *rest = feature.split()
    if kind == "notes":
        return _TOPICS if {"topics", "nearby", "block"}.intersection(rest) else _PHRASE
    if kind == "own":
        return f"a {rest[0]} of your edits is in the text"
    if has_frequency and kind in ("prior", "count", "frequency"):
        return _FREQUENCY
    return _GROUPS.get(kind, "the encoder's reading of the sentence")


def _worded(group: str, method: Ppr, problem: Problem, candidate: int) -> str:
    fields: dict[str, object] = {"rank": problem.rank[candidate], "count": problem.count[candidate]}
    if group in (_PHRASE, _TOPICS, _FREQUENCY):
        own, sense = method.usage, int(problem.sense[candidate])
        if not isinstance(own, OwnNotes) or not (note := own.notes[sense]):
            return _GROUPS["prior"].format(**fields) if group == _FREQUENCY else _NO_NOTE
        phrase = own.closest_phrase(problem, candidate, note) if note.phrases else ""
        group = group if phrase or group != _PHRASE else _NO_NOTE
        group = group if note.topics or group != _TOPICS else _NO_NOTE
        fields |= {"phrase": phrase, "topics": ", ".join(note.topics), "share": note.frequency}
    return group.format(**fields)


def _shares(weights: Weights, found: Features, term: int, mine: Ints) -> dict[str, Floats]:
    """For each kind of evidence, the term's candidates by the block's words."""
    context = found.context
    scopes = context.scopes(term)
    shares: dict[str, Floats] = {}
    for name, evidence in found.evidence.items():
        uses = np.bincount(context.column[scopes[evidence.scope]], minlength=context.shape[1])
        cells = evidence.table[context.row[mine]] * uses
        sums = cells.sum(axis=1, keepdims=True)
        scale = np.broadcast_to(evidence.scale, len(context.live))[mine, None]
        lost = evidence.curve(scale * sums) - evidence.curve(scale * (sums - cells))
        shares[name] = weights[name] * lost
    return shares


def _paths(method: Ppr, context: BlockTable, asked: list[tuple[int, int]]) -> Iterator[list[Step]]:
    """For each synset and column: an added edge to one of the word's senses, or a shortest path
    to the closest of them."""
    if not asked:
        return
    rows = [slice(*context.member_start[column : column + 2]) for _, column in asked]
    pairs = [(np.array([s]), context.members[r]) for (s, _), r in zip(asked, rows, strict=True)]
    bounds = starts([len(members) for _, members in pairs])[1:-1]
    products, added = np.split(method.signatures.products(pairs), bounds), method.added
    for (synset, _), own, closeness in zip(asked, rows, products, strict=True):
        members, weight = context.members[own], context.member_weight[own]
        if len(around := added.around(synset)) and (joined := np.isin(members, around)).any():
            yield [added.step(synset, int(members[(weight * joined).argmax()]))]
        else:
            end = int(members[(weight * (closeness + 1e-9)).argmax()])
            path = _short_path(method.walked_network, synset, end)
            yield [method.walked_network.step(*pair) for pair in pairwise(path)]


def _short_path(network: Network, source: int, target: int) -> list[int]:
    """A shortest path of up to three edges: the one that a sentence graph would list first."""
    if source == target:
        return []
    ours, theirs = network.around(source), network.around(target)
    if target in ours:
        return [source, target]
    near = np.zeros(network.size, bool)
    near[theirs] = True
    if len(between := ours[near[ours]]):
        return [source, int(between[0]), target]
    start, edges = take_rows(network.start, ours)
    there = network.neighbours[edges]
    if not len(met := np.flatnonzero(near[there])):
        return []
    first, second = start.searchsorted(met, "right") - 1, theirs.searchsorted(there[met])
    best = ((np.bincount(first)[first] + 1) * (np.bincount(second)[second] + 1)).argmin()
    return [source, int(ours[first[best]]), int(theirs[second[best]]), target]

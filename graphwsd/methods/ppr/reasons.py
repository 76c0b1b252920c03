"""Why `ppr` gave each candidate its score."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from graphwsd.arrays import Floats, Ints
from graphwsd.graph.network import Step
from graphwsd.graph.paths import PathFinder
from graphwsd.graph.sentence import SentenceGraph
from graphwsd.methods.base import Reason

if TYPE_CHECKING:
    from graphwsd.methods.ppr import Features, Ppr

_WORDS = 3  # for each candidate
_LONGEST_PATH = 3
_FAINT = 0.01
_ADDED = ("direct", "indirect", "insistence")
_GROUPS = {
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
    shares = _shares(method, found, term, mine)
    total = np.sum([*shares.values()], axis=0)
    result = []
    for place, candidate in enumerate(candidates):
        for column in np.argsort(-total[place], kind="stable")[:_WORDS].tolist():
            if total[place, column] > _FAINT:
                uses = np.flatnonzero(context.column == column)
                other = int(uses[np.abs(problem.position[uses] - problem.position[term]).argmin()])
                kind = max(shares, key=lambda name: shares[name][place, column]).split()[0]
                path = _path(method, found, int(problem.synset[candidate]), column)
                how = "an added edge to" if kind in _ADDED else "close to"
                text = f"{how} {problem.terms[other].text}"
                result.append(Reason(candidate, float(total[place, column]), text, other, path))
    groups: dict[str, Floats] = {}
    for name in sorted(found.values.keys() - found.evidence.keys()):
        group = _GROUPS.get(name.split()[0], "the encoder's reading of the sentence")
        groups[group] = groups.get(group, 0) + method.weights[name] * found.values[name][mine]
    for group, values in sorted(groups.items()):
        for candidate, lead in zip(candidates, (values - values.min()).tolist(), strict=True):
            text = group.format(rank=problem.rank[candidate], count=problem.count[candidate])
            result += [Reason(candidate, lead, text)] if lead > _FAINT else []
    return result


def _shares(method: Ppr, found: Features, term: int, mine: Ints) -> dict[str, Floats]:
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
        shares[name] = method.weights[name] * lost
    return shares


def _path(method: Ppr, found: Features, synset: int, column: int) -> Sequence[Step]:
    """An added edge to one of a word's senses, or a shortest path to the closest of them."""
    context, added = found.context, method.added
    rows = slice(*context.member_start[column : column + 2])
    members, weight = context.members[rows], context.member_weight[rows]
    joined = np.isin(members, added.neighbours[added.start[synset] : added.start[synset + 1]])
    if joined.any():
        return [added.step(synset, int(members[(weight * joined).argmax()]))]
    closeness = method.signatures.relatedness(np.array([synset]), members)[0]
    end = int(members[(weight * (closeness + 1e-9)).argmax()])
    finder, ends = (
        PathFinder(method.mirror.network()),
        {"": np.array([synset]), " ": np.array([end])},
    )
    for length in range(2, _LONGEST_PATH + 1):
        graph = SentenceGraph.of(context.problem.lexicon, finder, ends, length)
        if paths := graph.node_paths(graph.nodes[synset]):
            return graph.steps(paths[0])
    return ()

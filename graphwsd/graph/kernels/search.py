"""The global measures, and three searches for the interpretation that scores best.

The searches are written once. Compiled, they score with a `Tables`; as `py_func` they run in Python
and score with any function. They share a file with the measures because of numba's cache.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numba.extending import overload, register_jitable

from graphwsd.base.arrays import Floats, Ints
from graphwsd.graph.kernels.compiled import compiled

COMPACTNESS, ENTROPY, DENSITY = range(3)

WORDS = 8  #: in a row of bits, which fills one cache line

_ONE = np.uint64(1)
_PATIENCE = 20  # a search ends after this many proposals for each step, even if few were new
_SWEEPS = 8  # in one cooling, each sense is proposed about this often
_POPULATION = 40


@compiled
def _bits(word: np.uint64) -> int:
    count = 0
    while word:  # LLVM makes one instruction of this
        word &= word - _ONE
        count += 1
    return count


@compiled
def _compactness(size: int, edges: Ints) -> float:
    seen, soon = np.empty((size, WORDS), np.uint64), np.empty((size, WORDS), np.uint64)
    all_seen, all_soon = seen.ravel(), soon.ravel()
    total = 0
    for first in range(0, size, 64 * WORDS):  # breadth-first searches together, one in each bit
        lanes = min(64 * WORDS, size - first)
        all_seen[:], all_soon[:] = 0, 0
        for lane in range(lanes):
            bit = _ONE << np.uint64(lane % 64)
            seen[first + lane, lane // 64] = soon[first + lane, lane // 64] = bit
        before, distance = lanes, 0
        while before < lanes * size:
            for edge in range(len(edges)):
                a, b = np.uint64(edges[edge, 0] * WORDS), np.uint64(edges[edge, 1] * WORDS)
                for word in range(np.uint64(WORDS)):
                    all_soon[a + word] |= all_seen[b + word]
                    all_soon[b + word] |= all_seen[a + word]
            reached, distance = 0, distance + 1
            for at in range(len(all_seen)):
                all_seen[at] = all_soon[at]
                reached += _bits(all_soon[at])
            if reached == before:
                break
            total += distance * (reached - before)
            before = reached
        total += size * (lanes * size - before)
    least = size * (size - 1)
    return (size * least - total) / (size * least - least)


@compiled
def _entropy(size: int, edges: Ints) -> float:
    degrees, tally = np.zeros(size, np.int32), np.zeros(size, np.int32)
    for edge in range(len(edges)):
        degrees[edges[edge, 0]] += 1
        degrees[edges[edge, 1]] += 1
    for node in range(size):
        tally[degrees[node]] += 1
    total = 0.0
    for degree in range(1, size):
        if tally[degree]:
            share = degree / edges.size
            total -= tally[degree] * share * np.log(share)
    return float(total / np.log(size))


@compiled
def measure(kind: int, size: int, edges: Ints) -> float:
    if size < 2:  # the words are synonyms: nothing is more coherent
        return 1.0
    if kind == COMPACTNESS:
        return _compactness(size, edges)
    return _entropy(size, edges) if kind == ENTROPY else 2 * len(edges) / (size * (size - 1))


class Tables(NamedTuple):
    """What scores an interpretation quickly. A *link* is all the paths between two candidates."""

    kind: int
    keeps_all: bool  #: whether an interpretation loses only the other senses
    link_start: Ints  #: each candidate's links; a link is listed for one of its ends
    other_end: Ints
    edge_start: Ints  #: each link's edges
    link_edges: Ints
    edges: Ints
    # Scratch space. Each score leaves `place` and `taken` as zeros.
    place: Ints
    taken: Ints
    nodes: Ints
    found: Ints
    subgraph: Ints


@compiled
def cut(tables: Tables, chosen: Ints) -> tuple[int, int]:
    """Write the edges of an interpretation to `subgraph`, and count its nodes and edges."""
    return _without_other_senses(tables, chosen) if tables.keeps_all else _paths(tables, chosen)


@compiled
def _without_other_senses(tables: Tables, chosen: Ints) -> tuple[int, int]:
    place, edges, out = tables.place, tables.edges, tables.subgraph
    candidates = len(tables.link_start) - 1
    size, count = len(place) - 1 - candidates, 0
    for node in chosen:  # they come after the other nodes
        if not place[node]:
            place[node] = size = size + 1
    for row in range(len(edges)):
        for side in range(2):
            node = edges[row, side]
            out[count, side] = place[node] - 1 if node < candidates else node - candidates
        count += min(out[count, 0], out[count, 1]) >= 0
    place[:candidates] = 0
    return size, count


@compiled
def _paths(tables: Tables, chosen: Ints) -> tuple[int, int]:
    link_start, other_end, edge_start, link_edges, edges = tables[2:7]
    place, taken, nodes, found, out = tables[7:]
    size = count = 0
    for node in chosen:
        if not place[node]:
            nodes[size] = node
            place[node] = size = size + 1
    for node in nodes[:size]:
        for link in range(link_start[node], link_start[node + 1]):
            if place[other_end[link]]:
                for entry in range(edge_start[link], edge_start[link + 1]):
                    found[count] = edge = link_edges[entry]
                    count += 1 - taken[edge]
                    taken[edge] = 1
    for row in range(count):
        taken[found[row]] = 0
        for side in range(2):
            nodes[size] = node = edges[found[row], side]
            new = place[node] == 0
            size += new
            place[node] += new * size
            out[row, side] = place[node] - 1
    for node in nodes[:size]:
        place[node] = 0
    return size, count


def _score(scorer: Any, chosen: Ints) -> float:
    return float(scorer(chosen))


@overload(_score)  # type: ignore[untyped-decorator]
def _compiled_score(scorer, chosen) -> Callable[..., float]:  # type: ignore[no-untyped-def]
    def score(scorer, chosen):  # type: ignore[no-untyped-def]
        size, count = cut(scorer, chosen)
        return measure(scorer.kind, size, scorer.subgraph[:count])

    return score


class Log(NamedTuple):
    """The interpretations to choose from, and room for those that a search scores."""

    start: Ints  #: each word's options; an interpretation is one option for each word
    word: Ints
    node: Ints
    code: Ints  #: a random number for each option; their XOR names an interpretation
    choices: Ints
    scores: Floats


@register_jitable  # type: ignore[untyped-decorator]
def _visit(scorer: Any, log: Log, rows: dict[int, int], choice: Ints) -> float:
    """An interpretation's score, which is computed and logged once."""
    name = 0
    for option in choice:
        name ^= log.code[option]
    if name in rows:
        return float(log.scores[rows[name]])
    row = len(rows)
    if row == len(log.scores):
        return -np.inf
    rows[name] = row
    for word, option in enumerate(choice):
        log.choices[row, word] = option
    log.scores[row] = _score(scorer, log.node[choice])
    return float(log.scores[row])


@register_jitable  # type: ignore[untyped-decorator]
def _below(bound: int, random: np.random.Generator) -> int:
    return int(random.random() * bound)


@register_jitable  # type: ignore[untyped-decorator]
def _draw(log: Log, choice: Ints, random: np.random.Generator) -> None:
    for word in range(len(choice)):
        choice[word] = log.start[word] + _below(log.start[word + 1] - log.start[word], random)


@register_jitable  # type: ignore[untyped-decorator]
def _change(log: Log, choice: Ints, random: np.random.Generator) -> tuple[int, int]:
    """Give one word another sense. Returns the word and the option that it had."""
    while True:
        option = _below(len(log.word), random)
        word = log.word[option]
        if choice[word] != option:
            before, choice[word] = choice[word], option
            return word, before


# Each search fills the log, and returns how many rows it has used.


@compiled
def exhaustive(scorer: Any, log: Log, random: np.random.Generator) -> int:
    choice = log.start[:-1].copy()
    for row in range(len(log.scores)):
        for word, option in enumerate(choice):
            log.choices[row, word] = option
        log.scores[row] = _score(scorer, log.node[choice])
        for word in range(len(choice) - 1, -1, -1):
            choice[word] += 1
            if choice[word] < log.start[word + 1]:
                break
            choice[word] = log.start[word]
    return len(log.scores)


@compiled
def annealing(scorer: Any, log: Log, random: np.random.Generator) -> int:
    """Cool from a random interpretation, again and again. The temperature is a falling share of
    the mean loss of the moves seen so far, so that it suits any measure's scale."""
    rows = {0: 0}
    rows.clear()
    steps, choice = len(log.scores), log.start[:-1].copy()
    cooling = min(_SWEEPS * (len(log.word) - len(choice)), steps)
    for _ in range(_PATIENCE * steps // cooling):
        if len(rows) == steps:
            break
        _draw(log, choice, random)
        current, typical = _visit(scorer, log, rows, choice), 0.0
        for move in range(cooling):
            word, before = _change(log, choice, random)
            proposed = _visit(scorer, log, rows, choice)
            if proposed == -np.inf:
                break
            typical += (abs(proposed - current) - typical) / min(move + 1, 20)
            temperature = 0.5 * typical * (1 - move / cooling) ** 2
            if proposed - current >= temperature * np.log(1 - random.random()):
                current = proposed
            else:
                choice[word] = before
    return len(rows)


@compiled
def genetic(scorer: Any, log: Log, random: np.random.Generator) -> int:
    """A steady population: the winners of two tournaments are crossed word by word, and the child,
    perhaps mutated, takes the place of the worst if it is new and better."""
    rows = {0: 0}
    rows.clear()
    steps, child = len(log.scores), log.start[:-1].copy()
    members = np.empty((_POPULATION, len(child)), child.dtype)
    fitness = np.full(_POPULATION, -np.inf)
    for birth in range(_PATIENCE * steps):
        known = len(rows)
        if known == steps:
            break
        if birth < _POPULATION:
            _draw(log, child, random)
        else:
            mother, father = _tournament(fitness, random), _tournament(fitness, random)
            for word in range(len(child)):
                child[word] = members[mother if random.random() < 0.5 else father, word]
            while random.random() < 0.6:
                _change(log, child, random)
        score, worst = _visit(scorer, log, rows, child), fitness.argmin()
        if birth < _POPULATION or (len(rows) > known and score > fitness[worst]):
            fitness[worst] = score
            for word, option in enumerate(child):
                members[worst, word] = option
    return len(rows)


@register_jitable  # type: ignore[untyped-decorator]
def _tournament(fitness: Floats, random: np.random.Generator) -> int:
    one, other = _below(len(fitness), random), _below(len(fitness), random)
    return int(one if fitness[one] >= fitness[other] else other)

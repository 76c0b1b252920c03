"""Where bootstrapping starts: collocations that the user gives, or that the graph suggests."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from graphwsd.base.arrays import Ints
from graphwsd.base.errors import GraphwsdError, UsageError
from graphwsd.base.progress import note
from graphwsd.graph.source import Mirror
from graphwsd.graph.walks import Walks
from graphwsd.learning.features import is_content
from graphwsd.learning.occurrences import Occurrence
from graphwsd.learning.rounds import UNLABELLED
from graphwsd.learning.words import Finder, any_inflections, inflections
from graphwsd.lexicon import Lexicon, Sense, normal_lemma
from graphwsd.text.document import TAG_POS

GRAPH_SEEDS = 12  #: for each sense
LEAD = 5  #: a seed is this many times as near to its sense as to any other
COMMON = 0.1  #: of a word's tags


def seed_labels(
    occurrences: Sequence[Occurrence], seeds: Mapping[str, Sequence[str]], lexicon: Lexicon
) -> Ints:
    """Each occurrence's label, if the seeds in its sentence agree. A seed that has the word in it,
    as `plant life` has, counts only for that occurrence."""
    word = occurrences[0].example.word
    forms = inflections(word, lexicon)
    hits = np.zeros((len(occurrences), len(seeds)), bool)
    for place, (label, collocations) in enumerate(seeds.items()):
        missing = []
        for seed in collocations:
            phrase = normal_lemma(seed)
            if phrase in forms:
                raise UsageError(f"The seed {seed!r} is the word itself; give words found near it.")
            finder = Finder(any_inflections(phrase, lexicon))
            attached = any(f"_{form}_" in f"_{phrase}_" for form in forms)
            found = [
                any(not attached or m.first <= each.example.first < m.stop for m in matches)
                for each in occurrences
                for matches in [finder.matches(each.sentence)]
            ]
            hits[:, place] |= found
            missing += [] if any(found) else [repr(seed)]
        if missing:
            problem = f"never in a sentence with {word[:-2]!r}: {', '.join(missing)}"
            if len(missing) == len(collocations):
                raise GraphwsdError(f"The seeds of {label} are {problem}. Choose commoner ones.")
            note(f"Left out, as seeds of {label} that are {problem}")
    return np.where(hits.sum(axis=1) == 1, hits.argmax(axis=1), UNLABELLED)


def common_senses(word: str, lexicon: Lexicon) -> list[Sense]:
    """A word's first two senses, and any other that has a tenth of its tags."""
    senses = lexicon.senses(word[:-2], word[-1])
    if len(senses) < 2:
        raise UsageError(
            f"The lexicon has {'one sense only' if senses else 'no senses'} for {word}. "
            "Name two or more of your own with --sense LABEL=WORD,WORD."
        )
    total = sum(sense.count for sense in senses)
    return [sense for sense in senses if sense.number <= 2 or sense.count > COMMON * total]


def graph_seeds(
    occurrences: Sequence[Occurrence], senses: Sequence[Sense], lexicon: Lexicon
) -> list[list[str]]:
    """For each sense, the words found with the target that lie much nearer to it in the graph than
    to the others. Nearness is personalised PageRank from the sense, over the word's degree."""
    own = inflections(occurrences[0].example.word, lexicon)
    counts = Counter(
        word
        for each in occurrences
        for word in {
            lexicon.word(token.lemma, TAG_POS[token.tag])
            for token in each.sentence.tokens
            if token.tag != "PROPN" and is_content(token) and token.lemma not in own
        }
        if word is not None
    )
    if not counts:
        return [[] for _ in senses]
    words = np.array(sorted(counts))
    walks = Walks.over(Mirror(lexicon))
    ranks = walks.ranks([(np.array([sense.synset.index]), np.ones(1)) for sense in senses])
    # Only a word's first sense counts, or `fall` would be a seed for a sloping bank.
    first = lexicon.sense_synset[lexicon.sense_start[words]]
    near = ranks[first] / walks.strength[first, None]
    frequency = np.array([counts[word] for word in words.tolist()])
    seeds = []
    for place in range(len(senses)):
        lead = near[:, place] - LEAD * np.delete(near, place, axis=1).max(axis=1)
        best = np.argsort(-lead * frequency, kind="stable")[:GRAPH_SEEDS]
        seeds.append([*dict.fromkeys(lexicon.lemma(words[n]) for n in best if lead[n] > 0)])
    return seeds
